import type { Unit } from '../corpus/corpus';
import { inUnits, type MarkedCorpus, notePassedOverMarks, optionsForTraining, type SyllableChoice } from './inventory';

/** A test and a training corpus over one list of units, for analyses that hold both at once. */
export interface Material {
  /** `syllableEnds`, if present, says how the units lie on the phones. */
  readonly test: MarkedCorpus;
  /** The same object as `test`, unless there is a training corpus. */
  readonly training: MarkedCorpus;
  readonly vowels: () => Uint8Array;
  /** Grows when `vowels` is first called. */
  readonly notes: string[];
}

/** Brings the corpus and the training corpus to the units that a run would have. */
export function prepareMaterial(
  source: MarkedCorpus,
  train: MarkedCorpus | undefined,
  unit: Unit,
  vowels?: readonly string[],
  syllables?: SyllableChoice,
): Material {
  const options = { unit, vowels, syllables };
  const training = train ? inUnits(train, optionsForTraining(options, source, train)) : inUnits(source, options);
  if (!train) return { test: training, training, vowels: training.vowels, notes: training.notes };
  const test = inUnits(source, options, undefined, {
    ...training.inventory(),
    get vowels() {
      training.vowels();
      return training.inventory().vowels;
    },
  });
  test.notes.push(...notePassedOverMarks(options, test.usesSyllableMarks, source, train));
  const { symbols } = test.corpus;
  return {
    test,
    training: { ...training, corpus: { ...training.corpus, symbols } },
    vowels: test.vowels,
    notes: test.notes,
  };
}
