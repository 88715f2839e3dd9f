// What the features take besides a corpus, made from the corpus's own words.
import { readFileSync, writeFileSync } from 'node:fs';
import { readCorpus } from '../src/core/corpus/read';
import { benchFile } from './harness';

const KNOWN_LINES = 200;
const LISTED_WORDS = 5000;
const TEST_PAIRS = 200;
/** Enough for that many words. */
const BYTES_READ = 2_000_000;

export interface WideInputs {
  readonly corpus: string;
  readonly known: string;
  readonly words: string;
  readonly items: string;
  readonly norms: string;
}

/** The distinct words, with spaces between their phones. */
function wordsOf(text: string): string[] {
  const { corpus, gold } = readCorpus(text);
  const spoken = Array.from(corpus.units, (unit, at) => corpus.symbols[unit] + (gold?.boundaries[at] ? '\n' : ' '));
  return [...new Set(spoken.join('').trimEnd().split('\n'))];
}

export function inputsFor(corpus: string): WideInputs {
  const lines = readFileSync(corpus).subarray(0, BYTES_READ).toString().split('\n').slice(0, -1);
  const words = wordsOf(lines.join('\n'));
  const write = (name: string, rows: readonly string[]): string => {
    writeFileSync(benchFile(name), `${rows.join('\n')}\n`);
    return benchFile(name);
  };
  const tested = words.filter((word) => word.includes(' ')).slice(0, TEST_PAIRS);
  return {
    corpus,
    known: write('wide-known.phon', lines.slice(0, KNOWN_LINES)),
    words: write('wide-words.txt', words.slice(0, LISTED_WORDS)),
    items: write('wide-items.csv', [
      'word,foil',
      ...tested.map((word) => `${word},${word.split(' ').reverse().join(' ')}`),
    ]),
    norms: write('wide-norms.csv', [
      'word,phones,understands',
      ...tested.map((word, rank) => `${word.replaceAll(' ', '')},${word},${1 / (2 + rank)}`),
    ]),
  };
}
