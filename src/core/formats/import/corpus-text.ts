import { InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { type Corpus, countOnes } from '../../corpus/corpus';
import { SymbolTable } from '../../corpus/inventory';
import { readCorpus } from '../../corpus/read';
import { widened } from '../../corpus/spellings';
import { splitStress } from '../../corpus/stress';
import { Onsets, onsetsFromUtterances, syllabify } from '../../corpus/syllables';
import { MORPHEME_TAG, SYLLABLE_TAG, WORD_TAG } from '../../corpus/syntax';
import { splitPhones } from '../../corpus/tokenizer';
import { describeVowels, findVowels, parseVowels } from '../../corpus/vowels';
import type { Phonemizer } from '../phonemize/phonemizer';
import type { ImportOptions } from './options';
import type { CorpusWord } from './words';

type Note = (sentence: string) => void;

interface Sentence {
  readonly words: readonly CorpusWord[];
  /** Whether its words are only pieces, between which nothing is known. */
  readonly isUnsegmented?: boolean;
}

const phonesOf = (word: CorpusWord): readonly string[] => word.phones ?? [];

/** A byte for each phone of each word in turn: 1 where a syllable ends. */
function syllabifyWords(
  words: readonly CorpusWord[],
  phonemizer: Phonemizer,
  options: ImportOptions,
  note: Note,
): Uint8Array {
  const table = new SymbolTable();
  const ids = new Map<string, number>();
  const idOf = (phone: string): number => {
    if (!ids.has(phone)) ids.set(phone, table.intern(splitStress(phone).phone));
    return ids.get(phone) ?? 0;
  };
  const units = Int32Array.from(words.flatMap(phonesOf), idOf);
  const starts = new Int32Array(words.length + 1);
  words.forEach((word, index) => (starts[index + 1] = starts[index] + phonesOf(word).length));
  // Each word stands as an utterance, so no syllable crosses its edges, and its beginning is a possible onset.
  const corpus: Corpus = { symbols: table.symbols, units, starts, lines: new Int32Array(words.length), lineCount: 0 };
  const known = phonemizer.syllables;
  const onsets = new Onsets();
  for (const onset of known?.onsets ?? []) onsets.add(onset.map(idOf));
  const listed = parseVowels(options.vowels) ?? known?.vowels;
  known?.vowels.forEach(idOf);
  const vowels = findVowels(corpus, listed);
  if (!listed) note(`${describeVowels(corpus, vowels)}.`);
  return syllabify(corpus, vowels.isVowel, known ? onsets : onsetsFromUtterances(corpus, vowels.isVowel));
}

const tied = (phone: string): string => splitPhones(phone).join('\u0361');

/** Ways to spell phones, from the plainest to the most guarded, with what to tell the user. */
const SPELLINGS: readonly { readonly spell: (phone: string) => string; readonly note?: string }[] = [
  { spell: (phone) => phone },
  {
    spell: (phone) => widened(phone, /[.,/_$#*?!-]/g),
    note: 'Punctuation in phones is written full-width, as in s．, so that it is not taken for a separator.',
  },
  {
    spell: (phone) => tied(widened(phone, /[.,/_$#*?!-]/g)),
    note: 'Phones of several letters have tie bars, and any punctuation is full-width, so that they are read rightly.',
  },
];

/** Whether the lines are read back, with no option, as just these phones, with these words and no others for gold. */
function readsBack(lines: readonly string[], sentences: readonly Sentence[]): boolean {
  try {
    const { corpus, gold } = readCorpus(`${lines.join('\n')}\n`);
    return lines.every((_, line) => {
      const { words, isUnsegmented } = sentences[line];
      const [start, end] = [corpus.starts[line], corpus.starts[line + 1]];
      const isGold = !!gold && gold.covered?.[line] !== 0;
      let at = start;
      const hasEnds = words.every((word) => ((at += phonesOf(word).length), isUnsegmented || gold?.boundaries[at - 1]));
      if (at !== end || !hasEnds) return false;
      return isUnsegmented
        ? !isGold || end - start === 1
        : isGold && countOnes(gold.boundaries, start, end) === words.length;
    });
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** How much of a tagged corpus settles how all of it is read. */
const DECISIVE_LINES = 5000;

/** A byte for each phone of each word in turn, 1 where a syllable ends, if syllables are to be marked. */
function markSyllables(
  words: readonly CorpusWord[],
  phonemizer: Phonemizer,
  options: ImportOptions,
  note: Note,
): Uint8Array | undefined {
  const hasOwn = words.some(({ syllableEnds }) => syllableEnds?.length);
  const isAsked = options.syllables ?? (options.vowels ? true : undefined);
  if (!(isAsked ?? hasOwn)) return undefined;
  // Where a transcript marks syllables, a word with no mark has one.
  if (!hasOwn) return syllabifyWords(words, phonemizer, options, note);
  return Uint8Array.from(
    words.flatMap((word) =>
      phonesOf(word).map((_, at, { length }) => Number(at + 1 === length || !!word.syllableEnds?.includes(at + 1))),
    ),
  );
}

/** The lines of a corpus that `readCorpus` reads rightly with no option, and each word as it is spelled there. */
export function writeLines(
  sentences: readonly Sentence[],
  phonemizer: Phonemizer,
  options: ImportOptions,
  note: Note,
): { lines: string[]; written: Map<CorpusWord, string> } {
  const isTagged = options.layout !== 'words';
  const isPartial = sentences.some(({ isUnsegmented }) => isUnsegmented);
  if (!isTagged && options.syllables) throw new InputError('Only the tagged layout can mark syllables.');
  if (isPartial && (!isTagged || options.syllables)) {
    throw new InputError(
      `Some utterances have no words marked, so ${isTagged ? '--syllables' : '--layout words'} cannot apply.`,
    );
  }
  const distinct = new Set<CorpusWord>();
  for (const sentence of sentences) for (const word of sentence.words) distinct.add(word);
  const words = [...distinct];
  if (!isTagged && words.some(({ morphEnds }) => morphEnds?.length))
    note('Only the tagged layout can mark morphs, so they were left out.');
  const syllableEnds = isTagged && !isPartial ? markSyllables(words, phonemizer, options, note) : undefined;
  const inventory = [...new Set(words.flatMap(phonesOf))];
  if (inventory.length > LIMITS.inventory || inventory.some(({ length }) => length > LIMITS.unitCharacters / 2)) {
    throw new InputError('These phones are too many or too long to be phones. Is the right tier or column chosen?');
  }

  for (const spelling of SPELLINGS) {
    const spell = (phone: string): string => {
      const plain = spelling.spell(widened(options.stress === false ? splitStress(phone).phone : phone, /;/g));
      return isTagged || spelling === SPELLINGS.at(-1) ? plain : tied(plain);
    };
    const spelled = new Map(inventory.map((phone) => [phone, spell(phone)]));
    let at = 0;
    const write = (word: CorpusWord): string => {
      const phones = phonesOf(word).map((phone, index) => {
        const endsMorph = isTagged && word.morphEnds?.includes(index + 1);
        return `${spelled.get(phone)}${syllableEnds?.[at++] ? ` ${SYLLABLE_TAG}` : ''}${endsMorph ? ` ${MORPHEME_TAG}` : ''}`;
      });
      return phones.join(isTagged ? ' ' : '');
    };
    const written = new Map(words.map((word) => [word, write(word)]));
    const lines = sentences.map(({ words, isUnsegmented }) => {
      const end = isTagged && !isUnsegmented ? ` ${WORD_TAG}` : '';
      return words.map((word) => written.get(word)).join(`${end} `) + end;
    });
    if (!readsBack(isTagged && !isPartial ? lines.slice(0, DECISIVE_LINES) : lines, sentences)) continue;
    if (spelling.note) note(spelling.note);
    return { lines, written };
  }
  if (isPartial && !sentences.every(({ isUnsegmented }) => isUnsegmented)) {
    throw new InputError(
      'Some utterances have their words marked and others do not, in a way that one corpus cannot hold. ' +
        'Import them apart, or pass --word-tier none to mark no words.',
    );
  }
  throw new InputError(
    isTagged
      ? 'These phones would not be read back as they are written. Map them to IPA with a profile.'
      : 'Written as spaced words, this corpus would not be read back as the same phones and words. Use --layout tagged.',
  );
}
