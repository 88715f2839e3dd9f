import type { z } from 'zod';
import type { PairTable } from '../../base/pair-table';
import { type Corpus, countSymbols, utteranceCount } from '../../corpus/corpus';
import { type Diphones, indexDiphones, listPairs, type PairList, pairTableOf } from '../../corpus/diphones';
import type { Zod } from '../algorithm';
import { anyNumber, arrayOf, haveOneLength, pairListOf, UNEVEN } from '../schemas';

/** Forward and backward transitional probability, and pointwise mutual information. */
export type Dependency = 'ftp' | 'btp' | 'mi';

/** In a pair, the edge of an utterance counts as a unit with this number. */
export const UTTERANCE_EDGE = -1;

/** How closely units follow each other. */
export interface Transitions {
  readonly pairs: PairList;
  /** By pair: its count in training, and its score. */
  readonly counts: Int32Array;
  readonly scores: Float64Array;
  /** By unit: its count in training. */
  readonly unitCounts: Int32Array;
  /** The unweighted mean score of the pairs. */
  readonly mean: number;
}

export const transitionsSchema = (zod: Zod, symbolCount: number): z.ZodType<Transitions> =>
  zod
    .object({
      pairs: pairListOf(zod),
      counts: arrayOf(zod, Int32Array),
      scores: arrayOf(zod, Float64Array),
      unitCounts: arrayOf(zod, Int32Array, symbolCount),
      mean: anyNumber(zod),
    })
    .refine(({ pairs, counts, scores }) => haveOneLength(pairs.firsts, counts, scores), UNEVEN);

export const scoreOfUnseen = (dependency: Dependency): number => (dependency === 'mi' ? -Infinity : 0);

/** The pairs of a corpus, each with its score. */
export interface ScoredPairs {
  /** For each unit, the pair that it makes with the next one, or with the edge. */
  readonly pairAt: Int32Array;
  /** For each utterance, the pair that the edge makes with its first unit. */
  readonly openingPairs: Int32Array;
  readonly scores: Float64Array;
}

function indexWithEdges(corpus: Corpus, table?: PairTable): Diphones & Pick<ScoredPairs, 'openingPairs'> {
  const { units, starts } = corpus;
  const { pairs, pairAt, counts } = indexDiphones(corpus, table);
  const openingPairs = new Int32Array(utteranceCount(corpus));
  for (let utterance = 0; utterance < openingPairs.length; utterance++) {
    const last = starts[utterance + 1] - 1;
    openingPairs[utterance] = pairs.intern(UTTERANCE_EDGE, units[starts[utterance]]);
    pairAt[last] = pairs.intern(units[last], UTTERANCE_EDGE);
  }
  return { pairs, pairAt, counts, openingPairs };
}

/** Learns the scores, and gives them as they lie on the training corpus too. */
export function learnTransitions(training: Corpus, dependency: Dependency): ScoredPairs & { transitions: Transitions } {
  const { pairs, pairAt, openingPairs, counts: innerCounts } = indexWithEdges(training);
  const counts = new Int32Array(pairs.size);
  counts.set(innerCounts.subarray(0, pairs.size));
  for (let utterance = 0; utterance < openingPairs.length; utterance++) {
    counts[openingPairs[utterance]]++;
    counts[pairAt[training.starts[utterance + 1] - 1]]++;
  }
  const unitCounts = countSymbols(training);
  // An edge stands between utterances, and at both ends of the corpus.
  const countOf = (unit: number): number => (unit === UTTERANCE_EDGE ? openingPairs.length + 1 : unitCounts[unit]);
  const total = training.units.length + openingPairs.length;
  const scores = Float64Array.from(counts, (count, pair) => {
    const [first, second] = [countOf(pairs.firsts[pair]), countOf(pairs.seconds[pair])];
    if (dependency === 'mi') return Math.log2((count * total) / (first * second));
    return count / (dependency === 'ftp' ? first : second);
  });
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return { transitions: { pairs: listPairs(pairs), counts, scores, unitCounts, mean }, pairAt, openingPairs, scores };
}

/** Finds the pairs of another corpus among those that were learned. */
export function scorePairs(corpus: Corpus, transitions: Transitions, dependency: Dependency): ScoredPairs {
  const { pairs, pairAt, openingPairs } = indexWithEdges(corpus, pairTableOf(transitions.pairs));
  const scores = new Float64Array(pairs.size).fill(scoreOfUnseen(dependency));
  scores.set(transitions.scores);
  return { pairAt, openingPairs, scores };
}
