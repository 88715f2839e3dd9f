import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import type { AsidePatterns } from './asides';

export const LAYOUTS = ['tagged', 'words', 'units', 'unspaced'] as const;
export type Layout = (typeof LAYOUTS)[number];

export const LAYOUT_HELP: Readonly<Record<Layout, string>> = {
  tagged: 'a separator such as ;eword ends each word',
  words: 'spaces separate words',
  units: 'spaces separate phones or syllables, and words are not marked',
  unspaced: 'phones run together, and words are not marked',
};

/** Separators are literal text. An empty one turns its default off. */
export interface ReadOptions {
  readonly layout?: Layout;
  readonly phoneSeparator?: string;
  readonly syllableSeparator?: string;
  readonly morphemeSeparator?: string;
  readonly wordSeparator?: string;
  readonly utteranceSeparator?: string;
  /** Characters that look like separators but are meant as they stand. */
  readonly notSeparators?: string;
  /** What lines hold besides speech: any of header, ids, speakers and punctuation, or none. By default it is found. */
  readonly notSpeech?: string;
}

/** Bits that say what ends after a unit. */
export const SYLLABLE_END = 1;
export const MORPHEME_END = 2;
export const WORD_END = 4;
/** A tab or a free-standing bar, which end words only in some files. */
export const TAB_END = 8;
export const BAR_END = 16;
export const UTTERANCE_END = 32;
/** The end of a line of an annotation that was accepted in bulk. */
export const BULK_END = 64;

export interface Separator {
  readonly text: string;
  readonly ends: number;
}

/** All that the tokenizer needs to know about a file. */
export interface Syntax {
  /** Whether a unit runs up to the next space or separator. If not, text is split into phones. */
  readonly delimited: boolean;
  readonly separators: readonly Separator[];
  /** What a space ends. */
  readonly spaceEnds: number;
  /** Takes units as they are spelled, with their stress and prosodic marks. */
  readonly verbatim?: boolean;
  /** Where lines have ids, speakers or punctuation, which are no units. */
  readonly asides?: AsidePatterns;
}

export const WORD_TAG = ';eword';
export const SYLLABLE_TAG = ';esyll';
export const MORPHEME_TAG = ';emorph';

/** The separators in force, longest first, so that one may begin with another. */
export function separatorsOf(options: ReadOptions): Separator[] {
  const { phoneSeparator, syllableSeparator, wordSeparator, utteranceSeparator } = options;
  // Naming the tag as the word separator, say, makes the morphs the gold.
  const isTaken = [phoneSeparator, syllableSeparator, wordSeparator, utteranceSeparator].some(
    (text) => text?.trim() === MORPHEME_TAG,
  );
  const separators = [
    { text: options.phoneSeparator ?? '', ends: 0 },
    { text: options.syllableSeparator ?? SYLLABLE_TAG, ends: SYLLABLE_END },
    { text: options.morphemeSeparator ?? (isTaken ? '' : MORPHEME_TAG), ends: MORPHEME_END },
    { text: options.wordSeparator ?? WORD_TAG, ends: WORD_END },
    { text: options.utteranceSeparator ?? '', ends: UTTERANCE_END | WORD_END },
  ]
    .map(({ text, ends }) => ({ text: text.trim(), ends }))
    .filter(({ text }) => text !== '');
  const repeated = separators.find(({ text }, index) => separators.findIndex((other) => other.text === text) < index);
  if (repeated)
    throw new InputError(`${quote(repeated.text)} is given as two different separators.`, { remedies: ['reading'] });
  return separators.sort((first, second) => second.text.length - first.text.length);
}

/** The options as flags that a shell would take. */
export function describeOptions(options: Readonly<Record<string, string | undefined>>): string {
  const flag = (name: string): string => `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return Object.entries(options)
    .flatMap(([name, value]) => (value === undefined ? [] : `${flag(name)} '${value.replaceAll("'", "'\\''")}'`))
    .join(' ');
}
