import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { seriousViolations } from '../../support/browser';
import { toyCorpus } from '../../support/toy-corpus';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('studies in the editor', function () {
  const workbench = useWorkbench(this);
  const rows = () => workbench().panel().locator('[data-block=table-4-scores] tbody tr');

  it('runs a study file, and opens a run on the held-out part of its corpus', async () => {
    const { folder, open, run, panel, status } = workbench();
    writeFileSync(join(folder, 'held.txt'), toyCorpus(1));
    const algorithms = [{ id: 'dibs', parameters: { pboundary: 'gold' } }, 'utterance'];
    const study = { version: 1, corpora: ['held.txt'], algorithms, units: ['syllable'], split: { test: 0.3 } };
    await open('held.study.json', JSON.stringify(study));
    await run('Juncture: Run Study');
    await panel().getByText('are in held.study.results').waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    await panel().locator('vscode-panel-tab', { hasText: 'Errors' }).click();
    await panel().locator('[data-block=errors-under] tr', { hasText: 'supervised' }).locator('button').click();
    const [saved] = parse<Record<string, string>>(readFileSync(join(folder, 'held.study.results/results.csv')), {
      columns: true,
    });
    const tokenF = (100 * Number(saved.token_fscore)).toFixed(1);
    await eventually(async () => assert.match(await status(), new RegExp(`supervised.*${tokenF}`)));
  });

  it("compares the paper's algorithms on the open corpus, and saves the report", async () => {
    const { folder, open, run, panel, answer } = workbench();
    await open('one.txt', toyCorpus(2, 40));
    await run('Juncture: Compare Algorithms');
    await panel().getByText('Save report…').waitFor();
    await panel().getByRole('combobox').click();
    await panel().getByRole('option', { name: 'type F-score' }).click();
    await panel().getByText('Save report…').click();
    assert.equal(await rows().count(), 11);
    await answer(join(folder, 'kept'));
    await eventually(() => assert.ok(existsSync(join(folder, 'kept/report.html'))));
    assert.match(readFileSync(join(folder, 'kept/tables/table-4-scores.md'), 'utf8'), /type F-score/);
  });

  it('compares the languages that are chosen in the Explorer', async () => {
    const { folder, open, page, panel } = workbench();
    const files = ['0-east.txt', '0-west.txt'];
    files.forEach((name, seed) => writeFileSync(join(folder, name), toyCorpus(seed, 40)));
    // The Explorer scrolls to a file that is opened.
    await open(files[0]);
    const [east, west] = files.map((name) => page.locator('.explorer-item', { hasText: name }));
    await east.click();
    await west.click({ modifiers: ['Control'] });
    await west.click({ button: 'right' });
    // A menu ignores a click that comes at once.
    await page.getByRole('menuitem', { name: 'Compare Languages' }).click({ delay: 200 });
    await panel().getByText('Save report…').waitFor();
    assert.deepEqual(await panel().locator('[data-block=table-4-scores] th').allInnerTexts(), [
      'Algorithm',
      '0-east',
      '0-west',
    ]);
    await panel().getByText('Save report…').click();
    const suggestion = page.locator('.quick-input-widget:visible input[type=text]');
    await eventually(async () => assert.equal(await suggestion.inputValue(), join(folder, 'comparison-report')));
  });
});
