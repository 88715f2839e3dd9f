import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sample } from 'simple-statistics';
import { createRandom } from '../../src/core/base/random';
import { manual } from '../releases/manual-0.1.0';
import { CLI, juncture, scratchFolder } from '../support/cli';
import { ROOT } from '../support/data';
import { itOnUnix } from '../support/platform';

/** Every command that writes. It is run with the first of `{a|b}`, and then again over its files with the second. */
const WRITERS = [
  'segment toy.txt -a {dibs|puddle} -o out.txt --html out.html',
  'evaluate {found|toy}.txt toy.txt --html out.html',
  'stats {toy|train}.txt --json -o out.json --html out.html',
  'cues {toy|train}.txt --machine utterance -o out.att --symbols out.syms',
  'agree english.ann.phon english.{bo|merged}.phon --html out.html',
  'import ball.{TextGrid|eaf} -o out.phon',
  'import {stories.txt|talk.cha} --draft-profile -o out.tsv',
  'export toy.txt -a {dibs|puddle} -o out.csv',
  'export both.phon -a utterance --tier-name {one|two} -f tier -o copies',
  'export toy.txt -a {dibs|puddle} -f flextext -o out.flextext',
  'train toy.txt -a {dibs|puddle} -o out.juncture',
  'language words.txt --seed {1|2} --participants 2 -o out.phon',
  'probe toy.txt items.csv -a {dibs|puddle} -o out.csv --html out.html',
  'experiment saffran-1996 -a {dibs|ftp-relative} --participants 2 -o out.csv --svg out.svg',
  'study toy.txt -a {dibs|puddle} -j 1 -o results',
  'wordseg prep tagged.txt -u {phone|syllable} -o out.txt -g out.gold',
  'wordseg dibs tagged.txt -u {phone|syllable} -o out.txt -d out.diphones',
  'wordseg eval {found|toy}.txt toy.txt -o out.txt -s out.json',
];

/** To fail each step of each command in each way takes minutes, so the step is drawn by a seed unless this is set. */
const EVERY_STEP = Boolean(process.env.JUNCTURE_EVERY_STEP);
const FAULTS = ['short', 'kill', 'read-only'];

const STATES = join(scratchFolder(), 'states.json');

const wordsOf = (command: string, turn: 1 | 2) => command.replace(/\{(.*?)\|(.*?)\}/, `$${turn}`).split(' ');

function copyOf(folder: string) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  // A page has a new nonce each time.
  return new Map(files.map((name) => [name, readFileSync(join(folder, name), 'latin1').replace(/[\w+/]{22}==/g, '')]));
}

function failing(fault: string, words: string[], cwd: string) {
  const faults = join(ROOT, 'test/support/faults.cjs');
  const env = { ...process.env, FAULT: fault, STATES };
  return spawnSync(process.execPath, ['--require', faults, CLI, ...words], { cwd, env, encoding: 'utf8' });
}

describe('a write that fails', function () {
  this.timeout(EVERY_STEP ? 0 : 120_000);
  let inputs: string;
  before(() => {
    inputs = copyOf(join(manual.folder, 'inputs'));
    writeFileSync(join(inputs, 'words.txt'), 'tu pi ro\ngo la bu\nbi da ku\n');
    writeFileSync(join(inputs, 'items.csv'), 'item\npata\ntapi\n');
    cpSync(join(inputs, 'ball.eaf'), join(inputs, 'other.eaf'));
    juncture(['import', 'ball.TextGrid', 'other.eaf', '-o', 'both.phon'], { cwd: inputs });
  });

  it('is tried on every command that can write', () => {
    const commands = [...juncture(['--help']).stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
    const writing = commands.filter((name) => /--(output|out|html) </.test(juncture([name, '--help']).stdout));
    assert.ok(writing.includes('segment'));
    assert.deepEqual(
      writing.filter((name) => name !== 'help' && !WRITERS.some((command) => command.startsWith(`${name} `))),
      [],
    );
  });

  for (const [seed, command] of WRITERS.entries())
    it(`leaves every file whole: ${command}`, () => {
      const start = copyOf(inputs);
      assert.equal(juncture(wordsOf(command, 1), { cwd: start }).status, 0);
      const [again, end] = [wordsOf(command, 2), copyOf(start)];
      const calm = failing('none:0', again, end);
      assert.equal(calm.status, 0, calm.stderr);
      const [earlier, later] = [filesIn(start), filesIn(end)];
      assert.notDeepEqual(earlier, later);

      // What a kill would leave, at every step: each file as it was at first, or as it is at last.
      const states: Record<string, string>[] = JSON.parse(readFileSync(STATES, 'utf8'));
      const [first, last] = [states[0], states.at(-1)];
      for (const [step, state] of states.entries())
        for (const name of Object.keys({ ...first, ...state }).filter(
          (each) => !/\.tmp$|\.running-|written$|juncture-results/.test(each),
        ))
          assert.ok([first[name], last[name]].includes(state[name]), `${name} at step ${step + 1}`);

      const steps = [...states.keys()].slice(1);
      assert.ok(steps.length > 3);
      const random = createRandom(seed);
      for (const how of FAULTS)
        for (const step of EVERY_STEP ? steps : sample(steps, 1, random)) {
          const cwd = copyOf(start);
          const { status, stderr } = failing(`${how}:${step}`, again, cwd);
          const [found, where] = [filesIn(cwd), `${how} at step ${step}: ${stderr}`];
          // Windows has no signals, and a killed process exits with 1.
          assert.equal(status, how === 'kill' && process.platform !== 'win32' ? null : 1, where);
          if (how !== 'kill') assert.match(stderr, /Cannot write .*: (no space left|permission denied)/, where);
          for (const name of earlier.keys()) assert.ok(found.has(name) || !later.has(name), `${name}, ${where}`);
          for (const [name, content] of found) {
            if (name.endsWith('.juncture-written') || (how === 'kill' && /\.tmp$|^results.\.running/.test(name)))
              continue;
            assert.ok(content === earlier.get(name) || content === later.get(name), `${name}, ${where}`);
          }
          if (!EVERY_STEP && how !== 'kill') continue;
          assert.equal(juncture(again, { cwd }).status, 0, `The next try, after ${where}`);
        }
    });

  itOnUnix("is an error under the system's own limit, on standard output too", () => {
    const cwd = copyOf(inputs);
    writeFileSync(join(cwd, 'big.txt'), readFileSync(join(cwd, 'toy.txt'), 'utf8').repeat(40));
    writeFileSync(join(cwd, 'good.txt'), 'good');
    for (const output of ['-o good.txt', '> cut.txt', '> /dev/full'].slice(0, process.platform === 'linux' ? 3 : 2)) {
      const line = `ulimit -f 4; "$0" "$1" segment big.txt ${output}`;
      const { status, stderr } = spawnSync('sh', ['-c', line, process.execPath, CLI], { cwd, encoding: 'utf8' });
      assert.equal(status, 1, output);
      assert.match(stderr, /Cannot write/);
    }
    assert.equal(readFileSync(join(cwd, 'good.txt'), 'utf8'), 'good');
  });
});
