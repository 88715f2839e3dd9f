import type { Cell, Table } from '../../src/core/base/table';
import { toCsv } from '../../src/core/formats/csv';
import type { SharedRequests } from '../../src/core/pages/protocol';
import { h } from './dom';
import { askEditor, inEditor } from './host';

/** The editor asks where to put the file. A saved page downloads it. */
function saveFile(label: string, extension: 'csv' | 'svg', text: string): void {
  const name =
    label
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 8)
      .join('-') ?? 'figure';
  if (inEditor) return void askEditor<SharedRequests>()('saveFile', { name, extension, text });
  const href = URL.createObjectURL(new Blob([text]));
  h('a', { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveLink(label: string, extension: 'csv' | 'svg', textOf: () => string | Promise<string>): HTMLElement {
  const title = `Save as ${extension.toUpperCase()}`;
  const onclick = async (): Promise<void> => saveFile(label, extension, await textOf());
  return h('button', { class: 'plain save', 'aria-label': `${title}: ${label}`, onclick }, title);
}

type Rows = readonly (readonly Cell[])[];

/** For what is not drawn from a `Table`. The first row has the titles. */
export const saveRowsLink = (label: string, rowsOf: () => Rows | Promise<Rows>): HTMLElement =>
  saveLink(label, 'csv', async () => toCsv(await rowsOf()));

/** A fraction as a saved table has it: a percentage, unrounded. */
export const asPercent = (fraction: number | null): number | null =>
  fraction === null ? null : Number((100 * fraction).toPrecision(12));

/** With its numbers unrounded, and its percentages as the page gives them. */
export const csvOf = ({ columns, rows }: Table): string =>
  toCsv([
    columns.map(({ title }) => title),
    ...rows.map(({ cells }) =>
      columns.map(({ format }, at) => {
        const cell = cells[at];
        return format === 'percent' && typeof cell === 'number' ? asPercent(cell) : cell;
      }),
    ),
  ]);
