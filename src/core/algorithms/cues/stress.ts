import type { Corpus } from '../../corpus/corpus';
import { STRESS_MARKS } from '../../corpus/stress';
import type { Machine } from '../../fst/machine';
import { ContextTree } from './context-tree';
import { contextsOf, type ContextTable } from './contexts';
import type { CueTraining, UnitSpan } from './cue';
import { BOUNDARY } from './labels';
import { costsOfLogOdds, gapMachine } from './machines';

const IS_PRIMARY = Uint8Array.from(STRESS_MARKS, ({ level }) => Number(level === 'primary'));

const stressAt = ({ stress }: Corpus, position: number): number => (stress ? IS_PRIMARY[stress[position]] : 0);

/** A second main stress in a word costs as much as this, in the units of the log-odds beside it. */
const CLASH = 4;

/** Yang's (2004) constraint that a word has one main stress. A state is twice the units read, plus 1 after a stress. */
export const oneStressMachine = ({ corpus, start }: UnitSpan): Machine => ({
  start: 0,
  finalCost: () => 0,
  match(state, label, found) {
    if (label > BOUNDARY) {
      const isStressed = stressAt(corpus, start + (state >> 1));
      found.add(label, label, CLASH * (state & isStressed), (state + 2) | isStressed);
    } else if (label === BOUNDARY) found.add(label, label, 0, state & ~1);
  },
});

/** Where stress falls at one edge of utterances, over contexts of vowels and consonants, stressed or not. */
export interface StressPattern {
  readonly backward: boolean;
  readonly isVowel: Uint8Array;
  readonly table: ContextTable;
  readonly logOdds: Float64Array;
}

const shapeAt = (corpus: Corpus, isVowel: Uint8Array, position: number): number =>
  2 * stressAt(corpus, position) + isVowel[corpus.units[position]];

export function learnStressPattern({ corpus: training, vowels }: CueTraining, backward: boolean): StressPattern {
  const isVowel = vowels();
  const units = training.units.map((_, at) => shapeAt(training, isVowel, at));
  const tree = new ContextTree({ starts: training.starts, units }, 4, backward);
  // The two edges are averaged.
  return { backward, isVowel, table: tree.table, logOdds: tree.endingLogOdds().map((odds) => odds / 2) };
}

/** Stress is no part of a label, so this machine is made for one utterance, and its contexts are places in it. */
export function stressPatternMachine(pattern: StressPattern, { corpus, start, end }: UnitSpan): Machine {
  const contexts = contextsOf(pattern.table);
  const byPlace = new Float64Array(end - start + 1);
  for (let read = 0, context = contexts.start; corpus.stress && read < end - start; read++) {
    context = contexts.next(
      context,
      shapeAt(corpus, pattern.isVowel, pattern.backward ? end - 1 - read : start + read),
    );
    byPlace[read + 1] = pattern.logOdds[context];
  }
  return gapMachine({ start: 0, next: (read) => read + 1 }, costsOfLogOdds(byPlace));
}
