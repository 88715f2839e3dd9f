import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from 'simple-statistics';
import { createRandom } from '../src/core/base/random';
import { CLI } from '../test/support/cli';
import { dataPath, ROOT } from '../test/support/data';
import { findProgram } from '../test/support/programs';

/** Where suites keep the inputs that they make, between runs. */
export function benchFile(name: string): string {
  mkdirSync(join(ROOT, '.cache/bench'), { recursive: true });
  return join(ROOT, '.cache/bench', name);
}

/** The large corpus, or a multiple of it. */
export function largeCorpus(times = 1): string {
  const path = benchFile(`large-${times}.txt`);
  if (!existsSync(path)) {
    const stdio = ['ignore', openSync(path, 'w'), 'inherit'] as const;
    execFileSync(process.execPath, [dataPath('tools/large-corpus.mjs'), String(468_397 * times)], {
      stdio: [...stdio],
    });
  }
  return path;
}

/** A line that recurs costs little, and the large corpus repeats many. Here each has a new partner. */
export function largeWithoutRepeats(): string {
  const path = benchFile('large-paired.txt');
  if (existsSync(path)) return path;
  const lines = readFileSync(largeCorpus(), 'utf8').trimEnd().split('\n');
  const random = createRandom(1);
  const draw = () => lines[Math.floor(random() * lines.length)];
  writeFileSync(path, Array.from({ length: lines.length / 2 }, () => `${draw()} ${draw()}\n`).join(''));
  return path;
}

export const isOnPath = (program: string): boolean => findProgram(program) !== undefined;

export interface Timing {
  readonly seconds: number;
  readonly megabytes: number;
}

/** With `JUNCTURE_CLOCK=cpu`, times are those of the processor, summed over threads, which other work disturbs less. */
const BY_CPU = process.env.JUNCTURE_CLOCK === 'cpu';

/** In seconds, for work in this process. */
export function clock(): number {
  const { user, system } = process.cpuUsage();
  return BY_CPU ? (user + system) / 1e6 : performance.now() / 1000;
}

/** Times a whole process: the median wall time of some runs, and the peak memory as GNU time gives it. */
export function timeProcess(program: string, args: readonly string[], runs = 5): Timing {
  const memoryFile = benchFile('memory.txt');
  const timings = Array.from({ length: runs }, () => {
    const output = openSync(benchFile('output.txt'), 'w');
    const started = performance.now();
    const result = spawnSync('time', ['-f', '%M %U %S', '-o', memoryFile, program, ...args], {
      stdio: ['ignore', output, 'pipe'],
      maxBuffer: 2 ** 30,
    });
    const seconds = (performance.now() - started) / 1000;
    closeSync(output);
    if (result.status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${result.error ?? result.stderr}`);
    const [kilobytes, user, system] = readFileSync(memoryFile, 'utf8').split(' ').map(Number);
    return { seconds: BY_CPU ? user + system : seconds, megabytes: (kilobytes * 1024) / 1e6 };
  });
  return {
    seconds: median(timings.map(({ seconds }) => seconds)),
    megabytes: Math.max(...timings.map(({ megabytes }) => megabytes)),
  };
}

export const timeJuncture = (args: readonly string[], runs?: number): Timing =>
  timeProcess(process.execPath, [CLI, ...args], runs);

/** Milliseconds for a sweep. The difference of a short run and a long one leaves out start-up and the first sweeps. */
export const perSweep = (time: (sweeps: number) => Timing, few: number, many: number): number =>
  (1000 * (time(many).seconds - time(few).seconds)) / (many - few);

export const describeTiming = ({ seconds, megabytes }: Timing): string =>
  `${seconds.toPrecision(3)} s, ${Math.round(megabytes)} MB`;

/** Prints one figure beside its target, as a row of the suite's table. */
export function report(what: string, measured: string, target = ''): void {
  console.log(`| ${what} | ${measured} | ${target} |`);
}
