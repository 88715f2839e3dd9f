import { isAnnotation } from '../../corpus/annotation-header';
import type { Corpus } from '../../corpus/corpus';
import { LINE_BREAK } from '../../corpus/locate';
import { readCorpus } from '../../corpus/read';
import { hashText, skeletonOf, type SourceRecord, type Sources } from './sources';

function countKeys(keys: readonly number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Matches a stretch of lines with a stretch of records, if those that are equally many in both are in one order. */
function matchStretch(now: readonly number[], then: readonly number[]): [number, number][] {
  const [countsNow, countsThen] = [countKeys(now), countKeys(then)];
  const steady = (keys: readonly number[]): number[] =>
    keys.flatMap((key, index) => (countsNow.get(key) === countsThen.get(key) ? index : []));
  const [lines, records] = [steady(now), steady(then)];
  const isInOrder = lines.every((line, index) => now[line] === then[records[index]]);
  return isInOrder ? lines.map((line, index) => [line, records[index]]) : [];
}

/**
 * For each utterance of a corpus that may have been edited, the index of its record, or -1 where that is not certain.
 * A line that occurs once, now as then, is known wherever it has moved. A repeated line is known only by its place
 * between two such lines that were neighbours then too, and only if no copy of it has come or gone there.
 */
function matchRecords(now: readonly number[], { records }: Sources): Int32Array {
  const then = records.map(({ key }) => key);
  if (now.length === then.length && now.every((key, index) => key === then[index])) {
    return Int32Array.from(now.keys());
  }
  const [countsNow, countsThen] = [countKeys(now), countKeys(then)];
  // Another corpus has a few lines in common with this one by chance.
  if (2 * now.filter((key) => countsThen.has(key)).length < now.length) return new Int32Array(now.length).fill(-1);
  const isUnique = (key: number): boolean => countsNow.get(key) === 1 && countsThen.get(key) === 1;
  const anchors = then.flatMap((key, index) => (isUnique(key) ? index : []));
  const rankOf = new Map(anchors.map((record, rank) => [then[record], rank]));
  const matches = new Int32Array(now.length).fill(-1);
  let [lastLine, lastRank] = [-1, -1];
  for (let line = 0; line <= now.length; line++) {
    const rank = line === now.length ? anchors.length : rankOf.get(now[line]);
    if (rank === undefined) continue;
    if (line < now.length) matches[line] = anchors[rank];
    if (rank === lastRank + 1 && line > lastLine + 1) {
      const first = lastRank < 0 ? 0 : anchors[lastRank] + 1;
      const pairs = matchStretch(now.slice(lastLine + 1, line), then.slice(first, anchors[rank]));
      for (const [offset, record] of pairs) matches[lastLine + 1 + offset] = first + record;
    }
    [lastLine, lastRank] = [line, rank];
  }
  return matches;
}

/** Gives corrected lines the records between those of their neighbours, where as many lie there as lines do. */
function matchCorrected(matches: Int32Array, recordCount: number): void {
  if (!matches.some((record) => record >= 0)) return;
  const isTaken = new Set(matches);
  for (let line = 0, last = -1; line <= matches.length; line++) {
    if (matches[line] === -1) continue;
    const [first, count] = [last < 0 ? 0 : matches[last] + 1, line - last - 1];
    const free = Array.from({ length: count }, (_, at) => first + at);
    if ((matches[line] ?? recordCount) === first + count && !free.some((record) => isTaken.has(record)))
      matches.set(free, last + 1);
    last = line;
  }
}

export function keysOf({ symbols, units, starts }: Corpus): number[] {
  const skeletons = symbols.map(skeletonOf);
  return Array.from(starts.subarray(1), (end, utterance) => {
    let key = hashText('');
    for (let at = starts[utterance]; at < end; at++) key = hashText(skeletons[units[at]], key);
    return key;
  });
}

/**
 * For each of a corpus's keys, the index of its record, or -1 where that is not certain. Annotators correct phones
 * but add and remove no lines, so in an annotation a changed line is known by its place.
 */
export function recordsOf(keys: readonly number[], sources: Sources, isAnnotation: boolean): Int32Array {
  const matches = matchRecords(keys, sources);
  if (isAnnotation) matchCorrected(matches, sources.records.length);
  return matches;
}

export interface LineOrigin {
  /** If not, the candidates are all the utterances that had the same phones, which may be none. */
  readonly isCertain: boolean;
  readonly candidates: readonly SourceRecord[];
}

/** A plain corpus need not be free of errors for this. An annotation's notes and flags take its reader to tell. */
function keyedLines(text: string): { keys: number[]; lines: ArrayLike<number> } {
  if (isAnnotation(text)) {
    const { corpus } = readCorpus(text);
    return { keys: keysOf(corpus), lines: corpus.lines };
  }
  const skeletons = text.split(LINE_BREAK).map(skeletonOf);
  const lines = skeletons.flatMap((skeleton, line) => (skeleton ? line : []));
  return { keys: lines.map((line) => hashText(skeletons[line])), lines };
}

/** Where a 0-based line of a corpus's text came from. A blank line has no trace. */
export function traceLine(text: string, line: number, sources: Sources): LineOrigin | undefined {
  const { keys, lines } = keyedLines(text);
  const utterance = Array.from(lines).indexOf(line);
  if (utterance < 0) return undefined;
  const record = sources.records[recordsOf(keys, sources, isAnnotation(text))[utterance]];
  if (record) return { isCertain: true, candidates: [record] };
  return { isCertain: false, candidates: sources.records.filter(({ key }) => key === keys[utterance]) };
}
