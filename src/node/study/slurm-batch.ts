// A batch is one job array's folder. It holds copies of the corpora, so later edits cannot reach the queued runs.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { VERSION } from '../../core/base/version';
import { withFile } from '../files';
import { type ResultsFolder, writeInFolder } from './folder';
import { digestOf, digestOfText } from './digest';
import type { Job } from './plan';

/** Slurm's default MaxArraySize allows this many. */
const MOST_TASKS = 1000;

/** What many runs share. Each is stored once, and a run has its hash. */
const SHARED = ['test', 'scope', 'norms', 'train', 'known', 'wordList', 'model', 'parameters', 'names'];

interface StoredJob {
  readonly key: string;
}

export interface Batch {
  readonly juncture: string;
  /** The runs of each task of the array. */
  readonly tasks: readonly (readonly StoredJob[])[];
}

export const batchFile = (batch: string): string => join(batch, 'batch.json');
export const scriptFile = (batch: string): string => join(batch, 'job.sh');
export const inputsFolder = (batch: string): string => join(batch, 'inputs');
export const failureFile = (batch: string, key: string): string => join(batch, `${key}.failed`);

/** A task for each slow run. A corpus's quick runs share one, since each takes less time than its scheduling. */
function dealTasks(jobs: readonly Job[]): Job[][] {
  const places = new Map<string, number>();
  const tasks: Job[][] = [];
  for (const job of jobs) {
    const group = job.isSlow ? job.key : digestOfText(job.test);
    const place = places.get(group) ?? places.size % MOST_TASKS;
    places.set(group, place);
    (tasks[place] ??= []).push(job);
  }
  return tasks;
}

const quoteForShell = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** Writes all that the runs need. `command` is how a node starts Juncture. */
export function writeBatch(
  folder: ResultsFolder,
  jobs: readonly Job[],
  command: readonly string[],
): { batch: string; taskCount: number } {
  const batch = join(folder.path, 'slurm', `batch-${randomBytes(4).toString('hex')}`);
  const written = new Set<string>();
  const storeShared = (name: string, value: unknown): unknown => {
    if (!SHARED.includes(name) || !value) return value;
    const digest = digestOf(value);
    if (!written.has(digest)) writeInFolder(join(inputsFolder(batch), digest), serialize(value));
    written.add(digest);
    return digest;
  };
  const contents: Batch = { juncture: VERSION, tasks: dealTasks(jobs) };
  writeInFolder(batchFile(batch), JSON.stringify(contents, storeShared));
  writeInFolder(
    scriptFile(batch),
    `#!/bin/sh\nexec ${[...command, 'study', '--slurm-task', batch].map(quoteForShell).join(' ')}\n`,
  );
  return { batch, taskCount: contents.tasks.length };
}

/** Gives stored runs their corpora, word lists and models back. */
export function loadJobs(batch: string, stored: readonly StoredJob[]): Job[] {
  const loaded = new Map<string, unknown>();
  return JSON.parse(JSON.stringify(stored), (name, value: string) => {
    if (!SHARED.includes(name)) return value;
    const path = join(inputsFolder(batch), value);
    if (!loaded.has(value)) loaded.set(value, deserialize(withFile('read', path, () => readFileSync(path))));
    return loaded.get(value);
  });
}
