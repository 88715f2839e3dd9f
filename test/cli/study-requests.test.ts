import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { REQUEST_FIELDS } from '../../src/core/algorithms/request';
import { compare } from '../../src/core/corpus/comparison';
import { readCorpus } from '../../src/core/corpus/read';
import { score } from '../../src/core/evaluation/scores';
import { studySchema } from '../../src/core/study/schema';
import { planStudy } from '../../src/node/study/plan';
import { restoreRun, storedRunsOf } from '../../src/node/study/stored-run';
import { manual } from '../releases/manual-0.1.0';
import { juncture, scratchFolder } from '../support/cli';
import { toyCorpus } from '../support/toy-corpus';
import { textGrid } from '../support/transcripts';

const LINES = toyCorpus(1, 160).split(/(?<=\n)/);
const QUICK_AG = { id: 'ag', parameters: { sweeps: 4, chains: 1 } };

function setUp() {
  const cwd = scratchFolder({
    'a.txt': LINES.slice(0, 80).join(''),
    'train.txt': LINES.slice(80).join(''),
    'known.txt': LINES.slice(0, 20).join(''),
    'marked.txt': readFileSync(join(manual.folder, 'inputs/tagged.txt')),
  });
  const read = (name: string) => readFileSync(join(cwd, 'out', name), 'utf8');
  const run = (line: string) => juncture(line.split(' '), { cwd });
  const rows = () => parse<Record<string, string>>(read('results.csv'), { columns: true });
  function study(contents: object, status = 0) {
    writeFileSync(join(cwd, 's.json'), JSON.stringify({ version: 1, out: 'out', ...contents }));
    const result = run('study s.json -j 1');
    assert.equal(result.status, status, result.stderr);
    return result;
  }
  return { cwd, read, run, rows, study };
}

