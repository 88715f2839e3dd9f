import * as vscode from 'vscode';
import { askForFile, exists, showFile } from '../files';
import type { Services } from '../services';

/** Opens a copy, so that edits and files saved beside it outlive an update of the extension. */
export async function openSample({ context }: Services): Promise<void> {
  const copy = vscode.Uri.joinPath(vscode.Uri.file(context.globalStorageUri.fsPath), 'english.phon');

  if (!(await exists(copy)))
    await vscode.workspace.fs.copy(vscode.Uri.joinPath(context.extensionUri, 'samples', 'english.phon'), copy);
  await showFile(copy);
}

export async function openCorpus({ corpora }: Services): Promise<void> {
  await corpora.read(await askForFile('Choose a phonemized corpus'));
}
