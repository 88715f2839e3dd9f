import { dropdown, toolbar } from '../shared/controls';
import { type Child, h, hint, later, section } from '../shared/dom';
import { command, type RunFeed } from './feed';
import { groupingTable } from './occurrences';
import { scoreTable } from './scores';

function againstGold(feed: RunFeed, rivalTitle: string): Child {
  const { title, editor } = feed.page;
  const scores = feed.ask('scores', null);
  const rivalScores = feed.ask('rivalScores', null).then((rival) => [[rivalTitle, rival]] as const);
  const wins = (winner: string, name: 'wins' | 'losses', underline: string): HTMLElement =>
    section(
      `Right only in ${winner}`,
      editor && hint(`In the editor these have a ${underline} underline.`),
      groupingTable(feed, name, `words right only in ${winner}`),
    );
  return [
    section(
      'Scores',
      later(scores.then((own) => scoreTable('Scores of both runs', own.scores, rivalScores))),
      hint(`Small figures are ${rivalTitle}.`),
    ),
    wins(title, 'wins', 'solid'),
    wins(rivalTitle, 'losses', 'dashed'),
  ];
}

export function compare(feed: RunFeed): Child {
  const { editor, rivalTitle, has } = feed.page;
  if (editor?.otherRuns.length === 0)
    return section(
      'Compare two runs',
      hint('Segment this corpus with another algorithm, and both runs can be compared here.'),
    );
  const choices = [
    ['', 'Nothing'] as const,
    ...(editor?.otherRuns ?? []).map(({ id, title }) => [String(id), title] as const),
  ];
  const choose = (id: string): unknown => command('compareWith', id === '' ? null : Number(id));
  return [
    editor &&
      h('div', { class: 'lead' }, toolbar(dropdown('Compare with', choices, String(editor.rivalId ?? ''), choose))),
    rivalTitle !== undefined &&
      h(
        'div',
        { class: 'columns' },
        has.gold && againstGold(feed, rivalTitle),
        section('Where they differ', groupingTable(feed, 'differences', 'differences')),
      ),
  ];
}
