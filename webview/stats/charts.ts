import { barY, ruleY } from '@observablehq/plot';
import { formatCount } from '../../src/core/base/wording';
import type { Unit } from '../../src/core/corpus/corpus';
import type { PhoneCount } from '../../src/core/corpus/statistics';
import { chart, COLOURS, legend } from '../shared/chart';
import { type Child, h } from '../shared/dom';
import { dataTable } from '../shared/table';

/** Room for counts in the hundreds of thousands. */
const MARGIN = 58;
/** Longer items share the last bar. */
const LONGEST_SHOWN = 15;

/** `tally[n]` is how many `items` have n `parts`. */
export function lengthChart(tally: readonly number[], items: string, parts: string): Child {
  const bars = tally.slice(1, LONGEST_SHOWN + 1).map((count, index) => ({ length: String(index + 1), count }));
  if (tally.length > LONGEST_SHOWN + 1) {
    const count = tally.slice(LONGEST_SHOWN).reduce((sum, more) => sum + more);
    bars[LONGEST_SHOWN - 1] = { length: `${LONGEST_SHOWN}+`, count };
  }
  const label = `${items} by their length in ${parts.toLowerCase()}`;
  const columns = [
    { title: parts, format: 'count' },
    { title: items, format: 'count' },
  ] as const;
  const rows = tally.flatMap((count, length) => (count > 0 ? { id: length, cells: [length, count] } : []));
  return [
    chart(label, () => ({
      height: 170,
      marginLeft: MARGIN,
      marginBottom: 34,
      x: { label: parts, type: 'band', domain: bars.map(({ length }) => length) },
      y: {
        label: items,
        grid: true,
        tickFormat: formatCount,
        ticks: Math.min(4, Math.max(...bars.map(({ count }) => count))),
      },
      marks: [
        barY(bars, { x: 'length', y: 'count', fill: COLOURS.neutral, title: ({ count }) => formatCount(count) }),
        ruleY([0]),
      ],
    })),
    h('details', {}, h('summary', {}, 'As a table'), dataTable({ columns, rows }, { label })),
  ];
}

const PIXELS_PER_UNIT = { phone: 19, syllable: 32 };

/** As many of the most frequent units as there is room to label. */
export function inventoryChart(inventory: readonly PhoneCount[], unit: Unit): Child {
  const hasClasses = unit === 'phone';
  return [
    hasClasses &&
      legend([
        ['Vowels', COLOURS.correct],
        ['Consonants', COLOURS.neutral],
      ]),
    chart(`The most frequent ${unit}s`, (width) => {
      const shown = inventory.slice(0, Math.floor((width - MARGIN) / PIXELS_PER_UNIT[unit]));
      const label = shown.length < inventory.length ? `The ${shown.length} most frequent ${unit}s` : null;
      return {
        height: 190,
        marginLeft: MARGIN,
        marginRight: 0,
        marginBottom: 36,
        x: { label, type: 'band', domain: shown.map(({ phone }) => phone), tickSize: 0 },
        y: { label: 'Tokens', grid: true, tickFormat: formatCount, ticks: Math.min(4, inventory[0].count) },
        color: { type: 'identity' },
        marks: [
          barY(shown, {
            x: 'phone',
            y: 'count',
            fill: ({ isVowel }) => (hasClasses && isVowel ? COLOURS.correct : COLOURS.neutral),
            title: ({ phone, count }) => `${phone}: ${formatCount(count)}`,
          }),
          ruleY([0]),
        ],
      };
    }),
  ];
}
