import * as vscode from 'vscode';
import type { RunQueries } from '../../core/evaluation/diagnostics/queries';
import { RUN_ACTIONS, type RunCommands, type RunPage } from '../../core/pages/run';
import type { OpenCorpus } from '../corpora/open-corpus';
import type { ShownRun } from '../corpora/shown-run';
import { chooseNorms, vocabularyOfRun } from '../experiments/vocabulary';
import { documentOf, tabsOf } from '../files';
import { reveal } from '../marks/reveal';
import { showError } from '../notifications';
import { type Handlers, Panel } from '../panel';
import type { Services } from '../services';
import { recut } from './recut';
import { runPageOf, RunQuerier } from './run-queries';

function queryHandlers(querier: RunQuerier): Handlers<RunQueries> {
  return {
    scores: (none) => querier.answers.scores(none),
    baselines: (none) => querier.answers.baselines(none),
    morphemes: (none) => querier.answers.morphemes(none),
    morphScores: (none) => querier.answers.morphScores(none),
    wordCounts: (none) => querier.answers.wordCounts(none),
    rivalScores: (none) => querier.answers.rivalScores(none),
    table: (query) => querier.answers.table(query),
    excerpts: (query) => querier.answers.excerpts(query),
    learningCurve: (none) => querier.answersAtAnyThreshold.learningCurve(none),
    curve: (none) => querier.answersAtAnyThreshold.curve(none),
    atThreshold: (threshold) => querier.answersAtAnyThreshold.atThreshold(threshold),
    ownThreshold: (preferred) => querier.answersAtAnyThreshold.ownThreshold(preferred),
  };
}

function commandHandlers(services: Services, corpus: OpenCorpus, querier: RunQuerier): Handlers<RunCommands> {
  return {
    async highlight(target) {
      const shown = corpus.current;
      const highlights = target ? await querier.answers.spans(target) : undefined;
      if (!shown || shown !== corpus.current) return;
      corpus.updateView(highlights ? { highlights, isHidden: false } : { highlights });
      if (highlights?.starts.length) await reveal(corpus, shown, highlights.starts[0], highlights.ends[0], true);
    },
    reveal: ({ start, end }) => corpus.current && reveal(corpus, corpus.current, start, end),
    cutAt(threshold) {
      if (!corpus.current) return;
      corpus.show(recut(corpus.current, threshold));
      corpus.updateView({ isHidden: false });
    },
    compareWith: (runId) =>
      corpus.updateView({ rival: corpus.rivals.find(({ id }) => id === runId), highlights: undefined }),
    vocabulary: () => vocabularyOfRun(services, corpus),
    chooseNorms: () => chooseNorms(services, corpus).catch((error: unknown) => void showError(error)),
    async act(action) {
      if (RUN_ACTIONS.includes(action)) await vscode.commands.executeCommand(`juncture.${action}`, corpus.uri);
    },
  };
}

/** Numbers results, since a run's id stays the same while a sampler or a cue's slider replaces its result. */
const resultNumbers = new WeakMap<ShownRun, number>();
let results = 0;
function numberOf(shown: ShownRun): number {
  if (!resultNumbers.has(shown)) resultNumbers.set(shown, results++);
  return resultNumbers.get(shown) ?? 0;
}

/** The diagnostics of a corpus's current run, which follow it from run to run. */
class RunPanel {
  readonly panel: Panel<RunPage, RunQueries & RunCommands>;
  private shownKey?: string;

  constructor(
    private readonly services: Services,
    private readonly corpus: OpenCorpus,
  ) {
    const querier = new RunQuerier(corpus);
    this.panel = new Panel<RunPage, RunQueries & RunCommands>('run', `Words in ${corpus.name}`, {
      ...queryHandlers(querier),
      ...commandHandlers(services, corpus, querier),
    });
    this.panel.isAbout(() => corpus.uri);
    // The page takes a while to load, and the worker can have its first answer ready by then.
    if (corpus.current?.state === 'done' && corpus.current.tokenF !== undefined)
      querier.answers.scores(null).catch(() => undefined);
    const listeners = [
      services.corpora.onDidChange(() => this.update()),
      services.marks.onDidChange(() => this.update()),
      corpus.onDidClose(() => this.panel.dispose()),
    ];
    this.panel.onDidDispose(() => {
      listeners.forEach((listener) => listener.dispose());
      querier.worker.stop();
      panels.delete(corpus);
      corpus.updateView({ highlights: undefined, rival: undefined });
    });
  }

  update(turnTo: Pick<PanelOptions, 'tab' | 'showsKey'> = {}): void {
    const { corpus, panel } = this;
    const { current: shown, view, uri } = corpus;
    if (!shown) return panel.dispose();
    panel.title = `Words in ${corpus.name}`;
    panel.markOutOfDate(corpus.outOfDate(shown)?.sentence, () =>
      vscode.commands.executeCommand('juncture.segmentAgain', corpus.uri),
    );
    this.remember(shown);
    const key = `${numberOf(shown.recut?.own ?? shown)}/${view.rival && numberOf(view.rival)}`;
    const editor = {
      isRunning: shown.state === 'running',
      marks: view.isHidden ? ('hidden' as const) : this.services.marks.mode,
      hasModel: shown.run.model !== undefined,
      canDraw: documentOf(uri) !== undefined,
      isText: tabsOf(uri).some(({ input }) => input instanceof vscode.TabInputText),
      tokenF: shown.tokenF,
      rivalId: view.rival?.id,
      otherRuns: corpus.rivals.map((rival) => ({ id: rival.id, title: corpus.labelOf(rival) })),
    };
    const shownKey = JSON.stringify([key, numberOf(shown), uri.toString(), editor]);
    if (shownKey === this.shownKey && !turnTo.tab && !turnTo.showsKey) return;
    this.shownKey = shownKey;
    panel.show({ ...runPageOf(corpus, shown), key, editor: { ...editor, tab: turnTo.tab, showsKey: turnTo.showsKey } });
  }

  private remember({ request, snapshot, recut, isOfPart }: ShownRun): void {
    const { uri } = this.corpus;
    const document = documentOf(uri);
    const lines = request.lines && document ? snapshot.linesNow(request.lines, document.lineCount) : request.lines;
    const state = {
      uri: uri.toString(),
      request: { ...request, lines },
      options: snapshot.options,
      threshold: recut?.threshold,
    };
    this.panel.remember(isOfPart || lines?.length === 0 ? null : state);
  }
}

const panels = new Map<OpenCorpus, RunPanel>();

interface PanelOptions {
  readonly tab?: string;
  readonly takeFocus?: boolean;
  /** Scrolls to the key to the marks. */
  readonly showsKey?: boolean;
}

export function showRunPanel(services: Services, corpus: OpenCorpus, options: PanelOptions = {}): void {
  const existing = panels.get(corpus);
  const runPanel = existing ?? new RunPanel(services, corpus);
  panels.set(corpus, runPanel);
  if (existing || options.takeFocus) runPanel.panel.reveal(options.takeFocus);
  runPanel.update(options);
}
