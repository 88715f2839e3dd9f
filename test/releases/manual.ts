// A release's folder has `inputs`, which were written for it, and what scripts/pin-release.ts recorded of the release
// itself: the files that it `stored`, and the outputs of its manual's commands and library calls.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Library = typeof import('../../src/index');

/** What the manual of one release shows. */
export interface Manual {
  readonly folder: string;
  /** These write what users keep. Their files go in `stored`, where the other commands find them. */
  readonly storing: readonly string[];
  /** Each must write the same today, but for more keys in JSON and more columns in CSV. */
  readonly same: readonly string[];
  /** These may find other words today, in the same phones and lines. */
  readonly samePhones: readonly string[];
  /** The results of its library calls, as plain data. */
  libraryCalls(library: Library, folder: string): Promise<unknown>;
}

/** What a command wrote: standard output as `-`, and each file that its flags name. */
export function outputsOf(cli: string, command: string, cwd: string): Record<string, string> {
  const words = command.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...words], { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`juncture ${command}: ${stderr}`);
  const files = words.filter((_, at) => ['-o', '-s', '--symbols', '--gold'].includes(words[at - 1]));
  return { '-': stdout, ...Object.fromEntries(files.map((file) => [file, readFileSync(join(cwd, file), 'utf8')])) };
}
