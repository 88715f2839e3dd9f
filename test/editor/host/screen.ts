// What the extension shows, and answers to what it asks. The tests share its `vscode` object, so they can listen in.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../../support/eventually';

/** A page, with the last message of each kind that it was sent. */
export interface Page {
  readonly panel: vscode.WebviewPanel;
  data?: any; // eslint-disable-line @typescript-eslint/no-explicit-any
  outOfDate?: string;
  isClosed?: boolean;
  /** Does what the page's own script would. */
  ask(name: string, argument?: unknown): Promise<Page['data']>;
  pressUpdate(): void;
}

function listenToPage(panel: vscode.WebviewPanel): Page {
  const { webview } = panel;
  const [post, onMessage] = [webview.postMessage.bind(webview), webview.onDidReceiveMessage];
  const replies = new Map<number, (reply: { value: unknown; error?: string }) => void>();
  let receive: (message: object) => void;
  let lastId = 0;
  const page: Page = {
    panel,
    pressUpdate: () => receive({ kind: 'refresh' }),
    ask: (name, argument = null) =>
      new Promise((resolve, reject) => {
        replies.set(--lastId, ({ value, error }) => (error === undefined ? resolve(value) : reject(new Error(error))));
        receive({ kind: 'request', id: lastId, name, argument });
      }),
  };
  Object.assign(webview, {
    onDidReceiveMessage: (listener: typeof receive) => onMessage((receive = listener)),
    postMessage(message: Page['data']) {
      if (message.kind === 'data') page.data = message.data;
      if (message.kind === 'outOfDate') page.outOfDate = message.reason;
      return message.id < 0 ? replies.get(message.id)?.(message) : post(message);
    },
  });
  panel.onDidDispose(() => (page.isClosed = true));
  return page;
}

function listen() {
  const real = { ...vscode.window };
  const screen = {
    statusItems: new Map<string, string | undefined>(),
    trees: new Map<string, vscode.TreeDataProvider<unknown>>(),
    pages: [] as Page[],
    errors: [] as string[],
    warnings: [] as string[],
    notices: [] as string[],
    /** For the questions to come: a row's label, several with spaces between, a text, a path or a button. */
    answers: [] as string[],
  };
  const next = () => screen.answers.shift() ?? assert.fail('A question was asked that the test did not expect.');
  const labelOf = (item: string | vscode.QuickPickItem) => (typeof item === 'string' ? item : item.label);
  Object.assign(vscode.window, {
    createStatusBarItem(id: string, ...rest: [vscode.StatusBarAlignment, number]) {
      const item = real.createStatusBarItem(id, ...rest);
      const [show, hide] = [item.show.bind(item), item.hide.bind(item)];
      item.show = () => (screen.statusItems.set(id, item.text), show());
      item.hide = () => (screen.statusItems.set(id, undefined), hide());
      return item;
    },
    createTreeView(id: string, options: vscode.TreeViewOptions<unknown>) {
      screen.trees.set(id, options.treeDataProvider);
      return real.createTreeView(id, options);
    },
    createWebviewPanel(...parts: Parameters<typeof real.createWebviewPanel>) {
      const page = listenToPage(real.createWebviewPanel(...parts));
      screen.pages.push(page);
      return page.panel;
    },
    async showQuickPick(
      items: readonly (string | (vscode.QuickPickItem & { id?: string }))[],
      options?: vscode.QuickPickOptions,
    ) {
      const wanted = next();
      if (options?.canPickMany) return items.filter((item) => wanted.split(' ').includes(labelOf(item)));
      const isWanted = (item: (typeof items)[number]) =>
        typeof item === 'string' ? item === wanted : item.id === wanted || item.label === wanted;
      const item = items.find(isWanted) ?? items.find((item) => labelOf(item).includes(wanted));
      return item ?? assert.fail(`No row is ${wanted}, among: ${items.map(labelOf).join('; ')}`);
    },
    showInputBox: async () => next(),
    showOpenDialog: async () => [vscode.Uri.file(next())],
    showSaveDialog: async () => vscode.Uri.file(next()),
    showInformationMessage: async (message: string) => void screen.notices.push(message),
    showErrorMessage: async (message: string) => void screen.errors.push(message),
    async showWarningMessage(message: string, options?: vscode.MessageOptions) {
      screen.warnings.push(`${message} ${options?.detail ?? ''}`);
      return options?.modal ? next() || undefined : undefined;
    },
  });
  return screen;
}

// Each file of tests is bundled apart, and they must share the one listener.
export const screen = ((globalThis as { junctureScreen?: ReturnType<typeof listen> }).junctureScreen ??= listen());

export const execute = (name: string, ...args: unknown[]) =>
  vscode.commands.executeCommand(`juncture.${name}`, ...args);

/** Runs a command that must ask just these questions, and show no error. */
export async function perform(name: string, answers: readonly string[] = [], ...args: unknown[]) {
  Object.assign(screen, { answers: [...answers], errors: [] });
  await execute(name, ...args);
  assert.deepEqual([screen.errors, screen.answers], [[], []]);
}

export const inFolder = (name: string) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders?.[0].uri ?? assert.fail('No folder is open.'), name);

export function write(name: string, content: string | Uint8Array) {
  writeFileSync(inFolder(name).fsPath, content);
  return inFolder(name);
}

export async function hoverAt(uri: vscode.Uri, line: number, column: number) {
  const position = new vscode.Position(line, column);
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>('vscode.executeHoverProvider', uri, position);
  return hovers.flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value)).join('');
}

export const editor = () => vscode.window.activeTextEditor ?? assert.fail('No editor is active.');

export const runStatus = () => screen.statusItems.get('juncture.run') ?? '';

export function rowsOf(view: string) {
  const tree = screen.trees.get(`juncture.${view}`) ?? assert.fail(`There is no view ${view}.`);
  return (tree.getChildren() as unknown[]).map((key) => tree.getTreeItem(key) as vscode.TreeItem);
}

export const findPage = (title: string) => screen.pages.find((page) => !page.isClosed && page.panel.title === title);

/** The open page of that title, once it has something to show. */
export const pageNamed = (title: string) =>
  eventually(() => {
    const page = findPage(title);
    return page?.data ? page : assert.fail(`No page is named ${title}.`);
  });

export async function rename(from: vscode.Uri, to: vscode.Uri) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(from, to);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

export async function closeAll() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  await vscode.commands.executeCommand('workbench.action.closeAllEditors');
  Object.assign(screen, { answers: [], errors: [], warnings: [], notices: [] });
}
