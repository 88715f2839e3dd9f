import type { Fst } from '../../fst/fst';
import { EPSILON, withRoom } from '../../fst/machine';
import type { Contexts } from './contexts';
import type { UnitSpan } from './cue';
import { BOUNDARY, labelOfUnit } from './labels';
import type { GapCosts } from './machines';

/** Adds what a cue charges for cutting, and for not cutting, the gap after each unit of an utterance but its last. */
export type GapPricer = (utterance: UnitSpan, into: GapCosts) => void;

/** The costs that `gapMachine` has along the units heard. */
export function priceByContext(
  contexts: Contexts,
  { cut, join }: GapCosts,
  weight: number,
  backward = false,
): GapPricer {
  let byGap = new Int32Array(0);
  return ({ corpus: { units }, start, end }, into) => {
    const gaps = end - start - 1;
    if (gaps > byGap.length) byGap = withRoom(byGap, gaps);
    for (let read = 1, context = contexts.start; read <= gaps; read++) {
      context = contexts.next(context, units[backward ? end - read : start + read - 1]);
      byGap[backward ? gaps - read : read - 1] = context;
    }
    // In a loop of their own, the costs are fetched from memory side by side.
    for (let gap = 0; gap < gaps; gap++) {
      into.cut[gap] += weight * cut[byGap[gap]];
      into.join[gap] += weight * join[byGap[gap]];
    }
  };
}

/** The costs that `pairMachine` has along the units heard. */
export const priceByPair =
  (pairOf: (first: number, second: number) => number, { cut, join }: GapCosts, weight: number): GapPricer =>
  ({ corpus: { units }, start, end }, into) => {
    for (let at = start; at < end - 1; at++) {
      const pair = pairOf(units[at], units[at + 1]);
      into.cut[at - start] += weight * cut[pair];
      into.join[at - start] += weight * join[pair];
    }
  };

/**
 * Where the units are certain, a cue about single gaps adds no states to the walk over them, only costs. So the
 * composition of the utterance, the walk and all such cues can be written down at once.
 */
export class GapLattice {
  private costs: GapCosts = { cut: new Float64Array(0), join: new Float64Array(0) };

  constructor(private readonly pricers: readonly GapPricer[]) {}

  /** `into` is overwritten. A state is twice the units read, less 1 inside a word. */
  write(utterance: UnitSpan, bias: number, into: Fst): void {
    const { corpus, start, end } = utterance;
    const gaps = end - start - 1;
    if (gaps > this.costs.cut.length)
      this.costs = { cut: withRoom(this.costs.cut, gaps), join: withRoom(this.costs.join, gaps) };
    const { cut, join } = this.costs;
    for (let gap = 0; gap < gaps; gap++) {
      cut[gap] = bias;
      join[gap] = 0;
    }
    for (const price of this.pricers) price(utterance, this.costs);
    const first = labelOfUnit(corpus.units[start]);
    into.clear().addArc(first, first, 0, into.addState() + 1);
    for (let gap = 0; gap < gaps; gap++) {
      const label = labelOfUnit(corpus.units[start + gap + 1]);
      const inWord = into.addState();
      into.addArc(EPSILON, BOUNDARY, cut[gap], inWord + 1);
      into.addArc(label, label, join[gap], inWord + 2);
      into.addState();
      into.addArc(label, label, 0, inWord + 2);
    }
    into.addState(0);
  }
}
