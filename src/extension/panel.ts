import * as vscode from 'vscode';
import { messageOf } from '../core/base/errors';
import type { FromPage, Requests, SharedRequests, ToPage } from '../core/pages/protocol';
import { askWhereToSave, uriOfTab, writeFile } from './files';
import { setSubject } from './focus';
import { loadPage, PAGE_OPTIONS } from './load-page';
import { announceSaved, showError } from './notifications';
import { takeRestored } from './restore-pages';

/** What answers a page's declared requests. */
export type Handlers<Declared extends Requests<Declared>> = {
  readonly [Name in keyof Declared]: (
    argument: Parameters<Declared[Name]>[0],
  ) => ReturnType<Declared[Name]> | PromiseLike<ReturnType<Declared[Name]>>;
};

/** An empty group that has the focus, or the group that already has a page, so that pages don't split the window again and again, or else beside the text. */
export function columnForPages(): vscode.ViewColumn {
  const { all, activeTabGroup } = vscode.window.tabGroups;
  const isPage = (tab: vscode.Tab): boolean =>
    tab.input instanceof vscode.TabInputWebview && tab.input.viewType.includes('juncture.');
  if (!activeTabGroup.activeTab) return activeTabGroup.viewColumn;
  // With the walkthrough in front, what lies beside the active group is the text itself.
  const text = [activeTabGroup, ...all].find(({ activeTab }) => uriOfTab(activeTab));
  return (
    all.find(({ tabs }) => tabs.some(isPage))?.viewColumn ?? (text ? text.viewColumn + 1 : vscode.ViewColumn.Beside)
  );
}

/** One of the pages in webview/, shown beside the editor without taking its focus. */
export class Panel<Data, Declared extends Requests<Declared> = Record<never, never>> implements vscode.Disposable {
  private readonly panel: vscode.WebviewPanel;
  /** The latest message of each kind, since a page that is moved to another window starts afresh. */
  private readonly standing = new Map<ToPage['kind'], ToPage>();
  private outOfDate?: { readonly reason?: string; readonly refresh?: () => unknown };
  private subject?: () => vscode.Uri;
  private isReady = false;
  isDisposed = false;
  readonly onDidDispose: vscode.Event<void>;

  constructor(
    page: string,
    title: string,
    private readonly handlers: Handlers<Declared>,
    viewColumn = columnForPages(),
  ) {
    this.panel =
      takeRestored(page) ??
      vscode.window.createWebviewPanel(
        `juncture.${page}`,
        title,
        { viewColumn, preserveFocus: true },
        { ...PAGE_OPTIONS, retainContextWhenHidden: true },
      );
    this.title = title;
    const { webview } = this.panel;
    loadPage(webview, page, title);
    webview.onDidReceiveMessage((message: FromPage) => this.receive(message));
    this.onDidDispose = this.panel.onDidDispose;
    this.onDidDispose(() => (this.isDisposed = true));
  }

  set title(title: string) {
    if (!this.isDisposed) this.panel.title = title;
  }

  /** While the page has the focus, commands and the status bar are about this file. */
  isAbout(subject: () => vscode.Uri): void {
    this.subject = subject;
    setSubject(this.panel, subject);
  }

  /** Has the page render this data, as soon as it is ready to. */
  show(data: Data): void {
    this.stand({ kind: 'data', data });
  }

  /** Puts a banner over the page, with a button that calls `refresh`. Without a reason, takes it away. */
  markOutOfDate(reason: string | undefined, refresh: () => unknown): void {
    if (reason !== this.outOfDate?.reason) this.stand({ kind: 'outOfDate', reason });
    this.outOfDate = { reason, refresh };
  }

  /** JSON from which restore-pages.ts brings the page back after a reload. With null it does not come back. */
  remember(state: object | null): void {
    const message = { kind: 'remember', state } as const;
    if (JSON.stringify(message) !== JSON.stringify(this.standing.get('remember'))) this.stand(message);
  }

  reveal(takeFocus = false): void {
    this.panel.reveal(undefined, !takeFocus);
  }

  private async saveFile({ name, extension, text }: Parameters<SharedRequests['saveFile']>[0]): Promise<void> {
    const subject = this.subject?.();
    const near = subject ?? vscode.Uri.from({ scheme: 'untitled', path: name });
    const title = extension === 'csv' ? 'Save Table' : 'Save Chart';
    const target = await askWhereToSave(title, near, `${subject ? `.${name}` : ''}.${extension}`);
    await writeFile(target, text, subject && [subject]);
    announceSaved(target);
  }

  private stand(message: ToPage): void {
    this.standing.set(message.kind, message);
    if (this.isReady) this.send(message);
  }

  private send(message: ToPage): void {
    if (!this.isDisposed) void this.panel.webview.postMessage(message);
  }

  private async receive(message: FromPage): Promise<void> {
    if (message.kind === 'ready') {
      this.isReady = true;
      return this.standing.forEach((standing) => this.send(standing));
    }
    if (message.kind === 'refresh') return void Promise.resolve(this.outOfDate?.refresh?.()).catch(showError);
    const { id, name, argument } = message;
    const shared: Handlers<SharedRequests> = { saveFile: (file) => this.saveFile(file).catch(showError) };
    const handlers = { ...shared, ...this.handlers };
    try {
      this.send({ kind: 'reply', id, value: await handlers[name as keyof Declared](argument as never) });
    } catch (error) {
      this.send({ kind: 'reply', id, error: messageOf(error) });
    }
  }

  dispose(): void {
    this.panel.dispose();
  }
}
