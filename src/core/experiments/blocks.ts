import { axisX, dot, gridY, line, ruleX, ruleY, text } from '@observablehq/plot';
import { formatPercent } from '../base/wording';
import { type Block, type ChartBlock, figures, type TableBlock, words } from '../study/report/blocks';
import { wrapFacets } from '../study/report/facets';
import type { ExperimentResults } from './experiment';
import {
  describeCorrelation,
  describeExperimentMethod,
  describeStar,
  hasCorrelations,
  hasPeople,
  rowsOf,
} from './experiment-report';
import type { ProbeResult } from './probe';
import { describeAverage, describeItemScore, itemNames } from './probe-report';

export function experimentChart(results: ExperimentResults): ChartBlock {
  const { conditions, models, varies } = results;
  const points = models.flatMap(({ choices }, facet) =>
    choices.map(({ mean, standardError }, at) => {
      const [value, error, people] = [100 * mean, 100 * (standardError ?? 0), 100 * (conditions[at].people ?? NaN)];
      return { facet, at, value, low: value - error, high: value + error, people };
    }),
  );
  const correlations = hasCorrelations(results)
    ? models.map((model, facet) => ({ facet, r: `r = ${describeCorrelation(model)}` }))
    : [];
  return {
    name: 'choices',
    title: hasPeople(results) ? 'Each model against people' : 'How often each model chooses the word',
    note: [
      'The bars are standard errors over the simulated participants, and the dotted line is chance.',
      describeStar(results),
      results.note,
    ]
      .filter(Boolean)
      .join(' '),
    plot(width, palette) {
      const legend = [
        { title: 'Model', colour: palette.under, sign: '●' },
        ...(hasPeople(results) ? [{ title: 'People', colour: palette.over, sign: '■' }] : []),
      ];
      const titles = models.map(({ label }) => label);
      const { place, options, marks } = wrapFacets({
        titles,
        width,
        marginLeft: 48,
        leastWidth: 210,
        facetHeight: 150,
        legend,
      });
      const across = { ...place, x: 'at' };
      return {
        ...options,
        x: { type: 'point', domain: [...conditions.keys()], padding: 0.4 },
        y: {
          domain: [Math.min(40, ...points.flatMap(({ low, people }) => [low, people]).filter(Number.isFinite)), 100],
          label: 'Word chosen (%)',
          labelAnchor: 'center',
          labelArrow: false,
          ticks: 4,
        },
        marks: [
          gridY({ ticks: 4 }),
          axisX({ label: varies, facetAnchor: null, tickSize: 3, tickFormat: (at: number) => conditions[at].name }),
          ruleY([50], { strokeDasharray: '1 3' }),
          line(points, { ...across, y: 'people', stroke: palette.over, strokeDasharray: '4 3' }),
          dot(points, { ...across, y: 'people', fill: palette.over, symbol: 'square', r: 3 }),
          line(points, { ...across, y: 'value', stroke: palette.under }),
          ruleX(points, { ...across, y1: 'low', y2: 'high', stroke: palette.under }),
          dot(points, {
            ...across,
            y: 'value',
            fill: palette.under,
            r: 3,
            title: ({ value }) => `${value.toFixed(1)}%`,
          }),
          text(correlations, { ...place, text: 'r', frameAnchor: 'bottom-left', dx: 6, dy: -5, fontWeight: 600 }),
          ...marks,
        ],
      };
    },
  };
}

export function experimentBlocks(results: ExperimentResults): Block[] {
  const [[first, ...names], ...rows] = rowsOf(results);
  return [
    experimentChart(results),
    {
      name: 'choices',
      title: 'The choices as a table',
      note: describeExperimentMethod(results),
      columns: [words(first), ...names.map(figures)],
      rows,
    },
  ];
}

export function probeBlocks(result: ProbeResult): TableBlock[] {
  const { items, rows, kinds } = result;
  const names = itemNames(result);
  const chosen = names.map((name) => figures(`${name} chosen (%)`));
  const byItem = {
    name: 'items',
    title: kinds.length > 0 ? 'Each pair' : 'Each item',
    note: '',
    columns: [
      ...items.header.map(words),
      ...names.map((name) => figures(`${name} score`)),
      ...(kinds.length > 0 ? chosen : []),
    ],
    rows: rows.map(({ scores, first }, row) => [
      ...items.header.map((_, column) => items.rows[row][column] ?? ''),
      ...scores.map(describeItemScore),
      ...(first ? [describeAverage(first), formatPercent(1 - first.mean)] : []),
    ]),
  };
  const byKind = {
    name: 'kinds',
    title: 'The choices',
    note: 'Chance is 50%.',
    columns: [words('Kind'), figures('Pairs'), chosen[0]],
    rows: kinds.map((kind) => [kind.kind, String(kind.pairs), describeAverage(kind)]),
  };
  return kinds.length > 0 ? [byKind, byItem] : [byItem];
}
