// Records what a release stores and prints, for test/releases. Takes the folder of that release, built.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Manual, outputsOf } from '../test/releases/manual';

async function main(build: string): Promise<void> {
  const load = createRequire(__filename);
  const { version } = load(resolve(build, 'package.json'));
  const manual: Manual = load(`../test/releases/manual-${version}.ts`).manual;
  const cli = resolve(build, 'dist/cli.js');
  const folder = mkdtempSync(join(tmpdir(), 'juncture-'));
  const save = (name: string, value: unknown): void =>
    writeFileSync(join(manual.folder, name), `${JSON.stringify(value, undefined, 1)}\n`);
  cpSync(join(manual.folder, 'inputs'), folder, { recursive: true });
  manual.storing.forEach((command) => outputsOf(cli, command, folder));
  // The page's own code is half a megabyte, and nothing reads it back.
  const page = join(folder, 'toy.study.results/report.html');
  if (existsSync(page))
    writeFileSync(page, readFileSync(page, 'utf8').replace(/<(script|style)(?![^>]*json)[^]*?<\/\1>/g, ''));
  rmSync(join(manual.folder, 'stored'), { recursive: true, force: true });
  for (const name of readdirSync(folder).filter((name) => !existsSync(join(manual.folder, 'inputs', name))))
    cpSync(join(folder, name), join(manual.folder, 'stored', name), { recursive: true });
  const commands = [...manual.same, ...manual.samePhones];
  save('commands.json', Object.fromEntries(commands.map((command) => [command, outputsOf(cli, command, folder)])));
  save('library.json', await manual.libraryCalls(load(resolve(build, 'dist/index.js')), folder));
  rmSync(folder, { recursive: true });
}

void main(process.argv[2]);
