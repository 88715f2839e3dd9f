import * as vscode from 'vscode';
import { cues } from '../../core/algorithms/cues/algorithms';
import { CUE_NAMES } from '../../core/algorithms/cues/catalogue';
import type { CueSettings } from '../../core/algorithms/cues/segmenter';
import { resolveParameter } from '../../core/algorithms/parameters';
import type { RunRequest } from '../../core/algorithms/request';
import { RUN_SETTINGS } from '../../core/algorithms/settings';
import { InputError } from '../../core/base/errors';
import { countOnes } from '../../core/corpus/corpus';
import type { Reading } from '../../core/corpus/read';
import type { Exploration } from '../../core/pages/cue-explorer';
import type { CueFile, CuesPage, CuesRequests, Mix, Painted } from '../../core/pages/cues';
import { WorkerThread } from '../../workers/thread';
import { whyOutOfDate } from '../corpora/basis';
import type { OpenCorpus } from '../corpora/open-corpus';
import type { ShownRun } from '../corpora/shown-run';
import type { Snapshot } from '../corpora/snapshot';
import { askForFile, documentOf, isSameFile, nameOf, pathOf, uriOfPath } from '../files';
import { showError } from '../notifications';
import { Panel } from '../panel';
import { configuredRequest } from '../runs/configured-request';
import { segment } from '../runs/segment';
import type { Services } from '../services';
import { queryAt } from './cursor';

const MIX_NAMES = [...CUE_NAMES, 'mishearing', 'count', 'context', 'bias', 'wordLength'] as const;

/** Only the page's own controls, checked. In particular, a page cannot name a file. */
const mixOf = (values: Readonly<Partial<Record<keyof Mix, unknown>>>): Mix =>
  Object.fromEntries(
    MIX_NAMES.map((name) => [name, resolveParameter(name, cues.parameters[name], values[name])]),
  ) as unknown as Mix;

const FILE_QUESTIONS: Readonly<Record<CueFile, string>> = {
  train: 'Choose a corpus to learn from',
  machine: 'Choose a machine in AT&T text format',
};

class CuesPanel {
  readonly panel: Panel<CuesPage, CuesRequests>;
  private request: RunRequest;
  private training?: Snapshot;
  private shown?: ShownRun;
  private exploration?: Exploration;
  private cursor = new vscode.Position(0, 0);
  private key = 0;
  private paintedKey = 0;

