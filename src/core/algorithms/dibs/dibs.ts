import { InputError } from '../../base/errors';
import { formatCount, formatNumber, plural } from '../../base/wording';
import { type Corpus, countOnes, type Gold, utteranceCount } from '../../corpus/corpus';
import { type Diphones, findPair, indexDiphones, listPairs, type PairList, pairTableOf } from '../../corpus/diphones';
import { type Cuts, defineAlgorithm, type Explanation, type FitInput } from '../algorithm';
import type { EvidenceUse } from '../evidence';
import { anyNumber, arrayOf, haveOneLength, pairListOf, UNEVEN } from '../schemas';
import { type Edges, listedWordEdges, utteranceEdges, wordEdges } from './word-edges';

interface Parameters {
  readonly type: 'phrasal' | 'lexical' | 'gold';
  readonly threshold: number;
  readonly pboundary: number | 'gold';
  /** A request takes it for its word list, so it never has a value here. */
  readonly lexicon?: undefined;
}

export interface DibsModel {
  readonly pairs: PairList;
  /** By pair: its count in training, how often that was across words (gold type only), and P(boundary | pair). */
  readonly counts: Int32Array;
  readonly across?: Int32Array;
  readonly probabilities: Float64Array;
  readonly edges?: Edges;
  readonly prior: number;
}

/** How often each pair occurs where the gold holds, and how often a word ends inside it there. */
function countAcross(
  corpus: Corpus,
  { pairs, pairAt }: Diphones,
  gold: Gold,
): { counts: Int32Array; across: Int32Array } {
  const counts = new Int32Array(pairs.size);
  const across = new Int32Array(pairs.size);
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    if (gold.covered && !gold.covered[utterance]) continue;
    for (let at = corpus.starts[utterance]; at < corpus.starts[utterance + 1] - 1; at++) {
      counts[pairAt[at]]++;
      across[pairAt[at]] += gold.boundaries[at];
    }
  }
  return { counts, across };
}

/** The share of the gaps inside utterances at which a word ends. */
function goldPrior({ starts }: Corpus, { boundaries, covered }: Gold): number {
  let [cuts, gaps] = [0, 0];
  for (let utterance = 0; utterance < starts.length - 1; utterance++) {
    if (covered && !covered[utterance]) continue;
    cuts += countOnes(boundaries, starts[utterance], starts[utterance + 1] - 1);
    gaps += starts[utterance + 1] - 1 - starts[utterance];
  }
  if (gaps === 0)
    throw new InputError('P(boundary) cannot come from the gold, since each of its utterances is a single unit.');
  return cuts / gaps;
}

function learn(input: FitInput<Parameters>, diphones: Diphones): DibsModel {
  const { corpus: training, parameters } = input;
  const { gold: trainingGold, wordList } = input.evidence;
  const pairs = listPairs(diphones.pairs);
  if (parameters.type === 'gold' && trainingGold) {
    const { counts, across } = countAcross(training, diphones, trainingGold);
    const probabilities = Float64Array.from(counts, (count, pair) => (count === 0 ? 1 : across[pair] / count));
    return { pairs, counts, across, probabilities, prior: NaN };
  }
  const counts = diphones.counts.slice(0, pairs.firsts.length);
  const prior =
    parameters.pboundary === 'gold' && trainingGold ? goldPrior(training, trainingGold) : Number(parameters.pboundary);
  const edges = wordList
    ? listedWordEdges(training, wordList, input.unit)
    : parameters.type === 'lexical' && trainingGold
      ? wordEdges(training, trainingGold.boundaries, trainingGold.covered)
      : utteranceEdges(training);
  const gaps = training.units.length - utteranceCount(training);
  const probabilities = Float64Array.from(counts, (count, pair) => {
    const final = edges.final[pairs.firsts[pair]] / edges.total;
    const initial = edges.initial[pairs.seconds[pair]] / edges.total;
    return Math.min(1, (final * prior * initial) / (count / gaps));
  });
  return { pairs, counts, probabilities, edges, prior };
}

function evidence({ type, pboundary }: Parameters, { wordList }: { wordList: boolean }): EvidenceUse {
  if (type === 'gold') return { fit: ['gold'], withGold: 'counts the gold word boundaries' };
  if (type === 'lexical' && !wordList) return { fit: ['gold'], withGold: 'learns from the gold words' };
  const list = type === 'lexical' ? (['wordList'] as const) : [];
  return pboundary === 'gold' ? { fit: [...list, 'gold'], withGold: 'takes P(boundary) from the gold' } : { fit: list };
}

