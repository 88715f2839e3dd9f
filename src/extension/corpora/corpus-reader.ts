import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import type { ReadOptions } from '../../core/corpus/syntax';
import { Cancelled, type WorkerThread } from '../../workers/thread';
import { documentOf, isSameFile, nameOf, readPieces } from '../files';
import { MendableError, type Remedy, withProgress } from '../notifications';
import type { FileSettings } from './file-settings';
import type { FileVersions } from './file-versions';
import { LineMap } from './line-map';
import type { Problems } from './problems';
import { isSameReading, Snapshot } from './snapshot';

const BUTTONS = {
  import: { title: 'Import It…', command: 'juncture.importTranscripts' },
  reading: { title: 'Change How It Is Read…', command: 'juncture.changeReading' },
};

const remediesFor = ({ details: { remedies = [] } }: InputError, uri: vscode.Uri): Remedy[] =>
  remedies.map((remedy) => ({ ...BUTTONS[remedy], uri }));

/** The one way that a file becomes a snapshot. */
export class CorpusReader {
  constructor(
    private readonly settings: FileSettings,
    private readonly problems: Problems,
    private readonly versions: FileVersions,
  ) {}

  /**
   * Reads a file by its own settings, and asks for any that it turns out to need. With other options, as a study's,
   * nothing is asked, listed or remembered.
   */
  async read(uri: vscode.Uri, thread: WorkerThread, otherOptions?: ReadOptions): Promise<Snapshot> {
    const options = otherOptions ?? this.settings.get(uri).readOptions ?? {};
    // The edits of an open document are followed line by line. Any other file can only be watched.
    const watched = documentOf(uri) ? [] : await this.versions.stamp([uri]);
    const pieces = await readPieces(uri);
    const lineMap = new LineMap(pieces);
    const edits = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && isSameFile(document.uri, uri)) lineMap.apply(contentChanges, document);
    });
    try {
      const { reading, description } = await withProgress(`Reading ${nameOf(uri)}`, thread, () =>
        thread.service('corpus').read(pieces, options, uri.scheme === 'file' ? uri.fsPath : undefined),
      );
      const sources = await this.versions.stamp(reading.details ? [vscode.Uri.file(reading.details.path)] : [], 'disk');
      if (!lineMap.isEdited && !otherOptions) this.problems.show(uri, reading.warnings);
      return new Snapshot(reading, description, options, lineMap, [...watched, ...sources]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!lineMap.isEdited && !otherOptions) this.problems.show(uri, error.details.problems ?? []);
      const { suggestedOptions, suspicion = error.message } = error.details;
      if (!suggestedOptions || otherOptions)
        throw new MendableError(`${nameOf(uri)}: ${error.message}`, error.details, remediesFor(error, uri));
      const { askToMend } = await import('./ask-reading');
      const readOptions = await askToMend(nameOf(uri), options, suggestedOptions, suspicion);
      if (isSameReading(readOptions, options)) throw new Cancelled();
      await this.settings.update(uri, { readOptions });
      return await this.read(uri, thread);
    } finally {
      edits.dispose();
    }
  }
}
