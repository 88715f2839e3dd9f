import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { CLI, scratchFolder } from '../support/cli';
import { ROOT } from '../support/data';
import { type Manual, outputsOf } from './manual';

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
export const library = createRequire(__filename)(join(ROOT, 'dist/index.js'));

/** A copy of all that a user of the release would have. */
export function userFolder(manual: Manual) {
  const folder = scratchFolder();
  for (const part of ['inputs', 'stored']) cpSync(join(manual.folder, part), folder, { recursive: true });
  return folder;
}

/** Today's value without the keys that have been added since, which break no program. */
function withKeysOf(old, now) {
  if (typeof old !== 'object' || typeof now !== 'object' || !old || !now) return now;
  if (Array.isArray(now)) return now.map((item, at) => withKeysOf(old[at], item));
  return Object.fromEntries(Object.keys(old).map((key) => [key, withKeysOf(old[key], now[key])]));
}

export const assertKeeps = (now, old) => assert.deepEqual(withKeysOf(old, now), old);

function dataOf(command: string, name: string, text: string) {
  if (text === '') return text;
  if (name.endsWith('.csv') || command.includes('-f lexicon')) return parse(text, { columns: true, bom: true });
  if (command.includes('-f jsonl')) return JSON.parse(`[${text.trim().split('\n').join()}]`);
  if (!text.startsWith('{')) return text;
  // Which release wrote it is no part of the result.
  return JSON.parse(text, (key, value) => {
    if (key === 'notes') return value.filter((note) => !note.startsWith('The model was trained with Juncture'));
    return /^(?:juncture|version)$/.test(key) && typeof value === 'string' ? '' : value;
  });
}

/** Tests that today's code gives what the release gave. */
export function itKeeps(manual: Manual) {
  const folder = userFolder(manual);
  const pinned = JSON.parse(read(manual.folder, 'commands.json'));

  for (const command of manual.same)
    it(`juncture ${command}`, () => {
      const now = outputsOf(CLI, command, folder);
      for (const [name, old] of Object.entries<string>(pinned[command]))
        assertKeeps(dataOf(command, name, now[name]), dataOf(command, name, old));
    });

  for (const command of manual.samePhones)
    it(`juncture ${command}`, function () {
      this.timeout(120_000);
      const words = outputsOf(CLI, command, folder)['-'];
      const phonesOf = (text) => text.replaceAll(/ |;eword|;emorph/g, '');
      assert.equal(phonesOf(words), phonesOf(pinned[command]['-']));
      assert.match(words, /\S \S/);
    });

  it('the library', async () => {
    assertKeeps(await manual.libraryCalls(library, folder), JSON.parse(read(manual.folder, 'library.json')));
  });
}
