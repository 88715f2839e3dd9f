import { alignRows } from '../../base/align';
import { fScore, ratio, type Tally } from '../../base/tally';
import { formatCount, formatPercent } from '../../base/wording';
import { PAPER_TITLES } from './catalogue';
import type { PaperCondition, CueTables, FinalSegment } from './tables';

function tallyCells(tally: Tally): string[] {
  const share = (whole: number): string =>
    `${Math.round(tally.correct)}/${Math.round(whole)} (${formatPercent(ratio(tally.correct, whole))})`;
  return [share(tally.found), share(tally.gold), formatPercent(fScore(tally))];
}

function formatTable(conditions: readonly PaperCondition[], isCounted: boolean): string {
  const title = isCounted
    ? 'Table 2: with the number of words given (2), which is supervised'
    : 'Table 3: without the number of words';
  const head = ['Cue', 'Word precision', 'Word recall', 'F', 'Boundary precision', 'Boundary recall', 'F', 'Bias'];
  const rows = conditions
    .filter((condition) => condition.isCounted === isCounted)
    .map(({ cue, words, boundaries, bias }) => [
      PAPER_TITLES[cue],
      ...tallyCells(words),
      ...tallyCells(boundaries),
      String(bias),
    ]);
  return [title, ...alignRows([head, ...rows].map((row) => (isCounted ? row.slice(0, -1) : row)))].join('\n');
}

function formatRanking(ranking: readonly FinalSegment[]): string {
  const rows = ranking
    .filter(({ endsUtterance, endsWord, isListed }) => endsUtterance > 0 || endsWord || isListed)
    .map(({ segment, tokens, endsUtterance, endsWord, isListed }) => [
      segment.replace(/\p{Cc}/gu, '\uFFFD'),
      formatCount(tokens),
      endsUtterance.toFixed(3),
      endsWord?.toFixed(3) ?? 'n/a',
      isListed ? 'yes' : '',
    ]);
  return [
    'Final segments in training',
    ...alignRows([['Segment', 'Tokens', 'P($|S)', 'P(#|S)', 'In (3L)'], ...rows]),
  ].join('\n');
}

export function formatCueTables({ conditions, ranking }: CueTables): string {
  const tables = conditions.length > 0 ? [true, false].map((isCounted) => formatTable(conditions, isCounted)) : [];
  return `${[...tables, formatRanking(ranking)].join('\n\n')}\n`;
}

export function conditionsAsTsv(conditions: readonly PaperCondition[]): string {
  const names = ['words', 'boundaries'].flatMap((kind) =>
    ['correct', 'found', 'gold'].map((part) => `${kind}_${part}`),
  );
  const cells = ({ correct, found, gold }: Tally): string[] => [correct.toFixed(3), found.toFixed(3), String(gold)];
  const rows = conditions.map(({ cue, isCounted, words, boundaries }) => [
    cue,
    isCounted ? 'yes' : 'no',
    ...cells(words),
    ...cells(boundaries),
  ]);
  return [['cue', 'word_count_known', ...names], ...rows].map((row) => `${row.join('\t')}\n`).join('');
}
