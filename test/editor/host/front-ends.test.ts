import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import * as vscode from 'vscode';
import { REQUEST_FIELDS, REQUEST_FILES, type RunRequest } from '../../../src/core/algorithms/request';
import { describeLineRanges } from '../../../src/core/algorithms/settings';
import { createRandom } from '../../../src/core/base/random';
import { SCORE_NAMES, type Scores } from '../../../src/core/evaluation/scores';
import { toyCorpus } from '../../support/toy-corpus';
import { closeAll, inFolder, pageNamed, perform, write } from './screen';

const DIST = join(__dirname, '../../dist');
const library: typeof import('../../../src') = createRequire(__filename)(join(DIST, 'index.js'));
const pathOf = (name: string) => inFolder(name).fsPath;
const read = (name: string) => readFileSync(pathOf(name), 'utf8');
const juncture = (...args: string[]) =>
  promisify(execFile)(process.execPath, [join(DIST, 'cli.js'), ...args], { cwd: pathOf('') });

const LINES = toyCorpus(3, 300).trimEnd().split('\n');
const MARKED = 'marked.phon';
const TIMED = 'timed.phon';

/** With its words, its morphs and its syllables marked. */
function tagged(lines: readonly string[]) {
  const tag = (word: string) =>
    (word.match(/[^aiueo][aiueo](?:[ns](?![aiueo]))?/g) ?? [])
      .map(
        (syllable, at, all) => `${[...syllable].join(' ')} ;esyll${at > 0 && at === all.length - 2 ? ' ;emorph' : ''}`,
      )
      .join(' ');
  return lines.map((line) => `${line.replace(/\S+/g, (word) => `${tag(word)} ;eword`)}\n`).join('');
}

/** With a tier of words and one of phones, in which the last phone of each word is long. */
function textGrid(lines: readonly string[]) {
  const random = createRandom(1);
  const [words, phones]: string[][] = [[], []];
  let now = 0;
  const add = (tier: string[], start: number, text: string) => tier.push(`${start / 1000} ${now / 1000} "${text}"`);
  for (const word of lines.flatMap((line) => [...line.split(' '), ''])) {
    const start = now;
    (word ? [...word] : ['']).forEach((phone, at) => {
      const from = now;
      now += (phone ? (at === word.length - 1 ? 160 : 50) : 2000) + Math.floor(40 * random());
      add(phones, from, phone);
    });
    add(words, start, word);
  }
  const tier = (name: string, rows: string[]) => ['"IntervalTier"', `"${name}"`, 0, now / 1000, rows.length, ...rows];
  const head = ['File type = "ooTextFile"', 'Object class = "TextGrid"', '', 0, now / 1000, '<exists>', 2];
  return `${[...head, ...tier('words', words), ...tier('phones', phones)].join('\n')}\n`;
}

const REQUESTS: readonly (readonly [corpus: string, request: RunRequest])[] = [
  [MARKED, { algorithm: 'dibs', parameters: { threshold: 0.3 }, lines: [[11, 60], [90, 90]] }], // prettier-ignore
  [MARKED, { algorithm: 'dibs', parameters: { type: 'lexical' }, lexicon: 'words.txt' }],
  [MARKED, { algorithm: 'random', seed: 5 }],
  [MARKED, { algorithm: 'ftp-relative', unit: 'syllable' }],
  [MARKED, { algorithm: 'btp-absolute', unit: 'syllable', syllables: 'found', vowels: ['a', 'i', 'u', 'e'] }],
  [MARKED, { algorithm: 'cues', train: 'other.phon' }],
  [MARKED, { algorithm: 'ag', parameters: { sweeps: 4, chains: 2 }, known: 'known.phon', seed: 2 }],
  [MARKED, { model: 'saved.juncture' }],
  [MARKED, { algorithm: 'best', level: 'morphs', known: 'known.phon', lexicon: 'words.txt' }],
  [TIMED, { algorithm: 'best' }],
  [TIMED, { algorithm: 'best', times: false }],
];

const withPaths = (request: RunRequest): RunRequest => ({
  ...request,
  ...Object.fromEntries(REQUEST_FILES.flatMap((role) => (request[role] ? [[role, pathOf(request[role])]] : []))),
});

const scoresIn = (all: Scores) => Object.fromEntries(SCORE_NAMES.map((name) => [name, all[name]]));

async function inLibrary(corpus: string, request: RunRequest) {
  const reading = library.readCorpusFile(pathOf(corpus));
  const run = await library.segment(reading, withPaths(request));
  const scores = scoresIn(library.evaluate(reading, run));
  return { words: library.formatWords(reading, run), scores, supervised: run.supervised, labels: run.labels };
}

