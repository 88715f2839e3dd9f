import { cell, type PlotOptions, text } from '@observablehq/plot';
import { plural } from '../../base/wording';
import { completeConditions, correlateRankings } from '../summary';
import { type Block, describeScore, figures, type Palette, twoDecimals, type View, words } from './blocks';
import { labelWidth, legendMarks, shorten } from './facets';
import { describeBasis } from './paper-tables';

/** In pixels: a cell with room for its figure, the largest cell, and a row with room for its name. */
const [ROOMY, LARGEST, LOWEST] = [32, 56, 14];

/** Always fits the width. Where the cells get too small, they lose their figures, and the columns go by number. */
function heatMap(names: readonly string[], matrix: (number | null)[][], width: number, palette: Palette): PlotOptions {
  const isRoomy = (width - labelWidth(names) - 8) / names.length >= ROOMY;
  const labels = names.map((name, at) => (isRoomy ? shorten(name) : `${shorten(name)}  ${at + 1}`));
  const margin = labelWidth(labels);
  const side = Math.max(3, Math.min(LARGEST, (width - margin - 8) / names.length));
  const [across, below] = [side * names.length, isRoomy ? 0.75 * margin + 4 : 24];
  const colourOf = (value: number): string => (value < 0 ? palette.over : palette.under);
  const opacityOf = (value: number): number => 0.05 + 0.55 * Math.abs(value);
  const steps = [-1, -0.5, 0, 0.5, 1].map((value) => ({
    title: `ρ = ${value}`,
    colour: colourOf(value),
    opacity: opacityOf(value),
    sign: '█',
  }));
  const key = legendMarks(steps, width, margin, 4);
  const cells = matrix.flatMap((row, y) => row.map((value, x) => ({ x, y, value })));
  const axis = { type: 'band', label: null, tickSize: 0 } as const;
  const numbered = [...names.keys()].filter((at) => at % Math.ceil(20 / side) === 0);
  return {
    width: Math.max(width, margin + across + 8),
    height: Math.max(side, LOWEST) * names.length + below + 8 + key.height,
    marginLeft: margin,
    marginBottom: below,
    marginTop: 8 + key.height,
    marginRight: Math.max(8, width - margin - across),
    padding: 0.04,
    round: false,
    x: isRoomy
      ? { ...axis, tickFormat: (at: number) => labels[at], tickRotate: -45 }
      : { ...axis, tickFormat: (at: number) => at + 1, ticks: numbered },
    y: { ...axis, tickFormat: (at: number) => labels[at] },
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    marks: [
      cell(cells, {
        x: 'x',
        y: 'y',
        fill: ({ x, y, value }) => (x === y || value === null ? palette.neutral : colourOf(value)),
        fillOpacity: ({ x, y, value }) => (x === y || value === null ? 0.15 : opacityOf(value)),
      }),
      text(isRoomy ? cells : [], { x: 'x', y: 'y', text: ({ value }) => twoDecimals(value) }),
      ...key.marks,
    ],
  };
}

/** Figure 1 of the paper, as a chart and as a table. */
export function rankingBlocks(view: View): Block[] {
  const { matrix, median } = correlateRankings(view.grid);
  if (median === null) return [];
  const names = view.grid.corpora.map(({ name }) => name);
  const ranked = plural(completeConditions(view.grid).length, 'algorithm');
  const note = `Spearman's correlation between the rankings of ${ranked} by ${describeScore(view.score)}, baselines included. The median over the pairs of corpora is ${median.toFixed(3)}.${describeBasis(view)}`;
  return [
    {
      name: 'figure-1-rankings',
      title: `How alike the corpora rank the algorithms by ${describeScore(view.score)} (median ${twoDecimals(median)})`,
      note: `${note} The diagonal is left blank.`,
      plot: (width, palette) => heatMap(names, matrix, width, palette),
    },
    {
      name: 'rankings',
      title: 'The correlations as a table',
      note: `The median is ${median.toFixed(3)}.`,
      columns: [words('Corpus'), ...names.map(figures)],
      rows: matrix.map((row, corpus) => [names[corpus], ...row.map(twoDecimals)]),
    },
  ];
}
