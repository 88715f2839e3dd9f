import type { TextFile } from '../../base/text-file';
import { quote } from '../../base/wording';
import { headOf, LINE_BREAK } from '../../corpus/locate';
import { delimiterOf, findColumn, findHeader, readRows, type TextRow } from '../read/rows';
import { type EntryKind, kindNamed, type Script } from './headwords';
import { areSpacedPhones } from './plain';
import type { Units } from './units';

const NAMES = {
  phones: ['phones', 'segments', 'phonemes', 'ipa', 'pronunciation', 'phonetic', 'phonemic', 'transcription'],
  spelling: [
    'form',
    'word',
    'words',
    'headword',
    'lexeme',
    'lexeme form',
    'lx',
    'lemma',
    'spelling',
    'orthography',
    'morpheme',
    'morph',
    'entry',
    'citation form',
  ],
  gloss: ['gloss', 'glosses', 'ge', 'meaning', 'translation', 'definition', 'english', 'sense', 'concept'],
  kind: ['kind', 'morph type', 'type', 'pos', 'ps', 'part of speech', 'category'],
};
const FORM_NAMES = [...NAMES.spelling, ...NAMES.phones];
/** Without a header, the words are looked for in this many columns. */
const MOST_COLUMNS = 6;

/** Whether a list has columns. A corpus with tabs between its words has more on some lines than on others. */
export function isTable({ name, text }: TextFile, units?: Units): boolean {
  const head = headOf(text);
  if (/;e(?:word|syll|morph)|^\s*;juncture/.test(head)) return false;
  if (/\.[ct]sv$/i.test(name)) return true;
  const delimiter = delimiterOf(text);
  const lines = head.split(LINE_BREAK).filter((line) => line.trim() !== '');
  if (!delimiter || units?.alphabet.includes(delimiter)) return false;
  const rows = lines.map((line) => ({ line: 0, cells: line.trim().split(delimiter) }));
  if (
    findHeader(
      rows.filter(({ cells }) => cells.length > 1),
      FORM_NAMES,
    ) >= 0
  )
    return true;
  const width = rows.map(({ cells }) => cells.length).sort((first, second) => first - second)[rows.length >> 1];
  const isRegular = rows.filter(({ cells }) => cells.length === width).length >= 0.8 * rows.length;
  return rows.length > 1 && width > 1 && isRegular && !areSpacedPhones(lines, units);
}

/** Spreadsheets put an apostrophe before text that looks like a formula, as a suffix does. R writes NA for nothing. */
const cellOf = ({ cells }: TextRow, column: number): string => (cells[column] ?? '').replace(/^'(?=[-=+@])|^NA$/, '');

const kindOf = (cell: string): EntryKind | undefined => (cell === 'stem' ? cell : kindNamed(cell));

/** Each column of a CSV or TSV file that may hold its words. */
export function readWordTable(text: string, units?: Units): Script[] {
  const rows = readRows(text);
  // A title may be one of the names too, but it has no cell beside it.
  const isWide = rows.slice(0, 50).filter(({ cells }) => cells[1]).length > Math.min(rows.length, 50) / 2;
  const opening = rows.slice(0, 20).filter(({ cells }, at) => (isWide ? cells.filter(Boolean).length > 1 : at < 3));
  const header: TextRow | undefined =
    opening[findHeader(opening, FORM_NAMES)] ?? opening[findHeader(opening.slice(0, 1), NAMES.gloss.slice(0, 6))];
  const body = rows
    .slice(header ? rows.indexOf(header) + 1 : 0)
    .filter(({ cells }) => cells.join() !== header?.cells.join());
  const sample = body.slice(0, 500);
  const find = (names: readonly string[]): number => (header ? findColumn(header, names) : -1);
  const hasLetters = (column: number): boolean =>
    sample.filter((row) => /\p{L}/u.test(cellOf(row, column))).length >
    sample.filter((row) => cellOf(row, column)).length / 2;
  const [glosses, kinds] = [find(NAMES.gloss), find(NAMES.kind)];
  const named = [...new Set([...NAMES.phones, ...NAMES.spelling].map((name) => find([name])))].filter((at) => at >= 0);
  const others = [...Array(MOST_COLUMNS).keys()].filter((at) => at !== glosses && at !== kinds && hasLetters(at));
  const columnsOf = (column: number): string[] => sample.map((row) => cellOf(row, column));

  return (named.length > 0 ? named : others).map((column) => {
    const gloss = header
      ? glosses
      : (others.find((at) => at !== column && !areSpacedPhones(columnsOf(at), units)) ?? -1);
    const isPhonetic = NAMES.phones.some((name) => find([name]) === column);
    const spellings = isPhonetic ? find(NAMES.spelling) : -1;
    const headwords = body.map((row) => ({
      line: row.line,
      written: cellOf(row, spellings) || undefined,
      spelling: cellOf(row, column),
      kind: kindOf(cellOf(row, kinds)),
      gloss: cellOf(row, gloss) || undefined,
    }));
    const isNamedSpaced =
      column === find(NAMES.phones.slice(0, 3)) && columnsOf(column).some((cell) => cell.includes(' '));
    const name = header ? `the column ${quote(header.cells[column] ?? '')}` : `column ${column + 1}`;
    return {
      name,
      key: header?.cells[column] ?? String(column + 1),
      isPhonetic,
      isSpaced: isNamedSpaced || areSpacedPhones(columnsOf(column), units),
      headwords,
    };
  });
}
