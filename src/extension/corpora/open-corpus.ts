import * as vscode from 'vscode';
import type { RunRequest } from '../../core/algorithms/request';
import type { Spans } from '../../core/evaluation/diagnostics/excerpts';
import { WorkerThread } from '../../workers/thread';
import { nameOf } from '../files';
import type { FileVersions, Stamps } from './file-versions';
import { labelsOf, type ShownRun } from './shown-run';
import type { Snapshot } from './snapshot';

/** What is drawn over the current run. All of it goes when another run is shown. */
export interface Overlay {
  readonly rival?: ShownRun;
  readonly highlights?: Spans;
  readonly isHidden?: boolean;
}

/** Why a result is no longer what the same request would give. */
export interface OutOfDate {
  /** For lists and the status bar. */
  readonly brief: string;
  readonly sentence: string;
}

/** A run that is under way. */
export interface PendingRun {
  readonly id: number;
  readonly title: string;
  readonly request: RunRequest;
  readonly snapshot: Snapshot;
  readonly thread: WorkerThread;
}

/** Each run keeps three to five bytes a phone, so only the latest are kept. */
const MOST_RUNS = 20;

type Asked = Pick<ShownRun, 'request' | 'snapshot'>;

const isSameRequest = (first: Asked, second: Asked): boolean =>
  JSON.stringify(first.request) === JSON.stringify(second.request) &&
  first.snapshot.isReadWith(second.snapshot.options);

/** A file that has been read as a corpus, with its runs. It lasts until the file's last tab closes. */
export class OpenCorpus implements vscode.Disposable {
  /** The latest reading, by the file's own settings. Runs keep the one that they were made from. */
  snapshot?: Snapshot;
  runs: readonly ShownRun[] = [];
  current?: ShownRun;
  view: Overlay = {};
  jobs: readonly PendingRun[] = [];
  /** Of the last run that was asked for, even if it failed. */
  lastRequest?: RunRequest;
  /** The id of the run that the user asked for or turned to last. No other takes the editor when its result comes. */
  wanted?: number;
  isClosed = false;
  private labelled?: { readonly runs: readonly ShownRun[]; readonly labels: readonly string[] };
  private held: WeakRef<Snapshot>[] = [];
  /** A thread stays warm between jobs. */
  private idle?: WorkerThread;
  private readonly closing = new vscode.EventEmitter<void>();
  readonly onDidClose = this.closing.event;

  constructor(
    /** It changes when the file is renamed. */
    public uri: vscode.Uri,
    private readonly versions: FileVersions,
    /** Tells whatever shows this corpus to look again. */
    readonly changed: () => void,
  ) {}

  get name(): string {
    return nameOf(this.uri);
  }

  get isBusy(): boolean {
    return this.jobs.length > 0;
  }

  /** Every reading that a run, a job or a page still holds. */
  get snapshots(): Snapshot[] {
    this.held = this.held.filter((reference) => reference.deref());
    return this.held.flatMap((reference) => reference.deref() ?? []);
  }

  /** Has a reading follow the edits to the text, for as long as anything holds it. */
  keep(snapshot: Snapshot): void {
    if (!this.snapshots.includes(snapshot)) this.held.push(new WeakRef(snapshot));
  }

  outOfDate({ snapshot, inputs = [] }: { snapshot: Snapshot; inputs?: Stamps }): OutOfDate | undefined {
    if (snapshot.lineMap.isEdited) return { brief: 'edited since', sentence: 'The text has changed since.' };
    const name = this.versions.changedOf([...snapshot.files, ...inputs]);
    return name === undefined ? undefined : { brief: `${name} changed since`, sentence: `${name} has changed since.` };
  }

  labelOf(shown: ShownRun): string {
    const { runs } = this;
    if (this.labelled?.runs !== runs) this.labelled = { runs, labels: labelsOf(runs) };
    return this.labelled.labels[runs.findIndex(({ id }) => id === shown.id)];
  }