  constructor(
    private readonly services: Services,
    private readonly corpus: OpenCorpus,
    private snapshot: Snapshot,
  ) {
    const own = corpus.current?.recut?.own ?? corpus.current;
    const isCues = own?.run.algorithm === cues.id && own.request.model === undefined;
    // The sliders replace a run of the whole corpus, and leave any other in the list.
    const isReplaceable =
      isCues && own === corpus.current && !own.selection && !own.run.isRestored && own.snapshot === snapshot;
    this.shown = isReplaceable ? own : undefined;
    this.request = isCues ? { ...own.request, lines: undefined } : configuredRequest(services, corpus.uri, cues.id);
    // Scoring takes a while, and the lattice must follow the cursor meanwhile.
    const [drawer, scorer] = [new WorkerThread(), new WorkerThread()];
    this.panel = new Panel<CuesPage, CuesRequests>('cues', `Cues in ${corpus.name}`, {
      paint: (mix) => this.paint(mix),
      worth: (cue) =>
        scorer.about('explorer', this.explored()).worth({ ...cue, parameters: this.painted().parameters }),
      tables: (paper) => scorer.about('explorer', this.explored()).tables(paper ? { paper } : { finals: this.finals }),
      ranking: () => drawer.about('explorer', this.explored()).ranking({ finals: this.finals }),
      lattice: async () => {
        const { shown, parameters } = this.painted();
        const line = this.cursor.line + 1;
        const query = queryAt(shown, documentOf(corpus.uri), this.cursor);
        return query
          ? { line, ...(await drawer.about('explorer', this.explored()).lattice({ ...query, parameters })) }
          : null;
      },
      chooseFile: (file) =>
        askForFile(FILE_QUESTIONS[file], corpus.uri)
          .then((uri) => this.setFile(file, uri))
          .catch(showError),
      dropFile: (file) => this.setFile(file, undefined),
    });
    this.panel.isAbout(() => corpus.uri);
    const follow = (editor: vscode.TextEditor): void => {
      if (!isSameFile(editor.document.uri, corpus.uri)) return;
      this.cursor = editor.selection.active;
      if (this.key > 0) this.show();
    };
    vscode.window.visibleTextEditors.forEach(follow);
    const disposables = [
      drawer,
      scorer,
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => follow(textEditor)),
      services.corpora.onDidChange(() => this.follow()),
      corpus.onDidClose(() => this.panel.dispose()),
    ];
    this.panel.onDidDispose(() => {
      disposables.forEach((disposable) => disposable.dispose());
      panels.delete(corpus);
    });
  }

  /** Reads the corpus and any training corpus as they are now, and draws the page afresh. */
  async start(request = this.request): Promise<void> {
    const {
      corpus,
      services: { corpora, fileSettings },
    } = this;
    const { train } = request;
    this.snapshot = (await corpora.read(corpus.uri, { inBackground: true })).snapshot;
    this.training =
      train === undefined ? undefined : await corpus.inThread((thread) => corpora.readFile(uriOfPath(train), thread));
    this.request = { ...request, vowels: fileSettings.get(corpus.uri).vowels };
    this.exploration = undefined;
    this.key++;
    this.show();
  }

  private follow(): void {
    const { corpus, panel, request, shown } = this;
    panel.title = `Cues in ${corpus.name}`;
    panel.remember({ uri: corpus.uri.toString(), request });
    const basis = shown && { ...shown, vowels: shown.request.vowels };
    panel.markOutOfDate(basis && whyOutOfDate(this.services, corpus, basis), () => this.start());
  }

  private get finals(): string {
    return String(this.request.parameters?.finals ?? '');
  }

  private setFile(file: CueFile, uri: vscode.Uri | undefined): Promise<void> {
    const { request } = this;
    if (file === 'train') return this.start({ ...request, train: uri && pathOf(uri) });
    return this.start({ ...request, parameters: { ...request.parameters, machine: uri && pathOf(uri), own: 1 } });
  }

  private show(): void {
    const { parameters = {}, train, unit = 'phone' } = this.request;
    const [{ reading }, training] = [this.snapshot, (this.training ?? this.snapshot).reading];
    const machine = parameters.machine ? nameOf(uriOfPath(String(parameters.machine))) : undefined;
    this.panel.show({
      key: this.key,
      name: this.corpus.name,
      files: { train: train && nameOf(uriOfPath(train)), machine },
      unit,
      has: {
        gold: !!reading.gold,
        trainingGold: !!training.gold,
        stress: !!(training.corpus.stress && reading.corpus.stress),
      },
      mix: mixOf(parameters),
    });
  }

  private async paint(mix: Mix): Promise<Painted> {
    this.request = { ...this.request, parameters: { ...this.request.parameters, ...mixOf(mix) } };
    const { corpus, shown } = this;
    // The other tabs, and which cues can be used, are of the files as they were.
    const wasOutOfDate = shown !== undefined && this.key === this.paintedKey && corpus.outOfDate(shown) !== undefined;
    this.paintedKey = this.key;
    const options = { withoutPanel: true, replacing: this.shown?.id, inBackground: true };
    const { run, tokenF, snapshot } = (this.shown = await segment(
      this.services,
      this.corpus.uri,
      this.request,
      options,
    ));
    this.snapshot = snapshot;
    this.follow();
    if (wasOutOfDate) await this.start();
    const words = countOnes(run.boundaries);
    return { tokenF, words, meanLength: run.boundaries.length / words, supervised: run.supervised, notes: run.notes };
  }

  private painted(): { shown: ShownRun; parameters: CueSettings } {
    if (!this.shown) throw new InputError('Nothing has been segmented yet.');
    return { shown: this.shown, parameters: this.shown.run.parameters as unknown as CueSettings };
  }

  /** The same object for as long as the workers need not be sent another. */
  private explored(): Exploration {
    const { unit = 'phone', seed = RUN_SETTINGS.seed.default, vowels, syllables } = this.request;
    const asRun = (reading: Reading): Reading =>
      syllables === 'found' ? { ...reading, syllableEnds: undefined } : reading;
    const { reading } = this.snapshot;
    if (this.exploration?.source.corpus !== reading.corpus)
      this.exploration = {
        source: asRun(reading),
        train: this.training && asRun(this.training.reading),
        unit,
        seed,
        vowels,
      };
    return this.exploration;
  }
}

const panels = new Map<OpenCorpus, CuesPanel>();

export async function showCuesPanel(
  services: Services,
  corpus: OpenCorpus,
  snapshot: Snapshot,
  request?: RunRequest,
): Promise<void> {
  const existing = panels.get(corpus);
  existing?.panel.reveal();
  const cuesPanel = existing ?? new CuesPanel(services, corpus, snapshot);
  panels.set(corpus, cuesPanel);
  try {
    await cuesPanel.start(request);
  } catch (error) {
    cuesPanel.panel.dispose();
    throw error;
  }
}
