import * as vscode from 'vscode';
import type { ScoreName } from '../../core/evaluation/scores';
import type { StudyAction, StudyPage, StudyRequests } from '../../core/pages/study';
import type { StudyInput, StudyState } from '../../workers/services/study';
import { WorkerThread } from '../../workers/thread';
import type { Stamps } from '../corpora/file-versions';
import { uriOfPath } from '../files';
import { showError, withProgress } from '../notifications';
import { Panel } from '../panel';
import type { Services } from '../services';
import { openStoredRun } from './open-run';
import type { StudyOrigin } from './restore';
import { saveReport, saveStudyFile } from './save';

export interface StudyRequest {
  readonly title: string;
  readonly input: StudyInput;
  readonly origin: StudyOrigin;
  /** What was read from the editor for it. */
  readonly stamps: Stamps;
  /** Says so if a setting that it was made with has changed. */
  readonly changedSetting?: () => string | undefined;
  /** By the paths that the study knows them by, the corpora that the user chose. */
  readonly uris?: ReadonlyMap<string, vscode.Uri>;
}

/** By study file or results folder, so that running a study again uses the panel that it has. */
const panels = new Map<string, StudyPanel>();

/** A study's report, which fills in as the runs finish. Closing it stops the study, and loses no finished run. */
class StudyPanel {
  private readonly worker = new WorkerThread();
  private panel?: Panel<StudyPage, StudyRequests>;
  private state?: StudyState;
  private turn = 0;
  /** The corpora that the study reads from the disk. */
  private onDisk?: Promise<Stamps>;

  constructor(
    private readonly services: Services,
    private readonly key: string,
    private request: StudyRequest,
  ) {}

  async run(request = this.request): Promise<void> {
    this.request = request;
    this.onDisk = undefined;
    const turn = ++this.turn;
    this.worker.stop();
    this.panel?.reveal();
    let latest = this.state;
    try {
      latest = await withProgress(request.title, this.worker, (progress) =>
        this.worker.service('study').run(request.input, (update) => {
          if (typeof update === 'number') progress(update);
          else this.show((latest = update), true);
        }),
      );
    } finally {
      if (turn === this.turn && !this.panel?.isDisposed) {
        this.worker.stop();
        if (latest) this.show(latest, false);
        else panels.delete(this.key);
      }
    }
  }

  /** The study file, or else the corpora that the user chose. */
  private get subjects(): vscode.Uri[] {
    const { input, uris } = this.request;
    return 'path' in input ? [vscode.Uri.file(input.path)] : [...(uris?.values() ?? [])];
  }

  private show(state: StudyState, isRunning: boolean): void {
    this.state = state;
    const out = 'path' in this.request.input ? vscode.workspace.asRelativePath(state.out) : undefined;
    (this.panel ??= this.makePanel()).show({ ...state.results, editor: { isRunning, out } });
    const paths = 'path' in this.request.input ? state.stored.map(({ entry }) => entry.path) : [];
    this.onDisk ??= this.services.corpora.versions.stamp([...new Set(paths)].map(uriOfPath), 'disk');
    this.panel.remember(this.request.origin);
    void this.follow();
  }

  private async follow(): Promise<void> {
    const onDisk = (await this.onDisk) ?? [];
    const { origin, stamps, changedSetting } = this.request;
    const name = this.services.corpora.versions.changedOf([...stamps, ...onDisk]);
    this.panel?.markOutOfDate(name === undefined ? changedSetting?.() : `${name} has changed since.`, async () =>
      (await import('./restore')).restoreStudy(this.services, origin),
    );
  }

  private makePanel(): Panel<StudyPage, StudyRequests> {
    const panel = new Panel<StudyPage, StudyRequests>('study', this.request.title, {
      openRun: ({ corpus, condition }) => {
        const stored = this.state?.stored.find((run) => run.corpus === corpus && run.condition === condition);
        if (!stored || !this.state) return;
        const uri = this.request.uris?.get(stored.entry.path) ?? vscode.Uri.file(stored.entry.path);
        openStoredRun(this.services, uri, stored, this.state.out).catch(showError);
      },
      saveReport: (score) => void this.saveReport(score).catch(showError),
      act: (action) => void this.act(action).catch(showError),
    });
    const { subjects } = this;
    if (subjects.length === 1) panel.isAbout(() => subjects[0]);
    const listener = this.services.corpora.onDidChange(() => this.follow());
    panel.onDidDispose(() => {
      listener.dispose();
      panels.delete(this.key);
      this.worker.stop();
    });
    return panel;
  }

  private async act(action: StudyAction): Promise<void> {
    const { input } = this.request;
    if (action === 'stop') this.worker.stop();
    else if (action === 'resume') await this.run();
    else if ('study' in input) await saveStudyFile(input.study, this.subjects);
  }

  private async saveReport(score: ScoreName): Promise<void> {
    if (this.state) await saveReport(this.state, score, this.subjects);
  }
}

export function showStudy(services: Services, request: StudyRequest): Promise<void> {
  const key = 'path' in request.input ? request.input.path : request.input.out;
  const panel = panels.get(key) ?? new StudyPanel(services, key, request);
  panels.set(key, panel);
  return panel.run(request);
}
