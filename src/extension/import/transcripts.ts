import * as vscode from 'vscode';
import type { ImportChoices, SourcePlace } from '../../core/pages/import';
import { answered, askWhereToSave, documentOf, nameOf, readText, showFile, uriOfTab, writeFile } from '../files';
import { inform, inNewWorker, plainText } from '../notifications';

/** The files and folders that were chosen in the Explorer, or else those that the user picks. */
export async function chooseTranscripts(title: string, clicked?: unknown, all?: unknown): Promise<vscode.Uri[]> {
  if (Array.isArray(all) && all.length > 0 && all.every((uri) => uri instanceof vscode.Uri)) return all;
  if (clicked instanceof vscode.Uri) return [clicked];
  const active = uriOfTab(vscode.window.tabGroups.activeTabGroup.activeTab);
  const current = active && !active.path.endsWith('.phon') ? [active] : [];
  // Windows and Linux have no dialog that takes both files and folders.
  const { uri, isFolder } = await answered(
    vscode.window.showQuickPick<vscode.QuickPickItem & { uri?: vscode.Uri; isFolder?: boolean }>(
      [
        ...current.map((uri) => ({ label: `$(file) ${plainText(nameOf(uri))}`, description: 'the open file', uri })),
        {
          label: '$(folder) A folder…',
          description: 'of CHAT, TextGrid, ELAN, FLEx or Toolbox files, or of recordings with a table',
          isFolder: true,
        },
        { label: '$(files) Files…', description: 'any of those, CTM, TIMIT or Buckeye lists, tables or plain text' },
      ],
      { title, placeHolder: 'Where are the transcripts?' },
    ),
  );
  if (uri) return [uri];
  const kinds = { canSelectFolders: !!isFolder, canSelectFiles: !isFolder, canSelectMany: true };
  return answered(vscode.window.showOpenDialog({ title, ...kinds }));
}

/** Shows a file without covering the import's page, which takes the first group when it opens in an empty window. */
export async function showBesidePage(uri: vscode.Uri, options?: vscode.TextDocumentShowOptions): Promise<void> {
  await showFile(uri, options);
  const { tabs, viewColumn } = vscode.window.tabGroups.activeTabGroup;
  const isPage = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputWebview && input.viewType.endsWith('juncture.import');
  const side = viewColumn === vscode.ViewColumn.One ? 'Left' : 'Right';
  if (tabs.some(isPage)) await vscode.commands.executeCommand(`workbench.action.moveEditorTo${side}Group`);
}

export function showPlace({ file, line, column = 0 }: SourcePlace, viewColumn?: vscode.ViewColumn): Promise<void> {
  const selection = new vscode.Range(line, column, line, column);
  return showBesidePage(vscode.Uri.file(file), viewColumn ? { selection, viewColumn } : { selection });
}

/** Saves a profile of the transcripts' letters, and opens it to be filled in. */
export async function draftProfileFrom(uris: readonly vscode.Uri[], choices: ImportChoices = {}): Promise<vscode.Uri> {
  const transcripts = await Promise.all(
    uris.map(async (uri) =>
      uri.scheme === 'file' && !documentOf(uri) ? uri.fsPath : { name: nameOf(uri), text: await readText(uri) },
    ),
  );
  const profile = await inNewWorker('Counting letters', (thread) =>
    thread.service('import').draftProfile(transcripts, choices),
  );
  const target = await askWhereToSave('Save Orthography Profile', uris[0], '.profile.tsv');
  await writeFile(target, profile);
  await showBesidePage(target);
  void inform('Put each letter’s phones in the IPA column, and add a row for each group of letters, such as ch.');
  return target;
}
