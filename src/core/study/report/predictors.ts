import { gridY, text } from '@observablehq/plot';
import { formatNumber } from '../../base/wording';
import type { CorpusStatistics } from '../../corpus/statistics';
import { spearman } from '../significance';
import { summarizeCorpus } from '../summary';
import { type Block, describeScore, figures, twoDecimals, type View, words } from './blocks';
import { corpusKeys, wrapFacets } from './facets';
import { describeBasis } from './paper-tables';

const PREDICTORS: readonly (readonly [string, (statistics: CorpusStatistics) => number | null | undefined])[] = [
  ['Phones per word', ({ words }) => words?.phonesPerWord],
  ['Words per utterance', ({ words }) => words?.wordsPerUtterance],
  ['One-word utterances (%)', ({ words }) => words && (100 * words.singleWordUtterances) / words.utterances],
  ['Vowels (%)', ({ words }) => words && 100 * words.vowelShare],
  ['MATTR', ({ words }) => words?.mattr],
  ['Segmentation entropy', ({ words }) => words?.segmentationEntropy],
];

type Column = readonly (number | null | undefined)[];

const pairsOf = (xs: Column, ys: Column): { x: number; y: number; corpus: number }[] =>
  xs.flatMap((x, corpus) => {
    const y = ys[corpus];
    return typeof x === 'number' && typeof y === 'number' ? { x, y, corpus } : [];
  });

function correlate(xs: Column, ys: Column): string {
  const pairs = pairsOf(xs, ys);
  return twoDecimals(
    spearman(
      pairs.map(({ x }) => x),
      pairs.map(({ y }) => y),
    ),
  );
}

/** The corpora's statistics, and how the scores go with them. */
export function predictorBlocks(view: View): Block[] {
  const { results, grid, order, score } = view;
  const names = results.corpora.map(({ name }) => name);
  const titles = PREDICTORS.map(([title]) => title);
  const columns = PREDICTORS.map(([, valueOf]) => results.corpora.map(({ statistics }) => valueOf(statistics)));
  const statistics: Block = {
    name: 'statistics',
    title: 'Corpus statistics',
    note: 'MATTR is the moving-average type-token ratio. Segmentation entropy is normalised, in bits per gap.',
    columns: [words('Corpus'), ...titles.map(figures)],
    rows: names.map((name, corpus) => [
      name,
      ...columns.map((column) => (typeof column[corpus] === 'number' ? column[corpus].toPrecision(3) : 'n/a')),
    ]),
  };
  if (names.length < 3) return [statistics];

  const means = names.map((_, corpus) => summarizeCorpus(grid, corpus)?.mean);
  // Facets share one scale, so each statistic is mapped onto 0 to 1 and labelled at its ends.
  const facets = columns.map((column, facet) => {
    const pairs = pairsOf(column, means);
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...pairs.map(({ x }) => x)));
    const placed = pairs.map((pair) => ({ ...pair, facet, share: high > low ? (pair.x - low) / (high - low) : 0.5 }));
    return { placed, ends: placed.filter(({ x }) => x === low || x === high) };
  });
  const points = facets.flatMap(({ placed }) => placed);
  const keys = corpusKeys(results.corpora);
  const chart: Block = {
    name: 'statistics',
    title: `Mean ${describeScore(score)} against corpus statistics`,
    note: `A point is a corpus, at its mean over the algorithms that are not baselines; ρ is Spearman's correlation.${describeBasis(view)}`,
    plot(width) {
      const { place, options, marks } = wrapFacets({
        titles: titles.map((title, at) => `${title}, ρ = ${correlate(columns[at], means)}`),
        width,
        marginLeft: 50,
        leastWidth: 260,
        facetHeight: 170,
        legend: keys,
      });
      return {
        ...options,
        x: { domain: [0, 1], axis: null, inset: 16 },
        color: { type: 'identity' },
        y: {
          percent: true,
          nice: true,
          ticks: 4,
          insetBottom: 18,
          insetTop: 14,
          label: `${describeScore(score)} (%)`,
          labelAnchor: 'center',
          labelArrow: false,
        },
        marks: [
          gridY({ ticks: 4 }),
          text(points, {
            ...place,
            x: 'share',
            y: 'y',
            text: ({ corpus }) => keys[corpus].sign,
            fill: ({ corpus }) => keys[corpus].colour,
            fontSize: 13,
          }),
          text(
            facets.flatMap(({ ends }) => ends),
            { ...place, x: 'share', text: ({ x }) => formatNumber(x), frameAnchor: 'bottom' },
          ),
          ...marks,
        ],
      };
    },
  };
  const correlations: Block = {
    name: 'statistics-correlations',
    title: `How each algorithm's ${describeScore(score)} goes with the statistics`,
    note: `Spearman's correlation over ${names.length} corpora. It describes these corpora, and shows no cause.`,
    columns: [words('Algorithm'), ...titles.map(figures)],
    rows: order.map((row) => [
      grid.conditions[row].label,
      ...columns.map((column) => correlate(column, grid.values[row])),
    ]),
  };
  return [statistics, ...(points.length > 0 ? [chart] : []), correlations];
}
