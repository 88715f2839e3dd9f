import * as vscode from 'vscode';
import type { Header } from '../../core/corpus/annotation-header';
import { WorkerThread } from '../../workers/thread';
import { answered, nameOf, readText } from '../files';
import { inform, inNewWorker, plainText } from '../notifications';
import type { Services } from '../services';
import { openInEditor } from './annotations';
import { headerOf } from './document';
import { createFile, placeBeside } from './new-file';
import { exists } from '../files';

const NAME_KEY = 'annotator/1';

/** Offers only a name that the user has typed before, never the login name. */
async function askForName({ globalState }: vscode.ExtensionContext, source: string): Promise<string> {
  const typed = await answered(
    vscode.window.showInputBox({
      title: plainText(`Annotate ${source}`),
      prompt: 'Your name or initials. They go into the name of the new file, and into its first line.',
      value: globalState.get<string>(NAME_KEY),
      validateInput: (name) =>
        name.trim() === '' || name.length > 60 ? 'Type a name of 1 to 60 characters.' : undefined,
    }),
  );
  await globalState.update(NAME_KEY, typed.trim());
  return typed.trim().replace(/\s+/g, ' ');
}

/**
 * Makes this annotator's file beside a corpus, or opens the one that they have begun. A blind start never goes on with a
 * file that has shown suggestions.
 */
async function start(services: Services, given: unknown, mode?: 'blind'): Promise<void> {
  const uri = await services.corpora.choose(given);
  const worker = new WorkerThread();
  const { reading, description } = await services.corpora.readFile(uri, worker).finally(() => worker.stop());
  const { source = nameOf(uri), dictionary, model, recordings } = reading.annotation ?? {};
  const annotator = await askForName(services.context, source);
  let passedOver = '';
  const isOwn = (header?: Header): boolean => header?.annotator === annotator && header.source === source;
  const fits = (header?: Header): boolean => isOwn(header) && (!mode || header?.mode === mode);
  const target = fits(reading.annotation)
    ? uri
    : await placeBeside(uri, source, annotator, async (existing) => {
        const header = headerOf(await readText(existing));
        if (isOwn(header) && !fits(header))
          passedOver = ` ${nameOf(existing)} has shown suggestions, so it is left as it is.`;
        return fits(header);
      });

  const isResumed = target === uri || (uri.scheme !== 'untitled' && (await exists(target)));
  if (!isResumed) {
    const header = { annotator, source, mode, dictionary, model, recordings };
    await createFile(
      target,
      await inNewWorker('Writing', (thread) => thread.service('annotation').start(reading, header)),
    );
  }
  await openInEditor(services.context, target);
  // A notification would cover the keys.
  if (passedOver) void inform(`The blind annotation is ${nameOf(target)}.${passedOver}`);
  const opening = isResumed ? `Going on with ${nameOf(target)}.` : `Read ${nameOf(uri)} as ${description}.`;
  vscode.window.setStatusBarMessage(plainText(opening), 10_000);
}

export const startAnnotating = (services: Services, given?: unknown): Promise<void> => start(services, given);

export const startAnnotatingBlind = (services: Services, given?: unknown): Promise<void> =>
  start(services, given, 'blind');
