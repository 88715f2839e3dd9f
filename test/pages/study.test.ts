import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser, seriousViolations, unsavable } from '../support/browser';
import { juncture, scratchFolder } from '../support/cli';
import { toyCorpus } from '../support/toy-corpus';
import { eventually } from '../support/eventually';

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
      for (const title of Object.keys(parts)) {
        await page.getByRole('tab', { name: title }).click();
        const fits = `[...document.querySelectorAll('html, .chart, .pager-body')].every((frame) => frame.scrollWidth <= frame.clientWidth + 1)`;
        await eventually(async () => assert.ok(await page.evaluate(fits), title));
      }
      // A table that is too wide is drawn as several, which between them have every column.
      const heads = await page.locator('[data-block=table-2-algorithms] th').allTextContents();
      assert.ok(heads.filter((head) => head === 'Algorithm').length > 1);
      assert.equal(new Set(heads).size, 9);

      await page.emulateMedia({ colorScheme: 'dark' });
      await eventually(async () => assert.deepEqual(await seriousViolations(page.locator('body')), []));

      const report = join(cwd, 's.results/report.html');
      const unfinished = readFileSync(report, 'utf8').replace(
        /(type="application\/json">)(.*?)(?=<\/script>)/s,
        (_, tag, json) => {
          const results = JSON.parse(json);
          const runs = results.runs.filter(({ corpus }) => corpus !== 2);
          return tag + JSON.stringify({ ...results, runs, pending: 4 }).replaceAll('<', '\\u003c');
        },
      );
      writeFileSync(report, unfinished);
      await page.reload();
      await page.locator('[data-block=table-4-scores]').getByText('…').nth(3).waitFor();
      assert.doesNotMatch(await page.locator('main').innerText(), /n\/a/);
      assert.deepEqual([errors, await page.locator('img').count()], [[], 0]);
    } finally {
      await browser.close();
    }
  });
});
