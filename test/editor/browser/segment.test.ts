import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seriousViolations } from '../../support/browser';
import { juncture } from '../../support/cli';
import { SAMPLE } from '../../support/data';
import { toyCorpus } from '../../support/toy-corpus';
import { eventually } from '../../support/eventually';
import { marksOnFirstLine } from './marks';
import { useWorkbench } from './shared';

describe('segmenting in VS Code', function () {
  const workbench = useWorkbench(this);
  const sample = readFileSync(SAMPLE, 'utf8');
  const statusShows = (pattern: RegExp) => eventually(async () => assert.match(await workbench().status(), pattern));
  const marksAre = (styles: string[]) =>
    eventually(async () => assert.deepEqual(await marksOnFirstLine(workbench().page), styles));
  const openTab = (title: string) => workbench().panel().locator('vscode-panel-tab', { hasText: title }).click();

  it('goes from the palette to the scores, from an error to its occurrences, and on to a saved file', async () => {
    const { open, run, panel, answer, folder } = workbench();
    const { stdout, stderr } = juncture(['segment', SAMPLE]);
    const tokenF = /^token .* (\S+)$/m.exec(stderr)?.[1];
    await open('sample.txt', sample);
    await run('Juncture: Segment with DiBS');
    await statusShows(new RegExp(`words DiBS · token F ${tokenF}`));
    assert.equal(await panel().locator('[data-score=token_fscore] b').innerText(), tokenF);

    await panel().getByRole('table', { name: 'Over-segmented words' }).locator('tbody tr').first().click();
    const occurrence = panel().locator('.drawer .line').nth(2);
    await occurrence.click();
    await statusShows(new RegExp(`Ln ${await occurrence.innerText()},`));
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    await panel().getByText('Close', { exact: true }).click();
    await panel().getByText('Save segmentation…').click();
    await answer(join(folder, 'saved.txt'));
    await eventually(() => assert.equal(readFileSync(join(folder, 'saved.txt'), 'utf8'), stdout));
  });

  it('shades the words, marks the errors, switches between the two, and follows a threshold', async () => {
    const { open, run, panel, page } = workbench();
    await open('styles.txt', 'ab aba c\nab\nab\nab\nab\n');
    await run('Juncture: Segment with DiBS');
    await marksAre(['word ab', 'word ab', 'spurious', 'word a c', 'missed']);
    for (const [mode, marks] of [
      ['words and errors', ['word ab', 'word ab', 'word a c']],
      ['words only', ['spurious', 'missed']],
      ['errors only', ['word ab', 'word ab', 'spurious', 'word a c', 'missed']],
    ] as const) {
      await page.locator('.statusbar-item', { hasText: mode }).click();
      await marksAre([...marks]);
    }
    await openTab('Threshold');
    await panel().getByRole('slider').press('End');
    await marksAre(['word ab aba c', 'missed', 'missed']);
    await statusShows(/cut at 1 · token F/);
    await openTab('Overview');
    await eventually(async () => {
      const shown = await panel().locator('[data-score=token_fscore] b').innerText();
      assert.ok((await workbench().status()).includes(`token F ${shown}`));
    });
    await openTab('Threshold');
    await panel().getByText("Back to the run's own words").click();
    await marksAre(['word ab', 'word ab', 'spurious', 'word a c', 'missed']);
  });

  it('marks only the speech of lines with speakers, once a click has set them aside', async () => {
    const { open, run, page } = workbench();
    const lines = sample.split('\n').slice(0, 200);
    await open('named.txt', lines.map((line, at) => `${at % 3 ? 'Mary' : 'Bob'} ${line}\n`).join(''));
    await run('Juncture: Segment with DiBS');
    await page.getByText('Set Them Aside').click();
    await eventually(async () => {
      const words = (await marksOnFirstLine(page)).filter((mark) => mark.startsWith('word '));
      assert.equal(words.join('').replace(/word | /g, ''), lines[0].replaceAll(' ', ''));
    });
  });

  it("shows a run's words only on an annotation's reviewed lines, and on none in blind mode", async () => {
    const { open, run, page } = workbench();
    // Only a found word has round corners.
    const shadedLines = () =>
      page
        .locator('.view-overlays > div')
        .evaluateAll((lines: HTMLElement[]) =>
          lines
            .filter((line) => [...line.children].some((mark) => getComputedStyle(mark).borderRadius === '4px'))
            .map((line) => line.offsetTop / line.offsetHeight),
        );
    const body = 'a b | c |\na b c\nc | a b |\n';
    await open('seen.me.phon', `;juncture source=seen.txt\n${body}`);
    await run('Juncture: Segment with DiBS');
    await eventually(async () => {
      const [first, second, ...others] = (await shadedLines()).sort((above, below) => above - below);
      assert.deepEqual([Math.round(second - first), others], [2, []]);
    });
    await workbench().reset();
    await open('blind.me.phon', `;juncture mode=blind\n${body}`);
    await run('Juncture: Segment with DiBS');
    await workbench().panel().locator('.scores').waitFor();
    assert.deepEqual(await shadedLines(), []);
  });

  it('folds tags away but on the line of the caret, and keeps marks through Enter and an undo', async () => {
    const { open, run, page } = workbench();
    await open('folded.txt', 'a b ;eword a b ;eword\na b ;eword\n');
    await run('Juncture: Segment with DiBS');
    const tagWidth = async () =>
      (await page.locator('.view-line').first().getByText(';eword').first().boundingBox())?.width ?? 0;
    await marksAre(['word a b', 'word a b']);
    assert.equal(await tagWidth(), 0);
    await page.locator('.view-line').first().click();
    await page.keyboard.press('Home');
    await eventually(async () => assert.ok((await tagWidth()) > 20));
    await page.keyboard.type('x');
    await marksAre([]);
    await statusShows(/edited since/);
    await page.keyboard.press('Control+z');
    await marksAre(['word a b', 'word a b']);
    await eventually(async () => assert.doesNotMatch(await workbench().status(), /edited since/));
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await statusShows(/edited since/);
    await marksAre(['word a b', 'word a b']);
  });

  it('brings its pages back after a reload, and shows a saved report as a page', async () => {
    const { open, run, panel, page, answer, folder } = workbench();
    await open('reloaded.txt', sample);
    await run('Juncture: Segment with PUDDLE');
    const tokenF = () => panel().locator('[data-score=token_fscore] b').innerText();
    const before = await tokenF();
    const turnTo = (title: string) => page.locator('.tab', { hasText: title }).click();
    await open('small.txt', toyCorpus(1, 20));
    const others = {
      'Show Statistics': 'Statistics of small',
      'Compare Algorithms': 'Algorithms on small',
      'Explore Cues': 'Cues in small',
    };
    for (const [command, title] of Object.entries(others)) {
      await run(`Juncture: ${command}`);
      await page.locator('.tab', { hasText: title }).waitFor();
    }
    await panel().locator('.lattice svg').waitFor();
    await turnTo('Words in reloaded');
    await run('Developer: Reload Window');
    await page.waitForEvent('load');
    assert.equal(await tokenF(), before);
    for (const title of Object.values(others)) {
      await turnTo(title);
      await eventually(async () => assert.match(await panel().locator('h1').innerText(), new RegExp(title, 'i')));
      await panel().locator('table:visible').first().waitFor();
    }
    await turnTo('Words in reloaded');
    await eventually(async () => assert.equal(await tokenF(), before));
    await statusShows(/PUDDLE · token F/);
    await run('Juncture: Save Report…');
    await answer(join(folder, 'reloaded.html'));
    await page.locator('.notification-toast').getByRole('button', { name: 'Open' }).click();
    await page.locator('.tab.active', { hasText: /reloaded.*html/ }).waitFor();
    await panel().locator('body.standalone').waitFor();
    assert.equal(await tokenF(), before);
  });

  it('asks about separators, remembers the answer, and lets a click change the layout', async () => {
    const { open, run, pick, page, panel } = workbench();
    await open('slashes.txt', 'kon/ban/wa min/nan/san\n');
    await run('Juncture: Segment with DiBS');
    await pick('/ ends each syllable');
    await statusShows(/words DiBS/);
    await page.locator('.statusbar-item[id$="juncture.layout"]').click();
    await pick('unspaced');
    await panel().getByText('How good are these words?').waitFor();
    await workbench().reset();
    await open('slashes.txt');
    await run('Juncture: Segment with DiBS');
    await statusShows(/unspaced DiBS/);
  });

  it('takes an algorithm and its settings from a list, and compares two runs', async () => {
    const { open, run, pick, answer, panel } = workbench();
    await open('compared.txt', sample);
    await run('Juncture: Segment with DiBS');
    await statusShows(/DiBS · token F/);
    await run('Juncture: Segment with…');
    await answer('puddle');
    await pick(/^window/);
    await answer('1');
    await pick('Segment with PUDDLE');
    await statusShows(/PUDDLE \(window=1\) · token F/);
    await run('Juncture: Compare with Another Run…');
    await panel().getByRole('table', { name: 'words right only in DiBS' }).locator('tbody tr').first().waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
  });

  it("paints a sampler's result so far with its chains' traces, and keeps it on Stop", async () => {
    const { open, run, pick, answer, panel } = workbench();
    await open('sampled.txt', sample);
    await run('Juncture: Segment with…');
    await answer('Adaptor grammar');
    await answer('sweeps');
    await answer('100000');
    await pick(/Segment with/);
    await panel()
      .getByRole('img', { name: /Log probability/ })
      .locator('path')
      .first()
      .waitFor({ state: 'attached' });
    assert.ok((await marksOnFirstLine(workbench().page)).length > 0);
    await panel().getByText('Stop and keep this result').click();
    await statusShows(/stopped early · token F \d/);
    await panel().locator('.scores').waitFor();
    await run('Juncture: Segment with DiBS');
    await statusShows(/DiBS · token F/);
  });

  it('asks for a file when none is open', async () => {
    const { run, answer } = workbench();
    await run('Juncture: Segment with DiBS');
    await answer(SAMPLE);
    await statusShows(/DiBS · token F/);
  });
});
