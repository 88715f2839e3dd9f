import { ratio } from '../../src/core/base/tally';
import { formatCount, formatPercent } from '../../src/core/base/wording';
import { CLASS_TITLES, CLASSES, type WordClass } from '../../src/core/corpus/chunks';
import { MEASURE_TITLES, MEASURES, SCORE_NAMES, type ScoreName, type Scores } from '../../src/core/evaluation/scores';
import { type Child, h } from '../shared/dom';
import { asPercent, saveRowsLink } from '../shared/save';
import type { RunFeed } from './feed';
import { openOccurrences } from './occurrences';

const PARTS = { precision: 'Precision', recall: 'Recall', fscore: 'F' } as const;

/** The scores as percentages. Under each, when they are ready, the same score of whatever it is set beside. */
export function scoreTable(
  label: string,
  scores: Scores,
  beside?: Promise<readonly (readonly [title: string, scores: Scores])[]>,
  piece = 'Word',
): HTMLElement {
  const cell = (name: ScoreName, attributes = {}): HTMLElement => {
    const small = beside && h('small', {}, '\u00A0');
    void beside?.then((others) =>
      small?.replaceChildren(others.map(([, other]) => formatPercent(other[name])).join(' · ')),
    );
    return h(
      'td',
      { class: 'numeric', 'data-score': name, ...attributes },
      h('b', {}, formatPercent(scores[name])),
      small,
    );
  };
  const row = (title: string, cells: Child): HTMLElement => h('tr', {}, h('th', { scope: 'row' }, title), cells);
  const parts = Object.keys(PARTS) as (keyof typeof PARTS)[];
  const table = h(
    'table',
    { class: 'scores', 'aria-label': label },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        h('th', { scope: 'col' }, 'Percent'),
        parts.map((part) => h('th', { scope: 'col', class: 'numeric' }, PARTS[part])),
      ),
    ),
    h(
      'tbody',
      {},
      MEASURES.map((measure) =>
        row(
          MEASURE_TITLES[measure].replace('Word', piece),
          parts.map((part) => cell(`${measure}_${part}`)),
        ),
      ),
      row('Adjusted Rand index', cell('adjusted_rand_index', { colspan: 3 })),
    ),
  );
  return h(
    'div',
    {},
    table,
    saveRowsLink(label, async () => {
      const columns = [['Percent', scores] as const, ...((await beside) ?? [])];
      return [
        ['Score', ...columns.map(([title]) => title)],
        ...SCORE_NAMES.map((name) => [name, ...columns.map(([, each]) => asPercent(each[name]))]),
      ];
    }),
  );
}

/** One bar of what became of the gold words. */
export function classBar(feed: RunFeed, classes: Readonly<Record<WordClass, number>>): Child {
  const words = CLASSES.reduce((sum, kind) => sum + classes[kind], 0);
  const parts = CLASSES.map((kind, group) => {
    const onclick = (): void =>
      openOccurrences(feed, `${CLASS_TITLES[kind]} words`, { grouping: 'all', groups: [group] });
    const share = h('span', { class: `opens ${kind}`, title: CLASS_TITLES[kind], onclick });
    share.style.flexGrow = String(classes[kind]);
    const text = [
      h('span', { class: `swatch ${kind}` }),
      `${CLASS_TITLES[kind]} `,
      h('b', {}, `${formatPercent(ratio(classes[kind], words))}%`),
    ];
    return {
      share: classes[kind] > 0 && share,
      entry: h('li', {}, h('button', { class: 'plain', onclick }, text, ` (${formatCount(classes[kind])})`)),
    };
  });
  return [
    h(
      'div',
      { class: 'class-bar', 'aria-hidden': 'true' },
      parts.map(({ share }) => share),
    ),
    h(
      'ul',
      { class: 'legend' },
      parts.map(({ entry }) => entry),
    ),
    saveRowsLink('What became of the gold words', () => [
      ['Class', 'Words', 'Percent'],
      ...CLASSES.map((kind) => [CLASS_TITLES[kind], classes[kind], asPercent(ratio(classes[kind], words))]),
    ]),
  ];
}
