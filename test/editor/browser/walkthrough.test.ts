import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('the walkthrough', function () {
  const workbench = useWorkbench(this);
  // VS Code takes up to five seconds after its start to register an extension's walkthroughs.
  before(async () => {
    const { run, page } = workbench();
    await run('Welcome: Open Walkthrough...');
    await page.locator('.quick-input-widget').getByText('Juncture for Artificial').waitFor();
  });
  const press = async (step: string, button: string) => {
    const item = workbench().page.locator('.getting-started-step', { hasText: step });
    if (!(await item.getAttribute('class'))?.includes('expanded')) {
      await item.locator('.step-title').click();
      // VS Code focuses a step once it has slid open, 250 ms after the click. The page runs its timers in order.
      await workbench().page.evaluate('new Promise((done) => setTimeout(done, 260))');
    }
    await item.locator('.monaco-button', { hasText: button }).click();
  };
  const tabOpens = (name: RegExp) => workbench().page.locator('.tab', { hasText: name }).waitFor();
  async function begin(title: string) {
    const { run, pick, page } = workbench();
    await run('Juncture: Get Started');
    await pick(title);
    await page.locator('.getting-started-step:focus').waitFor();
  }

  it('takes a new user from the sample to an annotation by its buttons alone', async () => {
    const { page, answer, status } = workbench();
    await begin('Get Started with Juncture');
    await press('Segment a corpus', 'Open Sample Corpus');
    await tabOpens(/^english\.phon/);
    await press('Segment a corpus', 'Segment with DiBS');
    await tabOpens(/Words in english/);
    await press('Read the diagnostics', 'Show Diagnostics');
    await press('Compare algorithms', 'Compare Algorithms');
    await tabOpens(/Algorithms/i);
    await press('Annotate', 'Start Annotating');
    await page.locator('.quick-input-widget:visible').waitFor();
    // The release of the key that answers a question must not land in a step, which would then take the focus.
    await page.evaluate(
      `addEventListener('focusin', ({ target }) => (window.wasTaken ||= !!target.closest('.getting-started-step')))`,
    );
    await answer('me');
    await tabOpens(/english\.me\.phon/);
    await eventually(async () => assert.match(await status(), /0 of 2,037 reviewed/));
    assert.match(await page.locator('.editor-group-container.active .tab.active').innerText(), /english\.me\.phon/);
    assert.equal(await page.evaluate('!!window.wasTaken'), false);
  });

  it('imports a sample beside itself, names the tiers that were read, and stays in sight', async () => {
    const { page, pick, answer, panel, folder } = workbench();
    await begin('Juncture for Recordings');
    await page.locator('.getting-started-step').getByText('try a sample').click();
    await pick('An ELAN file');
    await answer(`${folder}/`);
    const tier = panel().getByRole('combobox', { name: 'Phone tier' }).locator('.selected-value');
    await eventually(async () => assert.equal(await tier.innerText(), 'Automatic: phones'));
    assert.equal(await page.locator('.editor-group-container').count(), 2);
    await panel().getByText('Save Corpus…').click();
    await answer(`${folder}/morning.phon`);
    await tabOpens(/^morning\.phon/);
    assert.ok(await page.locator('.getting-started-step').first().isVisible());
  });

  it('makes an artificial language for a user who has no file', async () => {
    const { pick, answer, folder } = workbench();
    await begin('Juncture for Artificial');
    await press('Make a language', 'Make an Artificial Language…');
    await pick('Type the words');
    await answer('ba bi, ku ko, do de');
    await pick('Make the language');
    await answer(`${folder}/typed.phon`);
    await tabOpens(/^typed\.phon/);
    assert.match(readFileSync(`${folder}/typed.phon`, 'utf8'), /^((ba bi|ku ko|do de) ;eword\s+){300}$/);
  });
});
