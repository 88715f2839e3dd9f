import { barX, ruleX } from '@observablehq/plot';
import { PAPER_TITLES } from '../../src/core/algorithms/cues/catalogue';
import type { PaperCondition, CueTables, FinalSegment } from '../../src/core/algorithms/cues/tables';
import type { Column } from '../../src/core/base/table';
import { fScore, ratio, type Tally } from '../../src/core/base/tally';
import { formatPercent } from '../../src/core/base/wording';
import type { CuesPage } from '../../src/core/pages/cues';
import { chart, COLOURS } from '../shared/chart';
import { checkbox, toolbar } from '../shared/controls';
import { type Child, fill, h, hint, later, section } from '../shared/dom';
import { dataTable } from '../shared/table';
import { ask } from './ask';

function conditionTable(conditions: readonly PaperCondition[], isCounted: boolean): HTMLElement {
  const scoreColumns = (kind: string): Column[] =>
    ['precision', 'recall', 'F'].map((score) => ({
      title: `${kind === 'Word' ? kind : 'Bound.'} ${score[0].toUpperCase()}`,
      help: `${kind} ${score}`,
      format: 'percent',
    }));
  const scores = (tally: Tally): (number | null)[] => [
    ratio(tally.correct, tally.found),
    ratio(tally.correct, tally.gold),
    fScore(tally),
  ];
  const columns: Column[] = [{ title: 'Cue', format: 'text' }, ...scoreColumns('Word'), ...scoreColumns('Boundary')];
  if (!isCounted) columns.push({ title: 'Bias', format: 'number' });
  const rows = conditions
    .filter((condition) => condition.isCounted === isCounted)
    .map(({ cue, words, boundaries, bias }, id) => ({
      id,
      cells: [PAPER_TITLES[cue], ...scores(words), ...scores(boundaries), bias].slice(0, columns.length),
    }));
  return dataTable({ columns, rows }, { label: isCounted ? 'Table 2' : 'Table 3' });
}

const bothTables = ({ conditions, notes }: CueTables): Child => [
  notes.map((note) => h('p', { class: 'notice' }, note)),
  conditions.length > 0 && [
    section(
      'Given the number of words (Rytting’s Table 2)',
      hint('Each utterance’s number of words comes from the gold, so all of these are supervised.'),
      conditionTable(conditions, true),
    ),
    section(
      'Without it (Table 3)',
      hint(
        'Only the upper bound is supervised. Unless they are Rytting’s, the biases are fitted to words of four phones.',
      ),
      conditionTable(conditions, false),
    ),
    hint(
      'Precision (P), recall (R) and F are percentages, averaged over all the best paths. Boundaries (Bound.) include both edges of each utterance.',
    ),
  ],
];

/** Rytting's Tables 2 and 3 for this corpus. */
export function paperTables({ has }: CuesPage): Child {
  const body = h('div');
  const show = (paper: boolean): void => fill(body, later(ask('tables', paper).then(bothTables)));
  show(false);
  const label = 'Use Rytting’s biases and Greek final segments';
  return [has.gold && toolbar(checkbox(label, false, show)), body];
}

const SEGMENTS_DRAWN = 25;

function rankingChart(ranking: readonly FinalSegment[]): Child {
  const top = ranking.filter(({ endsUtterance }) => endsUtterance > 0).slice(0, SEGMENTS_DRAWN);
  const series = [
    { title: 'Ends an utterance, P($|S)', colour: COLOURS.correct, field: 'endsUtterance' } as const,
    { title: 'Ends a word, P(#|S)', colour: COLOURS.neutral, field: 'endsWord' } as const,
  ].filter(({ field }) => top.some((segment) => segment[field] !== null));
  const bars = series.flatMap((one) => top.map((row) => ({ ...one, segment: row.segment, share: row[one.field] })));
  return [
    chart(
      'The segments that most often end an utterance',
      () => ({
        height: 50 + top.length * (8 + 7 * series.length),
        marginLeft: 24 + 7 * Math.min(12, Math.max(...top.map(({ segment }) => segment.length))),
        marginRight: 16,
        marginTop: 36,
        marginBottom: 8,
        x: { label: 'Share of the segment’s tokens (%)', percent: true, grid: true, axis: 'top' },
        fy: { label: null, domain: top.map(({ segment }) => segment), axis: 'left', padding: 0.2 },
        y: { axis: null, domain: series.map(({ title }) => title), padding: 0.05 },
        color: { type: 'identity' },
        marks: [
          barX(bars, {
            fy: 'segment',
            y: 'title',
            x: 'share',
            fill: 'colour',
            title: ({ share }) => `${formatPercent(share)}%`,
          }),
          ruleX([0]),
        ],
      }),
      series.map(({ title, colour }) => [title, colour]),
    ),
  ];
}

function rankingTable(ranking: readonly FinalSegment[]): HTMLElement {
  const columns: Column[] = [
    { title: 'Segment', format: 'phones' },
    { title: 'Tokens', format: 'count' },
    { title: 'Ends an utterance (%)', format: 'percent' },
    { title: 'Ends a word (%)', format: 'percent' },
    { title: 'In the lower bound’s list', format: 'text' },
  ];
  const rows = ranking.map(({ segment, tokens, endsUtterance, endsWord, isListed }, id) => ({
    id,
    cells: [segment, tokens, endsUtterance, endsWord, isListed ? 'yes' : ''],
  }));
  return dataTable({ columns, rows }, { label: 'Final segments' });
}

export const ranking = (): Child =>
  section(
    'What ends an utterance, and what ends a word',
    hint('In the training corpus. Rytting’s model takes the first for the second.'),
    later(ask('ranking', null).then((segments) => [rankingChart(segments), rankingTable(segments)])),
  );
