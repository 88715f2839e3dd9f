import type { StudyRequests } from '../../src/core/pages/study';
import { type Block, type TableBlock, tableOf, textOf } from '../../src/core/study/report/blocks';
import { chart, COLOURS } from '../shared/chart';
import { type Child, h, hint, section } from '../shared/dom';
import { askEditor, inEditor } from '../shared/host';
import { dataTable } from '../shared/table';

export const ask = askEditor<StudyRequests>();

function renderCell(
  { rows, columns, tint = 'correct' }: TableBlock,
  row: number,
  column: number,
  isPending: boolean,
): Child {
  const cell = rows[row][column];
  if (isPending && cell === 'n/a') return h('span', { class: 'hint', title: 'No score yet' }, '…');
  if (typeof cell === 'string') return h('span', {}, cell);
  const { text, heat = 0, isBest, opens } = cell;
  const title = `Open this run: ${textOf(rows[row][0])}, ${columns[column].title}`;
  const content = isBest ? h('b', {}, text) : text;
  const element =
    inEditor && opens
      ? h('button', { class: 'plain tinted', title, onclick: () => ask('openRun', opens) }, content)
      : h('span', { class: 'tinted' }, content);
  element.style.background = `color-mix(in srgb, ${COLOURS[tint]} ${Math.round(36 * Math.max(0, heat))}%, transparent)`;
  return element;
}

function renderTable(block: TableBlock, isPending: boolean): HTMLElement {
  return dataTable(tableOf(block), {
    label: block.title,
    pageSize: 50,
    renderCell: ({ id }, column) => renderCell(block, id, column, isPending),
  });
}

/** While runs are pending, a cell with no figure may yet get one. */
export function renderBlock(block: Block, isPending = false): HTMLElement {
  const opensRuns = inEditor && 'rows' in block && block.rows.flat().some((cell) => typeof cell !== 'string');
  const content =
    'plot' in block ? chart(block.title, (width) => block.plot(width, COLOURS)) : renderTable(block, isPending);
  const element = section(
    block.title,
    hint(block.note, opensRuns && ' Click a cell to open that run on its corpus.'),
    content,
  );
  // A chart that is wider than the page scrolls, by the keyboard too.
  if ('plot' in block) content.tabIndex = 0;
  element.dataset.block = block.name;
  return element;
}
