import { LINE_BREAK } from '../corpus/locate';
import { linesAfter, rowsOf } from './rows';

/** In UTF-16 units. A page takes in a piece of this size between two keys. */
const PIECE = 1_000_000;
/** More than anyone gets through while the other pieces come. */
const LINES_TO_GO_ON_WITH = 200;

/** Where the first piece of a text ends, which is after a line break. */
export const endOfPiece = (text: string): number => text.indexOf('\n', PIECE) + 1 || text.length;

/**
 * How much of an annotation its editor needs before it shows: the first piece, if the work goes on there, or else all.
 * `caret` is the 0-based line where the editor was last left.
 */
export function endOfOpening(text: string, caret: number): number {
  const end = endOfPiece(text);
  // An adjudication begins at its first disputed line, wherever that is.
  if (end === text.length || text.includes(';disputed')) return text.length;
  const lines = text.slice(0, end).split(LINE_BREAK);
  let ahead = 0;
  for (const line of linesAfter(lines, rowsOf(lines), caret, ['open'])) {
    if (line <= caret) break;
    if (++ahead === LINES_TO_GO_ON_WITH) return end;
  }
  return text.length;
}
