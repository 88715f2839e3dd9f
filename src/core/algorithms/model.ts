import { InputError } from '../base/errors';
import { inThisThread } from '../base/task';
import { VERSION } from '../base/version';
import { utteranceCount } from '../corpus/corpus';
import { type KnownText, knownOn, onlyGoldLines } from '../corpus/known';
import type { WordList } from '../corpus/word-list';
import { type Algorithm, evidenceUseOf, type Host, type Segmentation } from './algorithm';
import { type EvidenceUse, type Handed, handOver, usesEvidence } from './evidence';
import { type CorpusInUnits, inUnits, type Inventory, type MarkedCorpus } from './inventory';
import type { ParameterValues, Settled } from './parameters';
import { type CheckedSettings, checkSettings, type RunSettings } from './settings';

/** The files of a request by their names alone, since runs and models are shared and a folder is nobody's business. */
export interface FileNames {
  readonly train?: string;
  readonly known?: string;
  readonly lexicon?: string;
  readonly model?: string;
}

/** A request as a run or a model records it. */
export interface RecordedRequest extends CheckedSettings, FileNames {
  readonly algorithm: string;
}

export interface FitOptions extends RunSettings {
  /** Lines whose words are given. They are laid over any corpus that has their phones. */
  readonly known?: KnownText;
  readonly wordList?: WordList;
  readonly names?: FileNames;
}

/** What an algorithm learned from one corpus, with all that it takes to segment another. It is plain data. */
export interface Model<Learned = unknown> {
  readonly request: RecordedRequest;
  /** Of the Juncture that fitted it. */
  readonly version: string;
  readonly utterances: number;
  readonly inventory: Inventory;
  readonly handed: Handed;
  /** The evidence that is about no one corpus, for an algorithm that takes it again when it is applied. */
  readonly known?: KnownText;
  readonly wordList?: WordList;
  readonly notes: readonly string[];
  readonly settled?: Settled;
  readonly learned: Learned;
}

/** The algorithm's use of evidence, unless it was given some that it would pass over without a word. */
export function checkEvidence(
  algorithm: Algorithm,
  parameters: ParameterValues,
  given: { readonly known?: unknown; readonly wordList?: unknown },
): EvidenceUse {
  const use = evidenceUseOf(algorithm, parameters, given.wordList !== undefined);
  if (given.known && !usesEvidence(use, 'known'))
    throw new InputError(`${algorithm.id} cannot use known lines. Use best or ag.`);
  if (given.wordList && !usesEvidence(use, 'wordList'))
    throw new InputError(
      `${algorithm.id} cannot use a word list with these settings. Use best, or dibs with type=lexical.`,
    );
  return use;
}

/** A fit that is about to begin. A run of the training corpus itself needs these to show the fit's previews. */
export interface Fitting {
  readonly request: RecordedRequest;
  readonly training: CorpusInUnits;
  readonly handed: Handed;
  /** Of the known lines. */
  readonly notes: readonly string[];
  fit(host: Host): Promise<{ model: Model; segmentation?: Segmentation }>;
}

export function prepareFit(
  algorithm: Algorithm,
  source: MarkedCorpus,
  options: FitOptions,
  wantsSegmentation: boolean,
): Fitting {
  if (!wantsSegmentation && !algorithm.learns)
    throw new InputError(`${algorithm.id} cannot learn from another corpus.`);
  const settings = checkSettings(algorithm, options);
  const { parameters, unit, level, seed } = settings;
  const { wordList } = options;
  const use = checkEvidence(algorithm, parameters, options);
  const corpus = wantsSegmentation ? 'this corpus' : 'the training corpus';
  const { known, notes } = knownOn(source, options.known, wantsSegmentation);
  const training = inUnits(
    settings.times ? source : { ...source, times: undefined },
    { ...settings, isOnePass: algorithm.isOnePass },
    known,
  );
  const given = handOver(use, 'fit', { ...training, wordList }, { algorithm: algorithm.title, corpus });
  const handed = { ...given.handed, ...(training.usesSyllableMarks && { syllableMarks: true }) };
  const request = { algorithm: algorithm.id, ...settings, ...options.names };

  async function fit(host: Host): Promise<{ model: Model; segmentation?: Segmentation }> {
    const { corpus, vowels } = training;
    const input = { corpus, unit, level, parameters, seed, evidence: given.evidence, vowels, host, wantsSegmentation };
    const fitted = await algorithm.fit?.(input);
    const model: Model = {
      request: { ...request, lines: undefined },
      version: VERSION,
      utterances: utteranceCount(corpus),
      inventory: training.inventory(),
      handed,
      known: options.known && use.apply?.includes('known') ? onlyGoldLines(options.known) : undefined,
      wordList: use.apply?.includes('wordList') ? wordList : undefined,
      notes: [...(wordList?.notes ?? []), ...(fitted?.notes ?? [])],
      settled: fitted?.settled,
      learned: fitted?.learned,
    };
    return { model, segmentation: fitted?.segmentation };
  }
  return { request, training, handed, notes, fit };
}

export const ofTrainingCorpus = (note: string): string => `In the training corpus: ${note}`;

/** Learns from a corpus, and segments nothing. `notes` tell how the corpus and its known lines were taken. */
export async function fitModel(
  algorithm: Algorithm,
  source: MarkedCorpus,
  options: FitOptions = {},
  host: Omit<Host, 'preview'> = { parallel: inThisThread },
): Promise<{ model: Model; notes: readonly string[] }> {
  const fitting = prepareFit(algorithm, source, options, false);
  const { model } = await fitting.fit({ parallel: host.parallel, progress: host.progress });
  return {
    model,
    notes: [...fitting.notes.map(ofTrainingCorpus), ...fitting.training.notes],
  };
}
