import { CUES } from '../../src/core/algorithms/cues/catalogue';
import type { Column } from '../../src/core/base/table';
import { plural } from '../../src/core/base/wording';
import type { LatticeAtCursor, LatticeView } from '../../src/core/pages/cues';
import { dropdown, field, slider, toolbar } from '../shared/controls';
import { type Child, errorNotice, fill, h, hint, newestOnly } from '../shared/dom';
import { dataTable } from '../shared/table';
import { ask } from './ask';
import { drawLattice, showPlace } from './lattice-drawing';

function pathTable({ bestPaths }: LatticeView): HTMLElement {
  const columns: Column[] = [
    { title: 'Path', format: 'phones' },
    { title: 'Cost', format: 'number' },
    { title: 'Probability (%)', format: 'percent' },
  ];
  const rows = bestPaths.map(({ words, cost, probability }, id) => ({ id, cells: [words, cost, probability] }));
  return dataTable({ columns, rows }, { label: 'Best paths' });
}

function gapTable({ cues, gaps }: LatticeView): HTMLElement {
  const columns: Column[] = [
    { title: 'Gap', format: 'phones' },
    { title: 'Cut', format: 'text' },
    ...[...cues.map((name) => CUES[name].title), 'Bias'].map((title) => ({ title, format: 'number' }) as const),
  ];
  const rounded = (vote: number | string): number | string => (typeof vote === 'number' ? +vote.toFixed(2) : vote);
  const rows = gaps.map(({ text, isCut, votes }, id) => ({
    id,
    cells: [text, isCut ? 'yes' : '', ...votes.map(rounded)],
  }));
  return dataTable({ columns, rows }, { label: 'Gaps' });
}

const pathsOf = (view: LatticeView): Child => [
  h('h3', {}, 'Best paths'),
  view.gold !== undefined && h('p', {}, 'Gold: ', h('span', { class: 'phones' }, view.gold)),
  pathTable(view),
];

const gapsOf = (view: LatticeView): Child =>
  view.gaps.length > 0 && [
    h('h3', {}, 'What each cue adds at each gap'),
    hint('Log-odds for a boundary, weight included, with the other boundaries as they are.'),
    gapTable(view),
  ];

const DETAIL = [
  ['0.1', 'the likely arcs'],
  ['0.01', 'unlikely arcs too'],
  ['0', 'every arc'],
] as const;

/** The composed machine for the utterance at the cursor. */
export function latticeSection(): { element: HTMLElement; redraw(): void } {
  const [title, paths, figure, gaps] = [h('h2', {}, 'Lattice'), h('div'), h('div'), h('div')];
  let shown: LatticeAtCursor | null = null;
  let [least, zoom] = [Number(DETAIL[0][0]), 1.25];
  function follow(): void {
    const drawing = figure.querySelector<HTMLElement>('.lattice');
    if (drawing && shown) showPlace(drawing, shown.place, zoom);
  }
  function draw(): void {
    if (!shown) return;
    const { stateCount, isPartial } = shown.view;
    fill(
      figure,
      drawLattice(shown.view, least),
      hint(
        'The best path runs along the top. Numbers are costs, dashed arcs are boundaries, and thicker arcs are likelier. ',
        `The whole lattice has ${plural(stateCount, 'state')}${isPartial ? ', and only the part near the cursor is drawn' : ''}.`,
      ),
    );
    follow();
  }
  const controls = toolbar(
    dropdown('Draw', DETAIL, DETAIL[0][0], (value) => {
      least = Number(value);
      draw();
    }),
    field(
      'Zoom',
      slider('Zoom', { min: 0.5, max: 3, step: 0.25, value: zoom }, (value) => {
        zoom = value;
        follow();
      }),
    ),
  );
  const rest = h('div', { hidden: true }, h('h3', {}, 'The lattice'), controls, figure, gaps);
  const redraw = newestOnly<null>(async () => {
    const before = JSON.stringify(shown?.view);
    try {
      const lattice = (shown = await ask('lattice', null));
      title.textContent = lattice ? `Lattice of line ${lattice.line}` : 'Lattice';
      if (!lattice) fill(paths, hint('Put the cursor on an utterance that has not been edited.'));
      // Moving along a line mostly changes nothing, and must not cost the reader their place.
      else if (JSON.stringify(lattice.view) !== before) {
        fill(paths, pathsOf(lattice.view));
        fill(gaps, gapsOf(lattice.view));
        draw();
      }
    } catch (error) {
      shown = null;
      title.textContent = 'Lattice';
      fill(paths, errorNotice(error));
    }
    rest.hidden = !shown;
    follow();
  });
  return { element: h('section', {}, title, paths, rest), redraw: () => redraw(null) };
}
