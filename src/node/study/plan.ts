import { isSampler } from '../../core/algorithms/algorithm';
import type { ResolvedRequest } from '../../core/algorithms/request';
import { InputError } from '../../core/base/errors';
import { VERSION } from '../../core/base/version';
import { formatCount, plural } from '../../core/base/wording';
import { utteranceCount } from '../../core/corpus/corpus';
import { type Condition, conditionsOf, labelOf } from '../../core/study/conditions';
import type { Trial } from '../../core/study/measure';
import { distinctName } from '../../core/study/names';
import { canUse, fixedSeedOf, learnsHere, requestFor } from '../../core/study/requests';
import type { CellAddress, Failure, RunPlace } from '../../core/study/results';
import { asAlgorithmEntry, type Study, STUDY_LIMITS } from '../../core/study/study';
import { loadParameterFiles } from '../parameter-files';
import { loadCorpora, type StudyCorpus } from './corpora';
import { digestOf, digestOfText } from './digest';
import { type LoadOptions, StudyReader } from './reader';

/** A run that is yet to be made, with all that it needs. */
export interface Job extends Trial {
  /** A hash of all that decides its result. */
  readonly key: string;
  readonly subject: string;
  /** A sampler's run is worth several threads, or a cluster's task to itself. */
  readonly isSlow: boolean;
}

export interface PlannedRun {
  readonly job: Job;
  readonly row: RunPlace;
}

export interface Plan {
  readonly study: Study;
  readonly corpora: readonly StudyCorpus[];
  readonly conditions: readonly Condition[];
  /** In the order of results.csv. */
  readonly runs: readonly PlannedRun[];
  /** The corpora that were left out, and the algorithms that cannot run on a corpus as they are set. */
  readonly failures: readonly Failure[];
  /** A sentence for each file that a corpus offers and no algorithm takes. */
  readonly unused: readonly string[];
}

/** A file counts by what it holds, so that a study can be moved. The version stands for the algorithm's code. */
function keyOf({ algorithm, options, test, scope, norms }: Trial, condition: Condition): string {
  const { train, known, wordList, model, seed, vowels } = options;
  const { parameters, unit, level, syllables, times } = condition.settings;
  const values = Object.entries(parameters).map(([name, value]) => [name, (value as { text?: string })?.text ?? value]);
  const timed = times && canUse(condition, 'times') ? [test.times, train?.times] : [];
  const texts = [test, train, known].map((text) => text && digestOfText(text));
  const others = [scope, wordList?.entries, model, ...timed, ...(norms ? [norms] : [])].map(
    (data) => data && digestOf(data),
  );
  return digestOf([VERSION, algorithm, values, unit, level, syllables, seed, vowels, texts, others]).slice(0, 32);
}

function seedsOf(condition: Condition, { seeds = 1 }: Study): (number | undefined)[] {
  if (!condition.algorithm.seeded) return [undefined];
  const fixed = fixedSeedOf(condition);
  return fixed === undefined ? Array.from({ length: seeds }, (_, at) => at + 1) : [fixed];
}

function runsOf(
  { name, parts: partsFor }: StudyCorpus,
  condition: Condition,
  { algorithm, options }: ResolvedRequest,
  seeds: readonly (number | undefined)[],
  cell: CellAddress,
): PlannedRun[] {
  const parts = partsFor(condition.entry.train);
  const seesTestOnly = parts[0].train !== undefined && !learnsHere(condition);
  const isSlow = isSampler(condition.algorithm);
  // With a fixed test part, the size of the training part is nothing to an algorithm that cannot use it.
  return (seesTestOnly ? [parts[0]] : parts).flatMap(({ test, train: offered, scope, size, norms }) =>
    seeds.map((seed) => {
      const train = seesTestOnly ? undefined : offered;
      const trial = { algorithm, options: { ...options, train, seed }, test, scope, norms };
      const subject = [
        `${labelOf(condition)} on ${name}`,
        size && plural(size, 'utterance'),
        seeds.length > 1 && `seed ${seed}`,
      ];
      return {
        job: { ...trial, key: keyOf(trial, condition), subject: subject.filter(Boolean).join(', '), isSlow },
        row: {
          ...cell,
          seed,
          utterances: utteranceCount(test.corpus),
          trainingUtterances: train ? utteranceCount(train.corpus) : options.model?.utterances,
          curveSize: size,
          ...(seesTestOnly && { seesTestOnly }),
        },
      };
    }),
  );
}

function findUnused(corpora: readonly StudyCorpus[], conditions: readonly Condition[]): string[] {
  const sentences = corpora.flatMap(({ entry }) =>
    (['train', 'known', 'lexicon'] as const).flatMap((role) => {
      const file = entry[role];
      const isUsed = conditions.some((condition) => requestFor(condition, entry)[role] === file);
      return file === undefined || isUsed ? [] : `No algorithm of this study learns from ${distinctName(file)}.`;
    }),
  );
  return [...new Set(sentences)];
}

async function loadConditions(study: Study, reader: StudyReader): Promise<Condition[]> {
  // Checking a model loads the schemas, which other studies need not wait for.
  const hasModels = study.algorithms?.some((entry) => asAlgorithmEntry(entry).model !== undefined);
  const models = hasModels ? await import('../read-model') : undefined;
  return conditionsOf(study, {
    parameters: (algorithm, settings) => {
      for (const [name, value] of Object.entries(settings))
        if (algorithm.parameters[name]?.type === 'file' && value && typeof value === 'string') reader.text(value);
      return loadParameterFiles(algorithm, settings, reader.locate('.'));
    },
    model: (path) => (models as NonNullable<typeof models>).readModelFile(reader.locate(path)),
  });
}

/** Reads a study's files and lists its runs. */
export async function planStudy(study: Study, options: LoadOptions): Promise<Plan> {
  const reader = new StudyReader(options);
  const conditions = await loadConditions(study, reader);
  if ((study.seeds ?? 1) > STUDY_LIMITS.seeds)
    throw new InputError(`A study may have at most ${plural(STUDY_LIMITS.seeds, 'seed')}.`);
  const seeds = conditions.map((condition) => seedsOf(condition, study));
  const most = study.corpora.length * (1 + (study.curve?.length ?? 0)) * seeds.flat().length;
  if (most > STUDY_LIMITS.runs)
    throw new InputError(`This study has ${plural(most, 'run')}, and the limit is ${formatCount(STUDY_LIMITS.runs)}.`);
  const { corpora, failures } = loadCorpora(study, conditions, reader);
  const runs: PlannedRun[][] = [];
  for (const [corpusAt, corpus] of corpora.entries()) {
    for (const [conditionAt, condition] of conditions.entries()) {
      const { entry, reading, name } = corpus;
      try {
        const resolved = await reader.resolve(requestFor(condition, entry), entry, reading, condition.model);
        runs.push(
          runsOf(corpus, condition, resolved, seeds[conditionAt], { corpus: corpusAt, condition: conditionAt }),
        );
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        failures.push({ subject: `${labelOf(condition)} on ${name}`, message: reader.withoutFolders(error.message) });
      }
    }
  }
  return { study, corpora, conditions, runs: runs.flat(), failures, unused: findUnused(corpora, conditions) };
}
