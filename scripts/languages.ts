// Runs the study of docs/languages.md, and writes its figures and verdicts there. Build first.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { format } from 'prettier';
import { formatPercent } from '../src/core/base/wording';
import { BASELINES } from '../src/core/study/presets';
import {
  compareSpreads,
  correlateRankings,
  countWins,
  rankConditions,
  type Range,
  summarizeCorpus,
  summarizeGroups,
} from '../src/core/study/summary';
import { CLI } from '../test/support/cli';
import { dataPath, ROOT } from '../test/support/data';

const SYNTHESIS = {
  high: ['Basque', 'Hungarian', 'Turkish'],
  medium: ['French', 'German', 'Greek', 'Spanish'],
  low: ['English', 'Indonesian', 'Japanese'],
};

const corpora = Object.entries(SYNTHESIS).flatMap(([group, names]) =>
  names.map((name) => {
    const file = name === 'English' ? 'english-brent' : name.toLowerCase();
    return { name, group, path: dataPath(`corpora/phonemized/${file}.txt`) };
  }),
);

// Saved runs outlast a change to an algorithm within one version, so each study starts afresh.
const folder = join(ROOT, '.cache/languages');
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

function gridOfStudy(name: string, settings: object) {
  writeFileSync(join(folder, `${name}.json`), JSON.stringify({ version: 1, corpora, out: name, ...settings }));
  execFileSync(process.execPath, [CLI, 'study', join(folder, `${name}.json`)], { stdio: 'inherit' });
  const rows = parse<Record<string, string>>(readFileSync(join(folder, name, 'results.csv')), { columns: true });
  const labels = [...new Set(rows.map(({ label }) => label))];
  const grid = {
    corpora,
    conditions: labels.map((label) => ({ label, isBaseline: BASELINES.includes(label) })),
    values: labels.map((label) => rows.filter((row) => row.label === label).map((row) => Number(row.token_recall))),
  };
  const wins = labels.map(
    (_, row) =>
      countWins(
        grid,
        row,
        BASELINES.map((id) => labels.indexOf(id)),
      ).wins,
  );
  return { grid, labels, wins };
}

const { grid, labels, wins } = gridOfStudy('defaults', {});
const supervised = gridOfStudy('preset', { preset: 'loukatou-2019', algorithms: ['dibs', ...BASELINES] });

const winsOf = (label: string) => wins[labels.indexOf(label)];
const learners = labels.filter((label) => !BASELINES.includes(label));
const ranking = rankConditions(grid).map((row) => labels[row]);
const rankOf = (label: string) => ranking.indexOf(label) + 1;
const median = correlateRankings(grid).median ?? NaN;
const [byAlgorithm, byCorpus] = Object.values(compareSpreads(grid)).map(({ min, max }: Range) => max.value - min.value);
const [high, , low] = summarizeGroups(grid).map(({ mean }) => mean ?? NaN);
const meanOf = (language: string) =>
  summarizeCorpus(
    grid,
    corpora.findIndex(({ name }) => name === language),
  )?.mean ?? NaN;
const gapInPapersLanguages = (meanOf('Indonesian') + meanOf('Japanese')) / 2 - meanOf('Turkish');
const fewest = Math.min(...learners.map(winsOf));

const conclusions: [claim: string, paper: string, here: string, holds: boolean][] = [
  [
    'No algorithm is below chance in most languages',
    'True of all nine',
    `The weakest is above chance in ${fewest} of 10`,
    fewest >= 5,
  ],
  [
    'DiBS is above chance in every language',
    '8 of 8',
    `${winsOf('dibs')} of 10; supervised as in the paper, ${supervised.wins[0]} of 10`,
    winsOf('dibs') === 10,
  ],
  [
    'Only DiBS is above chance in every language',
    '1 of 9 algorithms',
    `${learners.filter((label) => winsOf(label) === 10).length} of 9`,
    learners.every((label) => label === 'dibs' || winsOf(label) < 10),
  ],
  ['AG is among the best', 'First by mean', `Rank ${rankOf('ag')} of 11`, rankOf('ag') <= 3],
  ['DiBS is among the best', 'Second by mean', `Rank ${rankOf('dibs')} of 11`, rankOf('dibs') <= 3],
  ['Languages rank the algorithms alike', 'Median Spearman 0.38', median.toFixed(2), median >= 0.38],
  [
    'Algorithms differ more than languages do',
    '23 points against 7 (12 by its Table 3)',
    `${formatPercent(byAlgorithm)} against ${formatPercent(byCorpus)}`,
    byAlgorithm > byCorpus,
  ],
  [
    'Rich morphology costs little',
    'High synthesis is 3 points below low',
    `${formatPercent(low - high)} below; ${formatPercent(gapInPapersLanguages)} in the three languages that it classed`,
    low - high <= 0.05,
  ],
];

const tableOf = (name: string) => readFileSync(join(folder, 'defaults/tables', `${name}.md`), 'utf8');
const generated = [
  "## The paper's conclusions\n",
  '| Conclusion | In the paper | Here | Holds |\n| --- | --- | --- | --- |',
  ...conclusions.map(([claim, paper, here, holds]) => `| ${claim} | ${paper} | ${here} | ${holds ? 'Yes' : 'No'} |`),
  '\n## Results\n',
  ...['table-4-scores', 'table-2-algorithms', 'table-3-languages'].map(tableOf),
];
const page = join(ROOT, 'docs/languages.md');
const [introduction] = readFileSync(page, 'utf8').split("## The paper's conclusions");
void format(introduction + generated.join('\n'), { parser: 'markdown' }).then((text) => writeFileSync(page, text));
