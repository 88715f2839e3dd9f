import { basename } from 'node:path';
import type { Run } from '../core/algorithms/run';
import { InputError } from '../core/base/errors';
import type { TextFile } from '../core/base/text-file';
import type { Reading } from '../core/corpus/read';
import type { VarianceExplained } from '../core/evaluation/correlation';
import { compareWithGold } from '../core/evaluation/evaluate';
import { type CurveBlock, learningCurve as curveOf } from '../core/evaluation/learning-curve';
import { layNorms } from '../core/evaluation/norms';
import { fitToNorms, type Vocabulary, vocabularyOf } from '../core/evaluation/vocabulary';
import type { Experiment, ExperimentResults } from '../core/experiments/experiment';
import type { Item } from '../core/experiments/items';
import type { ProbeResult } from '../core/experiments/probe';
import { simulate } from '../core/experiments/simulate';
import { readTextFile } from '../node/files';
import type { Participant, ProbeRequest } from '../node/probe';
import { hostOf, type HostOptions, runOn } from './segmenting';
import { readCorpusFile } from '../node/corpus-file';

export interface ProbeOptions extends ProbeRequest, HostOptions {}

/** Scores test items under a model, or under several as participants. With an `algorithm`, it learns from corpora first. */
export async function probe(
  models: Participant | readonly Participant[],
  items: string | readonly Item[],
  { threads, signal, onProgress, ...request }: ProbeOptions = {},
): Promise<ProbeResult> {
  const host = hostOf({ threads, signal, onProgress });
  const { probeParticipants } = await import('../node/probe');
  return probeParticipants([models].flat(), items, request, { readCorpus: (path) => readCorpusFile(path), host });
}

/** Simulates an experiment: one given as an object, the path of an experiment file, or the name of an example. */
export async function runExperiment(
  experiment: Experiment | string,
  options: HostOptions = {},
): Promise<ExperimentResults> {
  return simulate(
    typeof experiment === 'string'
      ? (await import('../node/experiment-file')).readExperimentFile(experiment)
      : (await import('../core/experiments/file')).checkExperiment(experiment),
    hostOf(options),
  );
}

/** The scores in each block of utterances, for a learner that heard the corpus in order. */
export function learningCurve(reading: Reading, run: Run): CurveBlock[] {
  const { firstPass } = runOn(reading, run);
  if (!firstPass)
    throw new InputError(
      'Only online, phocus, parser and puddle have a learning curve, on the corpus that they learn from.',
    );
  return curveOf({ ...compareWithGold(reading, run), found: firstPass });
}

export interface NormsResult extends Vocabulary {
  readonly fits: Readonly<Record<'found' | 'frequency', VarianceExplained | null>>;
}

/** Sets how often each word was found against how many children know it. */
export function compareWithNorms(reading: Reading, run: Run, norms: string | TextFile): NormsResult {
  const comparison = compareWithGold(reading, runOn(reading, run));
  const vocabulary = vocabularyOf(
    comparison,
    layNorms(typeof norms === 'string' ? { name: basename(norms), text: readTextFile(norms) } : norms, reading),
  );
  const { found, counts, shares } = vocabulary;
  return { ...vocabulary, fits: { found: fitToNorms(found, shares), frequency: fitToNorms(counts, shares) } };
}
