import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REQUEST_FIELDS } from '../../src/core/algorithms/request';
import { juncture, scratchFolder } from '../support/cli';
import { SAMPLE } from '../support/data';

const lines = readFileSync(SAMPLE, 'utf8').trimEnd().split('\n');
const FILES = {
  old: lines.slice(0, 300).join('\n'),
  new: [...lines.slice(290, 340), 'ʘæt ðə'].join('\n'),
  list: 'ðə\nlʊk\nju\n',
  'after-z.att': '0 0 <other> <other>\n0 0 # # 1\n0\n',
};

function run(cwd: string, command: string) {
  const result = juncture(command.split(' '), { cwd });
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function refusal(cwd: string, command: string) {
  const { status, stdout, stderr } = juncture(command.split(' '), { cwd });
  assert.deepEqual([status, stdout], [1, ''], command);
  return stderr;
}

describe('saved models', () => {
  for (const options of [
    '-a dibs --set type=lexical --lexicon list',
    '-a cues --set machine=after-z.att --set features=0.2 --set tp=0.3 --set mishearing=0.01',
    '-a puddle --unit syllable --vowels a,i,u,ə,ʊ,ɪ',
    '-a ag --set sweeps=4 --seed 7 --known old',
    '-a best --known old',
  ]) {
    it(`give the words and labels that training does: ${options}`, () => {
      const cwd = scratchFolder(FILES);
      run(cwd, `train old ${options} -o m.juncture`);
      const [saved, direct] = ['--model m.juncture', `--train old ${options}`].map((flags) =>
        JSON.parse(run(cwd, `segment new --json ${flags}`).stdout),
      );
      // Those on the training corpus are told by train.
      const notes = direct.notes.filter((note) => !note.startsWith('In the training corpus: '));
      assert.deepEqual(saved, { ...direct, notes, request: { ...direct.request, ...saved.request } });
      assert.deepEqual({ ...saved.request, model: undefined }, { ...direct.request, model: undefined });
      assert.match(saved.notes.join('\n'), /training corpus lacks .*ʘ/);
    });
  }

  it('and the reports made with them name files without their folders', () => {
    const cwd = scratchFolder(FILES);
    const [old, list, machine] = ['old', 'list', 'after-z.att'].map((name) => join(cwd, name));
    for (const options of [
      ['--set', 'type=lexical', '--set', `lexicon=${list}`],
      ['-a', 'cues', '--set', `machine=${machine}`],
      ['-a', 'ag', '--set', 'sweeps=2', '--known', old],
    ]) {
      const model = join(cwd, 'm.juncture');
      assert.equal(juncture(['train', old, ...options, '-o', model]).status, 0);
      const { stdout } = juncture([
        'segment',
        join(cwd, 'new'),
        '--model',
        model,
        '--json',
        '--html',
        join(cwd, 'r.html'),
      ]);
      for (const text of [readFileSync(model, 'utf8'), readFileSync(join(cwd, 'r.html'), 'utf8'), stdout]) {
        assert.match(text, /\b(list|after-z\.att|old)"/);
        assert.ok(!text.includes(cwd));
      }
    }
  });

  it('are refused when damaged, newer or something else, and read when only re-indented', () => {
    const cwd = scratchFolder(FILES);
    run(cwd, 'train old -o m.juncture');
    const text = readFileSync(join(cwd, 'm.juncture'), 'utf8');
    const resealed = (change) => {
      const file = JSON.parse(text);
      change(file.model);
      return JSON.stringify({
        ...file,
        checksum: createHash('sha256').update(JSON.stringify(file.model)).digest('hex'),
      });
    };
    for (const [content, message] of [
      [text.slice(0, text.length >> 1), /damaged.*missing/],
      [text.replace('"threshold":0.5', '"threshold":0.6'), /damaged.*changed since/],
      [text.replace('"version":1', '"version":2'), /version 2, from a newer Juncture/],
      [FILES.old, /not a Juncture model/],
      [resealed((model) => delete model.learned.counts), /damaged.*At learned\.counts/],
      [resealed((model) => model.inventory.phones.pop()), /damaged.*At learned\.edges/],
      [resealed((model) => (model.learned.counts.bytes = 'AAAA')), /damaged/],
      [resealed((model) => (model.request.algorithm = 'later')), /no algorithm "later"/],
    ]) {
      writeFileSync(join(cwd, 'bad.juncture'), content);
      assert.match(refusal(cwd, 'segment new --model bad.juncture'), new RegExp(`bad\\.juncture: .*${message.source}`));
    }
    writeFileSync(
      join(cwd, 'wide.juncture'),
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`,
    );
    assert.equal(run(cwd, 'segment new --model wide.juncture').stdout, run(cwd, 'segment new --train old').stdout);
  });

  it('refuse an option that they would pass over', () => {
    const cwd = scratchFolder(FILES);
    run(cwd, 'train old -o m.juncture');
    for (const flags of ['--set threshold=0.2', '--unit syllable', '--train old', '--vowels a'])
      assert.match(refusal(cwd, `segment new --model m.juncture ${flags}`), /keeps the .* that it was trained with/);
    assert.match(refusal(cwd, 'segment new --model m.juncture -a puddle'), /is of dibs/);
    assert.match(refusal(cwd, 'segment new --model m.juncture -o m.juncture'), /would overwrite/);
    assert.match(refusal(cwd, 'train old -a random -o r.juncture'), /cannot learn/);
  });
});

describe('the request on the command line', () => {
  it('has a flag for every field', () => {
    const help = run('.', 'segment --help').stdout;
    const flags = { parameters: 'set', times: 'no-times' };
    for (const field of REQUEST_FIELDS) assert.match(help, new RegExp(`--${flags[field] ?? field}\\b`));
  });

  it("labels a run on a file's syllable marks supervised, and can pass over the marks", () => {
    const marked = 'a t ;esyll ;eword a ;esyll t i ;esyll ;eword\nt i ;esyll ;eword t a ;esyll ;eword\n'.repeat(5);
    const cwd = scratchFolder({ marked, plain: marked.replaceAll(';esyll ', '') });
    const [using, ignoring, lacking] = ['marked', 'marked --syllables found', 'plain'].map((rest) =>
      JSON.parse(run(cwd, `segment ${rest} -a ftp-relative -u syllable --json`).stdout),
    );
    assert.match(using.labels[0], /^supervised: .*syllable marks/);
    assert.deepEqual([ignoring.labels, ignoring.lines], [[], lacking.lines]);
    run(cwd, 'train marked -u syllable -o m.juncture');
    assert.match(refusal(cwd, 'segment plain --model m.juncture'), /--syllables found/);
  });

  it('says that a run used times only if a gap is timed', () => {
    const ctm = (...phones) => phones.map((phone, at) => `rec 1 ${at / 10} 0.1 ${phone}\n`).join('');
    const cwd = scratchFolder({ 'timed.ctm': ctm(...'matokisu') });
    run(cwd, 'import timed.ctm -o timed.phon');
    assert.equal(
      juncture(['import', SAMPLE.replace('english.phon', 'transcripts/morning.eaf'), '-o', 'untimed.phon'], { cwd })
        .status,
      0,
    );
    const labels = ['timed.phon', 'timed.phon --no-times', 'untimed.phon'].map(
      (rest) => JSON.parse(run(cwd, `segment ${rest} -a best --json`).stdout).labels,
    );
    assert.deepEqual(labels, [['with pauses and durations'], [], []]);
  });

  it('says when a segmentation may be only spaced phones', () => {
    const cwd = scratchFolder({ spaced: 'm a t o\n', gold: 'ma to\n' });
    assert.match(run(cwd, 'evaluate spaced gold').stderr, /Every phone of spaced was taken for a word/);
    assert.doesNotMatch(run(cwd, 'evaluate gold gold').stderr, /Every phone/);
  });

  it('scores only the lines that are named', () => {
    const cwd = scratchFolder(FILES);
    const [some, all] = [' --lines 1-10,20', ''].map((flags) =>
      JSON.parse(run(cwd, `segment old --json${flags}`).stdout),
    );
    assert.deepEqual([some.scores.utterances, some.lines], [11, all.lines]);
    assert.match(refusal(cwd, 'segment old --lines 400-500'), /The last line is 300/);
    assert.match(refusal(cwd, 'segment old --lines 5-1'), /must be like/);
  });
});

describe('known lines', () => {
  it('are said to cover the selected lines, and not the corpus, when only those are known', () => {
    const cwd = scratchFolder({ all: lines.slice(0, 30).join('\n'), first: lines.slice(0, 10).join('\n') });
    const { stderr } = run(cwd, 'segment all -a best --known first --lines 1-5');
    assert.match(stderr, /given every selected line that has gold/);
  });
});
