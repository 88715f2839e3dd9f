import { dot, line } from '@observablehq/plot';
import { formatCount, formatPercent } from '../../src/core/base/wording';
import type { CurvePoint, ThresholdFigures } from '../../src/core/evaluation/diagnostics/threshold';
import { chart, COLOURS, opening } from '../shared/chart';
import { button, field, slider, toolbar } from '../shared/controls';
import { type Child, errorNotice, fill, h, hint, later, newestOnly, section } from '../shared/dom';
import { inEditor } from '../shared/host';
import { asPercent, saveRowsLink } from '../shared/save';
import { command, type RunFeed } from './feed';

function curveChart(
  curve: readonly CurvePoint[],
  own: ThresholdFigures,
  chosen: ThresholdFigures | undefined,
  choose: (threshold: number) => void,
): Child {
  const axes = { x: 'recall', y: 'precision' };
  const drawable = <Point extends Partial<CurvePoint>>(points: readonly (Point | undefined)[]): Point[] =>
    points.filter((point): point is Point => typeof point?.precision === 'number');
  const points = drawable(curve);
  const title = ({ threshold }: CurvePoint): string => `Threshold ${threshold}`;
  return [
    chart(
      'Precision against recall of the inner boundaries, over all thresholds',
      (width) => ({
        width: Math.min(width, 480),
        height: 300,
        x: { label: 'Recall of inner boundaries (%)', domain: [0, 100], percent: true, grid: true },
        y: { label: 'Precision (%)', domain: [0, 100], percent: true, grid: true },
        marks: [
          line(points, { ...axes, stroke: COLOURS.correct }),
          dot(drawable([own]), { ...axes, r: 9, stroke: 'currentColor', strokeWidth: 1.5 }),
          dot(drawable([chosen]), { ...axes, r: 7, stroke: COLOURS.over, strokeWidth: 2.5 }),
          dot(points, {
            ...axes,
            r: 2.5,
            fill: COLOURS.correct,
            title,
            render: opening(points, ({ threshold }) => choose(threshold)),
          }),
        ],
      }),
      [
        ['Each threshold', COLOURS.correct],
        ['The run itself', 'currentColor'],
        ['Your threshold', COLOURS.over],
      ],
    ),
  ];
}

const SCORES = {
  tokenF: 'Token F',
  precision: 'Inner boundary precision',
  recall: 'Inner boundary recall',
  fscore: 'Inner boundary F',
} as const;

function figureTable(columns: readonly (readonly [string, ThresholdFigures])[]): Child {
  const row = (title: string, cellOf: (figures: ThresholdFigures) => string): HTMLElement =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, title),
      columns.map(([, figures]) => h('td', { class: 'numeric' }, cellOf(figures))),
    );
  const names = (Object.keys(SCORES) as (keyof typeof SCORES)[]).filter((name) => columns[0][1][name] !== undefined);
  const label = 'Figures at the threshold';
  const save = saveRowsLink(label, () => [
    ['Figure', ...columns.map(([title]) => title)],
    ['Words found', ...columns.map(([, { words }]) => words)],
    ...names.map((name) => [`${SCORES[name]} (%)`, ...columns.map(([, figures]) => asPercent(figures[name] ?? null))]),
  ]);
  const table = h(
    'table',
    { 'aria-label': label },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        h('td'),
        columns.map(([title]) => h('th', { scope: 'col', class: 'numeric' }, title)),
      ),
    ),
    h(
      'tbody',
      {},
      row('Words found', ({ words }) => formatCount(words)),
      names.map((name) => row(SCORES[name], (figures) => formatPercent(figures[name] ?? null))),
    ),
  );
  return [table, save];
}

/** Two decimals, unless the number has more. */
const formatThreshold = (threshold: number): string =>
  Number(threshold.toFixed(2)) === threshold ? threshold.toFixed(2) : String(Number(threshold.toPrecision(4)));

async function explorer(feed: RunFeed): Promise<Child> {
  const { has, threshold: { given, chosen } = {} } = feed.page;
  const [curve, own, ownThreshold] = await Promise.all([
    has.gold ? feed.ask('curve', null) : [],
    feed.ask('atThreshold', null),
    feed.ask('ownThreshold', given ?? 0.5),
  ]);
  const [figures, frame, readout] = [h('div'), h('div', { class: has.gold && 'curve' }), h('output')];
  const draw = newestOnly(async (threshold: number | null) => {
    try {
      const now = threshold === null ? undefined : await feed.ask('atThreshold', threshold);
      fill(
        figures,
        figureTable([['The run', own], ...(now ? [[`At ${formatThreshold(Number(threshold))}`, now] as const] : [])]),
      );
      if (has.gold) fill(frame, curveChart(curve, own, now, choose));
    } catch (error) {
      fill(figures, errorNotice(error));
    }
  });
  const tell = newestOnly(async (threshold: number | null) => void (inEditor && (await command('cutAt', threshold))));
  function show(threshold: number | null): void {
    const shown = threshold ?? ownThreshold;
    control.value = String(shown ?? 0.5);
    readout.textContent = shown === null ? 'none' : formatThreshold(shown);
    back.hidden = threshold === null;
    draw(threshold);
  }
  function choose(wanted: number | null): void {
    const threshold = wanted === ownThreshold ? null : wanted;
    show(threshold);
    tell(threshold);
  }
  const control = slider('Threshold', { min: 0, max: 1, step: 0.01, value: 0.5 }, choose);
  const back = button("Back to the run's own words", () => choose(null));
  show(chosen ?? null);
  return [
    ownThreshold === null &&
      hint('This run did not choose its words by a threshold, and no threshold gives just the same ones.'),
    toolbar(field('Threshold', control, readout), back),
    h('div', { class: 'columns' }, figures, has.gold && frame),
  ];
}

export const threshold = (feed: RunFeed): Child =>
  section(
    'Cutting wherever the confidence is above a threshold',
    hint(
      'A lower threshold gives more words, and shorter ones. ',
      inEditor && 'The marks, the other tabs and whatever you save all follow the slider. ',
      feed.page.has.gold && 'A threshold that is chosen by these scores makes a result supervised.',
    ),
    later(explorer(feed)),
  );
