import * as vscode from 'vscode';
import { splitList } from '../../core/base/list';
import type { TextFile } from '../../core/base/text-file';
import { plural } from '../../core/base/wording';
import { checkSettings, type LanguageDesign } from '../../core/experiments/language';
import { readLanguageWords } from '../../core/experiments/words';
import { inFile } from '../../core/base/errors';
import { languageFiles } from '../../node/language-files';
import { writeFiles } from '../../node/write';
import { answered, askForFile, askingToOverwrite, askWhereToSave, nameOf, showFile } from '../files';
import { inform, inNewWorker, plainText } from '../notifications';
import { askForText } from '../runs/ask-value';
import { fileAt } from './ask';

type Settings = Omit<LanguageDesign, 'words'>;

const QUESTIONS = {
  tokens: {
    usual: 'as the list says',
    help: 'The words to be heard in all. By default, the sum of the frequencies, or 100 for each word.',
  },
  sentence: { usual: 'one unbroken stream', help: 'The words in a sentence: a number, or several to draw from.' },
  repeats: { usual: 'false', help: 'Whether a word may follow itself.' },
  foils: { usual: '5', help: 'The most part-words, and non-words, to pair with each word.' },
  seed: { usual: '1', help: 'The random seed.' },
  participants: { usual: '1', help: 'Each gets a numbered file, with its own order of words.' },
} satisfies Record<keyof Settings, unknown>;

async function askForSettings(words: LanguageDesign['words'], settings: Settings = {}): Promise<Settings> {
  const names = Object.keys(QUESTIONS) as (keyof Settings)[];
  const items = [
    { label: '$(play) Make the language', name: undefined },
    ...names.map((name) => ({
      name,
      label: name,
      description: plainText(String(settings[name] ?? QUESTIONS[name].usual)),
      detail: QUESTIONS[name].help,
    })),
  ];
  const question = {
    title: `A language of ${plural(words.length, 'word')}`,
    placeHolder: 'Press Enter to make it, or choose a setting to change',
  };
  const { name } = await answered(vscode.window.showQuickPick(items, question));
  if (!name) return settings;
  if (name === 'repeats') return askForSettings(words, { ...settings, repeats: !settings.repeats });
  const box = { title: name, prompt: QUESTIONS[name].help, value: String(settings[name] ?? '') };
  const changed = await askForText(box, (text) => {
    const value = text.trim() === '' ? undefined : name === 'sentence' ? splitList(text) : text;
    checkSettings({ ...settings, [name]: value });
    return { ...settings, [name]: value };
  });
  return askForSettings(words, changed);
}

const EXAMPLE = 'tu pi ro, go la bu, bi da ku, pa do ti';
/** What words that were typed are called, and so the language too. */
const TYPED = vscode.Uri.from({ scheme: 'untitled', path: 'language' });

function askForTypedWords(): Promise<TextFile> {
  const prompt = 'Put a space between syllables, and a comma between words.';
  return askForText({ title: 'The words of the language', prompt, value: EXAMPLE }, (typed) => {
    const text = typed.replace(/\s*,\s*/g, '\n');
    readLanguageWords(text);
    return { name: nameOf(TYPED), text };
  });
}

async function askForList(): Promise<vscode.Uri> {
  const active = vscode.window.activeTextEditor?.document;
  const open = active && active.languageId !== 'phon' ? [active.uri] : [];
  const items = [
    ...open.map((uri) => ({ label: plainText(vscode.workspace.asRelativePath(uri)), uri })),
    { label: '$(edit) Type the words…', uri: TYPED },
    { label: '$(folder-opened) Choose a file…', uri: undefined },
  ];
  const title = 'Choose the list of words: one on each line, such as "tu pi ro"';
  return (await answered(vscode.window.showQuickPick(items, { title }))).uri ?? askForFile(title, active?.uri);
}

export async function makeLanguage(_: unknown, given?: unknown): Promise<void> {
  const uri = given instanceof vscode.Uri ? given : await askForList();
  const file = await (uri === TYPED ? askForTypedWords() : fileAt(uri));
  const settings = await askForSettings(inFile(file.name, () => readLanguageWords(file.text)));
  const language = await inNewWorker('Making the language', (thread) =>
    thread.service('experiments').language(file, settings),
  );
  const target = await askWhereToSave('Save the Language', uri, '.phon');
  const outputs = languageFiles(language, target.fsPath);
  await askingToOverwrite((force) => writeFiles(outputs, { inputs: [uri.fsPath], force }));
  const [first, items] = [outputs[0], outputs[outputs.length - 1]].map(({ path }) => vscode.Uri.file(path));
  await showFile(first);
  const message = `${language.notes.join(' ')} The test pairs are in ${nameOf(items)}.`;
  void inform(message, 'Probe a Model').then(
    (choice) => choice && vscode.commands.executeCommand('juncture.probe', first),
  );
}
