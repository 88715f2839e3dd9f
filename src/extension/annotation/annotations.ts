import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import { isSameFile, tabsOf, uriOfTab } from '../files';
import { Painter } from '../marks/painter';
import { headerLine, VIEW_TYPE } from './document';
import { Page } from './page';
import { Session } from './session';
import { AnnotationStatus } from './status';
import { TEXT_STYLES, TextView } from './text-view';

/** The annotations that are open, and all that shows them. */
class Annotations implements vscode.Disposable {
  private readonly sessions = new Map<vscode.TextDocument, Session>();
  private readonly textViews = new Map<vscode.TextDocument, TextView>();
  private readonly pages = new Set<Page>();
  private readonly painter = new Painter(TEXT_STYLES, (document) => this.textViews.get(document)?.marker());
  private readonly status = new AnnotationStatus();
  private readonly listeners = [
    vscode.window.onDidChangeVisibleTextEditors(() => this.follow()),
    vscode.window.onDidChangeActiveTextEditor(() => this.showProgress()),
    vscode.window.tabGroups.onDidChangeTabs(({ closed }) => closed.length > 0 && this.follow()),
    vscode.workspace.onDidCloseTextDocument(() => this.follow()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration('juncture.annotation')) return;
      for (const page of this.pages) if (page.session.status) page.showStatus(page.session.status);
      for (const session of this.sessions.values()) session.wake();
    }),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) =>
      this.sessions.get(textEditor.document)?.wake(),
    ),
    vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.contentChanges.length === 0) return;
      this.sessions.get(event.document)?.changed(event);
      if (this.textViews.has(event.document) === !headerLine(event.document)) this.follow();
    }),
    vscode.languages.registerCodeLensProvider('phon', {
      provideCodeLenses(document) {
        const header = headerLine(document);
        const command = { title: '$(edit) Open in the Annotation Editor', command: 'juncture.openAnnotationEditor' };
        return header ? [new vscode.CodeLens(header.range, { ...command, arguments: [document.uri] })] : [];
      },
    }),
  ];

  constructor() {
    this.follow();
  }

  get activePage(): Page | undefined {
    return [...this.pages].find(({ panel }) => panel.active);
  }

  /** The annotation that the user is looking at, in its editor or as text. */
  get activeSession(): Session | undefined {
    const document = vscode.window.activeTextEditor?.document;
    return (
      this.activePage?.session ?? (document && this.textViews.has(document) ? this.sessions.get(document) : undefined)
    );
  }

  pageOf(uri: vscode.Uri): Page | undefined {
    return [this.activePage, ...this.pages].find((page) => page && isSameFile(page.session.document.uri, uri));
  }

  addPage(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const session = this.sessionOf(document);
    const page = new Page(session, panel, () => this.showProgress());
    this.pages.add(page);
    session.viewers.add(page);
    session.wake();
    panel.onDidChangeViewState(() => this.showProgress());
    panel.onDidDispose(() => {
      this.pages.delete(page);
      session.viewers.delete(page);
      this.follow();
    });
  }

  private sessionOf(document: vscode.TextDocument): Session {
    const session = this.sessions.get(document) ?? new Session(document);
    this.sessions.set(document, session);
    return session;
  }

  private follow(): void {
    // An old revision in a diff cannot be edited, and needs no model.
    const isEditable = ({ uri }: vscode.TextDocument): boolean =>
      vscode.workspace.fs.isWritableFileSystem(uri.scheme) !== false;
    const shown = vscode.window.visibleTextEditors
      .map(({ document }) => document)
      .filter((document) => isEditable(document) && headerLine(document));
    for (const [document, view] of this.textViews) {
      if (shown.includes(document)) continue;
      this.sessions.get(document)?.viewers.delete(view);
      this.textViews.delete(document);
    }
    for (const document of shown) {
      if (document.languageId === 'plaintext') void vscode.languages.setTextDocumentLanguage(document, 'phon');
      const session = this.sessionOf(document);
      const view =
        this.textViews.get(document) ??
        new TextView(
          session,
          () => this.painter.repaint(),
          () => this.showProgress(),
        );
      this.textViews.set(document, view);
      session.viewers.add(view);
      session.wake();
    }
    for (const [document, session] of this.sessions) {
      // The model is kept for as long as the annotation has a tab.
      if (session.viewers.size > 0 || (!document.isClosed && headerLine(document) && tabsOf(document.uri).length > 0))
        continue;
      session.dispose();
      this.sessions.delete(document);
    }
    this.painter.repaint();
    this.showProgress();
  }

  private showProgress(): void {
    this.status.show(this.activeSession, this.activePage?.hitRate);
  }

  dispose(): void {
    for (const disposable of [...this.listeners, ...this.sessions.values(), this.painter, this.status])
      disposable.dispose();
  }
}

let annotations: Annotations | undefined;

export function annotationsOf(context: vscode.ExtensionContext): Annotations {
  if (!annotations) context.subscriptions.push((annotations = new Annotations()));
  return annotations;
}

/** The annotation that a command was given, or else the one that the user is looking at. */
export function sessionFor(context: vscode.ExtensionContext, given?: unknown): Session {
  const all = annotationsOf(context);
  const session = (given instanceof vscode.Uri && all.pageOf(given)?.session) || all.activeSession;
  if (session) return session;
  throw new InputError('This works in an annotation. Make one with "Juncture: Start Annotating".');
}

/** Shows an annotation in its editor: the one that it has, or else a new one where the user is working. */
export async function openInEditor(context: vscode.ExtensionContext, uri: vscode.Uri, line?: number): Promise<void> {
  const all = annotationsOf(context);
  const { activeTabGroup, all: groups } = vscode.window.tabGroups;
  const forFiles = [activeTabGroup, ...groups].find(({ activeTab }) => !activeTab || uriOfTab(activeTab));
  const viewColumn = all.pageOf(uri)?.panel.viewColumn ?? forFiles?.viewColumn;
  await vscode.commands.executeCommand('vscode.openWith', uri, VIEW_TYPE, { viewColumn, preview: false });
  if (line !== undefined) all.pageOf(uri)?.reveal(line);
}
