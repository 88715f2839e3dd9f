import { posix } from 'node:path';
import { setImmediate as yieldToEditor } from 'node:timers/promises';
import * as vscode from 'vscode';
import { InputError } from '../core/base/errors';
import { refuseOversize } from '../node/files';
import { Cancelled } from '../workers/thread';
import { keyOfFile } from './platform';

export const nameOf = (uri: vscode.Uri): string => posix.basename(uri.path);

export const isSameFile = (first: vscode.Uri, second: vscode.Uri): boolean => keyOfFile(first) === keyOfFile(second);

export const documentOf = (uri: vscode.Uri): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => isSameFile(document.uri, uri));

/** An editor that shows a file: the active one, if it does. */
export const editorOf = (uri: vscode.Uri): vscode.TextEditor | undefined =>
  [vscode.window.activeTextEditor, ...vscode.window.visibleTextEditors].find(
    (editor) => editor && isSameFile(editor.document.uri, uri),
  );

/** A request names a file by its path or, if it is not on a disk, by its URI. */
export const pathOf = (uri: vscode.Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString());

export const uriOfPath = (path: string): vscode.Uri =>
  /^[a-z][\w+.-]+:/i.test(path) ? vscode.Uri.parse(path) : vscode.Uri.file(path);

/** The file in a tab of text or of an annotation. A tab has one even when the file is too large to have a document. */
export function uriOfTab(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  const input = tab?.input;
  const isOurs = input instanceof vscode.TabInputCustom && input.viewType.startsWith('juncture.');
  return isOurs || input instanceof vscode.TabInputText ? input.uri : undefined;
}

const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

const LINES_PER_PIECE = 20_000;

/** A file's text as the editor has it, unsaved changes included, gathered in pieces so that nothing blocks. */
export async function readPieces(uri: vscode.Uri): Promise<string[]> {
  const document = documentOf(uri);
  if (!document) {
    refuseOversize(nameOf(uri), (await vscode.workspace.fs.stat(uri)).size);
    return [await vscode.workspace.decode(await vscode.workspace.fs.readFile(uri), { uri })];
  }
  const { version } = document;
  const pieces = [];
  for (let line = 0; line < document.lineCount; line += LINES_PER_PIECE) {
    if (line > 0) await yieldToEditor();
    if (document.version !== version) return readPieces(uri);
    pieces.push(document.getText(new vscode.Range(line, 0, line + LINES_PER_PIECE, 0)));
  }
  return pieces;
}

export const readText = async (uri: vscode.Uri): Promise<string> => (await readPieces(uri)).join('');

/** Like every question here, throws `Cancelled` if it is dismissed, which ends a command quietly. */
export async function answered<T>(question: Thenable<T | undefined>): Promise<T> {
  const answer = await question;
  if (answer === undefined) throw new Cancelled();
  return answer;
}

export async function askForFile(
  title: string,
  near?: vscode.Uri,
  filters?: vscode.OpenDialogOptions['filters'],
): Promise<vscode.Uri> {
  const defaultUri = near?.scheme === 'file' ? vscode.Uri.joinPath(near, '..') : undefined;
  return (await answered(vscode.window.showOpenDialog({ title, defaultUri, filters, canSelectMany: false })))[0];
}

/** Asks where to save something made from `source`, suggesting its name with `suffix` in place of its extension. */
export async function askWhereToSave(title: string, source: vscode.Uri, suffix: string): Promise<vscode.Uri> {
  const folder =
    source.scheme === 'file' ? vscode.Uri.joinPath(source, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, posix.parse(source.path).name + suffix);
  const target = await answered(vscode.window.showSaveDialog({ title, defaultUri }));
  (await import('../node/overwriting')).guardOutputs([{ path: target.fsPath }], {
    inputs: [source.fsPath],
    force: true,
  });
  return target;
}

/** Does some writing. If that would replace a person's work, asks them, and then does it again by force. */
export async function askingToOverwrite<T>(write: (force: boolean) => T | Promise<T>): Promise<T> {
  try {
    return await write(false);
  } catch (error) {
    if (!(error instanceof InputError) || !error.details.overwrites) throw error;
    const detail = `${error.message} This cannot be undone.`;
    await answered(vscode.window.showWarningMessage("Overwrite someone's work?", { modal: true, detail }, 'Overwrite'));
    return write(true);
  }
}

/** Writes a file whole or not at all, and never over the `inputs` that it was made from, the corpus first. */
export async function writeFile(
  uri: vscode.Uri,
  content: string | Uint8Array,
  inputs: readonly vscode.Uri[] = [],
): Promise<void> {
  if (documentOf(uri)?.isDirty)
    throw new InputError(`${nameOf(uri)} is open with changes that are not saved. Close it, or choose another name.`);
  if (uri.scheme !== 'file') return vscode.workspace.fs.writeFile(uri, Buffer.from(content));
  const { writeFiles } = await import('../node/write');
  const paths = inputs.map(({ fsPath }) => fsPath);
  await askingToOverwrite((force) => writeFiles([{ path: uri.fsPath, content }], { inputs: paths, force }));
}

export const tabsOf = (uri: vscode.Uri): vscode.Tab[] =>
  allTabs().filter((tab) => {
    const shown = uriOfTab(tab);
    return shown && isSameFile(shown, uri);
  });

/** Shows a file in the tab that it has, or else where it covers only other text. Works for files of any size. */
export async function showFile(uri: vscode.Uri, options: vscode.TextDocumentShowOptions = {}): Promise<void> {
  // Only a text editor can go to a place.
  const tabs = tabsOf(uri).filter(({ input }) => !options.selection || input instanceof vscode.TabInputText);
  const tab =
    tabs.find(({ isActive, group }) => isActive && group.isActive) ?? tabs.find(({ isActive }) => isActive) ?? tabs[0];
  if (tab?.isActive && !tab.isPreview && !options.selection && (tab.group.isActive || options.preserveFocus)) return;
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const group = tab?.group ?? [activeTabGroup, ...all].find(({ activeTab }) => !activeTab || uriOfTab(activeTab));
  // Failing that it covers a page, sooner than the walkthrough, whose tab has no input.
  const viewColumn = (group ?? all.find(({ activeTab }) => activeTab?.input))?.viewColumn ?? vscode.ViewColumn.One;
  const how = { viewColumn, preview: false, ...options };
  if (tab?.input instanceof vscode.TabInputCustom)
    await vscode.commands.executeCommand('vscode.openWith', uri, tab.input.viewType, how);
  else if (options.selection) await vscode.commands.executeCommand('vscode.openWith', uri, 'default', how);
  else await vscode.commands.executeCommand('vscode.open', uri, how);
}

export const exists = async (uri: vscode.Uri): Promise<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );
