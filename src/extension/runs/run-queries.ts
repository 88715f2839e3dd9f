import type { Subject } from '../../core/evaluation/diagnostics/subject';
import { describeRunPage, subjectOf } from '../../core/pages/describe-run';
import type { RunPage } from '../../core/pages/run';
import type { Opened } from '../../workers/services';
import { WorkerThread } from '../../workers/thread';
import type { OpenCorpus } from '../corpora/open-corpus';
import { type ShownRun, titleOf } from '../corpora/shown-run';

const UNFINISHED = 'This is the result of a run that had not finished, so the same settings will not give it again.';

/** What was run on what, for the panel and for a saved report. */
export function runPageOf(corpus: OpenCorpus, shown: ShownRun): RunPage {
  const { run, snapshot, selection, state, recut } = shown;
  const page = describeRunPage(snapshot.reading, run, { corpusName: corpus.name, selection });
  const { rival } = corpus.view;
  const title = titleOf(shown);
  return {
    ...page,
    title,
    notes: [...(state === 'done' ? [] : [UNFINISHED]), ...page.notes],
    settings: recut ? [...page.settings, ['cut at the threshold', String(recut.threshold)]] : page.settings,
    threshold: { ...page.threshold, chosen: recut?.threshold },
    rivalTitle: rival && (titleOf(rival) === title ? corpus.labelOf(rival) : titleOf(rival)),
  };
}

export const subjectOfShown = ({ snapshot, run, selection, recut }: ShownRun, rival?: ShownRun): Subject => ({
  ...subjectOf(snapshot.reading, run, selection),
  ownBoundaries: recut?.own.run.boundaries,
  rival: rival?.run.boundaries,
});

/** A worker that holds a corpus's current run, and answers questions about it. */
export class RunQuerier {
  readonly worker = new WorkerThread();
  private loaded?: { shown: ShownRun; rival?: ShownRun; subject: Subject };

  constructor(private readonly corpus: OpenCorpus) {}

  get answers(): Opened<'diagnostics'> {
    const { current: shown, view } = this.corpus;
    if (!shown) throw new Error('There is no run on this corpus.');
    if (this.loaded?.shown !== shown || this.loaded.rival !== view.rival)
      this.loaded = { shown, rival: view.rival, subject: subjectOfShown(shown, view.rival) };
    return this.worker.about('diagnostics', this.loaded.subject);
  }

  /** For questions that no threshold affects, so that moving the slider need not send the corpus again. */
  get answersAtAnyThreshold(): Opened<'diagnostics'> {
    const { loaded } = this;
    const ownOf = (shown?: ShownRun): ShownRun | undefined => shown?.recut?.own ?? shown;
    const isLoaded = loaded && ownOf(loaded.shown) === ownOf(this.corpus.current);
    return isLoaded ? this.worker.about('diagnostics', loaded.subject) : this.answers;
  }
}
