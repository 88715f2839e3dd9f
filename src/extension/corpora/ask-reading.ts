import * as vscode from 'vscode';
import { type AsideKind, NOT_SPEECH } from '../../core/corpus/asides';
import type { ReadOptions } from '../../core/corpus/syntax';
import { answered } from '../files';
import { plainText } from '../notifications';

export const SEPARATORS = {
  wordSeparator: 'word',
  syllableSeparator: 'syllable',
  morphemeSeparator: 'morpheme',
  phoneSeparator: 'phone',
  utteranceSeparator: 'utterance',
} as const;

type SeparatorName = keyof typeof SEPARATORS;

export async function askForSeparator(name: SeparatorName, options: ReadOptions): Promise<ReadOptions> {
  const prompt = `The text that ends each ${SEPARATORS[name]}. Leave it empty for the default.`;
  const text = await answered(vscode.window.showInputBox({ prompt, value: options[name] }));
  return { ...options, [name]: text === '' ? undefined : text };
}

/** Puts the reader's suspicion about a file's separators to the user. */
async function askForSeparators(
  fileName: string,
  options: ReadOptions,
  suggested: Readonly<Record<string, string>>,
): Promise<ReadOptions> {
  const roles = Object.entries(suggested) as [SeparatorName, string][];
  const characters = roles.map(([, character]) => character);
  const askEach = async (): Promise<ReadOptions> => {
    let chosen = options;
    for (const character of characters) {
      const items = Object.entries(SEPARATORS).map(([name, label]) => ({ name, label }));
      const role = await answered(vscode.window.showQuickPick(items, { title: `What does ${character} end?` }));
      chosen = { ...chosen, [role.name]: character };
    }
    return chosen;
  };
  const items = [
    {
      label: roles.map(([name, character]) => `${character} ends each ${SEPARATORS[name]}`).join(',  '),
      description: 'likeliest',
      choose: () => ({ ...options, ...suggested }),
    },
    { label: 'They separate something else…', choose: askEach },
    {
      label: 'They are not separators',
      description: 'read them as they stand',
      choose: () => ({ ...options, notSeparators: (options.notSeparators ?? '') + characters.join('') }),
    },
  ];
  const title = plainText(`${fileName} seems to have separators: ${characters.join(' ')}`);
  return (
    await answered(
      vscode.window.showQuickPick(items, { title, placeHolder: 'How should it be read?', ignoreFocusOut: true }),
    )
  ).choose();
}

/** A reader that needs a flag names it. This puts that to the user as a question, whose first answer mends it. */
export async function askToMend(
  fileName: string,
  options: ReadOptions,
  suggested: Readonly<Record<string, string>>,
  suspicion: string,
): Promise<ReadOptions> {
  if (Object.keys(suggested).every((name) => name in SEPARATORS)) return askForSeparators(fileName, options, suggested);
  const rest = suggested.notSpeech?.split(',').filter((kind) => kind !== 'ids' && kind !== 'speakers');
  const choices: Record<string, ReadOptions> = rest
    ? { 'Set Them Aside': suggested, 'Read as Phones': { notSpeech: rest.join(',') || 'none' } }
    : { 'Read It That Way': suggested };
  const question = { modal: true, detail: suspicion };
  const choice = await answered(
    vscode.window.showWarningMessage(`How should ${fileName} be read?`, question, ...Object.keys(choices)),
  );
  return { ...options, ...choices[choice] };
}

/** Asks what the lines hold besides speech. It is then set aside, and put back when a segmentation is saved. */
export async function askForNotSpeech(options: ReadOptions, now: readonly AsideKind[]): Promise<ReadOptions> {
  const kinds = Object.keys(NOT_SPEECH) as AsideKind[];
  const items = kinds.map((name) => ({ name, label: NOT_SPEECH[name], picked: now.includes(name) }));
  const question = {
    title: 'What does the file hold besides speech?',
    placeHolder: 'Tick none to read everything as phones',
  };
  const picked = await answered(vscode.window.showQuickPick(items, { ...question, canPickMany: true }));
  return { ...options, notSpeech: picked.map(({ name }) => name).join(',') || 'none' };
}
