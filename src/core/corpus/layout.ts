import { InputError } from '../base/errors';
import { countLetters } from './characters';
import { type Corpus, countSymbols, utteranceCount, type Unit } from './corpus';
import { headOf } from './locate';
import { isArpabetPhone, isArpabetVowel } from './stress';
import {
  BAR_END,
  type Layout,
  LAYOUTS,
  MORPHEME_END,
  type ReadOptions,
  type Separator,
  SYLLABLE_END,
  type Syntax,
  TAB_END,
  WORD_END,
} from './syntax';
import { splitPhones, Tokenizer, type Tokens } from './tokenizer';
import { isIpaVowel } from './vowels';

export interface Scan extends Tokens {
  readonly layout: Layout;
  readonly syntax: Syntax;
  /** Which of the `ends` bits mark the end of a word. Zero if the file has no gold. */
  readonly wordBits: number;
}

/** More kinds of unit than this are syllables or characters. */
export const MOST_PHONES = 150;
const LEAST_PHONES = 15;
const LEAST_MEAN_COUNT = 20;
const LEAST_SHARE_OF_LETTERS = 0.45;
const GREATEST_MEAN_LETTERS = 2;

const areSinglePhones = ({ symbols }: Corpus): boolean => symbols.every((symbol) => splitPhones(symbol).length <= 1);

/** Too short a file shows no phone often. Phones still differ from words in that about half or more are one letter. */
function areMostlyLetters(corpus: Corpus): boolean {
  const { symbols, units } = corpus;
  if (symbols.length < LEAST_PHONES || units.length < 2 * symbols.length) return false;
  const single = countSymbols(corpus).reduce(
    (sum, count, id) => sum + (countLetters(symbols[id]) === 1 ? count : 0),
    0,
  );
  return single >= LEAST_SHARE_OF_LETTERS * units.length;
}

/** An affricate, a doubled consonant or a diphthong, in IPA or X-SAMPA. */
const DIGRAPH = /^(?:[tdpk][sʃɕʂzʒʑʐfxSZ]|(.)\1|[aeiouyæɑɒɔəɛɪʊʌ]{2,3}|[aeoOE@][IU@]|[a-zA-Z@{3]:)\p{Lm}*$/u;

export const isKnownPhone = (token: string): boolean => DIGRAPH.test(token) || isArpabetPhone(token);

/** Two letters may be one phone, but not if one is a vowel and the other is not. */
export const isSyllable = (label: string): boolean =>
  new Set(
    splitPhones(label)
      .filter((phone) => /\p{Ll}|\p{Lo}/u.test(phone))
      .map(isIpaVowel),
  ).size > 1;

/** What most of a corpus's units are: syllables, as in an artificial language, or else phones. Its first ones are enough to tell. */
export function kindOfUnits({ symbols }: Corpus): Unit {
  const sample = symbols.slice(0, MOST_PHONES);
  const isLong = (symbol: string): boolean => symbol.length > 1 && !isKnownPhone(symbol);
  return sample.filter(isLong).filter(isSyllable).length > sample.length / 2 ? 'syllable' : 'phone';
}

/** A line or two show no phone often, but some phones of several letters are well known: dh ax b uh k, tʃ a t o. */
function areKnownPhones(corpus: Corpus): boolean {
  const { symbols, units } = corpus;
  if (symbols.length > MOST_PHONES) return false;
  const counts = countSymbols(corpus);
  const isConsonant = (symbol: string): boolean => countLetters(symbol) === 1 && !isIpaVowel(symbol.toLowerCase());
  const consonants = symbols.reduce((sum, symbol, id) => sum + (isConsonant(symbol) ? counts[id] : 0), 0);
  if (symbols.every(isArpabetPhone) && symbols.some(isArpabetVowel)) return !symbols.every(isArpabetVowel);
  return (
    consonants >= 0.3 * units.length && symbols.every((symbol) => countLetters(symbol) <= 1 || DIGRAPH.test(symbol))
  );
}

/** Phones are few, frequent and short, in any alphabet. */
function arePhones(corpus: Corpus): boolean {
  const { symbols, units } = corpus;
  const isSmallInventory =
    symbols.length <= MOST_PHONES && (units.length >= LEAST_MEAN_COUNT * symbols.length || areMostlyLetters(corpus));
  const letters = (): number => symbols.reduce((sum, symbol) => sum + countLetters(symbol), 0);
  if (isSmallInventory && letters() <= GREATEST_MEAN_LETTERS * symbols.length) return true;
  return areSinglePhones(corpus) || areKnownPhones(corpus);
}

/** The gaps inside utterances that have any of the bits, and those that have none. */
function countGaps({ corpus, ends }: Tokens, bits: number): { marked: number; plain: number } {
  const { starts } = corpus;
  let marked = 0;
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    for (let at = starts[utterance]; at < starts[utterance + 1] - 1; at++) if (ends[at] & bits) marked++;
  }
  return { marked, plain: ends.length - utteranceCount(corpus) - marked };
}

