import { isAnnotation } from '../corpus/annotation-header';
import type { LineState } from '../corpus/annotation-text';
import { countBelow } from '../corpus/corpus';
import { parseLine } from './line';

/** The lines that an editor lists, in order: all but the header and those with no speech, or those of them that a filter found. */
export function rowsOf(lines: readonly string[], found?: Iterable<number>): Int32Array {
  const rows = new Int32Array(lines.length);
  let count = 0;
  for (const line of found ?? lines.keys()) if (!/^\s*(?:;before|$)/.test(lines[line] ?? '')) rows[count++] = line;
  return rows.slice(count > 0 && isAnnotation(lines[rows[0]]) ? 1 : 0, count);
}

/** Most lines that are passed over need no tokenizing. */
const stateOfText = (text: string): LineState | undefined =>
  text.endsWith('|') && !text.includes(';') ? 'reviewed' : parseLine(text)?.state;

/** The listed lines after `from` that are in one of some states, going round the end. `from` itself comes last. */
export function* linesAfter(
  lines: readonly string[],
  rows: Int32Array,
  from: number,
  states: readonly LineState[],
): Generator<number, undefined> {
  const first = countBelow(rows, from + 1);
  for (let step = 0; step < rows.length; step++) {
    const line = rows[(first + step) % rows.length];
    const state = stateOfText(lines[line]);
    if (state && states.includes(state)) yield line;
  }
}

/** The next listed line after `from` that has a disputed gap, going round the end. */
export function nextDisputed(lines: readonly string[], rows: Int32Array, from: number): number | undefined {
  const isDisputed = (line: number): boolean =>
    lines[line].includes(';disputed') && stateOfText(lines[line]) === 'open';
  return rows.find((line) => line > from && isDisputed(line)) ?? rows.find((line) => line < from && isDisputed(line));
}

/** What a 0-based line of an annotation is called. The header is not counted, so it is the line's number in the corpus. */
export const labelOfLine = (line: number): string => String(line);
