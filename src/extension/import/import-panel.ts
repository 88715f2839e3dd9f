import { join, sep } from 'node:path';
import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import { plural } from '../../core/base/wording';
import { describeKept, dropsOf } from '../../core/formats/import/summary';
import type { ImportChoices, ImportPage, ImportPreview, ImportRequests } from '../../core/pages/import';
import { WorkerThread } from '../../workers/thread';
import { answered, askForFile, askingToOverwrite, askWhereToSave, documentOf, nameOf } from '../files';
import { inform, inNewWorker, showError, withProgress } from '../notifications';
import { type Handlers, Panel } from '../panel';
import { draftProfileFrom, showBesidePage, showPlace } from './transcripts';

/** A button's failure is told in a notification, and a dismissed question not at all. */
const orNull = <T>(work: Promise<T>): Promise<T | null> =>
  work.catch((error: unknown) => {
    void showError(error);
    return null;
  });

/** The page on which an import is tried out, and from which it is saved. */
export class ImportPanel {
  private readonly worker = new WorkerThread();
  private readonly paths: readonly string[];
  private choices: ImportChoices = {};
  private previews = 0;
  private isWordList = false;

  constructor(private readonly uris: readonly vscode.Uri[]) {
    if (uris.some(({ scheme }) => scheme !== 'file')) {
      throw new InputError('Save the text as a file on disk first, so that each line can remember its source.');
    }
    this.paths = uris.map(({ fsPath }) => fsPath);
  }

  async open(): Promise<void> {
    await this.saveEdits();
    const [first, ...others] = this.uris;
    const title = `Import ${nameOf(first)}${others.length > 0 ? ` and ${plural(others.length, 'other')}` : ''}`;
    const handlers: Handlers<ImportRequests> = {
      preview: (choices) => this.preview(choices),
      chooseProfile: () => orNull(askForFile('Choose an orthography profile', first).then(({ fsPath }) => fsPath)),
      draftProfile: (choices) => orNull(draftProfileFrom(this.uris, choices).then(({ fsPath }) => fsPath)),
      chooseDetails: () =>
        orNull(askForFile('Choose a table with a row for each line', first).then(({ fsPath }) => fsPath)),
      choosePronunciations: () => orNull(askForFile('Choose a pronunciation list', first).then(({ fsPath }) => fsPath)),
      addPronunciations: ({ path, pairs }) => orNull(this.addPronunciations(path, pairs)),
      open: (place) => orNull(showPlace(place).then(() => null)),
      save: (choices) => orNull(this.save(choices, () => panel.dispose())),
    };
    const panel = new Panel<ImportPage, ImportRequests>('import', title, handlers);
    const saves = vscode.workspace.onDidSaveTextDocument(({ uri }) => this.reads(uri) && panel.show({ title }));
    panel.onDidDispose(() => {
      saves.dispose();
      this.worker.stop();
    });
    panel.show({ title });
    panel.reveal(true);
  }

  private reads({ fsPath }: vscode.Uri): boolean {
    const isTranscriptIn = (folder: string): boolean =>
      fsPath.startsWith(join(folder, sep)) && !/\.(?:phon|json)$/i.test(fsPath);
    return (
      Object.values(this.choices).includes(fsPath) || this.paths.some((path) => fsPath === path || isTranscriptIn(path))
    );
  }

  /** The import reads files from disk, and the lines that it remembers are those on disk. */
  private async saveEdits(): Promise<void> {
    const edited = vscode.workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && this.reads(uri));
    if (edited.length === 0) return;
    const names = edited.map(({ uri }) => nameOf(uri)).join(', ');
    await answered(vscode.window.showWarningMessage(`There are unsaved changes in ${names}.`, { modal: true }, 'Save'));
    await Promise.all(edited.map((document) => document.save()));
  }

  private async preview(choices: ImportChoices): Promise<ImportPreview> {
    this.choices = choices;
    if (this.previews++ > 0) this.worker.stop();
    const preview = await withProgress('Reading the transcripts', this.worker, (progress) =>
      this.worker.service('import').preview(this.paths, choices, progress),
    ).finally(() => this.previews--);
    this.isWordList = preview.formats.includes('wordList');
    return preview;
  }

  private async addPronunciations(path: string | undefined, pairs: readonly [string, string][]): Promise<string> {
    await this.saveEdits();
    const target = path ?? (await askWhereToSave('Save Pronunciations', this.uris[0], '.dict')).fsPath;
    await inNewWorker('Saving', (thread) => thread.service('import').addPronunciations(target, pairs));
    return target;
  }

  private async save(choices: ImportChoices, closePage: () => void): Promise<null> {
    await this.saveEdits();
    const hasPhones = choices.phonemizer !== 'none' && !this.isWordList;
    const target = this.isWordList
      ? await askWhereToSave('Save Word List', this.uris[0], '.words.csv')
      : await askWhereToSave('Save Corpus', this.uris[0], hasPhones ? '.phon' : '.words.txt');
    if (documentOf(target)?.isDirty) {
      throw new InputError(
        `${nameOf(target)} is open with changes that are not saved. Close it, or choose another name.`,
      );
    }
    const summary = await askingToOverwrite((force) =>
      inNewWorker('Importing', (thread, progress) =>
        thread.service('import').save(this.paths, choices, target.fsPath, force, progress),
      ),
    );
    await showBesidePage(target);
    const dropped = dropsOf(summary).reduce((sum, [, count]) => sum + count, 0);
    const message = `${describeKept(summary)} Dropped ${this.isWordList ? plural(dropped, 'entry', 'entries') : plural(dropped, 'utterance')}.`;
    const next: Record<string, string> = summary.unsegmented
      ? { 'Find the Words': 'juncture.segmentWithBest', 'Start Annotating': 'juncture.startAnnotating' }
      : { 'Segment with DiBS': 'juncture.segmentWithDibs' };
    void inform(message, ...(hasPhones ? Object.keys(next) : [])).then((choice) => {
      if (!choice) return;
      // The import is done with, and the next step needs its room.
      closePage();
      void vscode.commands.executeCommand(next[choice], target);
    });
    return null;
  }
}
