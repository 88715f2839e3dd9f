import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { writeGrammar } from '../../src/core/algorithms/adaptor-grammar/grammar';
import { generateGrammar, type GrammarName } from '../../src/core/algorithms/adaptor-grammar/grammars';
import { readCorpus } from '../../src/core/corpus/read';
import { findVowels } from '../../src/core/corpus/vowels';
import { BRENT, readData } from '../../test/support/data';
import { benchFile, isOnPath, perSweep, report, timeJuncture } from '../harness';

/** The documented defaults, which wordseg's command needs spelled out, on one chain that is sampled only at its ends. */
const SETTINGS = '--nruns 1 -j 1 -r 1 -x 1000 -a 0.0001 -b 10000 -E -e 1 -f 1 -g 100 -i 0.01 -R -1 -P'.split(' ');

/** Sweeps are timed after the first `from`, up to `to`. */
type Stretch = readonly [from: number, to: number];

/** wordseg's log names each sweep as it begins, so one run is enough. */
async function timeWordseg(args: readonly string[], [from, to]: Stretch): Promise<number> {
  const { stderr } = spawn('wordseg-ag', [...args, '-vv', '-n', String(to + 1)], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const begun: number[] = [];
  for await (const line of createInterface(stderr)) if (/Iteration \d+,/.test(line)) begun.push(performance.now());
  if (begun.length !== to + 1) throw new Error(`wordseg-ag began ${begun.length} sweeps, and not ${to + 1}.`);
  return (begun[to] - begun[from]) / (to - from);
}

async function compareSweeps(
  name: GrammarName,
  category: string,
  target: string,
  sweeps: { ours: Stretch; theirs: Stretch },
): Promise<void> {
  const { corpus } = readCorpus(readData(BRENT));
  const [input, oneLine, grammar] = ['ag-input.txt', 'ag-line.txt', 'ag-grammar.lt'].map(benchFile);
  writeFileSync(
    input,
    readData(BRENT)
      .replaceAll(' ', '')
      .replace(/(?<=.)(?=.)/g, ' '),
  );
  writeFileSync(grammar, writeGrammar(generateGrammar(name, corpus.symbols, () => findVowels(corpus).isVowel)));
  // Segmenting is no part of a sweep, and would take wordseg as long as several.
  writeFileSync(oneLine, `${readFileSync(input, 'utf8').split('\n', 1)}\n`);
  const args = [oneLine, '-T', input, '--grammar', grammar, '--category', category, ...SETTINGS];
  const ours = perSweep(
    (count) => timeJuncture(['wordseg', 'ag', ...args, '-q', '-n', String(count)], 1),
    ...sweeps.ours,
  );
  const theirs = isOnPath('wordseg-ag') && (await timeWordseg(args, sweeps.theirs));
  const beside = theirs ? `; wordseg ${Math.round(theirs)} ms: ${Math.round(theirs / ours)}×` : '';
  report(`A sweep of ${name}, Brent`, `${ours.toPrecision(3)} ms${beside}`, target);
}

export async function run(): Promise<void> {
  await compareSweeps('unigram', 'Colloc0', '100×', { ours: [10, 410], theirs: [10, 16] });
  await compareSweeps('colloc3-syllable', 'Word', '150×', { ours: [10, 160], theirs: [10, 12] });
}
