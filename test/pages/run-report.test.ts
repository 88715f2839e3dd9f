import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchBrowser, seriousViolations, unsavable } from '../support/browser';
import { juncture, scratchFolder } from '../support/cli';
import { SAMPLE } from '../support/data';
import { eventually } from '../support/eventually';

describe('the HTML report', function () {
  this.timeout(120_000);
  let browser: Browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  async function open(text: string, flags: string[] = []) {
    const cwd = scratchFolder({ '<i>corpus': text });
    const { stderr } = juncture(['segment', '<i>corpus', '--html', 'report.html', ...flags], { cwd });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => /^(file:.*report\.html|blob:)/.test(request.url()) || faults.push(request.url()));
    await page.goto(pathToFileURL(join(cwd, 'report.html')).href);
    await page.locator('vscode-panel-tab').first().waitFor();
    const visitTabs = async (check: () => Promise<unknown>) => {
      for (const tab of await page.locator('vscode-panel-tab').all()) {
        await tab.click();
        await eventually(async () => assert.equal(await page.locator('.waiting').count(), 0));
        assert.deepEqual(await page.locator('.error').allInnerTexts(), []);
        await eventually(async () => assert.deepEqual(await unsavable(page.locator('body')), []));
        await check();
      }
      assert.deepEqual(faults, []);
    };
    return { page, stderr, visitTabs };
  }

  it("shows the command's scores, needs no other file, and is accessible on every tab", async () => {
    const { page, stderr, visitTabs } = await open(readFileSync(SAMPLE, 'utf8'));
    assert.equal(await page.locator('[data-score=token_fscore] b').innerText(), /^token .* (\S+)$/m.exec(stderr)?.[1]);
    await visitTabs(async () => assert.deepEqual(await seriousViolations(page.locator('body')), []));
  });

  it('leads from a row to its occurrences by keyboard', async () => {
    const { page } = await open(readFileSync(SAMPLE, 'utf8'));
    const row = page.getByRole('table', { name: 'Under-segmented words' }).locator('tbody tr').first();
    await row.locator('button').press('Enter');
    const times = await row.locator('td').last().innerText();
    await page.locator('.drawer').getByText(`of ${times}`).waitFor();
    await page.keyboard.press('Escape');
    assert.ok(await row.locator('button').evaluate((button) => button === document.activeElement));
  });

  it('saves every row of a table, and a chart that stands alone', async () => {
    const { page } = await open(`${readFileSync(SAMPLE, 'utf8')}ju =a+b ju\n`, ['--not-separators', '=+']);
    async function save(name: string) {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
      return readFileSync(await download.path(), 'utf8');
    }
    await page.locator('vscode-panel-tab', { hasText: 'Lexicon' }).click();
    const rows = (await save('Save as CSV: gold words')).trimEnd().split('\n');
    const range = await page
      .locator('section', { has: page.getByRole('table', { name: 'gold words' }) })
      .locator('.range')
      .innerText();
    assert.equal(`1–15 of ${(rows.length - 1).toLocaleString('en')}`, range);
    assert.ok(rows.some((row) => row.startsWith("'=a+b,")));
    await page.locator('vscode-panel-tab', { hasText: 'Diphones' }).click();
    await page.locator('.chart rect').first().waitFor();
    const chart = await save('Save as SVG');
    assert.match(chart, /^<svg xmlns=[^]*Probability minus gold rate[^]*too ready to cut/);
    assert.doesNotMatch(chart, /var\(|currentColor|color\(/);
  });

  it('fits every tab into 400 pixels', async () => {
    const { page, visitTabs } = await open(readFileSync(SAMPLE, 'utf8'));
    await page.setViewportSize({ width: 400, height: 800 });
    const overflowing = `[document.documentElement, ...document.querySelectorAll('.pager-body')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1).map((element) => [element.scrollWidth, element.textContent.slice(0, 60)])`;
    await visitTabs(async () => assert.deepEqual(await page.evaluate(overflowing), []));
  });

  it('keeps markup in a corpus as text', async () => {
    const words = '<b>x</b> </script><script>alert(1)</script> __proto__ =1+1';
    const { page, visitTabs } = await open(`${words}\n`.repeat(3), ['--not-separators', '/']);
    await visitTabs(async () => assert.equal(await page.locator('h1 i, td b b, .chunk b, main script').count(), 0));
    assert.ok((await page.locator('.excerpts li').first().innerText()).includes('__proto__'));
  });

  it('copes without gold, and with one phone', async () => {
    for (const text of ['ðəbʊk\nðəkæt\n', 'a\n']) {
      const { page, visitTabs } = await open(text);
      await visitTabs(async () => assert.doesNotMatch(await page.locator('main').innerText(), /NaN|undefined/));
    }
  });
});
