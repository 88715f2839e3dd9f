import { posix } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import { writeFile } from '../../node/write';
import { askWhereToSave, exists, nameOf } from '../files';

/**
 * Where to put `SOURCE.LABEL.phon`: beside `near`, under the first name that is free or that `isWanted`. Asks, if
 * `near` was never saved.
 */
export async function placeBeside(
  near: vscode.Uri,
  source: string,
  label: string,
  isWanted?: (existing: vscode.Uri) => Promise<boolean>,
): Promise<vscode.Uri> {
  const safeLabel = label.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'annotation';
  if (near.scheme === 'untitled') return askWhereToSave('Save the Annotation', near, `.${safeLabel}.phon`);
  const stem = posix.parse(source.replaceAll('\\', '/')).name;
  for (let number = 1; ; number++) {
    const uri = vscode.Uri.joinPath(near, '..', `${stem}.${safeLabel}${number > 1 ? `-${number}` : ''}.phon`);
    if (!(await exists(uri)) || (await isWanted?.(uri))) return uri;
  }
}

/** Writes a file that must not exist yet. */
export async function createFile(uri: vscode.Uri, text: string): Promise<void> {
  if (await exists(uri)) throw new InputError(`${nameOf(uri)} exists, and an annotation never replaces a file.`);
  if (uri.scheme === 'file') writeFile(uri.fsPath, text, { isNew: true });
  else await vscode.workspace.fs.writeFile(uri, Buffer.from(text));
}
