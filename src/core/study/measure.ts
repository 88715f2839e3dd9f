import type { MarkedCorpus } from '../algorithms/inventory';
import type { RecordedRequest } from '../algorithms/model';
import type { Settled } from '../algorithms/parameters';
import { findAlgorithm } from '../algorithms/registry';
import type { ResolvedRequest } from '../algorithms/request';
import { type RunHost, runAlgorithm } from '../algorithms/run';
import { InputError } from '../base/errors';
import type { WordClass } from '../corpus/chunks';
import { compare } from '../corpus/comparison';
import type { Boundaries, UtteranceMask } from '../corpus/corpus';
import { evaluateComparison } from '../evaluation/evaluate';
import { type CurveBlock, learningCurve } from '../evaluation/learning-curve';
import { type NormedWords, type Vocabulary, vocabularyOf } from '../evaluation/vocabulary';
import { SCORE_NAMES, type Scores } from '../evaluation/scores';
import { type Bundles, bundlesOf } from './bootstrap';

/** All that decides a run's result. */
export interface Trial extends ResolvedRequest {
  readonly test: MarkedCorpus;
  /** The utterances that may be scored, if not all. */
  readonly scope?: UtteranceMask;
  readonly norms?: NormedWords;
}

/** What a study keeps of a run. */
export interface Measurement {
  readonly scores: Scores;
  /** Of the morphs that were found, where the gold has morphs too. */
  readonly morphScores?: Scores;
  readonly classes: Readonly<Record<WordClass, number>>;
  readonly scoredUtterances: number;
  /** The learning curve of an algorithm that heard the corpus in order. */
  readonly firstPass?: readonly CurveBlock[];
  readonly vocabulary?: Vocabulary;
  readonly bundles: Bundles;
  readonly notes: readonly string[];
  /** Why it is supervised, if it is. */
  readonly supervised?: string;
  /** What it was handed beyond the phones. */
  readonly labels: readonly string[];
  readonly settled?: Settled;
}

export interface MeasuredRun extends Measurement {
  readonly request: RecordedRequest;
  readonly boundaries: Boundaries;
  readonly morphEnds?: Boundaries;
  /** For a run on syllables. */
  readonly syllableEnds?: Boundaries;
}

export async function measureRun(
  { algorithm, options, test, scope, norms }: Trial,
  host: RunHost,
): Promise<MeasuredRun> {
  if (!test.gold || test.gold.covered?.includes(1) === false)
    throw new InputError('No words are marked in the utterances that are to be scored.');
  const run = await runAlgorithm(findAlgorithm(algorithm), test, options, host);
  const comparison = compare(test.corpus, test.gold, run, scope);
  const evaluation = evaluateComparison(comparison);
  const { request, notes, supervised, labels, boundaries } = run;
  return {
    scores: Object.fromEntries(SCORE_NAMES.map((name) => [name, evaluation[name]])) as Scores,
    morphScores: evaluation.morphs,
    classes: evaluation.classes,
    scoredUtterances: evaluation.utterances,
    firstPass: run.firstPass && learningCurve({ ...comparison, found: run.firstPass }),
    vocabulary: norms && vocabularyOf(comparison, norms),
    bundles: bundlesOf(comparison),
    ...{ request, notes, supervised, labels, boundaries },
    settled: run.model?.settled,
    morphEnds: run.morphs?.boundaries,
    syllableEnds: run.syllables?.ends,
  };
}