  /** Gives some work a thread to itself, so that it neither waits for other work nor stops it. */
  async inThread<T>(work: (thread: WorkerThread) => Promise<T>): Promise<T> {
    const thread = this.idle ?? new WorkerThread();
    this.idle = undefined;
    try {
      return await work(thread);
    } finally {
      if (this.idle || this.isClosed) thread.stop();
      else this.idle = thread;
    }
  }

  /** Notes a run that is under way. It takes over from any that has its id or its request. */
  async during<T>(job: PendingRun, work: () => Promise<T>): Promise<T> {
    this.stop((other) => other.id === job.id || isSameRequest(other, job));
    this.jobs = [...this.jobs, job];
    [this.lastRequest, this.wanted] = [job.request, job.id];
    this.changed();
    try {
      return await work();
    } finally {
      this.jobs = this.jobs.filter((other) => other !== job);
      this.changed();
    }
  }

  stop(isStopped: (job: PendingRun) => boolean = () => true): void {
    for (const job of this.jobs) if (isStopped(job)) job.thread.stop();
  }

  /** Keeps a run, in place of any with its id, and of any that a finished run only repeats. */
  put(shown: ShownRun): void {
    const isRepeated = (other: ShownRun): boolean =>
      [shown, other].every(({ state, recut, isOfPart }) => state === 'done' && !recut && !isOfPart) &&
      other.snapshot === shown.snapshot &&
      !this.outOfDate(other) &&
      isSameRequest(other, shown);
    const isNew = !this.runs.some(({ id }) => id === shown.id);
    const runs = isNew ? [...this.runs, shown] : this.runs.map((run) => (run.id === shown.id ? shown : run));
    const kept = runs.filter((run) => run === shown || !isRepeated(run));
    const oldest = kept.length > MOST_RUNS && kept.find((run) => run !== this.current && run.state !== 'running');
    this.runs = kept.filter((run) => run !== oldest);
    const current = this.runs.find(({ id }) => id === this.current?.id);
    this.turnTo(shown.id === this.wanted ? shown : (current ?? shown));
  }

  /** Shows a run that the user has chosen, and keeps it if it is new. */
  show(shown: ShownRun): void {
    this.wanted = shown.id;
    this.put(shown);
  }

  /** After an undo, goes back to the run of the same request that was made on the text as it now is again. */
  followText(): void {
    const { current } = this;
    const fresh =
      current?.snapshot.lineMap.isEdited &&
      this.runs.findLast((run) => !this.outOfDate(run) && isSameRequest(run, current));
    this.turnTo(fresh || current);
  }

  updateView(change: Overlay): void {
    this.view = { ...this.view, ...change };
    this.changed();
  }

  /** Forgets runs, and stops any of them that is still going. */
  remove(isRemoved: (id: number) => boolean): void {
    this.stop(({ id }) => isRemoved(id));
    this.runs = this.runs.filter(({ id }) => !isRemoved(id));
    this.turnTo(this.runs.find((run) => run === this.current) ?? this.runs.at(-1));
  }

  /** The finished runs that the current one can be compared with: those on the same phones. */
  get rivals(): ShownRun[] {
    const { current } = this;
    return this.runs.filter(
      (other) => other !== current && other.state !== 'running' && other.run.corpusHash === current?.run.corpusHash,
    );
  }

  private turnTo(shown: ShownRun | undefined): void {
    const { current: before, view } = this;
    this.current = shown;
    const rival = this.rivals.find(({ id }) => id === view.rival?.id);
    const highlights = shown === before && rival === view.rival ? view.highlights : undefined;
    this.view = shown?.id === before?.id ? { isHidden: view.isHidden, rival, highlights } : {};
    this.changed();
  }

  dispose(): void {
    this.isClosed = true;
    this.stop();
    this.idle?.stop();
    this.closing.fire();
    this.closing.dispose();
  }
}
