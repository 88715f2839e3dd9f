import { CsvError, parse } from 'csv-parse/sync';
import { errorAt } from '../../base/errors';
import { headOf, LINE_BREAK } from '../../corpus/locate';

export interface TextRow {
  /** The 0-based line where it begins. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The delimiter on most of the opening lines, where a tie goes to the one that text is least likely to hold. */
export function delimiterOf(text: string): string | undefined {
  const lines = headOf(text)
    .replace(/(?<=^|[\t,;])"[^"]*(?:""[^"]*)*"(?=$|[\t,;])/gm, '')
    .split(LINE_BREAK, 50);
  const [best] = ['\t', ';', ',']
    .map((delimiter) => ({ delimiter, count: lines.filter((line) => line.includes(delimiter)).length }))
    .sort((first, second) => second.count - first.count);
  return best.count > 0 ? best.delimiter : undefined;
}

/** Spreadsheets quote the cells of tab-separated files. Most other programs don't, and then a quote is just text. */
const hasOnlyQuotedCells = (text: string): boolean =>
  !/(?:^|\t)"/m.test(text.replace(/(?<=^|\t)"[^"\t]*(?:""[^"\t]*)*"(?=$|\t)/gm, ''));

/** The rows of a CSV or TSV file that are not blank, with their cells trimmed. */
export function readRows(text: string, delimiter = delimiterOf(text) ?? ','): TextRow[] {
  const rows: TextRow[] = [];
  let line = 0;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\n', '\r\n', '\r'],
      quote: delimiter !== '\t' || hasOnlyQuotedCells(text) ? '"' : false,
      ltrim: delimiter !== '\t',
      relax_quotes: true,
      relax_column_count: true,
      on_record: (record: string[]) => {
        const cells = record.map((cell) => cell.trim());
        if (cells.some((cell) => cell !== '')) rows.push({ line, cells });
        line++;
        for (const cell of record) if (/[\r\n]/.test(cell)) line += cell.split(LINE_BREAK).length - 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw errorAt({ line, column: 0 }, 'A quoted cell in this row is not closed where the cell ends.');
  }
  return rows;
}

/** A column's name without its case, spaces and punctuation. */
export const columnKey = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The index of the first of the names that the header has, or -1. */
export function findColumn(header: TextRow, names: readonly string[]): number {
  const keys = header.cells.map(columnKey);
  return names.map((name) => keys.indexOf(columnKey(name))).find((index) => index >= 0) ?? -1;
}

/** Titles and comments may stand above a header. */
export const findHeader = (rows: readonly TextRow[], names: readonly string[]): number =>
  rows.slice(0, 20).findIndex((row) => findColumn(row, names) >= 0);
