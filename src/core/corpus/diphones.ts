import { doubled, PairTable } from '../base/pair-table';
import { type Corpus, utteranceCount } from './corpus';

/** Pairs of neighbouring units, as plain data. A pair's id is its index in both arrays. */
export interface PairList {
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
}

export const listPairs = ({ firsts, seconds, size }: PairTable): PairList => ({
  firsts: firsts.slice(0, size),
  seconds: seconds.slice(0, size),
});

export function pairTableOf({ firsts, seconds }: PairList): PairTable {
  const table = new PairTable();
  firsts.forEach((first, pair) => table.intern(first, seconds[pair]));
  return table;
}

/** A pair's id, or -1. It searches, which is quick enough to explain one gap. */
export const findPair = ({ firsts, seconds }: PairList, first: number, second: number): number =>
  firsts.findIndex((unit, id) => unit === first && seconds[id] === second);

export interface Diphones {
  readonly pairs: PairTable;
  /** For each unit, the id of the pair that it makes with the next one, or -1 at the end of an utterance. */
  readonly pairAt: Int32Array;
  /** How often each pair occurs. Longer than the table. */
  readonly counts: Int32Array;
}

/** For the first so many symbols (a power of two), a square table of the pairs' ids saves hashing. */
const MOST_TABULATED = 256;

/** Numbers and counts the pairs inside utterances. Pass another corpus's table to go on with its numbering. */
export function indexDiphones(corpus: Corpus, pairs = new PairTable()): Diphones {
  const { units, starts } = corpus;
  const pairAt = new Int32Array(units.length);
  const table = new Int32Array(MOST_TABULATED ** 2).fill(-1);
  let counts = new Int32Array(pairs.size + 256);
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const last = starts[utterance + 1] - 1;
    for (let at = starts[utterance]; at < last; at++) {
      const first = units[at];
      const second = units[at + 1];
      const cell = (first | second) < MOST_TABULATED ? first * MOST_TABULATED + second : -1;
      let pair = cell < 0 ? -1 : table[cell];
      if (pair < 0) {
        pair = pairs.intern(first, second);
        if (cell >= 0) table[cell] = pair;
        if (pair === counts.length) counts = doubled(counts);
      }
      pairAt[at] = pair;
      counts[pair]++;
    }
    pairAt[last] = -1;
  }
  return { pairs, pairAt, counts };
}
