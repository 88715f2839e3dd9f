import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seriousViolations, unsavable } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('Show Statistics', function () {
  const workbench = useWorkbench(this);

  it('describes a corpus, follows a change of vowels, and saves its figures', async () => {
    const { open, run, panel, pick, page, answer, folder } = workbench();
    await open('statistics.txt', 'ðə bʊk\nðə dɒg\nbʊk\n');
    await run('Juncture: Show Statistics');
    const fact = (name) => panel().locator(`dt:text-is("${name}") + dd`).innerText();
    assert.equal(await fact('Of a single word'), '1 (33.3%)');
    assert.equal(await fact('Share of vowels'), '40.0%');
    assert.deepEqual(await unsavable(panel().locator('body')), []);
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    await panel().getByText('Change the vowels').click();
    await pick(/^ə/);
    await page.locator('.quick-input-widget').getByText('OK', { exact: true }).click();
    await eventually(async () => assert.equal(await fact('Share of vowels'), '20.0%'));

    await panel().getByText('Save JSON…').click();
    const saved = join(folder, 'figures.json');
    await answer(saved);
    await eventually(() => assert.equal(JSON.parse(readFileSync(saved, 'utf8')).vowelSource, 'your list'));
  });
});
