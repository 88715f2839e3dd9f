// Tables 1 to 4 of Loukatou et al. (2019), and the comparisons in their discussion.
import { formatCount } from '../../base/wording';
import {
  baselinesOf,
  compareSpreads,
  completeConditions,
  countWins,
  type Range,
  summarizeCondition,
  summarizeCorpus,
  summarizeGroups,
} from '../summary';
import {
  crossTable,
  describeCoverage,
  describeScore,
  figures,
  percentOf,
  supervisionMarks,
  type TableBlock,
  type View,
  words,
} from './blocks';

const NAMES_SHOWN = 3;

const listNames = (names: readonly string[] = []): string =>
  names.slice(0, NAMES_SHOWN).join(', ') +
  (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '');

const rangeColumns = (holder: string): TableBlock['columns'] => [
  figures('Mean'),
  figures('Lowest'),
  words(`Weakest ${holder}`.trim()),
  figures('Highest'),
  words(`Strongest ${holder}`.trim()),
];

const rangeCells = (range: Range | undefined, meanNote = ''): string[] => [
  percentOf(range?.mean) + meanNote,
  ...[range?.min, range?.max].flatMap((extreme) => [percentOf(extreme?.value), listNames(extreme?.names)]),
];

/** Says which conditions a comparison of corpora leaves out, and whether any in it is supervised. */
export function describeBasis({ grid, results }: View): string {
  const complete = completeConditions(grid);
  const lacking = grid.conditions.flatMap(({ label }, condition) => (complete.includes(condition) ? [] : label));
  const isSupervised = complete.some((condition) => results.conditions[condition].supervised);
  const leftOut = lacking.length > 0 ? ` Left out for want of a score on some corpus: ${listNames(lacking)}.` : '';
  return leftOut + (isSupervised ? ' Supervised runs are included.' : '');
}

export function corporaTable({ results: { corpora, sample } }: View): TableBlock {
  type Corpus = (typeof corpora)[number];
  const count = (value: number | undefined): string => (value === undefined ? '' : formatCount(value));
  const columns = [
    { ...words('Corpus'), of: (corpus: Corpus) => corpus.name },
    { ...figures('Children'), of: (corpus: Corpus) => count(corpus.children) },
    { ...figures('Utterances'), of: (corpus: Corpus) => count(corpus.statistics.utterances) },
    { ...figures('Words'), of: (corpus: Corpus) => count(corpus.statistics.words?.tokens) },
    { ...figures('Phones'), of: (corpus: Corpus) => count(corpus.statistics.phones.tokens) },
    { ...words('Group'), of: (corpus: Corpus) => corpus.group ?? '' },
    { ...figures('Vowels (%)'), of: (corpus: Corpus) => percentOf(corpus.statistics.words?.vowelShare) },
    { ...words('Vowels taken from'), of: (corpus: Corpus) => corpus.statistics.vowelSource },
  ].filter((column) => corpora.some(column.of));
  return {
    name: 'table-1-corpora',
    title: `The ${sample ? 'samples of the ' : ''}corpora`,
    note: "Vowels (%) is their mean share of a word's phones, by which Loukatou et al. (2019) measure how simple syllables are.",
    columns,
    rows: corpora.map((corpus) => columns.map((column) => column.of(corpus))),
  };
}

