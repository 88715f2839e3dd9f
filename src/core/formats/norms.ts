import { errorAt, InputError } from '../base/errors';
import { quote } from '../base/wording';
import { findColumn, findHeader, readRows, type TextRow } from './read/rows';

/** How many children know one word. */
export interface Norm {
  readonly word: string;
  /** From 0 to 1. */
  readonly share: number;
  /** In the corpus's own phones, for a corpus that has no spellings. */
  readonly phones?: string;
}

const WORD_NAMES = ['word', 'item_definition', 'definition', 'item'];
const SHARE_NAMES = ['share', 'understands', 'produces', 'knows', 'proportion', 'percent'];
const MISSING = /^(|n\/?a|nan)$/i;

function shareColumn(header: TextRow, taken: readonly number[]): number {
  const named = SHARE_NAMES.map((name) => findColumn(header, [name])).filter((column) => column >= 0);
  const others = [...header.cells.keys()].filter((column) => header.cells[column] && !taken.includes(column));
  const candidates = named.length > 0 ? named : others;
  if (candidates.length === 1 || findColumn(header, ['share']) >= 0) return candidates[0];
  const columns =
    candidates.length > 0 ? `It could be any of: ${candidates.map((column) => header.cells[column]).join(', ')}.` : '';
  throw errorAt(
    { line: header.line, column: 0 },
    `Name one column share, for the share of children who know the word. ${columns}`.trim(),
  );
}

/** Reads a table with a column of words and one of shares, which may be percentages. Rows with no share are left out. */
export function readNorms(text: string): Norm[] {
  const rows = readRows(text);
  const top = findHeader(rows, WORD_NAMES);
  if (top < 0) throw new InputError('A table of norms needs a header with a column word, and a column share.');
  const [words, phones] = [findColumn(rows[top], WORD_NAMES), findColumn(rows[top], ['phones'])];
  const shares = shareColumn(rows[top], [words, phones]);
  const body = rows.slice(top + 1).filter(({ cells }) => cells[words] && !MISSING.test(cells[shares] ?? ''));
  const norms = body.map(({ line, cells }) => {
    if (cells.slice(rows[top].cells.length).some(Boolean))
      throw errorAt({ line, column: 0 }, 'This row has more cells than the header has names.');
    const share = Number(cells[shares].replace(',', '.').replace(/(?<=\d)\s*%$/, ''));
    if (!(share >= 0 && share <= 100))
      throw errorAt(
        { line, column: 0 },
        `A share must be from 0 to 1, or a percentage, and not ${quote(cells[shares])}.`,
      );
    return { word: cells[words], share, phones: cells[phones] || undefined };
  });
  if (norms.length === 0) throw new InputError('The table of norms has no words.');
  const arePercentages = norms.some(({ share }) => share > 1) || body.some(({ cells }) => cells[shares].endsWith('%'));
  if (
    arePercentages &&
    norms.filter(({ share }) => share > 1).length < norms.length / 2 &&
    !body[0].cells[shares].endsWith('%')
  ) {
    const { line } = body[norms.findIndex(({ share }) => share > 1)] ?? body[0];
    throw errorAt(
      { line, column: 0 },
      'This share is above 1, but most are not. If all are percentages, write % after each.',
    );
  }
  return arePercentages ? norms.map((norm) => ({ ...norm, share: norm.share / 100 })) : norms;
}
