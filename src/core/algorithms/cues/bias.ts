import { fScore } from '../../base/tally';
import { type Corpus, countOnes, type Gold, utteranceCount } from '../../corpus/corpus';
import { Fst } from '../../fst/fst';
import { EPSILON } from '../../fst/machine';
import { type Composer, LATTICE_STATES } from './composer';
import { Decoder, type ExpectedTally } from './decoder';
import { BOUNDARY } from './labels';

/** The lattices of utterances from all over a corpus, joined by boundaries into one, on which to try biases. */
export class BiasTrial {
  /** The gold of the joined utterances, or all zeros. */
  readonly gold: Uint8Array;
  private readonly joined = new Fst();
  private readonly unbiased: Float64Array;
  private readonly decoder = new Decoder();

  constructor(composer: Composer, corpus: Corpus, roughUnits: number, gold?: Gold) {
    const { starts } = corpus;
    const eligible = Array.from({ length: utteranceCount(corpus) }, (_, utterance) => utterance).filter(
      (utterance) => gold?.covered?.[utterance] !== 0,
    );
    const step = Math.max(1, ((eligible.length / utteranceCount(corpus)) * corpus.units.length) / roughUnits);
    const ends: number[] = [];
    for (let index = 0; index < eligible.length && this.joined.stateCount < LATTICE_STATES; index += step) {
      const utterance = eligible[Math.floor(index)];
      const [start, end] = [starts[utterance], starts[utterance + 1]];
      const lattice = composer.compose({ corpus, start, end }, 0);
      if (!lattice.finalCosts.subarray(0, lattice.stateCount).some((cost) => cost < Infinity)) continue;
      this.append(lattice);
      for (let at = start; at < end; at++) ends.push(gold?.boundaries[at] ?? 0);
    }
    this.joined.addState(0);
    this.gold = Uint8Array.from(ends);
    this.unbiased = this.joined.arcs.costs.slice(0, this.joined.arcs.size);
  }

  /** The words found at a bias. */
  tally(bias: number): ExpectedTally {
    const { costs, outputs } = this.joined.arcs;
    const { unbiased } = this;
    for (let arc = 0; arc < unbiased.length; arc++) costs[arc] = unbiased[arc] + (outputs[arc] === BOUNDARY ? bias : 0);
    this.decoder.load(this.joined);
    const { correct, found, sharedEnds } = this.decoder.tally(this.gold, 0);
    // The last utterance ends with a boundary like the others, and no word follows that.
    return { correct, found: found - 1, sharedEnds: sharedEnds - 1 };
  }

  private append({ stateCount, firstArcs, finalCosts, arcs }: Fst): void {
    const { joined } = this;
    const offset = joined.stateCount;
    for (let state = 0; state < stateCount; state++) {
      joined.addState();
      for (let arc = firstArcs[state]; arc < firstArcs[state + 1]; arc++) {
        joined.addArc(arcs.inputs[arc], arcs.outputs[arc], arcs.costs[arc], offset + arcs.targets[arc]);
      }
      if (finalCosts[state] < Infinity) joined.addArc(EPSILON, BOUNDARY, finalCosts[state], offset + stateCount);
    }
  }
}

/** Enough for a mean word length within about 2%, and for F within about a point. */
export const UNITS_FOR_LENGTH = 12_000;
const UNITS_FOR_GOLD = 50_000;

export const LARGEST_BIAS = 512;

/** The bias at which the mean length of the words found comes nearest to a target. A higher one makes longer words. */
export function biasForWordLength(composer: Composer, training: Corpus, wordLength: number): number {
  const trial = new BiasTrial(composer, training, UNITS_FOR_LENGTH);
  const wanted = trial.gold.length / wordLength;
  let best = { bias: 0, miss: Infinity };
  const isTooLow = (bias: number): boolean => {
    const excess = trial.tally(bias).found - wanted;
    if (Math.abs(excess) < best.miss - 1e-6) best = { bias, miss: Math.abs(excess) };
    return excess > 0;
  };
  const direction = isTooLow(0) ? 1 : -1;
  const fallsShort = (size: number): boolean => isTooLow(direction * size) === direction > 0;
  let [low, high] = [0, 1];
  for (; fallsShort(high); [low, high] = [high, 2 * high]) if (high === LARGEST_BIAS) return best.bias;
  while (high - low > 1 / 32) {
    const middle = (low + high) / 2;
    if (fallsShort(middle)) low = middle;
    else high = middle;
  }
  return best.bias;
}

/** The bias with the best token F on the training gold: on a coarse grid around the true word length, then a fine one. */
export function biasForGold(composer: Composer, training: Corpus, gold: Gold): number {
  const trial = new BiasTrial(composer, training, UNITS_FOR_GOLD, gold);
  const words = countOnes(trial.gold);
  const scoreAt = (bias: number): number => fScore({ ...trial.tally(bias), gold: words }) ?? 0;
  const bias = biasForWordLength(composer, training, trial.gold.length / Math.max(words, 1));
  let best = { bias, score: scoreAt(bias) };
  for (const step of [1 / 2, 1 / 16]) {
    const centre = best.bias;
    for (let steps = 1; steps <= 8; steps++) {
      for (const bias of [centre - steps * step, centre + steps * step]) {
        const score = scoreAt(bias);
        if (score > best.score + 1e-9) best = { bias, score };
      }
    }
  }
  return best.bias;
}