export function algorithmsTable({ grid, order, score }: View): TableBlock {
  const baselines = baselinesOf(grid);
  const contests = baselines.map((baseline) => ({ title: grid.conditions[baseline].label, rivals: [baseline] }));
  if (baselines.length > 1)
    contests.push({ title: baselines.length === 2 ? 'both baselines' : 'all baselines', rivals: baselines });
  const wins = (condition: number, rivals: number[]): string => {
    const { wins, of } = countWins(grid, condition, rivals);
    return rivals.includes(condition) ? '–' : `${wins}/${of}`;
  };
  // One corpus has no range.
  const shown = grid.corpora.length > 1 ? undefined : 1;
  return {
    name: 'table-2-algorithms',
    title: `Algorithms, by ${describeScore(score)} (%)`,
    note:
      baselines.length > 0
        ? '"Beats" counts the corpora in which an algorithm scores above that baseline, before rounding.'
        : '',
    columns: [
      words('Algorithm'),
      ...contests.map(({ title }) => figures(`Beats ${title}`)),
      ...rangeColumns('corpus').slice(0, shown),
    ],
    rows: order.map((condition) => {
      const range = summarizeCondition(grid, condition);
      const isPartial = range && range.count < grid.corpora.length;
      return [
        grid.conditions[condition].label,
        ...contests.map(({ rivals }) => wins(condition, rivals)),
        ...rangeCells(range, isPartial ? ` (of ${range.count})` : '').slice(0, shown),
      ];
    }),
  };
}

export function languagesTable(view: View): TableBlock {
  const { grid, score } = view;
  return {
    name: 'table-3-languages',
    title: `Corpora, by ${describeScore(score)} (%)`,
    note: `Over the algorithms, without the baselines.${describeBasis(view)}`,
    columns: [words('Corpus'), ...rangeColumns('algorithm')],
    rows: grid.corpora.map(({ name }, corpus) => [name, ...rangeCells(summarizeCorpus(grid, corpus))]),
  };
}

export function scoresTable({ results, grid, score }: View): TableBlock {
  const best = grid.corpora.map((_, corpus) => Math.max(...grid.values.map((row) => row[corpus] ?? -Infinity)));
  const { markOf, note } = supervisionMarks(results);
  const hasSeeds = results.seeds > 1 && results.conditions.some(({ seeded }) => seeded);
  return {
    name: 'table-4-scores',
    title: `Each algorithm's ${describeScore(score)} (%)`,
    note: `The best in each corpus is bold.${hasSeeds ? ' Random algorithms show their mean over the seeds.' : ''} ${[note, describeCoverage(results)].join(' ').trim()}`.trim(),
    ...crossTable(results, (opens) => {
      const value = grid.values[opens.condition][opens.corpus];
      return value === null
        ? 'n/a'
        : { text: percentOf(value) + markOf(opens), heat: value, isBest: value === best[opens.corpus], opens };
    }),
  };
}

export function groupsTable(view: View): TableBlock | undefined {
  const { grid, order, score } = view;
  const groups = summarizeGroups(grid);
  if (groups.length === 0) return undefined;
  const members = groups.map(({ name, corpora }) => `${name}: ${corpora.join(', ')}.`).join(' ');
  return {
    name: 'groups',
    title: `Mean ${describeScore(score)} (%) by group`,
    note: members + describeBasis(view),
    columns: [words('Algorithm'), ...groups.map(({ name }) => figures(name))],
    rows: [
      ['All but the baselines', ...groups.map(({ mean }) => percentOf(mean))],
      ...order.map((row) => [
        grid.conditions[row].label,
        ...groups.map(({ byCondition }) => percentOf(byCondition[row])),
      ]),
    ],
  };
}

export function spreadTable(view: View): TableBlock | undefined {
  const { algorithms, corpora } = compareSpreads(view.grid);
  if (!algorithms || !corpora || algorithms.count < 2 || corpora.count < 2) return undefined;
  const row = (title: string, range: Range): string[] => [
    title,
    percentOf(range.max.value - range.min.value),
    ...rangeCells(range).slice(1),
  ];
  return {
    name: 'spread',
    title: 'Which matters more, the algorithm or the language?',
    note: `The range of the algorithms' means, and of the corpora's, without the baselines.${describeBasis(view)}`,
    columns: [words('Compared across'), figures('Spread (points)'), ...rangeColumns('').slice(1)],
    rows: [row('Algorithms', algorithms), row('Corpora', corpora)],
  };
}
