// Times each algorithm on Brent, for the waits that the editor's list gives until it has timed one itself. Build first.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { algorithms } from '../src/core/algorithms/registry';
import type * as Library from '../src/index';
import { BRENT, dataPath, ROOT } from '../test/support/data';

const { readCorpusFile, segment } = createRequire(__filename)(join(ROOT, 'dist/index.js')) as typeof Library;

async function main(): Promise<void> {
  const reading = readCorpusFile(dataPath(BRENT));
  const microsecondsPerPhone: Record<string, number> = {};
  // An outside model has done its work elsewhere.
  for (const { id } of algorithms.filter(({ id }) => id !== 'outside')) {
    const before = process.cpuUsage();
    await segment(reading, { algorithm: id, threads: 1 });
    // The processor's time does not depend on the number of cores, or on what else is running.
    const { user, system } = process.cpuUsage(before);
    microsecondsPerPhone[id] = Number(((user + system) / reading.corpus.units.length).toPrecision(2));
  }
  const text = `${JSON.stringify(microsecondsPerPhone, undefined, 2)}\n`;
  writeFileSync(join(ROOT, 'src/extension/runs/microseconds-per-phone.json'), text);
}

void main();
