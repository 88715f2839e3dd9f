import { open } from 'node:fs/promises';
import * as vscode from 'vscode';
import { nameOf } from '../files';
import { findModels, MODEL_FILES } from '../runs/find-models';
import { ListView, type ListRow } from './list-view';

const CORPUS_FILES = '**/*.phon';
const MOST_LOOKED_AT = 2000;
const PAUSE_MILLISECONDS = 300;

/** An annotation is known by its first line, whatever its name. */
async function isAnnotation(uri: vscode.Uri): Promise<boolean> {
  const file = await open(uri.fsPath);
  const { buffer } = await file.read(Buffer.alloc(16)).finally(() => file.close());
  return /^\s*;juncture/.test(buffer.toString());
}

async function findAnnotations(): Promise<vscode.Uri[]> {
  const found = [];
  for (const uri of await vscode.workspace.findFiles(CORPUS_FILES, undefined, MOST_LOOKED_AT))
    if (await isAnnotation(uri).catch(() => false)) found.push(uri);
  return found.sort((first, second) => first.path.localeCompare(second.path));
}

/** A view of some of the workspace's files. It searches only while it can be seen. */
function filesView(
  id: string,
  pattern: string,
  find: () => Promise<vscode.Uri[]>,
  { icon, command, title }: { icon: string; command: string; title: string },
): vscode.Disposable {
  const list = new ListView<string>(id);
  const rowOf = (uri: vscode.Uri): ListRow<string> => ({
    key: uri.toString(),
    label: nameOf(uri),
    description: vscode.workspace.asRelativePath(uri).slice(0, -nameOf(uri).length - 1),
    tooltip: title,
    iconPath: new vscode.ThemeIcon(icon),
    command: { command, title, arguments: [uri] },
  });
  let timer: NodeJS.Timeout | undefined;
  let watcher: vscode.FileSystemWatcher | undefined;
  const search = async (): Promise<void> => list.show((await find()).map(rowOf));
  const searchSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void search(), PAUSE_MILLISECONDS);
  };
  const follow = (): void => {
    watcher?.dispose();
    if (!list.view.visible) return;
    watcher = vscode.workspace.createFileSystemWatcher(pattern, false, true);
    [watcher.onDidCreate, watcher.onDidDelete].forEach((event) => event(searchSoon));
    void search();
  };
  follow();
  const listeners = [list.view.onDidChangeVisibility(follow), vscode.workspace.onDidChangeWorkspaceFolders(follow)];
  return vscode.Disposable.from(list, ...listeners, { dispose: () => [clearTimeout(timer), watcher?.dispose()] });
}

export const registerFilesViews = (): vscode.Disposable =>
  vscode.Disposable.from(
    filesView('models', MODEL_FILES, findModels, {
      icon: 'package',
      command: 'juncture.segmentWithModel',
      title: 'Segment the open corpus with this model',
    }),
    filesView('annotations', CORPUS_FILES, findAnnotations, {
      icon: 'edit',
      command: 'juncture.openAnnotationEditor',
      title: 'Open this annotation',
    }),
  );
