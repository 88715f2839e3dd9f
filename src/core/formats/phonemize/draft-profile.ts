import { InputError } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { readTranscript } from '../read/read-transcript';
import { ImportTally } from '../read/tally';
import { APOSTROPHES, wordSplitter } from '../read/text';
import type { TranscriptOptions } from '../read/transcript';
import { casingOf, foldCase, withoutJoints } from './phonemizer';

const codePointsOf = (letter: string): string =>
  [...letter].map((mark) => `U+${(mark.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`).join(' ');

/** A spreadsheet would take a cell that begins with one of these for a formula, unless a space comes first. */
const asText = (cell: string): string => (/^[=+@-]/.test(cell) ? ` ${cell}` : cell);

/** A profile of the transcripts' letters, the most frequent first, in which each stands for itself. */
export function draftProfile(
  files: readonly TextFile[],
  options: TranscriptOptions & { readonly language?: string } = {},
): string {
  const context = { options, tally: new ImportTally(options.speakers), splitWords: wordSplitter() };
  const words = new Map<string, number>();
  for (const file of files) {
    const guess = /[ıİ]/.test(file.text) ? 'turkic' : 'usual';
    for (const utterance of readTranscript(file, context)) {
      const casing = casingOf(options.language ?? utterance.language) ?? guess;
      const labels = utterance.phones?.words;
      for (const word of labels ?? utterance.words) {
        const spelling = withoutJoints(word).normalize();
        // A tab in front marks a phone tier's label, which is one grapheme however long it is.
        const key = labels ? `\t${spelling}` : utterance.isPhonetic ? spelling : foldCase(spelling, casing);
        words.set(key, (words.get(key) ?? 0) + 1);
      }
    }
  }
  const letters = new Map<string, { count: number; examples: string[] }>();
  for (const [word, count] of [...words].sort((first, second) => second[1] - first[1])) {
    for (const letter of word.match(word.startsWith('\t') ? /\S+/g : /\P{M}\p{M}*/gu) ?? []) {
      const row = letters.get(letter) ?? { count: 0, examples: [] };
      letters.set(letter, row);
      row.count += count;
      if (row.examples.length < 3 && !row.examples.includes(word) && word[0] !== '\t') row.examples.push(word);
    }
  }
  if (letters.size === 0) throw new InputError('There are no words to draft a profile from.');
  const rows = [...letters]
    .sort((first, second) => second[1].count - first[1].count)
    .map(([letter, { count, examples }]) => {
      const phones = /^[-‐‑\u200C]$/.test(letter) || (letter !== 'ʼ' && APOSTROPHES.includes(letter)) ? 'NULL' : letter;
      return [letter, phones, String(count), codePointsOf(letter), examples.join(' ')].map(asText).join('\t');
    });
  return ['Grapheme\tIPA\tFrequency\tCodepoints\tExamples', ...rows, ''].join('\n');
}
