import { arrow, dot, link, text } from '@observablehq/plot';
import { formatPercent } from '../../src/core/base/wording';
import type { LatticeView } from '../../src/core/pages/cues';
import { chart, COLOURS } from '../shared/chart';
import { h } from '../shared/dom';

/** In pixels: the width of a unit, the part of that which a boundary's arc takes, and the height of a row. */
const [UNIT, BOUNDARY, ROW] = [80, 30, 36];
const [LEFT, TOP] = [8, 40];

type Point = { readonly x: number; readonly y: number };

/** A column for each place, with the best path along the top and the other states below it, likeliest first. */
function layOut({ states, arcs }: LatticeView): Map<number, Point> {
  const beforeBoundary = new Set(arcs.filter(({ label }) => label === null).map(({ from }) => from));
  const rows: number[] = [];
  return new Map(
    states.map(({ id, place, isBest }) => {
      const row = isBest ? 0 : (rows[place] = (rows[place] ?? 0) + 1);
      const isEarly = beforeBoundary.has(id) && place > 0;
      return [id, { x: LEFT + place * UNIT - (isEarly ? BOUNDARY : 0), y: TOP + row * ROW }];
    }),
  );
}

/** The best path, and the arcs that are taken at least this often, with the states that they join. */
function withoutUnlikely(view: LatticeView, least: number): LatticeView {
  const arcs = view.arcs.filter(({ isBest, probability }) => isBest || probability >= least);
  const joined = new Set(arcs.flatMap(({ from, to }) => [from, to]));
  return { ...view, arcs, states: view.states.filter(({ id, isBest }) => isBest || joined.has(id)) };
}

export function drawLattice(whole: LatticeView, least: number): HTMLElement {
  const view = withoutUnlikely(whole, least);
  const points = layOut(view);
  const at = (state: number): Point => points.get(state) as Point;
  const states = view.states.map((state) => ({ ...state, ...at(state.id) }));
  const arcs = view.arcs.map((arc) => {
    const [from, to] = [at(arc.from), at(arc.to)];
    // Arcs that cross do so in the middle, so their costs stand nearer the lower end, where there is room.
    const along = from.y === to.y ? 0.5 : from.y > to.y ? 0.3 : 0.7;
    // An arc that skips a boundary of the best path would otherwise be hidden under it.
    const sags = !arc.isBest && from.y === TOP && to.y === TOP;
    const cost = arc.cost === null ? '∞' : (Math.round(10 * arc.cost) / 10).toFixed(1).replace('-', '−');
    return {
      ...arc,
      x1: from.x,
      y1: from.y,
      x2: to.x,
      y2: to.y,
      x: from.x + along * (to.x - from.x),
      y: from.y + along * (to.y - from.y) + (arc.isBest ? -9 : sags ? 20 : 0),
      sags,
      cost,
      title: `${arc.label ?? 'Boundary'}: cost ${cost}, taken with probability ${formatPercent(arc.probability)}%`,
    };
  });
  const width = Math.max(...states.map(({ x }) => x)) + LEFT;
  const height = Math.max(...[...states, ...arcs].map(({ y }) => y)) + 10;
  const colour = ({ isBest }: { isBest: boolean }): string => (isBest ? COLOURS.correct : COLOURS.neutral);
  const strokeWidth = ({ isBest, probability }: (typeof arcs)[number]): number => (isBest ? 3 : 0.6 + 3 * probability);
  const line = { x1: 'x1', y1: 'y1', x2: 'x2', y2: 'y2', stroke: colour, strokeWidth, title: 'title' };
  const sagging = arcs.filter(({ sags }) => sags);
  const units = arcs.filter(({ sags, label }) => !sags && label !== null);
  const boundaries = arcs.filter(({ sags, label }) => !sags && label === null);
  const costly = arcs.filter(({ isBest, cost }) => isBest || cost !== '0.0');
  const best = arcs.filter(({ isBest }) => isBest);
  const figure = chart('The lattice, with its best path marked', () => ({
    width,
    height,
    x: { type: 'identity', axis: null },
    y: { type: 'identity', axis: null },
    r: { type: 'identity' },
    color: { type: 'identity' },
    marks: [
      arrow(sagging, { ...line, bend: -25, headLength: 0 }),
      link(units, line),
      link(boundaries, { ...line, strokeDasharray: '3 2', strokeLinecap: 'butt' }),
      dot(states, { x: 'x', y: 'y', r: ({ isFinal }) => (isFinal ? 5.5 : 3), fill: colour }),
      text(costly, {
        x: 'x',
        y: 'y',
        text: 'cost',
        title: 'title',
        fontSize: 10,
        fill: 'currentColor',
        stroke: 'var(--page)',
      }),
      text(best, { x: 'x', y: 'y', dy: -17, text: ({ label }) => label ?? '|', fontSize: 15, fontWeight: 600 }),
    ],
  }));
  figure.querySelector<HTMLElement>('.chart')?.style.setProperty('width', `${width}px`);
  return h('div', { class: 'lattice scrolls', tabindex: 0, role: 'group', 'aria-label': 'Lattice' }, figure);
}

/** Zooms a drawing, and scrolls it so that a place is in sight. */
export function showPlace(drawing: HTMLElement, place: number, zoom: number): void {
  drawing.style.setProperty('--zoom', String(zoom));
  const x = zoom * (LEFT + place * UNIT);
  const isInSight = x >= drawing.scrollLeft && x + zoom * UNIT <= drawing.scrollLeft + drawing.clientWidth;
  if (!isInSight) drawing.scrollLeft = x - drawing.clientWidth / 2;
}
