import { inThisThread } from '../../core/base/task';
import type { Reading } from '../../core/corpus/read';
import type { ScoreName } from '../../core/evaluation/scores';
import { type ScoredRun, scoreRun } from '../../core/pages/score-run';
import { type MeasuredRun, measureRun } from '../../core/study/measure';
import type { StudyResults } from '../../core/study/results';
import type { Study } from '../../core/study/study';
import { ResultsFolder } from '../../node/study/folder';
import { withLock } from '../../node/study/lock';
import type { Job } from '../../node/study/plan';
import { restoreRun, type StoredRun, storedRunsOf } from '../../node/study/stored-run';
import type { OpenStudy } from '../../node/study/study';
import { removeWhenThreadEnds } from '../leftovers';
import { inWorkers } from '../pool';

/** A study file's path and text, or a study with the text of each corpus. */
export type StudyInput =
  | { readonly path: string; readonly text: string }
  | { readonly study: Study; readonly out: string; readonly texts: Readonly<Record<string, string>> };

export interface StudyState {
  readonly results: StudyResults;
  readonly out: string;
  /** Those of all its runs in that folder. */
  readonly keys: readonly string[];
  /** The run that each cell of the tables opens. */
  readonly stored: readonly StoredRun[];
}

/** The results so far, or the share done. */
type StudyUpdate = StudyState | number;

const MILLISECONDS_BETWEEN_STATES = 1000;

/** A whole study, for a caller whose thread must stay free. It reports its results as they grow. */
export async function run(input: StudyInput, report: (update: StudyUpdate) => void): Promise<StudyState> {
  const [{ OpenStudy }, { runMissing }] = await Promise.all([
    import('../../node/study/study'),
    import('../study/run-study'),
  ]);
  const { study, ...options } =
    'study' in input ? input : (await import('../../node/study/study-file')).loadStudyFile(input.path, input.text);
  const work = async (opened: OpenStudy): Promise<StudyState> => {
    const { plan, folder, collector } = opened;
    const stored = storedRunsOf(plan, 'folder' in options ? options.folder : '.');
    const keys = plan.runs.map(({ job }) => job.key);
    const stateOf = (results: StudyResults): StudyState => ({ results, out: folder.path, keys, stored });
    let lastMissing: number | undefined;
    const timer = setInterval(() => {
      const missing = collector.missing().length;
      if (missing !== lastMissing) report(stateOf(collector.results()));
      lastMissing = missing;
    }, MILLISECONDS_BETWEEN_STATES);

    await runMissing(opened, { onProgress: report }).finally(() => clearInterval(timer));
    return stateOf((await opened.writeReport()).results);
  };
  return OpenStudy.use(study, options, work, removeWhenThreadEnds);
}

/** A saved run, as the editor shows one. */
export const restore = async (stored: StoredRun, out: string, reading: Reading): Promise<ScoredRun> =>
  scoreRun(reading, (await restoreRun(stored, out, reading)).run);

/** Makes one run of a study, on as many threads as it is given. Its updates are the share done. */
export const runJob = (job: Job, threads: number, progress: (fraction: number) => void): Promise<MeasuredRun> =>
  measureRun(job, { parallel: threads > 1 ? inWorkers(threads) : inThisThread, progress });

/** Writes the report under the given score in another folder, with the runs, so that a study can go on from there. */
export async function saveReport({ results, out, keys }: StudyState, score: ScoreName, target: string): Promise<void> {
  const { reportFiles } = await import('../../node/study/report-files');
  const folder = new ResultsFolder(target);
  folder.open();
  const save = async (): Promise<void> => {
    folder.copyRuns(new ResultsFolder(out), keys);
    folder.saveReport(reportFiles({ ...results, score }));
  };
  await withLock(folder.path, save, removeWhenThreadEnds);
}
