import type { StudyResults } from '../../core/study/results';
import type { Study } from '../../core/study/study';
import { Collector } from './collector';
import { ResultsFolder } from './folder';
import { withLock } from './lock';
import { type Plan, planStudy } from './plan';
import type { LoadOptions } from './reader';

export interface OpenOptions extends LoadOptions {
  /** The results folder. */
  readonly out: string;
}

/** A study that has been planned, and matched with what its folder already holds. */
export class OpenStudy {
  readonly collector: Collector;

  private constructor(
    readonly plan: Plan,
    readonly folder: ResultsFolder,
  ) {
    this.collector = new Collector(plan);
  }

  /** Gives the study to `work`, and until that ends keeps other studies out of its folder. */
  static async use<T>(
    study: Study,
    options: OpenOptions,
    work: (opened: OpenStudy) => Promise<T>,
    beforeClaim?: (path: string) => void,
  ): Promise<T> {
    const opened = new OpenStudy(await planStudy(study, options), new ResultsFolder(options.out));
    opened.folder.open();
    const gatherAndWork = (): Promise<T> => {
      opened.gather();
      return work(opened);
    };
    return withLock(opened.folder.path, gatherAndWork, beforeClaim);
  }

  /** Takes in the runs that have been saved, by whatever process. */
  gather(): void {
    for (const job of this.collector.missing()) {
      const saved = this.folder.loadRun(job.key);
      if (saved) this.collector.add(job, saved);
    }
  }

  /** `earlier` is the subfolder that now holds the report of another release. */
  async writeReport(): Promise<{ results: StudyResults; earlier?: string }> {
    const results = this.collector.results();
    const { reportFiles } = await import('./report-files');
    return { results, earlier: this.folder.saveReport(reportFiles(results)) };
  }
}
