import { Fst } from '../../fst/fst';
import { EPSILON, type Machine } from '../../fst/machine';
import type { Contexts } from './contexts';
import { BOUNDARY, labelOfUnit, unitOf } from './labels';

/** The paper's (1): accepts just the units that were heard. `into` is overwritten. */
export function utteranceMachine(units: Int32Array, start: number, end: number, into = new Fst()): Fst {
  into.clear();
  for (let at = start; at < end; at++)
    into.addArc(labelOfUnit(units[at]), labelOfUnit(units[at]), 0, into.addState() + 1);
  into.addState(0);
  return into;
}

/** The random walk: may write a boundary between any two units, at the cost of the bias. The cues weigh its output. */
export const walkMachine = (bias: number): Machine => ({
  start: 0,
  finalCost: (inWord) => (inWord ? 0 : Infinity),
  match(inWord, label, found) {
    if (label !== EPSILON) found.add(label, label, 0, 1);
    else if (inWord) found.add(EPSILON, BOUNDARY, bias, 0);
  },
});

/** The paper's (2): accepts just the strings with this number of words. A state is the boundaries so far. */
export const wordCountMachine = (words: number): Machine => ({
  start: 0,
  finalCost: (cuts) => (cuts === words - 1 ? 0 : Infinity),
  match(cuts, label, found) {
    if (label > BOUNDARY) found.add(label, label, 0, cuts);
    else if (label === BOUNDARY && cuts < words - 1) found.add(label, label, 0, cuts + 1);
  },
});

/** The possible-word constraint (Norris et al. 1997): a word without a vowel costs 1. */
export const vowelMachine = (isVowel: Uint8Array): Machine => ({
  start: 0,
  finalCost: (hasVowel) => 1 - hasVowel,
  match(hasVowel, label, found) {
    if (label > BOUNDARY) found.add(label, label, 0, hasVowel | isVowel[unitOf(label)]);
    else if (label === BOUNDARY) found.add(label, label, 1 - hasVowel, 0);
  },
});

/** By context: the cost of a boundary after it, and of none. */
export interface GapCosts {
  readonly cut: Float64Array;
  readonly join: Float64Array;
}

export const costsOfProbabilities = (probabilities: Float64Array): GapCosts => ({
  cut: probabilities.map((probability) => -Math.log(probability)),
  join: probabilities.map((probability) => -Math.log1p(-probability)),
});

export function costsOfLogOdds(logOdds: Float64Array): GapCosts {
  const [cut, join] = [new Float64Array(logOdds.length), new Float64Array(logOdds.length)];
  for (let context = 0; context < logOdds.length; context++) {
    const odds = logOdds[context];
    cut[context] = Math.max(-odds, 0) + Math.log1p(Math.exp(-Math.abs(odds)));
    join[context] = cut[context] + odds;
  }
  return { cut, join };
}

/**
 * The shape of the paper's (3), for any kind of context: each gap costs what the context before it says.
 * A state is twice the context, plus 1 once the gap is paid for.
 */
export const gapMachine = (contexts: Contexts, { cut, join }: GapCosts): Machine => ({
  start: 2 * contexts.start + 1,
  finalCost: () => 0,
  match(state, label, found) {
    const [context, isPaid] = [state >> 1, state & 1];
    if (label > BOUNDARY)
      found.add(label, label, isPaid ? 0 : join[context], 2 * contexts.next(context, unitOf(label)));
    else if (label === BOUNDARY && !isPaid) found.add(label, label, cut[context], state + 1);
  },
});

/** Each gap costs what the units on its two sides say. A state is twice the last label, plus 1 after a boundary. */
export const pairMachine = (pairOf: (first: number, second: number) => number, { cut, join }: GapCosts): Machine => ({
  start: 2 * EPSILON,
  finalCost: () => 0,
  match(state, label, found) {
    const [last, isCut] = [state >> 1, state & 1];
    if (label > BOUNDARY) {
      const cost = last === EPSILON ? 0 : (isCut ? cut : join)[pairOf(unitOf(last), unitOf(label))];
      found.add(label, label, cost, 2 * label);
    } else if (label === BOUNDARY && !isCut) found.add(label, label, 0, state + 1);
  },
});

/** Each word costs what its length says. A state is the length so far, and the last stands for all longer ones. */
export const lengthMachine = ({ cut, join }: GapCosts): Machine => ({
  start: 0,
  finalCost: (length) => cut[length],
  match(length, label, found) {
    if (label > BOUNDARY) found.add(label, label, join[length], Math.min(length + 1, cut.length - 1));
    else if (label === BOUNDARY && length > 0) found.add(label, label, cut[length], 0);
  },
});
