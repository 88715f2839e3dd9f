import assert from 'node:assert/strict';
import { toyCorpus } from '../support/toy-corpus';
import { assertFatal, outputOf, wordseg } from '../support/wordseg';

const prepare = (words) => words.replaceAll(' ', '').replace(/(?<=.)(?=.)/g, ' ');
const INPUT = prepare(toyCorpus(1, 60));
const QUICK = 'ag -n 6 --nruns 1';

describe('wordseg ag', () => {
  let usual;
  before(() => (usual = outputOf(`${QUICK} -r 0`, INPUT)));

  it('has the documented defaults (D33)', () => {
    const documented = '-a 0.0001 -b 10000 -E -e 1 -f 1 -g 100 -i 0.01 -R -1 -P -x 10 -w 1 -U 1 -t 1 -m 100 -Z 1 -z 0';
    assert.equal(outputOf(`${QUICK} -r 0 ${documented}`, INPUT), usual);
    assert.match(wordseg('ag -v', 'a b\n').stderr, /chains=8, sweeps=2000, sample-every=10, decision=lines/);
  });

  it('gives the same output for any number of jobs', () => {
    const [one, three] = [1, 3].map((jobs) => outputOf(`ag -n 6 --nruns 3 -r 1 -j ${jobs}`, INPUT));
    assert.equal(one, three);
  });

  it('writes units as they are, and keeps blank lines (D34, D3)', () => {
    const input = "% ( ) ' \\\n\n( a % Sentence\n";
    assert.equal(outputOf(QUICK, input).replaceAll(' ', ''), input.replaceAll(' ', ''));
  });

  it('honours zeros, -H, -I and the -h of the manual (D35)', () => {
    const { stdout, stderr } = wordseg(`${QUICK} -v -r 0 -a 0 -e 0 -R 0 -H -I -h 0.5`, INPUT);
    assert.match(
      stderr,
      /discount=0, discount-alpha=0, concentration-shape=0.5, label-sweeps=0, hastings=false, shuffle=false, excerpt=all, seed 0/,
    );
    assert.notEqual(stdout, usual);
  });

  it('takes the flags that change no word, and says what to use for trees and grammars', () => {
    assert.equal(outputOf(`${QUICK} -r 0 -d 100 --tempdir nowhere -N 3 -C -S -s 1`, INPUT), usual);
    for (const [flag, advice] of [
      ['-A', /--category/],
      ['--print-grammar-file', /juncture train/],
    ] as const) {
      const { status, stderr } = wordseg(`ag ${flag} x`, INPUT);
      assert.equal(status, 2);
      assert.match(stderr, advice);
    }
  });

  it('segments a test file, learns from a share, and delays its counts (D35)', () => {
    const lines = INPUT.split(/(?<=\n)/);
    const files = { 'all.txt': INPUT, 'half.txt': lines.slice(0, 30).join('') };
    const trained = outputOf(`${QUICK} -r 0 -T half.txt`, INPUT, files);
    assert.equal(outputOf(`${QUICK} -r 0 -u all.txt half.txt`, '', files), trained);
    assert.equal(outputOf(`${QUICK} -r 0 -s 0.5`, INPUT), trained);
    assert.notEqual(outputOf(`${QUICK} -r 0 -s 0.5 -S`, INPUT), trained);
    assert.match(wordseg(`${QUICK} -v -D`, INPUT).stderr, /start=prior/);
    assertFatal(/leaves none/, 'ag -s 0.001', INPUT);
  });

  it('names the cause of each failure (D36)', () => {
    const refuses = (message, grammar, flags = '') =>
      assertFatal(message, `${QUICK} --grammar g.lt${flags}`, 'a a\n\na b\n', { 'g.lt': grammar });
    refuses(/no terminal "b", which is in line 3/, 'Colloc0 --> a a\n');
    refuses(/cannot derive line 3/, 'Colloc0 --> a a\nColloc0 --> b\n');
    refuses(/g\.lt: line 2, column 1: This line has no -->/, 'Colloc0 --> a a\nColloc0 -> a b\n');
    refuses(/no category "Word". It has "Colloc0"/, 'Colloc0 --> a a\nColloc0 --> a b\n', ' --category Word');
    assertFatal(/-a must be a number from 0 to 1/, 'ag -a 2', INPUT);
  });

  it('segments a line of 2,000 units (D36)', () => {
    const line = INPUT.replaceAll('\n', ' ').repeat(4).slice(0, 3999);
    assert.equal(outputOf(QUICK, line).replaceAll(' ', ''), `${line.replaceAll(' ', '')}\n`);
  });

  it('cuts at both edges of a category whose rules all carry numbers (D37)', () => {
    const files = { 'g.lt': '1 1 S --> x Word y\n2 0.5 10 Word --> a b\n' };
    assert.equal(outputOf(`${QUICK} --grammar g.lt --category Word`, 'x a b y\n', files), 'x ab y\n');
  });

  it('counts real samples, and says when it shortens the burn-in (D37)', () => {
    const last = outputOf('ag -n 6 -x 1 --nruns 1 -r 0 --ignore-first-parses -1', INPUT);
    assert.equal(last, usual);
    assert.match(wordseg('ag -n 6 -x 1 --nruns 1 --ignore-first-parses 5', INPUT).stderr, /so it is 3 sweeps/);
  });

  it('saves a grammar that gives the same result', () => {
    const files = { 'g.lt': wordseg(`${QUICK} --save-grammar-to g.lt`, INPUT).file('g.lt') };
    assert.equal(outputOf(`${QUICK} -r 0 --grammar g.lt`, INPUT, files), usual);
  });

  it('learns from a training file', () => {
    const files = { 'train.txt': prepare('badi\nkumo\n'.repeat(100)) };
    assert.equal(outputOf('ag -n 20 -x 1 --nruns 1 -r 1 -T train.txt', prepare('kumobadi\n'), files), 'kumo badi\n');
  });
});
