import type { TextFile } from '../../base/text-file';
import { LINE_BREAK } from '../../corpus/locate';
import { asListed } from '../phonemize/phonemizer';
import type { Unknown } from './summary';
import type { WordType } from './vocabulary';

/** The file and the line of an utterance, by its index. */
type Origin = (utterance: number) => { file: TextFile; line: number };

function countUp(
  entries: readonly WordType[],
  itemsOf: (entry: WordType) => readonly string[],
): [string, WordType, number][] {
  const found = new Map<string, [string, WordType, number]>();
  for (const entry of entries) {
    for (const item of itemsOf(entry)) {
      const [, first, count] = found.get(item) ?? [item, entry, 0];
      found.set(item, [item, entry.first < first.first ? entry : first, count + entry.count]);
    }
  }
  return [...found.values()].sort((first, second) => second[2] - first[2]);
}

export function findUnknownWords(entries: readonly WordType[], originOf: Origin): Unknown[] {
  const unknown = entries.filter(({ phones, missing }) => !phones && !missing);
  // A word that opens a sentence is the same word, and one pronunciation mends both.
  const spellings = new Set(unknown.map(({ spelling }) => spelling));
  const usual = (spelling: string): string =>
    spellings.has(spelling.toLowerCase()) ? spelling.toLowerCase() : spelling;
  return countUp(unknown, ({ spelling }) => [asListed(usual(spelling))]).map(([text, { first }, count]) => {
    const { file, line } = originOf(first);
    return { text, count, file: file.name, line };
  });
}

export function findUnknownLetters(entries: readonly WordType[], originOf: Origin): Unknown[] {
  const linesOf = new Map<TextFile, string[]>();
  return countUp(entries, ({ missing }) => missing ?? []).map(([text, { first, spelling }, count]) => {
    const { file, line } = originOf(first);
    const lines = linesOf.get(file) ?? file.text.split(LINE_BREAK);
    linesOf.set(file, lines);
    // Where codes interrupt the word, or it lies on a later line of the utterance, the line must do.
    const [word, letter] = [lines[line].indexOf(spelling), spelling.toLowerCase().indexOf(text.toLowerCase())];
    return { text, count, file: file.name, line, column: word < 0 ? undefined : word + Math.max(letter, 0) };
  });
}
