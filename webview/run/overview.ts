import { line } from '@observablehq/plot';
import type { Trace } from '../../src/core/algorithms/algorithm';
import { formatPercent } from '../../src/core/base/wording';
import { CLASS_TITLES, ERROR_CLASSES } from '../../src/core/corpus/chunks';
import { chart, COLOURS } from '../shared/chart';
import { type Child, h, hint, later, section } from '../shared/dom';
import { factList } from '../shared/table';
import type { RunFeed } from './feed';
import { lengthChart } from './lengths';
import { groupingTable } from './occurrences';
import { classBar, scoreTable } from './scores';
import { accuracyToExpect, doubtfulWords, wordsInContext } from './without-gold';

const ERROR_HELP = {
  over: 'One gold word, cut into several.',
  under: 'Several gold words, left as one.',
  mis: 'Several gold words, cut in other places.',
};

export function traceSection(traces: readonly Trace[] = []): Child {
  const palette = Object.values(COLOURS);
  // The first sweeps lie far below the rest, and would flatten the part that shows whether the chains agree.
  const settled = traces.flatMap(({ points }) =>
    points.slice(Math.floor(points.length / 20)).map(([, value]) => value),
  );
  const domain = [
    settled.reduce((a, b) => Math.min(a, b), Infinity),
    settled.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const marks = traces.map(({ points, label }, chain) =>
    line(points, { stroke: palette[chain % palette.length], title: () => label, clip: true }),
  );
  return (
    settled.length > 0 &&
    section(
      'Log probability of each chain',
      chart(
        'Log probability by sweep, with a line for each chain',
        () => ({
          height: 200,
          marginLeft: 64,
          x: { label: 'Sweep' },
          y: { label: 'Log probability', grid: true, domain, nice: true },
          marks,
        }),
        traces.length <= palette.length ? traces.map(({ label }, chain) => [label, palette[chain]]) : [],
      ),
    )
  );
}

async function morphemeScores(feed: RunFeed): Promise<Child> {
  const { scores, cutsOnMorphemes, wordsOnMorphemes } = await feed.ask('morphemes', null);
  return [
    h(
      'p',
      {},
      `In over-segmented words, ${formatPercent(cutsOnMorphemes)}% of the cuts fall on morpheme boundaries, `,
      `and ${formatPercent(wordsOnMorphemes)}% of those words are cut nowhere else.`,
    ),
    scoreTable('Scores against morphemes', scores, undefined, 'Morph'),
  ];
}

/** The run's morphs against the file's morphs or, if it looked for words alone, its words against them. */
function morphSection(feed: RunFeed): Child {
  const { morphs, morphemes } = feed.page.has;
  if (!morphs) return morphemes && section('The words, against the gold morphs', later(morphemeScores(feed)));
  if (!morphemes) return section('Morphs', hint('This file marks no morphs, so only the words are scored.'));
  const scores = feed
    .ask('morphScores', null)
    .then((scores) => scoreTable('Scores of the morphs', scores, undefined, 'Morph'));
  return section(
    'Scores of the morphs',
    hint("The run's morphs, against the morphs that the file marks."),
    later(scores),
  );
}

function withGold(feed: RunFeed): Child {
  const scored = feed.ask('scores', null);
  const errors = ERROR_CLASSES.map((kind) =>
    section(CLASS_TITLES[kind], hint(ERROR_HELP[kind]), groupingTable(feed, kind, `${CLASS_TITLES[kind]} words`, 6)),
  );
  // Asked for last, since the worker answers in order and these matter least.
  const baselines = feed.ask('baselines', null).then(
    ({ utterance, random }) =>
      [
        ['Never cutting', utterance],
        ['Cutting at random', random],
      ] as const,
  );
  return [
    h(
      'div',
      { class: 'columns' },
      section(
        feed.page.has.morphs ? 'Scores of the words' : 'Scores',
        later(scored.then(({ scores }) => scoreTable('Scores', scores, baselines))),
        hint('The small figures are what you would get by never cutting, and by cutting one gap in six at random.'),
      ),
      h(
        'div',
        {},
        section('What became of the gold words', later(scored.then(({ classes }) => classBar(feed, classes)))),
        traceSection(feed.page.traces),
      ),
      morphSection(feed),
      errors,
    ),
  ];
}

const withoutGold = (feed: RunFeed): Child => [
  accuracyToExpect(feed),
  h(
    'div',
    { class: 'columns' },
    doubtfulWords(feed, 8),
    wordsInContext(feed, 8),
    section('Word lengths', lengthChart(feed)),
    traceSection(feed.page.traces),
  ),
];

export const overview = (feed: RunFeed): Child => [
  feed.page.has.gold ? withGold(feed) : withoutGold(feed),
  section('Settings', factList('Settings', feed.page.settings)),
];
