import assert from 'node:assert/strict';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('the manual in the editor', function () {
  const workbench = useWorkbench(this);

  it("shows the README's pictures with no network, and follows a link to a guide and its pictures", async () => {
    const { run, panel } = workbench();
    const picturesShow = () =>
      eventually(async () => {
        const widths = await panel()
          .locator('img')
          .evaluateAll((images: HTMLImageElement[]) => images.map((image) => image.naturalWidth));
        assert.ok(widths.length > 0 && !widths.includes(0), String(widths));
      });
    await run('Juncture: Open the Manual');
    await picturesShow();
    await panel().locator('a[href$="guide-word-tier.md"]').first().click();
    await panel().getByRole('heading', { name: 'to a checked word tier' }).waitFor();
    await picturesShow();
  });

  it("has no broken picture on the extension's page, which cannot load any", async () => {
    const { run, page, panel } = workbench();
    await run('Extensions: Show Installed Extensions');
    await page.locator('.extension-list-item', { hasText: 'Juncture' }).first().click();
    await panel().getByText('Juncture: Open the Manual').waitFor();
    const broken = await panel()
      .locator('img')
      .evaluateAll(
        (images: HTMLImageElement[]) => images.filter((image) => !image.naturalWidth && image.offsetWidth).length,
      );
    assert.equal(broken, 0);
    await run('View: Show Explorer');
  });

  it('opens a guide from the walkthrough', async () => {
    const { page, run, pick } = workbench();
    await run('Welcome: Open Walkthrough...');
    await pick('Juncture for Studies of Acquisition');
    const step = page.locator('.getting-started-step', { hasText: 'Bring in the transcripts' });
    if (!(await step.getAttribute('class'))?.includes('expanded')) await step.locator('.step-title').click();
    await step.getByText('read the guide').click();
    await page.locator('.tab', { hasText: 'guide-paper.md' }).waitFor();
  });
});
