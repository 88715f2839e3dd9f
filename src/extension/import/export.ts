import { extname } from 'node:path';
import * as vscode from 'vscode';
import { plural } from '../../core/base/wording';
import { formatsFor } from '../../core/formats/export/export';
import { isLanguageCode, spellerOf, writingSystemOf } from '../../core/formats/export/spelling';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportSubject,
  foundWords,
  ownWords,
} from '../../core/formats/export/subject';
import { type PreparedExport, writeExport } from '../../node/export-files';
import { answered, askingToOverwrite, askWhereToSave, nameOf, writeFile } from '../files';
import { announceSaved, inform, inNewWorker } from '../notifications';
import { askWhichLines } from '../runs/current-run';
import type { Services } from '../services';

/** The run that is shown, or the file's own words. `name` goes into the suggested file name. */
async function chooseWords({ corpora }: Services, uri: vscode.Uri): Promise<{ name: string; subject: ExportSubject }> {
  const open = corpora.get(uri);
  const shown = open?.current;
  const own = async (): Promise<ExportSubject> =>
    ownWords((await corpora.read(uri, { inBackground: true })).snapshot.reading);
  if (!shown) return { name: 'words', subject: await own() };
  const { run, snapshot } = shown;
  const description = snapshot.lineMap.isEdited ? 'of the text as it was before your edits' : undefined;
  const choices = [
    { label: 'The segmentation that is shown', description },
    { label: 'The words that the file marks' },
  ];
  const choice =
    snapshot.reading.gold || description
      ? await answered(vscode.window.showQuickPick(choices, { title: 'Export' }))
      : choices[0];
  if (choice !== choices[0]) return { name: 'words', subject: await own() };
  return { name: run.algorithm, subject: foundWords(snapshot.reading, run, await askWhichLines(shown)) };
}

async function askWhere(
  { files }: PreparedExport,
  format: ExportFormat,
  corpus: vscode.Uri,
  name: string,
): Promise<vscode.Uri> {
  const [{ original }] = files;
  if (original === undefined) {
    const kind = ['tagged', 'prepared', 'lexicon', 'vocabulary', 'spelled'].includes(format) ? `.${format}` : '';
    return askWhereToSave('Export', corpus, `.${name}${kind}${EXPORT_FORMATS[format].extension}`);
  }
  if (files.length === 1)
    return askWhereToSave('Save the Tiers', vscode.Uri.file(original), `.${name}${extname(original)}`);
  const title = `Choose a folder for the tiers of ${plural(files.length, 'file')}`;
  const folders = { canSelectFiles: false, canSelectFolders: true, defaultUri: vscode.Uri.joinPath(corpus, '..') };
  return (await answered(vscode.window.showOpenDialog({ title, ...folders })))[0];
}

/** FLEx makes a new writing system for a code that its project lacks, so the user should see the code first. */
function askForWritingSystem(subject: ExportSubject): Promise<string> {
  return answered(
    vscode.window.showInputBox({
      title: 'Export for FLEx',
      prompt: 'The code of the writing system that these words have in your FLEx project.',
      value: writingSystemOf(subject, spellerOf(subject)),
      validateInput: (code) => (isLanguageCode(code) ? undefined : 'A code is like apy, or apy-fonipa.'),
    }),
  );
}

export async function exportWords(services: Services, given?: unknown): Promise<void> {
  const uri = await services.corpora.choose(given);
  const { name, subject } = await chooseWords(services, uri);
  await saveExport(uri, name, subject);
}

async function askForFormat(subject: ExportSubject): Promise<ExportFormat> {
  const items = formatsFor(subject).map((format) => ({
    label: EXPORT_FORMATS[format].title,
    description: EXPORT_FORMATS[format].help,
    format,
  }));
  return (await answered(vscode.window.showQuickPick(items, { title: 'Export As' }))).format;
}

/** Asks for the format, unless a `wanted` one fits these words, and for the place. */
export async function saveExport(
  uri: vscode.Uri,
  name: string,
  subject: ExportSubject,
  wanted?: ExportFormat,
): Promise<void> {
  const format = wanted && formatsFor(subject).includes(wanted) ? wanted : await askForFormat(subject);
  const language = format === 'flextext' || format === 'lift' ? await askForWritingSystem(subject) : undefined;
  const prepared = await inNewWorker('Exporting', (thread) =>
    thread.service('sources').exportAs(subject, format, { language, title: nameOf(uri) }),
  );
  const { files, notes, inputs } = prepared;
  const target = await askWhere(prepared, format, uri, name);
  if (files.length === 1) {
    await writeFile(target, files[0].content, [uri, ...inputs.map((path) => vscode.Uri.file(path))]);
    announceSaved(target, notes);
  } else {
    await askingToOverwrite((force) => writeExport(prepared, target.fsPath, { inputs: [uri.fsPath], force }));
    void inform([`Saved ${plural(files.length, 'file')} in ${target.fsPath}.`, ...notes].join(' '));
  }
}
