import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, seriousViolations, unsavable } from '../support/browser';
import { juncture, scratchFolder } from '../support/cli';
import { toyCorpus } from '../support/toy-corpus';

describe("a study's report.html", function () {
  this.timeout(120_000);

  it('shows every part under any score, with no error and with text as text', async () => {
    const name = '</script><img src=x>';
    const study = {
      version: 1,
      corpora: [{ path: 'a', name }, 'b', 'c'],
      algorithms: ['dibs', 'puddle', 'utterance', 'random'],
      curve: [50],
      seeds: 2,
    };
    const cwd = scratchFolder({ a: toyCorpus(1), b: toyCorpus(2), c: toyCorpus(3), 's.json': JSON.stringify(study) });
    const { stdout } = juncture(['study', 's.json', '--score', 'type_fscore'], { cwd });
    juncture(['study', 's.json'], { cwd });
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const errors: string[] = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      await page.goto(pathToFileURL(join(cwd, 's.results/report.html')).href);
      const parts = {
        Rankings: '.chart svg',
        Errors: '.chart svg',
        Intervals: '[data-block=seeds] td',
        Tests: '[data-block=tests-by-corpus] td',
        Curves: '.chart svg',
        Corpora: '.chart svg',
        Methods: '.methods',
        Scores: '[data-block=spread] td',
      };
      for (const [title, content] of Object.entries(parts)) {
        await page.getByRole('tab', { name: title }).click();
        await page.locator(`${content} >> visible=true`).first().waitFor();
        assert.deepEqual(await unsavable(page.locator('body')), []);
        assert.doesNotMatch(await page.locator('main').innerText(), /(?:Table|Figure)s? \d/);
      }
      assert.deepEqual(await seriousViolations(page.locator('body')), []);

      await page.getByRole('combobox').click();
      await page.getByRole('option', { name: 'type F-score' }).click();
      const table = page.getByRole('table', { name: /^Each algorithm's type F-score/ });
      const wordsOf = (text: string) => text.trim().split(/\s+/);
      assert.deepEqual(wordsOf(await table.innerText()), wordsOf(stdout.slice(stdout.indexOf('\n'))));
      assert.match(stdout, /\ndibs[^]*\npuddle[^]*\nutterance[^]*\nrandom/);

      await page.setViewportSize({ width: 400, height: 800 });
      for (const title of ['Rankings', 'Errors', 'Intervals', 'Curves', 'Corpora']) {
        await page.getByRole('tab', { name: title }).click();
        await page.waitForFunction(
          `[...document.querySelectorAll('html, .chart')].every((frame) => frame.scrollWidth <= frame.clientWidth + 1)`,
        );
      }
      assert.deepEqual([errors, await page.locator('img').count()], [[], 0]);
    } finally {
      await browser.close();
    }
  });
});
