import { basename } from 'node:path';
import { describeValue } from '../../core/algorithms/parameters';
import { VERSION } from '../../core/base/version';
import { plural } from '../../core/base/wording';
import { countOnes, intersect } from '../../core/corpus/corpus';
import { corpusStatistics } from '../../core/corpus/statistics';
import { addBundles, type Bundles } from '../../core/study/bootstrap';
import { type Condition, describeParameters, labelOf } from '../../core/study/conditions';
import { describeEvidence } from '../../core/study/labels';
import { fixedSeedOf, learnsHere } from '../../core/study/requests';
import type { Measurement } from '../../core/study/measure';
import { BASELINES } from '../../core/study/presets';
import type { ConditionResult, CorpusResult, Failure, RunResult, StudyResults } from '../../core/study/results';
import { DEFAULT_SCORE } from '../../core/study/study';
import type { Job, Plan, PlannedRun } from './plan';

/** Such as "4", or "100 (basque, french) or 40 (stream)". A learning curve's runs are left out, as in the tables. */
function describeSettled(name: string, runs: readonly RunResult[], corpusNames: string[]): string | undefined {
  const corporaByValue = new Map<string, Set<string>>();
  for (const { settled, corpus, curveSize } of runs) {
    if (curveSize !== undefined) continue;
    const value = describeValue(settled?.[name] ?? 'auto');
    corporaByValue.set(value, (corporaByValue.get(value) ?? new Set()).add(corpusNames[corpus]));
  }
  if (corporaByValue.size < 2) return [...corporaByValue.keys()][0];
  return [...corporaByValue].map(([value, corpora]) => `${value} (${[...corpora].join(', ')})`).join(' or ');
}

/** Its label follows from what its runs were handed, which can differ by corpus. */
function describeCondition(condition: Condition, runs: readonly RunResult[], corpusNames: string[]): ConditionResult {
  const { id, title, citation, seeded } = condition.algorithm;
  const reasons = new Set(
    runs.flatMap(({ supervised }) => supervised?.replace(/[\d,]+ utterances?/, 'some utterances') ?? []),
  );
  return {
    label: runs.length > 0 ? labelOf(condition, describeEvidence(runs, corpusNames)) : labelOf(condition),
    ...{ algorithm: id, title, citation },
    parameters: describeParameters(condition, (name) => describeSettled(name, runs, corpusNames)),
    unit: condition.settings.unit,
    supervised: [...reasons].join(', or ') || condition.supervised,
    isBaseline: BASELINES.includes(id),
    seeded,
    fixedSeed: seeded ? fixedSeedOf(condition) : undefined,
    learns: learnsHere(condition),
  };
}

/** Gathers a study's runs in whatever order they finish, into results that do not depend on that order. */
export class Collector {
  /** Runs that are alike in all but name, such as those on two copies of a corpus, are made once. */
  private readonly runsByKey = new Map<string, PlannedRun[]>();
  private readonly finished = new Map<string, Omit<Measurement, 'bundles' | 'notes'>>();
  private readonly noted = new Map<string, readonly string[]>();
  private readonly failed = new Map<string, string>();
  private readonly bundles: (Bundles | null)[][];
  private corpora?: CorpusResult[];

  constructor(private readonly plan: Plan) {
    for (const run of plan.runs) this.runsByKey.set(run.job.key, [...(this.runsByKey.get(run.job.key) ?? []), run]);
    this.bundles = plan.conditions.map(() => plan.corpora.map(() => null));
  }

  get size(): number {
    return this.runsByKey.size;
  }

  missing(): Job[] {
    return [...this.runsByKey].flatMap(([key, [{ job }]]) =>
      this.finished.has(key) || this.failed.has(key) ? [] : job,
    );
  }

  add({ key }: Job, measurement: Measurement): void {
    const { scores, morphScores, classes, scoredUtterances, supervised, labels, notes, bundles } = measurement;
    const { firstPass, vocabulary, settled } = measurement;
    this.finished.set(key, {
      scores,
      morphScores,
      classes,
      scoredUtterances,
      supervised,
      labels,
      firstPass,
      vocabulary,
      settled,
    });
    this.noted.set(key, notes);
    for (const { row } of this.runsByKey.get(key) ?? []) {
      const pooled = this.bundles[row.condition][row.corpus];
      if (row.curveSize === undefined)
        this.bundles[row.condition][row.corpus] = pooled ? addBundles(pooled, bundles) : bundles;
    }
  }

  fail({ key }: Job, message: string): void {
    this.failed.set(key, message);
  }

  results(): StudyResults {
    const { study, corpora, conditions, runs } = this.plan;
    this.corpora ??= corpora.map(({ entry: { children, group, train, vowels }, file, name, sample, parts }) => {
      const [{ scope, test }] = parts();
      return {
        name,
        file,
        children,
        group: group?.normalize(),
        train: train && basename(train),
        statistics: corpusStatistics(sample, vowels),
        scoredUtterances: scope && countOnes(intersect(scope, test.gold?.covered) ?? scope),
      };
    });
    const finished = runs.flatMap(({ job, row }) => {
      const run = this.finished.get(job.key);
      return run ? { ...row, ...run } : [];
    });
    const byCondition = conditions.map((): RunResult[] => []);
    for (const run of finished) byCondition[run.condition].push(run);
    const names = corpora.map(({ name }) => name);
    const described = conditions.map((condition, at) => describeCondition(condition, byCondition[at], names));
    const on = corpora.length === 1 ? corpora[0].name : plural(corpora.length, 'corpus', 'corpora');
    return {
      title: study.title ?? `${plural(conditions.length, 'algorithm')} on ${on}`,
      version: VERSION,
      score: study.score ?? DEFAULT_SCORE,
      seeds: study.seeds ?? 1,
      preset: study.preset,
      sample: study.sample,
      split: study.split,
      corpora: this.corpora,
      conditions: described,
      runs: finished,
      bundles: this.bundles,
      notes: this.notes(described),
      failures: [...this.plan.failures, ...runs.flatMap(({ job }) => this.failureOf(job))],
      pending: this.missing().length,
    };
  }

  private failureOf({ key, subject }: Job): Failure[] {
    const message = this.failed.get(key);
    return message === undefined ? [] : [{ subject, message }];
  }

  private notes(conditions: readonly ConditionResult[]): string[][] {
    const { corpora, runs } = this.plan;
    const labelsByNote = corpora.map(() => new Map<string, string[]>());
    for (const { job, row } of runs) {
      if (row.curveSize !== undefined || (row.seed ?? 1) !== (conditions[row.condition].fixedSeed ?? 1)) continue;
      const labels = labelsByNote[row.corpus];
      for (const note of this.noted.get(job.key) ?? [])
        labels.set(note, [...(labels.get(note) ?? []), conditions[row.condition].label]);
    }
    const authors = (labels: string[]): string =>
      labels.length > 2 ? plural(labels.length, 'algorithm') : labels.join(' and ');
    return labelsByNote.map((labels) => [...labels].map(([note, who]) => `${authors(who)}: ${note}`));
  }
}
