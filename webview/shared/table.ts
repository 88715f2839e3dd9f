import {
  type Cell,
  type Column,
  isNumeric,
  pageOf,
  type PageQuery,
  type Row,
  type Table,
  type TablePage,
} from '../../src/core/base/table';
import { formatCount, formatNumber, formatPercent } from '../../src/core/base/wording';
import { columnGrouper } from './column-groups';
import { type Child, h } from './dom';
import { pager } from './pager';
import { csvOf, saveLink, saveRowsLink } from './save';

export interface TableOptions {
  /** What the rows are, for screen readers. */
  readonly label: string;
  readonly pageSize?: number;
  /** Makes each row something to click, or to press Enter on. */
  readonly onOpen?: (row: Row) => void;
  /** Draws a cell in place of its plain text, unless it gives undefined. */
  readonly renderCell?: (row: Row, column: number) => Child;
}

function formatCell(cell: Cell, { format }: Column): string {
  if (typeof cell === 'string') return cell;
  if (cell === null) return 'n/a';
  if (format === 'percent') return formatPercent(cell);
  return format === 'count'
    ? formatCount(cell)
    : Math.abs(cell) >= 100
      ? formatCount(Math.round(cell))
      : formatNumber(cell);
}

function headRow(
  columns: readonly Column[],
  shown: readonly number[],
  { sort }: PageQuery,
  change: (part: Partial<PageQuery>) => void,
): HTMLElement {
  const heads = shown.map((index) => {
    const column = columns[index];
    const isSorted = sort?.column === index;
    const descending = isSorted ? !sort.descending : isNumeric(column);
    const onclick = (): void => change({ sort: { column: index, descending } });
    return h(
      'th',
      {
        scope: 'col',
        class: isNumeric(column) && 'numeric',
        'aria-sort': isSorted && (sort.descending ? 'descending' : 'ascending'),
      },
      h('button', { class: 'plain', title: column.help, 'data-key': `sort-${index}`, onclick }, column.title),
    );
  });
  return h('tr', {}, heads);
}

function bodyRow(
  row: Row,
  columns: readonly Column[],
  shown: readonly number[],
  { onOpen, renderCell }: TableOptions,
): HTMLElement {
  const cells = shown.map((index) => {
    const column = columns[index];
    const text = renderCell?.(row, index) ?? formatCell(row.cells[index], column);
    const content: Child = index === 0 && onOpen ? h('button', { class: 'plain' }, text) : text;
    return h('td', { class: isNumeric(column) ? 'numeric' : column.format }, content);
  });
  return h('tr', onOpen ? { class: 'opens', onclick: () => onOpen(row) } : {}, cells);
}

/** A table that can be searched, sorted and paged: one that is at hand, or one that is fetched a page at a time. */
export function dataTable(
  source: Table | ((query: PageQuery) => Promise<TablePage>),
  options: TableOptions,
): HTMLElement {
  const inGroups = columnGrouper();
  return pager<TablePage>({
    label: options.label,
    pageSize: options.pageSize ?? 20,
    fetch: typeof source === 'function' ? source : (query) => pageOf(source, query),
    footer: (fetchAll) => saveLink(options.label, 'csv', async () => csvOf(await fetchAll())),
    render(page, query, change) {
      const { columns, rows } = page;
      // The text before the first figure says what a row is about.
      const keys = Math.max(1, columns.findIndex(isNumeric));
      return inGroups(columns.length, keys, (shown) =>
        h(
          'table',
          { 'aria-label': options.label },
          h('thead', {}, headRow(columns, shown, query, change)),
          h(
            'tbody',
            {},
            rows.map((row) => bodyRow(row, columns, shown, options)),
          ),
        ),
      );
    },
  });
}

/** Names beside their values, and what each means. */
export const factList = (
  label: string,
  facts: readonly (readonly [name: string, value: string, help?: string])[],
): Child => [
  h(
    'dl',
    { class: 'facts' },
    facts.map(([name, value, help]) => [h('dt', { title: help }, name), h('dd', {}, value)]),
  ),
  saveRowsLink(label, () => [['Name', 'Value'], ...facts.map(([name, value]) => [name, value])]),
];