describe("a study's requests", () => {
  it('can spell every option of a run', () => {
    const schema = JSON.stringify(studySchema());
    for (const field of REQUEST_FIELDS)
      assert.ok(schema.includes(`"${field === 'algorithm' ? 'id' : field}":{`), field);
  });

  it('give the scores that segment gives', () => {
    const { run, rows, study } = setUp();
    run('train train.txt -a puddle -o m.juncture');
    const asked: [object, string][] = [
      [{ model: 'm.juncture' }, '--model m.juncture'],
      [{ id: 'dibs', train: 'train.txt' }, '--train train.txt'],
      [{ id: 'dibs', label: 'listed', parameters: { type: 'lexical' } }, '--set type=lexical --lexicon known.txt'],
      [{ id: 'ftp-relative', unit: 'syllable', vowels: ['a', 'i'] }, '-a ftp-relative -u syllable --vowels a,i'],
      [{ id: 'random', seed: 7 }, '-a random --seed 7'],
    ];
    const corpora = [{ path: 'a.txt', lexicon: 'known.txt', lines: [[11, 60]] }];
    study({ corpora, algorithms: asked.map(([entry]) => entry), seeds: 3 });
    assert.deepEqual(
      rows().map((row) => Number(row.token_fscore)),
      asked.map(
        ([, flags]) => JSON.parse(run(`segment a.txt --json --lines 11-60 ${flags}`).stdout).scores.token_fscore,
      ),
    );
    assert.deepEqual(
      rows().map(({ label }) => label),
      [
        'puddle (model=m.juncture)',
        'dibs (train=train.txt)',
        'listed (with a word list, supervised)',
        'ftp-relative (syllables)',
        'random',
      ],
    );
  });

  it('score every algorithm without the lines that any of them knows', () => {
    const { run, rows, study } = setUp();
    const { stdout } = study({
      corpora: [{ path: 'a.txt', known: 'known.txt' }],
      algorithms: [QUICK_AG, { ...QUICK_AG, known: false }, 'dibs'],
    });
    const alone = run('segment a.txt --json -a ag --set sweeps=4 --set chains=1 --known known.txt').stdout;
    const { token_fscore: expected, utterances } = JSON.parse(alone).scores;
    assert.equal(Number(rows()[0].token_fscore), expected);
    assert.deepEqual(
      rows().map((row) => [row.label, row.supervised, Number(row.scored_utterances)]),
      [
        ['ag (with known lines, supervised)', 'true', utterances],
        ['ag (known=none)', 'false', utterances],
        ['dibs', 'false', utterances],
      ],
    );
    assert.match(stdout, new RegExp(`same utterances.*${utterances} in a`));
  });

  it("call a run on a file's syllable marks supervised, everywhere", () => {
    const { read, run, rows, study } = setUp();
    const { stdout } = study({ corpora: ['marked.txt', 'a.txt'], algorithms: ['dibs', 'puddle'], units: ['syllable'] });
    assert.deepEqual(
      rows().map(({ supervised }) => supervised),
      ['true', 'true', 'false', 'false'],
    );
    assert.match(stdout, /dibs \(syllables, supervised on marked\) +[\d.]+† +[\d.]+\n/);
    for (const name of JSON.parse(read('juncture-results.json')).report)
      if (/dibs|Mean/.test(read(name)) && !/statistics\.(md|tex)/.test(name))
        assert.match(read(name), /upervised/, name);
    assert.match(run('study s.json --syllables found').stdout, /dibs \(found syllables\) +[\d.]+ /);
    assert.doesNotMatch(read('results.csv'), /true/);
  });

  it('give best the times and the level, as segment does', function () {
    this.timeout(120_000);
    const { cwd, read, run, rows, study } = setUp();
    const words = LINES.slice(0, 40).flatMap((line) => [...line.trim().split(' '), '']);
    const tiers = {
      words: words.map((word) => `${word}:${word.length || 5}`),
      phones: words.flatMap((word) => (word ? [...word] : ':5')),
    };
    writeFileSync(join(cwd, 'talk.TextGrid'), textGrid(tiers));
    run('import talk.TextGrid -o talk.phon');
    const text = readFileSync(join(cwd, 'talk.phon'), 'utf8');
    writeFileSync(join(cwd, 'talk.phon'), text.replace(/(?<=[aiueo]) s ;eword/g, ' ;emorph s ;eword'));
    study({
      corpora: ['talk.phon'],
      algorithms: [
        { id: 'best', level: 'morphs' },
        { id: 'best', times: false },
      ],
    });
    const { scores } = JSON.parse(run('segment talk.phon -a best --level morphs --json -j 1').stdout);
    assert.deepEqual(
      rows().map(({ label }) => label),
      ['best (morphs, with pauses and durations)', 'best (no times)'],
    );
    assert.deepEqual([rows()[0].token_fscore, rows()[0].morph_token_fscore].map(Number), [
      scores.token_fscore,
      scores.morphs.token_fscore,
    ]);
    assert.match(read('tables/morphs.md'), /best \(no times\) +\| +n\/a/);
  });

  it('tell of a file that no algorithm takes', () => {
    assert.match(
      setUp().run('study a.txt -a puddle --lexicon known.txt -o out').stderr,
      /No algorithm .* learns from known.txt/,
    );
  });

  it('say which rows saw only the test lines', () => {
    const { rows, study } = setUp();
    study({ corpora: ['a.txt'], algorithms: ['dibs', 'utterance'], split: { test: 0.25 } });
    assert.deepEqual(
      rows().map(({ label }) => label),
      ['dibs', 'utterance (test lines only)'],
    );
  });

  it('leave no path in the results, not even in a failure', () => {
    const { cwd, rows, study } = setUp();
    const at = (name: string) => join(cwd, name);
    for (const folder of ['one', 'two']) mkdirSync(at(folder));
    writeFileSync(at('one/cue.att'), '0 0 <other>\n0 0 #\n0\n');
    writeFileSync(at('two/cue.att'), 'no machine\n');
    writeFileSync(at('empty.txt'), '');
    study(
      {
        corpora: [
          { path: at('a.txt'), train: at('train.txt') },
          { path: at('known.txt'), train: at('empty.txt') },
        ],
        algorithms: [
          { id: 'dibs', parameters: { type: 'lexical', lexicon: at('known.txt') } },
          { id: 'dibs', label: 'none', parameters: { type: 'lexical' }, lexicon: at('empty.txt') },
          { id: 'cues', parameters: { machine: [at('one/cue.att'), at('two/cue.att')] } },
        ],
      },
      1,
    );
    assert.equal(rows().at(-1)?.label, 'cues (machine=one/cue.att)');
    for (const name of readdirSync(at('out'), { recursive: true, encoding: 'utf8' }))
      if (statSync(at(`out/${name}`)).isFile())
        assert.ok(!readFileSync(at(`out/${name}`), 'utf8').includes(basename(cwd)), name);
  });

  it('open again with the scores of their cells and, but for samplers, with their reasons', async () => {
    const { cwd, rows, study } = setUp();
    const contents = {
      corpora: ['a.txt'],
      algorithms: ['dibs', 'rytting', QUICK_AG],
      sample: { size: 60 },
      split: { test: 0.25 },
    };
    study(contents);
    const reading = readCorpus(LINES.slice(0, 80).join(''));
    for (const [at, stored] of storedRunsOf(await planStudy(contents, { folder: cwd }), cwd).entries()) {
      const { run, selection } = await restoreRun(stored, join(cwd, 'out'), reading);
      assert.equal(
        score(compare(reading.corpus, reading.gold, run, selection)).token_fscore,
        Number(rows()[at].token_fscore),
      );
      assert.deepEqual([stored.request.lines, run.isRestored], [[[46, 60]], at === 2 || undefined]);
    }
  });

  it('name their score in each chart', () => {
    const { read, study } = setUp();
    const corpora = ['a.txt', 'train.txt', 'known.txt'];
    study({ corpora, algorithms: ['dibs', 'puddle', 'random'], curve: [10], score: 'token_fscore' });
    for (const chart of ['figure-1-rankings', 'learning-curves', 'scores', 'statistics'])
      assert.match(read(`charts/${chart}.svg`), /<text[^>]*bold">[^<]*token F-score/, chart);
  });
});
