// The scores of docs/one-pass.md and docs/vocabularies.md.
import { readdirSync } from 'node:fs';
import { mean, shuffle } from 'simple-statistics';
import { findAlgorithm } from '../../src/core/algorithms/registry';
import { runAlgorithm, type RunOptions } from '../../src/core/algorithms/run';
import { createRandom } from '../../src/core/base/random';
import { formatPercent } from '../../src/core/base/wording';
import { readCorpus, type Reading } from '../../src/core/corpus/read';
import { compareWithGold } from '../../src/core/evaluation/evaluate';
import { layNorms } from '../../src/core/evaluation/norms';
import { score } from '../../src/core/evaluation/scores';
import { describeFit, fitToNorms, vocabularyOf } from '../../src/core/evaluation/vocabulary';
import { readCorpusFile } from '../../src/node/corpus-file';
import { juncture } from '../../test/support/cli';
import { BRENT, dataPath, EIGHT_LANGUAGES, readData } from '../../test/support/data';
import { benchFile, report } from '../harness';

const read = (path: string): Reading => readCorpus(readData(`corpora/${path}`));
const filesIn = (folder: string, extension: string): string[] =>
  readdirSync(dataPath(`corpora/${folder}`))
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`);

const compareRun = async (reading: Reading, id: string, options: RunOptions) =>
  compareWithGold(reading, await runAlgorithm(findAlgorithm(id), reading, options));

async function reportScores(): Promise<void> {
  const groups = [
    ['phonemized/english-brent.txt'],
    EIGHT_LANGUAGES.map((name) => `phonemized/${name}.txt`),
    ['phonemized/greek.txt'],
    filesIn('field', '.txt'),
  ].map((paths) => paths.map(read));
  const learners: [name: string, id: string, options: RunOptions, target?: string][] = [
    ['online', 'online', {}, '85, 66'],
    ['phocus', 'phocus', {}, '79.3 ± 1.5'],
    ['phocus without the rule', 'phocus', { parameters: { 'require-syllabic': false } }, '70.7 ± 1.5'],
    ['puddle in one pass', 'puddle', { parameters: { folds: 1 } }],
    ['parser', 'parser', {}],
    ...['online', 'phocus', 'parser'].map((id): [string, string, RunOptions] => [
      `${id} on syllables`,
      id,
      { unit: 'syllable' },
    ]),
  ];
  for (const [name, id, options, target] of learners) {
    const means = [];
    for (const readings of groups) {
      const scores = [];
      for (const reading of readings) scores.push(score(await compareRun(reading, id, options)).token_fscore ?? 0);
      means.push(formatPercent(mean(scores)));
    }
    report(`Token F of ${name}: Brent, the eight, Greek, the field corpora`, means.join(', '), target);
  }
}

async function reportOrders(): Promise<void> {
  const lines = readData(BRENT).trimEnd().split('\n');
  const scores = [];
  for (let seed = 1; seed <= 5; seed++) {
    const reading = readCorpus(shuffle(lines, createRandom(seed)).join('\n'));
    scores.push(formatPercent(score(await compareRun(reading, 'online', {})).token_fscore));
  }
  report("Token F of online: Brent's lines in five random orders", scores.join(', '));
}

async function reportNorms(): Promise<void> {
  const path = benchFile('bernstein-ratner.phon');
  const transcripts = filesIn('chat/english', '.cha').map((name) => dataPath(`corpora/${name}`));
  const { status, stderr } = juncture(['import', ...transcripts, '-o', path, '--force']);
  if (status !== 0) throw new Error(stderr);
  const reading = readCorpusFile(path);
  const norms = layNorms({ name: 'norms', text: readData('corpora/norms/english-understands-13-months.csv') }, reading);
  const learners = [
    ['ftp-relative', 'syllable'],
    ['ftp-absolute', 'syllable'],
    ['ftp-relative', 'phone'],
    ['dibs', 'phone'],
    ['online', 'phone'],
  ] as const;
  for (const [id, unit] of learners) {
    const { found, counts, shares } = vocabularyOf(await compareRun(reading, id, { unit }), norms);
    const fits = [found, counts].map((times) => describeFit(fitToNorms(times, shares))).join('; ');
    report(
      `R² with ${shares.length} words' norms: ${id} on ${unit}s; plain frequency`,
      fits,
      unit === 'syllable' ? 'about 0.1' : '',
    );
  }
}

export async function run(): Promise<void> {
  await reportScores();
  await reportOrders();
  await reportNorms();
}
