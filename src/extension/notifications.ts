import * as vscode from 'vscode';
import { InputError, messageOf } from '../core/base/errors';
import { describeTimeLeft } from '../core/base/wording';
import { Cancelled, WorkerThread } from '../workers/thread';
import { nameOf } from './files';
import { canOpenExternally } from './platform';

/** Notifications turn `[a](command:b)` into a link, and lists turn `$(a)` into an icon. Users' text must stay text. */
export const plainText = (text: string): string => text.replace(/([\]$])\(/g, '$1\u200B(');

export const inform = <Choice extends string>(message: string, ...choices: Choice[]): Thenable<Choice | undefined> =>
  vscode.window.showInformationMessage(plainText(message), ...choices);

async function openSaved(uri: vscode.Uri): Promise<unknown> {
  if (!/\.html?$/i.test(uri.path)) return vscode.commands.executeCommand('vscode.open', uri);
  if (vscode.env.remoteName === undefined && canOpenExternally(uri)) return vscode.env.openExternal(uri);
  return (await import('./show-saved-page')).showSavedPage(uri);
}

/** Offers to open what was saved. A page opens as a page: in the browser or, where that cannot reach it, in a tab. */
export function announceSaved(uri: vscode.Uri, notes: readonly string[] = []): void {
  void inform([`Saved ${nameOf(uri)}.`, ...notes].join(' '), 'Open').then(
    (choice) => choice && openSaved(uri).catch(showError),
  );
}

/** A button on an error's message, which runs a command on a file. */
export interface Remedy {
  readonly title: string;
  readonly command: string;
  readonly uri?: vscode.Uri;
}

export class MendableError extends InputError {
  constructor(
    message: string,
    details: InputError['details'],
    readonly remedies: readonly Remedy[],
  ) {
    super(message, details);
  }
}

export async function showError(error: unknown): Promise<void> {
  if (error instanceof Cancelled) return;
  const hasSeveral = error instanceof InputError && (error.details.problems?.length ?? 0) > 1;
  const remedies: Remedy[] = [
    ...(error instanceof MendableError ? error.remedies : []),
    ...(hasSeveral ? [{ title: 'Show Problems', command: 'workbench.actions.view.problems' }] : []),
  ];
  const chosen = await vscode.window.showErrorMessage(
    plainText(messageOf(error)),
    ...remedies.map(({ title }) => title),
  );
  const remedy = remedies.find(({ title }) => title === chosen);
  if (remedy) await vscode.commands.executeCommand(remedy.command, remedy.uri);
}

/** Quick work shows no notification at all. */
const QUIET_MILLISECONDS = 400;

/** Shows progress once work has taken a moment, with a Cancel button that stops the worker or aborts the controller. */
export function withProgress<T>(
  title: string,
  stoppable: WorkerThread | AbortController,
  work: (progress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  let bar: vscode.Progress<{ increment: number; message: string }> | undefined;
  let shown = 0;
  const started = performance.now();
  const result = work((fraction) => {
    if (!bar) return;
    bar.report({
      increment: 100 * (fraction - shown),
      message: describeTimeLeft(performance.now() - started, fraction),
    });
    shown = fraction;
  });
  const timer = setTimeout(() => {
    const options = { title: plainText(title), location: vscode.ProgressLocation.Notification, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      bar = progress;
      token.onCancellationRequested(() => ('abort' in stoppable ? stoppable.abort(new Cancelled()) : stoppable.stop()));
      return result.catch(() => undefined);
    });
  }, QUIET_MILLISECONDS);
  return result.finally(() => clearTimeout(timer));
}

/** Works in a thread of its own, with progress and Cancel. `progress` takes the share of the work that is done. */
export function inNewWorker<T>(
  title: string,
  work: (thread: WorkerThread, progress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const thread = new WorkerThread();
  return withProgress(title, thread, (progress) => work(thread, progress)).finally(() => thread.stop());
}
