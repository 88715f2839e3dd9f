// The memory that the editor's list of runs holds.
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { type ScoredRun, scoreRun } from '../../src/core/pages/score-run';
import { keepSmall } from '../../src/extension/runs/keep-small';
import { ROOT } from '../../test/support/data';
import { largeCorpus, report } from '../harness';

export const isSlow = true;

const RUNS = 20;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** In megabytes. Weak references hold until the next turn, and buffers are freed a collection later than their arrays. */
async function liveMemory(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    await nextTurn();
    collectGarbage();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** One real run, as the editor's thread makes it. Each copy shares nothing with another, as if that thread had sent it. */
export async function run(): Promise<void> {
  const juncture = await import(join(ROOT, 'dist/index.js'));
  const reading = juncture.readCorpusFile(largeCorpus());
  const withMorphs = scoreRun(reading, await juncture.segment(reading, { algorithm: 'best', level: 'morphs' }));
  const cases: [string, ScoredRun, string][] = [
    ['words', { ...withMorphs, run: { ...withMorphs.run, morphs: undefined } }, '500 MB'],
    ['words and morphs', withMorphs, ''],
  ];
  for (const [level, sent, target] of cases) {
    const before = await liveMemory();
    const kept = Array.from({ length: RUNS }, () => structuredClone(sent));
    for (const { run } of kept) [run, run.morphs].forEach(keepSmall);
    const held = (await liveMemory()) - before;
    report(`${kept.splice(0).length} runs of \`best\` kept, large corpus, ${level}`, `${Math.round(held)} MB`, target);
  }
}
