import type { Unit } from '../../src/core/corpus/corpus';
import type { CorpusStatistics } from '../../src/core/corpus/statistics';
import { describeCoverage, type FactGroup, groupFacts, UNIT_TITLES } from '../../src/core/corpus/statistics-text';
import type { StatsPage, StatsRequests } from '../../src/core/pages/stats';
import { button, toolbar } from '../shared/controls';
import { type Child, h, hint, section } from '../shared/dom';
import { askEditor, inEditor, startPage } from '../shared/host';
import { dataTable, factList } from '../shared/table';
import { inventoryChart, lengthChart } from './charts';
import './stats.css';

const ask = askEditor<StatsRequests>();

const link = (text: string, action: Parameters<StatsRequests['act']>[0]): Child =>
  inEditor && [' ', h('button', { class: 'link', onclick: () => ask('act', action) }, text)];

const factSection = ({ title, facts }: FactGroup): HTMLElement => section(title, factList(title, facts));

function inventorySection({ inventory, phones, vowelSource }: CorpusStatistics, unit: Unit): HTMLElement {
  const hasClasses = unit === 'phone';
  const vowels = inventory.filter(({ isVowel }) => isVowel).map(({ phone }) => phone);
  const columns = [
    { title: UNIT_TITLES[unit], format: 'phones' },
    ...(hasClasses ? [{ title: 'Class', format: 'text' } as const] : []),
    { title: 'Tokens', format: 'count' },
    { title: 'Share (%)', format: 'percent' },
  ] as const;
  const rows = inventory.map(({ phone, count, isVowel }, id) => ({
    id,
    cells: [phone, ...(hasClasses ? [isVowel ? 'vowel' : 'consonant'] : []), count, count / phones.tokens],
  }));
  return section(
    'Inventory',
    hasClasses &&
      h(
        'p',
        { class: 'notice' },
        `Vowels, from ${vowelSource}: `,
        h('span', { class: 'phones' }, vowels.join(' ') || 'none'),
        link('Change the vowels', 'changeVowels'),
      ),
    inventoryChart(inventory, unit),
    dataTable({ columns, rows }, { label: `${UNIT_TITLES[unit]}s`, pageSize: 15 }),
  );
}

startPage<StatsPage>(({ corpusName, reading, unit, statistics }) => {
  const { words } = statistics;
  const coverage = describeCoverage(statistics);
  const groups = groupFacts(statistics, unit);
  // Words have as many figures as the other groups together, so they take a column of their own.
  const side = groups.find(({ title }) => title === 'Words') ?? groups[groups.length - 1];
  return [
    h('h1', {}, `Statistics of ${corpusName}`),
    hint(`Read as ${reading}.`, link('Change', 'changeReading')),
    coverage && h('p', { class: 'notice caution' }, coverage),
    h(
      'div',
      { class: 'columns' },
      h('div', {}, groups.filter((group) => group !== side).map(factSection)),
      factSection(side),
    ),
    words &&
      h(
        'div',
        { class: 'columns' },
        section('Lengths of utterances', lengthChart(words.utterancesByWords, 'Utterances', 'Words')),
        section('Lengths of words', lengthChart(words.wordsByPhones, 'Words', `${UNIT_TITLES[unit]}s`)),
      ),
    inventorySection(statistics, unit),
    inEditor &&
      h(
        'footer',
        {},
        toolbar(
          button('Save page…', () => ask('act', 'savePage')),
          button('Save JSON…', () => ask('act', 'saveJson')),
        ),
      ),
  ];
});
