// How long `best` takes. Its accuracy is in best-accuracy.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Cuts } from '../../src/core/algorithms/algorithm';
import { best } from '../../src/core/algorithms/best/best';
import { runAlgorithm } from '../../src/core/algorithms/run';
import { Suggester } from '../../src/core/annotation/suggester';
import { fScore } from '../../src/core/base/tally';
import { inThisThread } from '../../src/core/base/task';
import { formatPercent } from '../../src/core/base/wording';
import { compare } from '../../src/core/corpus/comparison';
import { readCorpus } from '../../src/core/corpus/read';
import { tallyTokens } from '../../src/core/evaluation/scores';
import { BRENT, dataPath, readData } from '../../test/support/data';
import { benchFile, describeTiming, largeCorpus, report, timeJuncture } from '../harness';

const TURKISH = 'corpora/phonemized/turkish.txt';
const SCREENFUL = 50;

const time = (...args: string[]): string => describeTiming(timeJuncture(args, 1));
const since = (start: number): string => `${Math.round(performance.now() - start)} ms`;

function written(name: string, lines: readonly string[]): string {
  writeFileSync(benchFile(name), `${lines.join('\n')}\n`);
  return benchFile(name);
}

export async function run(): Promise<void> {
  const large = readCorpus(readFileSync(largeCorpus(), 'utf8')).corpus;
  const start = performance.now();
  const suggester = new Suggester(large);
  for (let line = 0; line < SCREENFUL; line++) suggester.suggest(line, 8);
  report("The annotator's first suggestions, large corpus", since(start), '1000 ms');

  const brent = readCorpus(readData(BRENT));
  // The editor's suite times the preview, since the source runs more slowly than the build.
  let early: Cuts | undefined;
  const preview = (partial: Cuts): void => void (early = partial);
  const final = await runAlgorithm(best, brent, {}, { parallel: inThisThread, preview });
  const [first, last] = [early, final].map((cuts) =>
    formatPercent(cuts && brent.gold ? fScore(tallyTokens(compare(brent.corpus, brent.gold, cuts))) : null),
  );
  report('Token F of the preview on Brent, and of the result', `${first}, ${last}`, 'within 5');

  report('Brent', time('segment', dataPath(BRENT), '-a', 'best'), '4.2 s');
  report('Turkish', time('segment', dataPath(TURKISH), '-a', 'best'), '7.8 s');
  report('Bora, a field corpus', time('segment', dataPath('corpora/field/bora.txt'), '-a', 'best'), '5 s');

  const lines = readData(TURKISH).trimEnd().split('\n');
  const model = benchFile('turkish.juncture');
  timeJuncture(['train', written('turkish-old.txt', lines.slice(0, 8000)), '-a', 'best', '-o', model], 1);
  report(
    'A saved model on 100 new lines',
    time('segment', written('turkish-new.txt', lines.slice(-100)), '--model', model),
    '1 s',
  );
  const some = lines.slice(0, 2900);
  report('About 50,000 phones in short lines', time('segment', written('short-lines.txt', some), '-a', 'best'));
  report(
    'The same as one line',
    time('segment', written('one-line.txt', [some.join(' ')]), '-a', 'best'),
    'at most twice that',
  );
}