async function onCommandLine(corpus: string, { parameters = {}, lines, times, vowels, ...rest }: RunRequest) {
  const flags = [
    ...Object.entries({ ...rest, lines: lines && describeLineRanges(lines), vowels: vowels?.join(',') }),
    ...Object.entries(parameters).map(([name, value]) => ['set', `${name}=${value}`]),
  ].flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)]));
  const command = ['segment', corpus, ...flags, ...(times === false ? ['--no-times'] : [])];
  const [words, json] = await Promise.all([juncture(...command), juncture(...command, '--json')]);
  return { words: words.stdout, json: JSON.parse(json.stdout) };
}

/** By the lists and dialogs, as a user would. */
async function inEditor(corpus: string, request: RunRequest) {
  const {
    algorithm = '',
    parameters = {},
    model,
    train,
    known,
    lexicon,
    lines,
    seed,
    vowels,
    ...toggled
  } = withPaths(request);
  const uri = inFolder(corpus);
  await vscode.window.showTextDocument(uri);
  if (vowels) await perform('changeVowels', [vowels.join(' ')]);
  const rows = {
    ...parameters,
    'training corpus': train,
    'known lines': known,
    'word list': lexicon,
    seed,
    lines: lines && describeLineRanges(lines),
  };
  const answers = Object.entries(rows).flatMap(([row, value]) => (value === undefined ? [] : [row, String(value)]));
  if (model) await perform('segmentWithModel', ['saved.juncture']);
  else await perform('segmentWith', [algorithm, ...answers, ...Object.keys(toggled), '$(play)']);
  await perform('saveSegmentation', [...(lines ? ['All the lines'] : []), pathOf('editor.out')]);
  const page = await pageNamed(`Words in ${corpus}`);
  const result = {
    words: read('editor.out'),
    scores: (await page.ask('scores')).scores,
    supervised: page.data.supervised,
  };
  await perform('clearBoundaries');
  if (vowels) await perform('changeVowels', ['']);
  return result;
}

async function inStudy(corpus: string, { algorithm, lines, ...options }: RunRequest, name: string) {
  const study = { version: 1, corpora: [{ path: corpus, lines }], algorithms: [{ id: algorithm, ...options }] };
  write(`${name}.study.json`, JSON.stringify({ ...study, out: name }));
  await juncture('study', `${name}.study.json`);
  const rows = parse<Record<string, string>>(read(`${name}/results.csv`), { columns: true, bom: true });
  assert.equal(rows.length, 1);
  return rows[0];
}

describe('the four front ends', function () {
  this.timeout(90_000);
  afterEach(closeAll);
  before(async () => {
    write(MARKED, tagged(LINES.slice(0, 200)));
    write('other.phon', tagged(LINES.slice(200)));
    write('known.phon', tagged(LINES.slice(0, 30)));
    write('words.txt', `${[...new Set(LINES.slice(200).join(' ').split(' '))].join('\n')}\n`);
    write('timed.TextGrid', textGrid(LINES.slice(0, 200)));
    await juncture('import', 'timed.TextGrid', '-o', TIMED);
    await perform('segmentWithPuddle', [], inFolder('other.phon'));
    await perform('saveModel', [pathOf('saved.juncture')]);
    await closeAll();
  });

  it('are each sent every field of a request', () => {
    const sent = new Set(REQUESTS.flatMap(([, request]) => Object.keys(request)));
    assert.deepEqual(
      REQUEST_FIELDS.filter((field) => !sent.has(field)),
      [],
    );
  });

  it('save the same model', async () => {
    await juncture('train', 'other.phon', '-a', 'puddle', '-o', 'trained.juncture');
    assert.deepEqual(JSON.parse(read('saved.juncture')).model, JSON.parse(read('trained.juncture')).model);
  });

  REQUESTS.forEach(([corpus, request], index) => {
    it(`give the same words, scores and labels for ${JSON.stringify(request)}`, async () => {
      const [expected, command, editor, row] = await Promise.all([
        inLibrary(corpus, request),
        onCommandLine(corpus, request),
        inEditor(corpus, request),
        inStudy(corpus, request, `study-${index}`),
      ]);
      const { words, scores, supervised, labels } = expected;
      assert.deepEqual([command.words, scoresIn(command.json.scores), command.json.labels], [words, scores, labels]);
      assert.deepEqual(editor, { words, scores, supervised });
      assert.deepEqual(
        SCORE_NAMES.map((name) => (row[name] === '' ? null : Number(row[name]))),
        SCORE_NAMES.map((name) => scores[name]),
      );
      assert.deepEqual([row.supervised, row.evidence], [String(supervised !== undefined), labels.join('; ')]);

      // A front end that dropped a field would go unnoticed if the field changed nothing.
      for (const field of Object.keys(request).filter((name) => name !== 'algorithm')) {
        const without = await inLibrary(corpus, { ...request, [field]: undefined }).catch(() => 'refused');
        assert.notDeepEqual(without, expected, `${field} changes nothing.`);
      }
    });
  });
});
