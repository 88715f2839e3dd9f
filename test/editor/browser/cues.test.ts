import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seriousViolations, unsavable } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('Explore Cues', function () {
  const workbench = useWorkbench(this);

  it('repaints as cues change, follows the cursor, takes a machine, and shows the tables', async () => {
    const { open, run, panel, page, status, answer, folder } = workbench();
    await open('cues.txt', 'ela eðo\nti ine afto\nto vlepis\nine to moro su\npes mu ti ine\nna tin\nela\nafto\n');
    await run('Juncture: Explore Cues');
    await panel().getByText('Lattice of line 1').waitFor();
    await page.locator('.view-line', { hasText: 'vlepis' }).click();
    await panel().getByText('Gold: to vlepis').waitFor();
    await panel().locator('.lattice svg').waitFor();
    await panel().locator('.worth', { hasText: /\d/ }).first().waitFor();
    assert.deepEqual(await unsavable(panel().locator('body')), []);
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    await panel().getByLabel('Weight of Upper bound (3U)').fill('1.5');
    await eventually(async () => assert.match(await status(), /upper=1\.5.*supervised/));
    await panel().locator('vscode-checkbox', { hasText: 'Upper bound' }).click();
    await eventually(async () => assert.doesNotMatch(await status(), /supervised/));

    // This machine accepts only a boundary after every phone.
    writeFileSync(join(folder, 'every.att'), '0 1 <other>\n1 0 #\n1\n');
    await panel().getByText('Choose a machine…').click();
    await answer(join(folder, 'every.att'));
    await panel().getByText('words of 1.00 phones').waitFor();
    await panel().getByRole('cell', { name: 't o v l e p i s' }).waitFor();

    writeFileSync(join(folder, 'lessons.txt'), 't o s\nn a s\n');
    await panel().getByText('Learn from another…').click();
    await answer(join(folder, 'lessons.txt'));
    await panel().getByText('Needs gold to learn from').waitFor();

    await panel().locator('vscode-panel-tab', { hasText: 'tables' }).click();
    await panel().getByText('the upper bound is left out').waitFor();
    await panel().getByRole('table', { name: 'Table 3' }).getByText('Random walk').waitFor();
    await panel().locator('vscode-panel-tab', { hasText: 'Final segments' }).click();
    await panel().getByRole('img', { name: 'most often end an utterance' }).locator('rect').first().waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
  });
});