function cutDiphones(threshold: number, probabilities: Float64Array, pairAt: Int32Array): Cuts {
  const isCut = Uint8Array.from(probabilities, (probability) => Number(probability > threshold));
  const boundaries = new Uint8Array(pairAt.length);
  const confidence = new Float32Array(pairAt.length);
  for (let at = 0; at < pairAt.length; at++) {
    const pair = pairAt[at];
    boundaries[at] = pair < 0 ? 1 : isCut[pair];
    confidence[at] = pair < 0 ? 1 : probabilities[pair];
  }
  return { boundaries, confidence };
}

export const dibs = defineAlgorithm<Parameters, DibsModel>({
  id: 'dibs',
  title: 'DiBS',
  summary: 'Cuts between two units where the first tends to end utterances and the second to begin them.',
  citation: 'Daland & Pierrehumbert 2011',
  seeded: false,
  parameters: {
    type: {
      type: 'choice',
      choices: ['phrasal', 'lexical', 'gold'],
      default: 'phrasal',
      help: 'What to learn from: the edges of utterances, the edges of known words, or the gold boundaries.',
    },
    threshold: {
      type: 'number',
      minimum: 0,
      maximum: 1,
      default: 0.5,
      help: 'Cut where the probability is above this.',
    },
    pboundary: {
      type: 'number',
      minimum: 0,
      maximum: 1,
      keywords: ['gold'],
      default: 1 / 3,
      help: 'The prior probability of a boundary. With gold it is measured, as in wordseg, and the run is supervised.',
    },
    lexicon: { type: 'file', help: 'A word list or segmented text for the lexical type, in place of the gold words.' },
  },
  evidence,

  schema(zod, symbolCount) {
    const [byPair, bySymbol] = [arrayOf(zod, Int32Array), arrayOf(zod, Int32Array, symbolCount)];
    return zod
      .object({
        pairs: pairListOf(zod),
        counts: byPair,
        across: byPair.optional(),
        probabilities: arrayOf(zod, Float64Array),
        edges: zod.object({ initial: bySymbol, final: bySymbol, total: zod.int() }).optional(),
        prior: anyNumber(zod),
      })
      .refine((model) => haveOneLength(model.pairs.firsts, model.counts, model.across, model.probabilities), UNEVEN);
  },

  fit(input) {
    const { corpus, parameters, wantsSegmentation } = input;
    const diphones = indexDiphones(corpus);
    const learned = learn(input, diphones);
    const isMeasured = parameters.pboundary === 'gold' && parameters.type !== 'gold';
    return {
      learned,
      segmentation: wantsSegmentation
        ? cutDiphones(parameters.threshold, learned.probabilities, diphones.pairAt)
        : undefined,
      notes: isMeasured ? [`P(boundary) in the gold is ${formatNumber(learned.prior)}.`] : [],
    };
  },

  apply({ corpus, learned, parameters }) {
    const { pairs, pairAt } = indexDiphones(corpus, pairTableOf(learned.pairs));
    // A pair that training lacks has never been seen inside a word.
    const probabilities = new Float64Array(pairs.size).fill(1);
    probabilities.set(learned.probabilities);
    return cutDiphones(parameters.threshold, probabilities, pairAt);
  },

  explain({ corpus, parameters, learned, segmentation, position }): Explanation {
    const { pairs, counts, across, edges, probabilities, prior } = learned;
    const [first, second] = [corpus.units[position], corpus.units[position + 1]];
    const [left, right] = [corpus.symbols[first], corpus.symbols[second]];
    const pair = findPair(pairs, first, second);
    const facts: [string, string][] = [[`Diphone ${left} ${right}`, `seen ${plural(counts[pair] ?? 0, 'time')}`]];
    if (across) facts.push(['Across words', plural(across[pair] ?? 0, 'time')]);
    if (edges) {
      const total = plural(edges.total, parameters.type === 'phrasal' ? 'utterance' : 'word');
      facts.push([`${left} ends`, `${formatCount(edges.final[first] ?? 0)} of ${total}`]);
      facts.push([`${right} begins`, `${formatCount(edges.initial[second] ?? 0)} of ${total}`]);
      facts.push(['Prior P(boundary)', formatNumber(prior)]);
    }
    const comparison = segmentation.boundaries[position] ? 'above' : 'not above';
    return {
      facts,
      verdict: `The probability of a boundary, ${formatNumber(probabilities[pair] ?? 1)}, is ${comparison} the threshold of ${parameters.threshold}.`,
    };
  },
});
