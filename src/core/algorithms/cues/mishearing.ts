import type { Corpus } from '../../corpus/corpus';
import { EPSILON, type Machine } from '../../fst/machine';
import { featuresOf } from './features';
import { labelOfUnit, unitOf } from './labels';

const RIVALS = 3;

/** From what was heard to what was said: each phone may stand for one of the commonest that are a feature away. */
export function confusionMachine(corpus: Corpus, counts: Int32Array, probability: number): Machine {
  const features = featuresOf(corpus);
  const commonest = Array.from(counts.keys())
    .filter((unit) => counts[unit] > 0)
    .sort((one, other) => counts[other] - counts[one])
    .slice(0, 200);
  const areAlike = (one: number, other: number): boolean =>
    one !== other && features.filter((values) => values[one] !== values[other]).length <= 1;
  const rivals = Array.from(counts, (_, unit) => commonest.filter((other) => areAlike(unit, other)).slice(0, RIVALS));
  return {
    start: 0,
    finalCost: () => 0,
    match(_, label, found) {
      if (label === EPSILON) return;
      const others = rivals[unitOf(label)];
      found.add(label, label, others.length > 0 ? -Math.log1p(-probability) : 0, 0);
      for (const other of others) found.add(label, labelOfUnit(other), -Math.log(probability / others.length), 0);
    },
  };
}

/** Were there no limit, every mixture of rivals within a cue's context would need a state of its own. */
const SPACING = 10;

/** The confusion, kept to one slip in any `SPACING` units. A state also counts the units until the next may come. */
export const sparingly = (confusion: Machine): Machine => ({
  start: confusion.start * SPACING,
  finalCost: (state) => confusion.finalCost(Math.floor(state / SPACING)),
  match(state, label, found) {
    const wait = state % SPACING;
    const first = found.size;
    confusion.match(Math.floor(state / SPACING), label, found);
    const end = found.size;
    found.size = first;
    for (let arc = first; arc < end; arc++) {
      const isSlip = found.outputs[arc] !== label;
      if (isSlip && wait > 0) continue;
      const nextWait = isSlip ? SPACING - 1 : Math.max(wait - 1, 0);
      found.add(label, found.outputs[arc], found.costs[arc], found.targets[arc] * SPACING + nextWait);
    }
  },
});
