import assert from 'node:assert/strict';
import { eventually } from '../../support/workbench';
import { useWorkbench } from './shared';

describe('the walkthrough', function () {
  const workbench = useWorkbench(this);

  it('takes a new user from the sample to an annotation by its buttons alone', async () => {
    const { page, run, pick, answer, status } = workbench();
    const press = async (step: string, button: string) => {
      const item = page.locator('.getting-started-step', { hasText: step });
      if (!(await item.getAttribute('class'))?.includes('expanded')) {
        await item.locator('.step-title').click();
        // VS Code focuses a step once it has slid open.
        await item.and(page.locator(':focus')).waitFor();
      }
      await item.locator('.monaco-button', { hasText: button }).click();
    };
    const tabOpens = (name: RegExp) => page.locator('.tab', { hasText: name }).waitFor();
    await run('Welcome: Open Walkthrough...');
    await pick('Get Started with Juncture');
    await press('Segment a corpus', 'Open Sample Corpus');
    await tabOpens(/^english\.phon/);
    await press('Segment a corpus', 'Segment with DiBS');
    await tabOpens(/Words in english/);
    await press('Read the diagnostics', 'Show Diagnostics');
    await press('Compare algorithms', 'Compare Algorithms');
    await tabOpens(/Algorithms/i);
    await press('Annotate', 'Start Annotating');
    await answer('me');
    await tabOpens(/english\.me\.phon/);
    await eventually(async () => assert.match(await status(), /0 of 2,037 reviewed/));
    assert.match(await page.locator('.editor-group-container.active .tab.active').innerText(), /english\.me\.phon/);
  });
});
