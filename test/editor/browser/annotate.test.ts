import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom } from '../../../src/core/base/random';
import { readCorpus } from '../../../src/core/corpus/read';
import { seriousViolations, unsavable } from '../../support/browser';
import { EditorModel } from '../../support/editor-model';
import { marksOnFirstLine } from '../../support/workbench';
import { eventually } from '../../support/eventually';
import { annotating } from './annotating';
import { useWorkbench } from './shared';

describe('annotating in VS Code', function () {
  const workbench = useWorkbench(this);
  const { press, progressShows, read, saved, start } = annotating(workbench);

  it('does what a simple model predicts of 500 keys and clicks with no pause, and keeps it through a reload', async () => {
    const { open, page, panel, run, folder } = workbench();
    const kinds = ['ð ə b ʊ k', 't͡ʃ ˈiː z ɪ z', 'w ʌ t s ð æ t', 'n oʊ', 'l ʊ k æ t ɪ t', 'ð ə d ɔ ɡ i'];
    const body = Array.from({ length: 11 }, (_, row) => kinds[row % kinds.length]);
    await open('fast.txt', `${body.join(' ;eword\n')} ;eword\n`);
    await start('Start Annotating Blind', 'Ann Lee');
    const name = 'fast.Ann-Lee.phon';
    assert.equal(
      read(name),
      `;juncture version=2 annotator="Ann Lee" source="fast.txt" mode=blind\n${body.join('\n')}\n`,
    );
    await run('Juncture Annotation: Open as Text');
    const text = page.locator(`.monaco-editor[data-uri$="/${name}"]`);
    await text.waitFor();
    await run('View: Move Editor into Next Group');

    const [model, random] = [new EditorModel(body), createRandom(16)];
    let blankLines = 0;
    for (let count = 0; count < 500; count++) {
      const editsText = count % 50 === 0;
      if (editsText) {
        // An undo belongs to the editor that has the focus. Other edits are still on their way as the lines move.
        await panel().locator('.lines:not([aria-busy=true])').waitFor();
        await text.click({ position: { x: 300, y: 600 } });
        await press('Control+Home', 'Control+Enter');
        blankLines++;
        model.forgetHistory();
      }
      const move = model.move(random, editsText || undefined);
      if ('key' in move) await press(move.key);
      else {
        const gap = panel().locator(`.row:nth-child(${move.row + 1}) .gap[data-gap="${move.gap}"]`);
        await gap.click({ modifiers: move.isShifted ? ['Shift'] : [] });
      }
    }
    await saved(name, (file) => assert.ok(file.endsWith(`${model.body.join('\n')}\n`), file));
    await press('Control+End', 'Shift+F2');
    await panel().locator('.prompt input').fill('unsaved');
    await press('Enter');
    await text.getByText('unsaved').waitFor();
    // VS Code backs unsaved text up a second after the last change.
    await page.waitForTimeout(2500);
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await panel().locator('.remark', { hasText: 'unsaved' }).waitFor();
    assert.doesNotMatch(read(name), /unsaved/);
    await panel().locator('.row .number').first().click();
    await saved(name, (file) => {
      const expected = [...Array(blankLines).fill(''), ...model.body].join('\n');
      assert.equal(file.slice(file.indexOf('\n') + 1), `${expected} ;note unsaved\n`);
      assert.deepEqual(readCorpus(file).corpus.units, readCorpus(read('fast.txt')).corpus.units);
    });

    const done = read(name);
    await start('Start Annotating', 'Ann Lee');
    assert.equal(read(name), done);
    assert.equal(readdirSync(folder).filter((file) => file.startsWith('fast')).length, 2);
  }).timeout(300_000);

  it('suggests in the text too, leads from there to the editor, and never calls that file blind', async () => {
    const { open, page, panel, run } = workbench();
    const header = ';juncture version=1 annotator="Bo" source="learn.txt"';
    await open('learn.Bo.phon', `${header}\nð ə | b ʊ k |\n${'ð ə b ʊ k\n'.repeat(4)}`);
    await eventually(async () => assert.deepEqual(await marksOnFirstLine(page), ['solid']));
    await page.locator('.codelens-decoration').getByText('Open in the Annotation Editor').click();
    await panel().locator('.row.current.suggested').waitFor();
    const linesAre = (...lines: string[]) =>
      saved('learn.Bo.phon', (text) => assert.equal(text, [header, 'ð ə | b ʊ k |', ...lines, ''].join('\n')));

    await run('Juncture Annotation: Accept Lines Above a Confidence…');
    await panel().getByText('Accept 4 lines').click();
    await progressShows(/1 of 5 reviewed · 4 in bulk/);
    await linesAre(...Array(4).fill('ð ə | b ʊ k |?'));
    await press('Control+z');
    await linesAre(...Array(4).fill('ð ə b ʊ k'));
    await press('Enter', 'ArrowRight', 'ArrowRight', 'Tab', 'Control+Enter');
    await linesAre('ð ə | b ʊ k |', ...Array(3).fill('ð ə b ʊ k |'));
    await eventually(async () => assert.match(await workbench().status(), /5 of 5 reviewed · hit rate 50%/));
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    const before = read('learn.Bo.phon');
    await start('Start Annotating Blind', 'Bo');
    await progressShows(/0 of 5 reviewed · blind/);
    assert.equal(read('learn.Bo.phon'), before);
    assert.match(read('learn.Bo-2.phon'), /mode=blind\n[^|]+$/);
  });

  it('shows the agreement of two annotators, and resumes their adjudication where it was left', async () => {
    const { open, run, page, panel, folder } = workbench();
    writeFileSync(join(folder, 'pair.b.phon'), ';juncture source=pair.txt\na b | c | d |\ne | f |\ng h | i j |\nk l\n');
    await open('pair.a.phon', ';juncture source=pair.txt\na b | c d |\ne | f |\ng | h | i | j |\nk l\n');
    const choose = async (command: string) => {
      await run(command);
      await page.locator('.quick-input-widget').getByText('pair.b.phon').waitFor();
      await page.locator('.quick-input-widget').getByText('OK').click();
    };
    await choose('Juncture: Show Agreement');
    assert.equal(await panel().locator('[data-measure=percent_agreement] b').innerText(), '57.1%');
    assert.deepEqual(await unsavable(panel().locator('body')), []);
    assert.equal(await panel().locator('tbody td').first().innerText(), '1');
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
    writeFileSync(join(folder, 'pair.b.phon'), `${read('pair.b.phon')}\n`);
    await panel().getByText('pair.b.phon has changed').waitFor();
    await panel().getByText('Adjudicate…').click();
    await page.locator('.tab', { hasText: 'pair.merged.phon' }).waitFor();
    await page.locator('.tab', { hasText: 'Agreement' }).click({ button: 'middle' });
    await panel().locator('.current .opinion').first().click();
    await press('Control+z', 'Enter', 'x', '2', 'Enter', '2');
    const half = 'a b | c | d |\ne | f |\ng h | i ;disputed j\n';
    await saved('pair.merged.phon', (text) => assert.ok(text.endsWith(`\n${half}k l\n`), text));

    await workbench().reset();
    writeFileSync(
      join(folder, 'pair.b.phon'),
      readFileSync(join(folder, 'pair.b.phon'), 'utf8').replace('k l', 'k | l |'),
    );
    await open('pair.b.phon');
    await page.locator('.view-line', { hasText: /k\s\|\sl/ }).waitFor();
    await choose('Juncture: Adjudicate');
    await progressShows(/3 of 4 reviewed · 1 disputed/);
    await panel().locator('.current .chosen .opinion').first().click();
    await press('Enter');
    await saved('pair.merged.phon', (text) => assert.ok(text.endsWith('\ng h | i | j |\nk | l |\n'), text));
  });
});
