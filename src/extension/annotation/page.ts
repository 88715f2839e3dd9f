import { setTimeout as sleep } from 'node:timers/promises';
import { type BirpcReturn, createBirpc } from 'birpc';
import * as vscode from 'vscode';
import type { Advice } from '../../core/annotation/advice';
import type { Status } from '../../core/annotation/progress';
import { ReplicaLink } from '../../core/annotation/replica-link';
import type { TextChange } from '../../core/annotation/text-change';
import { InputError } from '../../core/base/errors';
import {
  ANNOTATION_CHANNEL,
  type AnnotationHost,
  type AnnotationPage,
  type Eventually,
  type PageAction,
} from '../../core/pages/annotate';
import { loadPage } from '../load-page';
import { applyEdits } from './document';
import { Recordings } from './recordings';
import { annotationSettings, type Session, type Viewer } from './session';

/** The extension's end of one annotation editor. The page holds the caret and the keys, and this holds the document. */
export class Page implements Viewer {
  caretLine = 0;
  hitRate: readonly [hits: number, lines: number] = [0, 0];
  private readonly page: BirpcReturn<AnnotationPage, Eventually<AnnotationHost>>;
  /** Absent until the page has asked for the text. */
  private link?: ReplicaLink;
  private watched: readonly number[] = [];
  private lineToReveal?: number;

  constructor(
    readonly session: Session,
    readonly panel: vscode.WebviewPanel,
    private readonly onProgress: () => void,
  ) {
    const { webview } = panel;

    this.page = createBirpc<AnnotationPage, Eventually<AnnotationHost>>(this.answers(), {
      ...ANNOTATION_CHANNEL,
      eventNames: ['documentEvent', 'showStatus', 'takeAdvice', 'act', 'reveal'],
      post: (message) => void (session.viewers.has(this) && webview.postMessage(message)),
      on: (listener) => void webview.onDidReceiveMessage(listener),
    });
    loadPage(webview, 'annotate', 'Annotation', true);
  }

  lines(): readonly number[] {
    return this.watched;
  }

  changed(changes: readonly TextChange[]): void {
    this.link?.changed(changes);
  }

  showStatus(status: Status): void {
    if (this.link) void this.page.showStatus(status, annotationSettings());
    this.onProgress();
  }

  takeAdvice(advice: readonly (readonly [number, Advice])[], instructive: readonly number[]): void {
    if (this.link) void this.page.takeAdvice(advice, instructive);
  }

  act(action: PageAction): void {
    void this.page.act(action);
  }

  reveal(line: number): void {
    if (this.link) void this.page.reveal(line);
    else this.lineToReveal = line;
  }

  /** VS Code undoes in whichever editor has the focus, and hears of a click into a page up to a quarter second late. */
  private async takeFocus(): Promise<void> {
    for (let waits = 0; !this.panel.active; waits++) {
      // Revealing a page that has the focus takes that away for a moment, and any key typed then is lost.
      if (waits === 50) this.panel.reveal(this.panel.viewColumn);
      if (waits === 150) throw new InputError('The focus has left the annotation, so nothing was undone.');
      await sleep(20);
    }
  }

  private open(caret: number): ReturnType<AnnotationHost['open']> {
    const { document, status } = this.session;
    this.link = new ReplicaLink(
      (edits) => applyEdits(document, edits),
      () => document.getText(),
      (event) => void this.page.documentEvent(event),
    );
    if (status) this.showStatus(status);
    if (this.lineToReveal !== undefined) this.reveal(this.lineToReveal);
    this.lineToReveal = undefined;
    const { text, isWhole } = this.link.open(caret);
    return { bytes: new TextEncoder().encode(text), isWhole };
  }

  private answers(): Eventually<AnnotationHost> {
    const { session } = this;
    const { document } = session;
    const recordings = new Recordings(session);
    return {
      open: (caret) => this.open(caret),
      more: () => this.link?.more(),
      edit: (changesSeen, edits) => this.link?.edit(changesSeen, edits),
      perform: async (action) => {
        if (action === 'save') return void (await document.save());
        await this.takeFocus();
        await vscode.commands.executeCommand(action);
      },
      run: (command) => void vscode.commands.executeCommand(`juncture.${command}`, document.uri),
      watch: (caret, lines, hitRate) => {
        const hasNew = lines.some((line) => !this.watched.includes(line));
        [this.caretLine, this.watched, this.hitRate] = [caret, lines, hitRate];
        if (hasNew) session.wake();
        this.onProgress();
      },
      contexts: (lines) => session.ask((assistant) => assistant.contexts(lines)),
      overview: () => session.ask((assistant) => assistant.overview()),
      find: (filter, from) => session.ask((assistant) => assistant.find(filter, from)),
      proposals: (least, from) => session.ask((assistant) => assistant.proposals(least, from)),
      lexicon: (search) => session.ask((assistant) => assistant.lexicon(search)),
      occurrences: (entry) => session.ask((assistant) => assistant.occurrences(entry)),
      recut: (entries, cuts) => session.ask((assistant) => assistant.recut(entries, cuts)),
      clip: (recording, times) => recordings.clip(recording, times),
      wholeRecording: (recording) => recordings.whole(recording),
      locate: (recording, isUnasked) => recordings.locate(recording, isUnasked),
    };
  }
}
