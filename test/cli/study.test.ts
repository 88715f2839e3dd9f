import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { XMLValidator } from 'fast-xml-parser';
import { createRandom } from '../../src/core/base/random';
import { CLI, juncture, scratchFolder } from '../support/cli';
import { itOnUnix } from '../support/platform';
import { toyCorpus } from '../support/toy-corpus';

function setUp(files = {}) {
  const cwd = scratchFolder({ 'a.txt': toyCorpus(1), 'b.txt': toyCorpus(2), 'c.txt': toyCorpus(3), ...files });
  const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
  return {
    cwd,
    read,
    study: (...args: string[]) => juncture(['study', ...args], { cwd }),
    rows: (out = 'out') => parse<Record<string, string>>(read(`${out}/results.csv`), { columns: true }),
  };
}

const studyFile = (contents: object) => ({ 's.json': JSON.stringify({ version: 1, out: 'out', ...contents }) });

describe('juncture study', () => {
  it('says in its methods what auto stood for on each corpus, from saved runs too', () => {
    const files = { 'lines.txt': toyCorpus(1, 20), 'stream.txt': toyCorpus(1, 20).replaceAll('\n', ' ') };
    const algorithms = ['ag', { id: 'bigram', parameters: { sweeps: 2 } }];
    const { study, read } = setUp({ ...files, ...studyFile({ corpora: Object.keys(files), algorithms }) });
    for (let time = 0; time < 2; time++) {
      assert.equal(study('s.json').status, 0);
      assert.match(read('out/methods.md'), /chains=4, sweeps=100 \(lines\) or 40 \(stream\).*chains=8, sweeps=2/);
      assert.doesNotMatch(read('out/methods.md'), /=auto/);
    }
  });

  it('scores as segment and evaluate do, and runs a deterministic algorithm once', () => {
    const { cwd, study, rows } = setUp();
    const { status, stdout } = study('a.txt', 'b.txt', '--algorithms', 'dibs,random', '--seeds', '2', '--out', 'out');
    assert.equal(status, 0);
    assert.match(stdout, /token recall[^]*\ndibs +\d+\.\d +\d+\.\d\n/);
    assert.deepEqual(
      rows().map(({ corpus, algorithm, seed }) => `${corpus} ${algorithm} ${seed}`),
      ['a.txt dibs ', 'a.txt random 1', 'a.txt random 2', 'b.txt dibs ', 'b.txt random 1', 'b.txt random 2'],
    );
    juncture(['segment', 'b.txt', '-a', 'random', '--seed', '2', '-o', 'found.txt'], { cwd });
    const scores = JSON.parse(juncture(['evaluate', 'found.txt', 'b.txt', '--json'], { cwd }).stdout);
    for (const name of ['token_recall', 'type_fscore', 'adjusted_rand_index'])
      assert.equal(Number(rows()[5][name]), scores[name]);
  });

  it("runs the paper's eleven by default, and with wordseg's settings under the preset", () => {
    const { study, read, rows } = setUp({ 'few.txt': toyCorpus(4, 8) });
    assert.equal(study('few.txt', '--preset', 'loukatou-2019', '-o', 'out').status, 0);
    assert.equal(new Set(rows().map(({ algorithm }) => algorithm)).size, 11);
    assert.deepEqual(
      rows().flatMap(({ algorithm, supervised }) => (supervised === 'true' ? algorithm : [])),
      ['dibs'],
    );
    assert.match(
      read('out/methods.md'),
      /chains=8, sweeps=2000[^]*PUDDLE can differ[^]*AG can differ[^]*Johnson, M. & Goldwater/,
    );
  });

  it('says beside the scores that a gold is partial', () => {
    const { study, read } = setUp({ 'part.txt': `${'b a ;eword d i ;eword\n'.repeat(3)}b a d i\n` });
    const { stdout } = study('part.txt', '-a', 'dibs', '-o', 'out');
    for (const text of [stdout, read('out/tables/table-4-scores.tex'), read('out/methods.md')])
      assert.match(text, /Only utterances that have gold were scored.*3 of 4 in part/);
  });

  it('reruns only what changed, or was damaged', () => {
    const { cwd, study, read, rows } = setUp();
    const toDo = (...more: string[]) =>
      /(\d+) to do/.exec(study('a.txt', 'b.txt', '-a', 'dibs,random', '-o', 'out', ...more).stderr)?.[1];
    assert.equal(toDo('--seeds', '2'), '6');
    assert.ok(existsSync(join(cwd, 'out/tables/seeds.md')));
    assert.equal(toDo('--set', 'dibs.threshold=0.4'), '2');
    assert.ok(!existsSync(join(cwd, 'out/tables/seeds.md')));
    const before = rows()[1].token_recall;
    // The phones stay as they were: only the gold changes.
    writeFileSync(join(cwd, 'a.txt'), read('a.txt').replace(' ', ''));
    assert.equal(toDo(), '2');
    assert.notEqual(rows()[1].token_recall, before);
    for (const name of readdirSync(join(cwd, 'out/runs'))) appendFileSync(join(cwd, 'out/runs', name), '{');
    assert.equal(toDo(), '4');
  });

  it('gives the same results when it is killed at random moments and resumed', async () => {
    const { cwd, study, read } = setUp();
    const args = ['a.txt', 'b.txt', 'c.txt', '-a', 'dibs,puddle,mi-relative,random', '--seeds', '40'];
    study(...args, '-o', 'calm', '-j', '1');
    const saved = () => (existsSync(join(cwd, 'out/runs')) ? readdirSync(join(cwd, 'out/runs')).length : 0);
    const random = createRandom(6);
    const savedAtKills = [];
    // The first kill comes at start-up, and the last while the report is made.
    for (const target of [0, ...[0, 30, 60].map((least) => least + 1 + 25 * random()), 129]) {
      const child = spawn(process.execPath, [CLI, 'study', ...args, '-o', 'out'], { cwd, stdio: 'ignore' });
      const exit = once(child, 'exit');
      if (target === 0) await sleep(150 * random());
      while (saved() < target && child.exitCode === null) await sleep(1);
      child.kill('SIGKILL');
      await exit;
      savedAtKills.push(saved());
    }
    assert.ok(
      savedAtKills.some((count) => count > 0 && count < 129),
      String(savedAtKills),
    );
    assert.equal(study(...args, '-o', 'out').status, 0);
    for (const name of ['results.csv', 'report.md']) assert.equal(read(`out/${name}`), read(`calm/${name}`));
  });

  it('reports failed runs and useless corpora, and goes on', () => {
    const corpora = ['a.txt', 'bare.txt', { path: 'b.txt', train: 'bare.txt' }];
    const { study, read, rows } = setUp({
      'bare.txt': toyCorpus(2).replaceAll(' ', ''),
      ...studyFile({ corpora, algorithms: ['dibs', 'puddle'], preset: 'loukatou-2019' }),
    });
    const { status, stderr } = study('s.json');
    assert.equal(status, 1);
    assert.match(stderr, /Failed: bare.txt: It marks no words[^]*Failed: dibs \(supervised\) on b: .*training corpus/);
    assert.deepEqual(
      rows().map(({ corpus, label, supervised }) => `${corpus} ${label} ${supervised}`),
      ['a.txt dibs (supervised) true', 'a.txt puddle false', 'b.txt puddle false'],
    );
    assert.match(read('out/tables/table-3-languages.md'), /Left out .*dibs/);
    assert.match(read('out/methods.md'), /pboundary=gold[^]*PUDDLE can differ[^]*These failed[^]*Monaghan, P/);
  });

  it("runs a study file's splits and curves, and keeps its text as text", () => {
    const name = '=1+1 <script>&\\x|\u0007';
    const corpora = [{ path: 'a.txt', name, children: 7, group: 'high' }, { path: 'b.txt', group: 'low' }, 'c.txt'];
    const lines = toyCorpus(1).split('\n');
    const { cwd, study, read, rows } = setUp({
      'train.txt': lines.slice(0, 30).join('\n'),
      'test.txt': lines.slice(75, 100).join('\n'),
      ...studyFile({
        corpora,
        algorithms: ['dibs', 'puddle', 'utterance'],
        sample: { size: 100 },
        split: { test: 0.25 },
        curve: [30],
      }),
    });
    assert.equal(study('s.json', '--score', 'token_fscore').status, 0);
    const point = rows()[1];
    assert.deepEqual(
      [point.name, point.utterances, point.training_utterances, point.curve_size],
      [`'${name}`, '25', '30', '30'],
    );
    const alone = juncture(['segment', 'test.txt', '--train', 'train.txt'], { cwd }).stderr;
    assert.match(alone, new RegExp(`token .* ${(100 * Number(point.token_fscore)).toFixed(1)}\n`));
    assert.match(read('out/tables/table-1-corpora.md'), /\| +7 \| +100 \|.* high /);
    assert.match(read('out/tables/groups.tex'), /token F-score[^]*& high & low/);
    const charts = readdirSync(join(cwd, 'out/charts'));
    assert.deepEqual(charts, [
      'errors.svg',
      'figure-1-rankings.svg',
      'learning-curves.svg',
      'scores.svg',
      'statistics.svg',
    ]);
    for (const svg of charts.map((chart) => read(`out/charts/${chart}`))) {
      assert.equal(XMLValidator.validate(svg), true);
      assert.ok(svg.includes('&lt;script&gt;&amp;') && !svg.includes('\u0007') && !svg.includes('NaN'));
    }
    for (const file of ['report.html', 'report.md']) assert.ok(!read(`out/${file}`).includes('1 <script>'));
  });

  it('refuses, before any work, what would lose or miscount something', () => {
    const { cwd, study, read } = setUp({ 'results.csv': 'mine', ...studyFile({ corpora: ['a.txt'], seed: 2 }) });
    const refusal = (...args: string[]) => {
      const { status, stderr } = study(...args, '-a', 'dibs');
      assert.equal(status, 1);
      return stderr;
    };
    assert.match(refusal('a.txt', '-o', '.'), /results.csv would be overwritten/);
    assert.equal(read('results.csv'), 'mine');
    assert.match(refusal('a.txt', './a.txt', '-o', 'out'), /twice/);
    assert.match(refusal('a.txt', 'z.txt', '-o', 'out'), /Cannot read .*z.txt/);
    assert.match(refusal('a.txt'), /--out/);
    assert.match(refusal('s.json'), /s.json: line 1, column \d+: "seed" is no setting/);
    assert.ok(!existsSync(join(cwd, 'out')));
    writeFileSync(join(cwd, 'juncture-results.json'), '{"version": 2}');
    assert.match(refusal('a.txt', '-o', '.'), /format version 2/);
  });

  itOnUnix('writes a job script that makes its runs', () => {
    // Stand-ins that run the script at once. test/slurm has the real thing.
    const { cwd, rows } = setUp();
    const sbatch = '#!/bin/sh\nfor script; do :; done\necho 1\nSLURM_ARRAY_TASK_ID=0 /bin/sh "$script"\n';
    writeFileSync(join(cwd, 'sbatch'), sbatch, { mode: 0o755 });
    writeFileSync(join(cwd, 'squeue'), '#!/bin/sh\n', { mode: 0o755 });
    const flags = ['--train', 'b.txt', '--lexicon', 'c.txt', '--lines', '1-50', '--set', 'dibs.type=lexical'];
    const args = ['study', 'a.txt', '-a', 'dibs,puddle', ...flags, '-o'];
    assert.match(
      juncture([...args, 'out', '--slurm'], { cwd, env: { PATH: cwd } }).stderr,
      /Submitted 2 runs[^]*Wrote/,
    );
    juncture([...args, 'local'], { cwd });
    assert.equal(rows().length, 2);
    assert.deepEqual(rows(), rows('local'));
  });

  itOnUnix("limits a job array, and is not misled by the user's SQUEUE_ variables", () => {
    const { cwd, read } = setUp();
    writeFileSync(join(cwd, 'sbatch'), '#!/bin/sh\necho "$@" >> submitted\necho 7\n', { mode: 0o755 });
    writeFileSync(join(cwd, 'squeue'), '#!/bin/sh\n[ -n "$SQUEUE_STATES" ] || echo 7\n', { mode: 0o755 });
    const args = ['study', 'a.txt', 'b.txt', 'c.txt', '-a', 'dibs', '-o', 'out', '--slurm', '--jobs', '2'];
    const onSlurm = (...more: string[]) =>
      juncture([...args, ...more], { cwd, env: { PATH: cwd, SQUEUE_STATES: 'R' } }).stderr;
    assert.match(onSlurm('--', '--array=0-9%2'), /cannot go to sbatch.*--jobs/);
    assert.match(onSlurm(), /Submitted 3 runs/);
    assert.match(onSlurm(), /Waiting for 3 runs/);
    assert.deepEqual(read('submitted').match(/--array=\S+/g), ['--array=0-2%2']);
  });

  it('says so when Slurm is missing', () => {
    const { cwd } = setUp();
    const { status, stderr } = juncture(['study', 'a.txt', '-a', 'dibs', '-o', 'out', '--slurm'], {
      cwd,
      env: { PATH: cwd },
    });
    assert.deepEqual([status, readdirSync(join(cwd, 'out/slurm'))], [1, []]);
    assert.match(stderr, /Cannot start sbatch/);
  });
});
