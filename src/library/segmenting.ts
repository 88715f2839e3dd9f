import type { Explanation } from '../core/algorithms/algorithm';
import { explainGap } from '../core/algorithms/explain-gap';
import { findAlgorithm } from '../core/algorithms/registry';
import type { ResolvedRequest } from '../core/algorithms/request';
import { type Run, runAlgorithm, type RunHost } from '../core/algorithms/run';
import { InputError } from '../core/base/errors';
import { type Unit, utteranceOf } from '../core/corpus/corpus';
import { hashCorpus } from '../core/corpus/hash';
import type { Reading } from '../core/corpus/read';
import { encodeSegmentation } from '../core/corpus/segmentation';
import { readSegmented } from '../core/evaluation/align';
import { compareWithGold, evaluateComparison, type Evaluation, foundIn } from '../core/evaluation/evaluate';
import { describeRunPage, subjectOf } from '../core/pages/describe-run';
import { readCorpusFile } from '../node/corpus-file';
import { decodeText } from '../node/files';
import { renderRunReport } from '../node/reports/run-report';
import { type LoadedRequest, resolveRequest } from '../node/resolve-request';
import { inWorkers } from '../workers/pool';

export interface HostOptions {
  /** The most threads that a sampler uses. It changes no result. */
  readonly threads?: number;
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

export interface SegmentOptions extends LoadedRequest, HostOptions {}

export function hostOf({ threads, signal, onProgress }: HostOptions): RunHost {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1))
    throw new InputError('threads must be a whole number, at least 1.');
  if (signal !== undefined && !(signal instanceof AbortSignal)) throw new InputError('signal must be an AbortSignal.');
  if (onProgress !== undefined && typeof onProgress !== 'function')
    throw new InputError('onProgress must be a function.');
  signal?.throwIfAborted();
  const progress = (fraction: number): void => {
    onProgress?.(fraction);
    signal?.throwIfAborted();
  };
  return { parallel: inWorkers(threads, signal), progress };
}

/** Parts the options into a request and the means of running it. */
export async function resolveOptions(
  reading: Reading,
  given: SegmentOptions,
): Promise<ResolvedRequest & { host: RunHost }> {
  if (!reading?.corpus) throw new InputError('The corpus must be a reading, from readCorpus or readCorpusFile.');
  if (typeof given !== 'object' || given === null) throw new InputError('The options must be an object.');
  const { threads, signal, onProgress, ...request } = given;
  const host = hostOf({ threads, signal, onProgress });
  const resolved = await resolveRequest(request, { corpus: () => reading, readCorpus: (path) => readCorpusFile(path) });
  return { ...resolved, host };
}

/** Gives back the run, unless it was made from other phones than the reading's. */
export function runOn({ corpus }: Reading, run: Run): Run {
  if (run.corpusHash !== hashCorpus(corpus)) throw new InputError('The run is of another corpus.');
  return run;
}

/** Finds the words. A parameter that is a file takes its path, or `{ name, text }`. */
export async function segment(reading: Reading, given: SegmentOptions = {}): Promise<Run> {
  const { algorithm, options, host } = await resolveOptions(reading, given);
  return runAlgorithm(findAlgorithm(algorithm), reading, options, host);
}

/** A run as text: one utterance a line, with spaces between the words. A run that found morphs is tagged text. */
export const formatWords = (reading: Reading, run: Run): string =>
  decodeText(encodeSegmentation(reading, runOn(reading, run)));

/** Scores a run, or a text of spaced words, against the corpus's gold. `unit` is for a text. */
export function evaluate(reading: Reading, segmented: Run | string, unit: Unit = 'phone'): Evaluation {
  const found =
    typeof segmented === 'string'
      ? foundIn(reading, readSegmented(segmented, reading), unit)
      : runOn(reading, segmented);
  return evaluateComparison(compareWithGold(reading, found));
}

/** Why a run cut or left the gap after a phone, counted from 0 over the whole corpus. */
export function explain(reading: Reading, run: Run, position: number): Explanation {
  const { corpus } = reading;
  const isGap =
    Number.isInteger(position) && position >= 0 && position + 1 < corpus.starts[utteranceOf(corpus, position) + 1];
  if (!isGap) throw new InputError(`No gap inside an utterance follows phone ${position}.`);
  return explainGap(findAlgorithm(run.algorithm), runOn(reading, run), corpus, position);
}

/** The diagnostics as one HTML page, which holds the text of the corpus. */
export const htmlReport = (reading: Reading, run: Run, corpusName = 'a corpus'): string =>
  renderRunReport(describeRunPage(reading, run, { corpusName }), subjectOf(reading, runOn(reading, run)));
