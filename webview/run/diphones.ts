import { cell } from '@observablehq/plot';
import type { Row } from '../../src/core/base/table';
import { formatPercent, plural } from '../../src/core/base/wording';
import { chart, COLOURS, opening } from '../shared/chart';
import type { Key } from '../shared/chart-file';
import { dropdown, toolbar } from '../shared/controls';
import { type Child, fill, h, hint, later, section } from '../shared/dom';
import { allRows, type RunFeed } from './feed';
import { groupingTable, openOccurrences } from './occurrences';

const MOST_PHONES = 32;
/** In pixels: what the labels take, and the least that a phone of two letters needs. */
const [MARGIN, LEAST_CELL] = [48, 16];

interface Diphone {
  readonly id: number;
  readonly first: string;
  readonly second: string;
  readonly count: number;
  readonly probability: number;
  readonly gold: number;
}

/** Each view's value runs from -1 to 1. Its size sets a cell's strength, and its sign the colour. */
const VIEWS = {
  difference: {
    title: 'Probability minus gold rate',
    value: ({ probability, gold }: Diphone) => probability - gold,
    key: [
      ['Too ready to cut', COLOURS.over],
      ['Too slow to cut', COLOURS.under],
    ],
  },
  probability: {
    title: 'Boundary probability',
    value: ({ probability }: Diphone) => probability,
    key: [['Likely boundary', COLOURS.correct]],
  },
  gold: { title: 'Gold rate', value: ({ gold }: Diphone) => gold, key: [['Often a boundary', COLOURS.correct]] },
} as const;

function diphoneOf({ id, cells: [first, second, count, probability, , gold] }: Row): Diphone {
  return {
    id,
    first: String(first),
    second: String(second),
    count: Number(count),
    probability: Number(probability),
    gold: Number(gold),
  };
}

function commonestPhones(diphones: readonly Diphone[], most: number): string[] {
  const counts = new Map<string, number>();
  for (const { first, second, count } of diphones) {
    for (const phone of [first, second]) counts.set(phone, (counts.get(phone) ?? 0) + count);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, Math.min(most, MOST_PHONES))
    .map(([phone]) => phone);
}

/** Some strengths of each colour, with the values that they stand for. */
const scaleOf = (key: Key): Key =>
  key.flatMap(([title, colour], side) =>
    (side < key.length - 1 ? [100, 50, 25] : [25, 50, 100]).map((strength) => {
      const value = `${key.length === 1 ? '' : '+−'[side]}${strength}`;
      return [
        strength === 100 ? `${value}: ${title.toLowerCase()}` : value,
        `color-mix(in srgb, ${colour} ${strength}%, var(--page))`,
      ] as const;
    }),
  );

function heatMap(feed: RunFeed, all: readonly Diphone[], name: keyof typeof VIEWS): Child {
  const { title, value, key } = VIEWS[name];
  const tip = ({ first, second, count, probability, gold }: Diphone): string =>
    `${first} ${second}: ${plural(count, 'time')}\nprobability ${formatPercent(probability)}%${feed.page.has.gold ? `, gold ${formatPercent(gold)}%` : ''}`;
  const open = ({ id, first, second }: Diphone): void =>
    openOccurrences(feed, `${first} ${second}`, { grouping: 'diphones', groups: [id] });
  const colour = (diphone: Diphone): string => (value(diphone) < 0 ? COLOURS.under : key[0][1]);
  return [
    h('h3', {}, `${title}, in percent`),
    chart(
      `${title} for each pair of phones`,
      (width) => {
        const domain = commonestPhones(all, Math.floor((width - MARGIN) / LEAST_CELL));
        const diphones = all.filter(({ first, second }) => domain.includes(first) && domain.includes(second));
        const side = Math.min(width, 60 + 20 * domain.length);
        return {
          width: side,
          height: side,
          margin: 4,
          marginLeft: MARGIN - 4,
          marginTop: 40,
          x: { type: 'band', domain, axis: 'top', label: 'Second phone', tickSize: 0 },
          y: { type: 'band', domain, label: 'First phone', tickSize: 0 },
          color: { type: 'identity' },
          opacity: { domain: [0, 1], range: [0, 1] },
          marks: [
            cell(diphones, { x: 'second', y: 'first', fill: 'currentColor', fillOpacity: 0.08 }),
            cell(diphones, {
              x: 'second',
              y: 'first',
              fill: colour,
              fillOpacity: (diphone) => Math.abs(value(diphone)),
              title: tip,
              render: opening(diphones, open),
            }),
          ],
        };
      },
      scaleOf(key),
    ),
  ];
}

async function heatMaps(feed: RunFeed): Promise<Child> {
  const all = (await allRows(feed, 'diphones', 5000)).map(diphoneOf);
  if (all.length === 0) return hint('No utterance has two phones.');
  const { gold } = feed.page.has;
  const frame = h('div', {}, heatMap(feed, all, gold ? 'difference' : 'probability'));
  const choices = (Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => [name, VIEWS[name].title] as const);
  return [
    gold && toolbar(dropdown('Show', choices, 'difference', (name) => fill(frame, heatMap(feed, all, name)))),
    frame,
  ];
}

export const diphones = (feed: RunFeed): Child => [
  section(
    'The gap in each pair of phones',
    hint('The commonest phones, as many as there is room for. Pairs that never occur are blank.'),
    later(heatMaps(feed)),
  ),
  section('All pairs', groupingTable(feed, 'diphones', 'diphones')),
];
