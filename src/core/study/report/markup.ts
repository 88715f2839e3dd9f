import { alignRows, padColumns } from '../../base/align';
import { isNumeric } from '../../base/table';
import type { StudyResults } from '../results';
import { type ReportCell, describeCoverage, supervisionMarks, type TableBlock, textOf, viewOf } from './blocks';
import { scoresTable } from './paper-tables';

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');

/** Users' text as Markdown that shows just that text. The colon and the at sign would start links. */
export const escapeMarkdown = (text: string): string =>
  oneLine(text).replace(/[\\`*_[\]<>|~$#@^{}]|&(?! )|:(?=\S)|(?<=www)\./gi, '\\$&');

const LATEX_NAMES: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\texttt{\\char34}',
  '`': '\\textasciigrave{}',
  '–': '--',
  '−': '$-$',
  // After the end of a row, these would be read as its options.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
};

const escapeLatex = (text: string): string =>
  oneLine(text).replace(/[\\~^<>|"`–−[\]*&%$#_{}]|-(?=-)|^-(?=\d)/g, (character, at: number, whole: string) => {
    if (character === '-') return whole[at + 1] === '-' ? '-{}' : '$-$';
    return LATEX_NAMES[character] ?? `\\${character}`;
  });

const isBest = (cell: ReportCell): boolean => typeof cell !== 'string' && cell.isBest === true;

export function tableAsMarkdown(table: TableBlock): string {
  const show = (cell: ReportCell): string => (isBest(cell) ? `**${textOf(cell)}**` : escapeMarkdown(textOf(cell)));
  const isRight = (at: number): boolean => isNumeric(table.columns[at]);
  // Columns are padded, so that it reads as plain text too.
  const [head, dashes, ...body] = padColumns(
    [table.columns.map(({ title }) => title), table.columns.map(() => '---'), ...table.rows].map((row) =>
      row.map(show),
    ),
    { isRight },
  );
  const rule = dashes.map(({ length }, at) => '-'.repeat(length - 1) + (isRight(at) ? ':' : '-'));
  const lines = [head, rule, ...body].map((row) => `| ${row.join(' | ')} |`).join('\n');
  return `${[`### ${escapeMarkdown(table.title)}`, lines, escapeMarkdown(table.note)].filter(Boolean).join('\n\n')}\n`;
}

/** The table of every score, for a terminal. */
export function summaryAsText(results: StudyResults): string {
  const table = scoresTable(viewOf(results));
  const lines = alignRows(
    [table.columns.map(({ title }) => title), ...table.rows].map((row) => row.map(textOf).map(oneLine)),
  );
  return [table.title, ...lines, supervisionMarks(results).note, oneLine(describeCoverage(results))]
    .filter(Boolean)
    .join('\n');
}

const ROWS_ON_A_PAGE = 40;

export function tableAsLatex({ name, title, note, columns, rows }: TableBlock): string {
  const show = (cell: ReportCell): string => (isBest(cell) ? `\\textbf{${textOf(cell)}}` : escapeLatex(textOf(cell)));
  const line = (cells: readonly ReportCell[]): string => `${cells.map(show).join(' & ')} \\\\`;
  const alignment = columns.map((column) => (isNumeric(column) ? 'r' : 'l')).join('');
  const caption = `\\caption{${escapeLatex(`${title.replace(/[^?]$/, '$&.')} ${note}`.trim())}}\\label{tab:${name}}`;
  const head = ['\\toprule', line(columns.map((column) => column.title)), '\\midrule'];
  const body = [...rows.map(line), '\\bottomrule'];
  const lines =
    rows.length > ROWS_ON_A_PAGE
      ? [
          '% Needs \\usepackage{booktabs,longtable}',
          `\\begin{longtable}{${alignment}}`,
          `${caption} \\\\`,
          ...head,
          '\\endfirsthead',
          ...head,
          '\\endhead',
          ...body,
          '\\end{longtable}',
        ]
      : [
          '% Needs \\usepackage{booktabs,graphicx}',
          '\\begin{table}',
          '\\centering',
          caption,
          '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
          `\\begin{tabular}{${alignment}}`,
          ...head,
          ...body,
          '\\end{tabular}}',
          '\\end{table}',
        ];
  return `${lines.join('\n')}\n`;
}
