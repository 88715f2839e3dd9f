/** Utterances as numbers, with nothing in them that tells where the words are. */
export interface Corpus {
  /** Each distinct unit, spelled as it was first seen, without its stress mark. */
  readonly symbols: readonly string[];
  /** All the units, as indices into `symbols`. */
  readonly units: Int32Array;
  /** Utterance u is `units[starts[u]..starts[u + 1])`, and is never empty. */
  readonly starts: Int32Array;
  /** The 0-based line that each utterance came from. */
  readonly lines: Int32Array;
  /** The number of lines in the text, blank ones included. */
  readonly lineCount: number;
  /** For each unit, an index into `STRESS_MARKS`. Absent if the text marks no stress. */
  readonly stress?: Uint8Array;
}

/** A byte per unit: 1 where a word (or a syllable) ends, and so always at the end of an utterance. */
export type Boundaries = Uint8Array;

/** A byte per utterance: 1 for those that are meant. */
export type UtteranceMask = Uint8Array;

export interface Gold {
  readonly boundaries: Boundaries;
  /** The utterances that the gold holds for, if that is not all of them. Elsewhere `boundaries` is no evidence. */
  readonly covered?: UtteranceMask;
  /** Includes the word ends. */
  readonly morphemeEnds?: Boundaries;
}

export const UNITS = ['phone', 'syllable'] as const;
export type Unit = (typeof UNITS)[number];

export const LEVELS = ['words', 'morphs'] as const;
export type Level = (typeof LEVELS)[number];

export const utteranceCount = (corpus: Pick<Corpus, 'starts'>): number => corpus.starts.length - 1;

/** The number of values in an ascending array that are below `value`. */
export function countBelow(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const utteranceOf = (corpus: Pick<Corpus, 'starts'>, position: number): number =>
  countBelow(corpus.starts, position + 1) - 1;

/** Boundaries that cut nothing. */
export function utteranceEnds({ starts }: Pick<Corpus, 'starts'>): Boundaries {
  const ends = new Uint8Array(starts[starts.length - 1]);
  for (let next = 1; next < starts.length; next++) ends[starts[next] - 1] = 1;
  return ends;
}

export function countOnes(bytes: Uint8Array, start = 0, end = bytes.length): number {
  let count = 0;
  for (let at = start; at < end; at++) count += bytes[at];
  return count;
}

/** How often each symbol occurs. */
export function countSymbols({ symbols, units }: Corpus): Int32Array {
  const counts = new Int32Array(symbols.length);
  for (let at = 0; at < units.length; at++) counts[units[at]]++;
  return counts;
}

/** `units[start..end)` as text, without stress marks. */
export function spell({ symbols, units }: Corpus, start: number, end: number): string {
  let text = '';
  for (let at = start; at < end; at++) text += symbols[units[at]];
  return text;
}

/** The utterances that are in both masks, where an absent mask means all. */
export function intersect(first?: UtteranceMask, second?: UtteranceMask): UtteranceMask | undefined {
  return first && second ? first.map((bit, utterance) => bit & second[utterance]) : (first ?? second);
}

/** The start and the end of each word, or morph, in `units[start..end)`. */
export function piecesOf(ends: Boundaries, start: number, end: number): [number, number][] {
  const pieces: [number, number][] = [];
  for (let first = start, at = start + 1; at <= end; at++) {
    if (ends[at - 1] || at === end) pieces.push([first, (first = at)]);
  }
  return pieces;
}