/** The tokens between spaces and separators, or nothing if they break a limit that phones never would. */
function trySpaced(text: string, separators: readonly Separator[]): Tokens | undefined {
  try {
    return new Tokenizer({ delimited: true, separators, spaceEnds: 0 }).scan(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** In tagged text, whether spaces stand between the phones of a word. A stray one does not count. */
function spacesPhones(text: string, separators: readonly Separator[]): boolean {
  const head = trySpaced(headOf(text), separators);
  if (!head) return false;
  const { marked, plain } = countGaps(head, WORD_END | SYLLABLE_END | MORPHEME_END);
  if (plain === 0) return areSinglePhones(head.corpus) && headOf(text) !== text;
  return plain >= 0.1 * (marked + utteranceCount(head.corpus)) || areSinglePhones(head.corpus);
}

/** The tokens of untagged text, if they are phones. The head alone rules that out for most files of words. */
function spacedPhones(text: string, separators: readonly Separator[]): Tokens | undefined {
  const head = trySpaced(headOf(text), separators);
  if (!head || (head.corpus.symbols.length > MOST_PHONES && !areSinglePhones(head.corpus))) return undefined;
  if (areSinglePhones(head.corpus) || !hasInnerSeparator(headOf(text), separators)) {
    const tokens = trySpaced(text, separators);
    if (tokens && arePhones(tokens.corpus)) return tokens;
  }
  return undefined;
}

/** In `ba/bi ma`, the pieces are syllables, however short they are. */
function hasInnerSeparator(text: string, separators: readonly Separator[]): boolean {
  return separators.some((separator) =>
    text
      .split(separator.text)
      .some((piece, index, pieces) => index > 0 && /^\S/.test(piece) && /\S$/.test(pieces[index - 1].slice(-1))),
  );
}

/** Among spaced phones, tabs and bars end words. Not so a tab after every phone, or only at the ends of lines. */
function wordBitsAmongPhones(tokens: Tokens): number {
  const tabs = countGaps(tokens, TAB_END);
  return (tabs.marked > 0 && tabs.plain > 0 ? TAB_END : 0) | (tokens.ends.some((bits) => bits & BAR_END) ? BAR_END : 0);
}

/** Tokenizes a text in the layout that the options name, or else in the one that it shows. */
export function scanText(text: string, separators: readonly Separator[], options: ReadOptions): Scan {
  const scanAs = (layout: Layout, delimited: boolean, tokens?: Tokens): Scan => {
    const syntax = { delimited, separators, spaceEnds: layout === 'words' ? WORD_END : 0 };
    const wordBits = layout === 'tagged' || layout === 'words' ? WORD_END : 0;
    return { ...(tokens ?? new Tokenizer(syntax).scan(text)), layout, syntax, wordBits };
  };
  const { layout } = options;
  if (layout && !LAYOUTS.includes(layout))
    throw new InputError(`The layout must be one of ${LAYOUTS.join(', ')}.`, { remedies: ['reading'] });
  if (layout === 'units' || layout === 'unspaced') return scanAs(layout, layout === 'units');

  const hasPhoneSeparator = separators.some(({ ends }) => ends === 0);
  const wordTag = separators.find((separator) => separator.ends === WORD_END && text.includes(separator.text));
  if (wordTag && layout === 'words') {
    throw new InputError(`Words end with ${wordTag.text} here, so the layout is tagged, not words.`, {
      remedies: ['reading'],
    });
  }
  if (wordTag) return scanAs('tagged', hasPhoneSeparator || spacesPhones(text, separators));
  if (layout === 'words') return scanAs('words', hasPhoneSeparator);

  const hasSpaces = /\S[^\S\r\n\uFEFF]+\S/.test(text);
  if (!layout && hasPhoneSeparator) return scanAs(hasSpaces ? 'words' : 'units', true);
  if (!layout && !hasSpaces) return scanAs('unspaced', false);
  const phones = layout ? scanAs('units', true) : spacedPhones(text, separators);
  if (!phones) return scanAs('words', false);
  const wordBits = /[\t|]/.test(text) ? wordBitsAmongPhones(phones) : 0;
  if (wordBits) return { ...scanAs('tagged', true, phones), wordBits };
  if (layout)
    throw new InputError('The layout is not tagged: no word separator, tab or bar ends a word here.', {
      remedies: ['reading'],
    });
  return scanAs('units', true, phones);
}
