import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import { withField, withLatestVersion } from '../../core/corpus/annotation-header';
import { nameOf, readText } from '../files';
import { inform } from '../notifications';
import type { Services } from '../services';
import { annotationsOf, openInEditor } from './annotations';
import { askOfTeam, chooseTeam } from './choose-team';
import { applyEdits, headerLine, headerOf, pathFrom } from './document';
import { createFile, placeBeside } from './new-file';
import { exists } from '../files';

/** Opens the adjudication of some annotations: the one that was begun, brought up to date, or else a new one. */
export async function adjudicate(services: Services, clicked?: unknown, selected?: unknown): Promise<void> {
  const team = await chooseTeam(services, 'Adjudicate', clicked, selected);
  const merged = team.uris.filter((_, index) => team.files[index].reading.annotation?.isMerged);
  const begun = merged.length === 1 ? merged[0] : undefined;
  const uris = team.uris.filter((uri) => uri !== begun);
  const files = team.files.filter((_, index) => team.uris[index] !== begun);
  const first = Math.max(
    0,
    files.findIndex(({ reading }) => reading.annotation),
  );
  const { name, reading } = files[first];
  const source = reading.annotation?.source ?? name;
  const pathsFrom = (target: vscode.Uri): string[] => uris.map((uri) => pathFrom(target, uri));
  const target =
    begun ??
    (await placeBeside(uris[first], source, 'merged', async (existing) => {
      const from = headerOf(await readText(existing))?.from;
      return String(from?.toSorted()) === String(pathsFrom(existing).sort());
    }));

  if (await exists(target)) {
    const document = await vscode.workspace.openTextDocument(target);
    const edits = await askOfTeam((service) => service.resume(files, document.getText()));
    const header = headerLine(document);
    const from = [...new Set([...(headerOf(header?.text)?.from ?? []), ...pathsFrom(target)])];
    const after = header && withField(withLatestVersion(header.text), 'from', from);
    if (header && after && after !== header.text) edits.push({ line: header.lineNumber, before: header.text, after });
    if (!(await applyEdits(document, edits)))
      throw new InputError(`${nameOf(target)} cannot be edited, or changed meanwhile. Try again.`);
    annotationsOf(services.context).pageOf(target)?.session.restart();
    void inform(`Going on with ${nameOf(target)}.`);
  } else {
    const { dictionary, recordings } = reading.annotation ?? {};
    const header = { annotator: 'merged', source, isMerged: true, from: pathsFrom(target), dictionary, recordings };
    const { text, notes } = await askOfTeam((service) => service.merge(files, header));
    await createFile(target, text);
    if (notes.length > 0) void inform(notes.join(' '));
  }
  await openInEditor(services.context, target);
}
