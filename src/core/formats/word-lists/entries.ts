// A word list on its way through an import, where each entry stands as an utterance of one word.
import { InputError } from '../../base/errors';
import { quote } from '../../base/wording';
import { splitStress } from '../../corpus/stress';
import { toCsv } from '../csv';
import type { ReadContext, Utterance } from '../read/transcript';
import { formsOf, type Script } from './headwords';
import { readScripts } from './scripts';

/** The one that the user named. Otherwise spelling, unless phones are wanted and nearly every entry has them. */
function chooseScript(scripts: readonly Script[], { options, isInPhones }: ReadContext): Script {
  const wanted = options.column ?? options.wordTier;
  if (wanted !== undefined) {
    const named = scripts.find(({ key }) => key?.toLowerCase() === wanted.replace(/^\\/, '').toLowerCase());
    if (named) return named;
    throw new InputError(
      `The word list has no words under ${quote(wanted)}. It has ${scripts.map(({ key }) => key ?? 'no columns').join(', ')}.`,
    );
  }
  const spelled = scripts.find(({ isPhonetic }) => !isPhonetic) ?? scripts[0];
  const isFull = ({ isPhonetic, headwords }: Script): boolean =>
    !!isPhonetic && headwords.length >= 0.9 * spelled.headwords.length;
  return (isInPhones ? scripts.find(isFull) : undefined) ?? spelled;
}

export function readEntries(text: string, context: ReadContext): Utterance[] {
  const scripts = readScripts({ name: '', text });
  const script = chooseScript(scripts, context);
  context.tally.readTiers({ wordTier: script.key });
  if (scripts.length > 1) {
    const others = scripts.filter((other) => other !== script).map(({ key }) => key);
    context.tally.notes.add(
      `The words were taken from ${script.name}. To take ${others.join(' or ')}, pass --word-tier.`,
    );
  }
  return formsOf(script, '').map(({ line, bare, spelling, written, kind, gloss }) => ({
    line,
    words: [context.splitWords(bare.replaceAll('=', '-')).join('')].filter(Boolean),
    phones: script.isSpaced ? { words: [bare.replace(/\s+/g, '\t')] } : undefined,
    isPhonetic: script.isPhonetic,
    spelling: written ?? spelling,
    translation: gloss?.replace(/\s+/g, ' '),
    entryKind: kind,
  }));
}

interface KeptEntry {
  readonly utterance: Utterance;
  readonly words: readonly { readonly phones?: readonly string[] }[];
}

const phonesOfEntry = ({ words }: KeptEntry, keepsStress = true): string =>
  words
    .flatMap(({ phones = [] }) => phones)
    .map((phone) => (keepsStress ? phone : splitStress(phone).phone))
    .join(' ');

/** A table that is itself a word list. Without a phonemizer it has no column of phones. */
export function formatEntries(entries: readonly KeptEntry[], hasPhones: boolean, keepsStress?: boolean): string {
  const rows = entries.map((entry) => {
    const { spelling, entryKind, translation } = entry.utterance;
    return [spelling, ...(hasPhones ? [phonesOfEntry(entry, keepsStress)] : []), entryKind, translation];
  });
  return toCsv([['spelling', ...(hasPhones ? ['phones'] : []), 'kind', 'gloss'], ...rows]);
}
