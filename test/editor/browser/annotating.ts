import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workbench } from '../../support/workbench';
import { eventually } from '../../support/eventually';

/** What the tests of the annotation editor do again and again. */
export function annotating(workbench: () => Workbench) {
  const read = (name: string) => readFileSync(join(workbench().folder, name), 'utf8');
  const press = async (...keys: string[]) => {
    for (const key of keys) await workbench().page.keyboard.press(key);
  };
  const progressShows = (pattern: RegExp) =>
    eventually(async () => assert.match(await workbench().panel().locator('.progress').innerText(), pattern), 60_000);
  return {
    read,
    press,
    progressShows,
    /** Saves until the file passes a check. */
    saved: (name: string, check: (text: string) => void) =>
      eventually(async () => {
        await press('Control+s');
        check(read(name));
        await workbench().page.locator('.tab.dirty').first().waitFor({ state: 'detached', timeout: 2000 });
      }),
    /** Ends with the keys going to the lines, with no click. */
    async start(command: string, name: string) {
      await workbench().run(`Juncture: ${command}`);
      await workbench().answer(name);
      await progressShows(/ reviewed/);
      await workbench().panel().locator('.lines:focus').waitFor();
    },
  };
}
