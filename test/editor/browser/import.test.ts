import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seriousViolations } from '../../support/browser';
import { dataPath, hasData } from '../../support/data';
import { BALL, textGrid } from '../../support/transcripts';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('importing in the editor', function () {
  const workbench = useWorkbench(this);

  (hasData ? it : it.skip)(
    'goes from a folder of CHAT to a scored segmentation, back to the source, and out to a table',
    async () => {
      const { page, folder, run, pick, answer, panel, notifications, status } = workbench();
      await run('Juncture: Import Transcripts…');
      await pick('A folder');
      await answer(`${dataPath('corpora/chat/english')}/`);
      await panel().getByText("she's really into books right now").waitFor();
      assert.deepEqual(await seriousViolations(panel().locator('body')), []);
      await panel().getByText('Save Corpus…').click();
      await answer(join(folder, 'imported.phon'));
      await page.getByRole('button', { name: 'Segment with DiBS' }).and(page.locator('.monaco-button')).click();
      await eventually(async () => assert.match(await status(), /DiBS.*\d\d\.\d/));

      await run('Juncture: Export…');
      await pick('The segmentation that is shown');
      await pick('Table of words (CSV)');
      await answer(join(folder, 'words.csv'));
      await eventually(() =>
        assert.match(readFileSync(join(folder, 'words.csv'), 'utf8'), /\n1,1,.*alice1.cha,12,MOT/),
      );

      await eventually(async () => assert.match(await notifications(), /words\.csv/));

      // A tab's editor takes the focus a moment after the click, and keys typed before then go nowhere.
      const turnToCorpus = () =>
        eventually(async () => {
          await page.locator('.tab', { hasText: /^imported.phon/ }).click();
          await page.locator('.monaco-editor.focused[data-uri$="/imported.phon"]').waitFor({ timeout: 2000 });
        });
      // A typed line has the phones of many utterances, and pushes the first imported one down.
      await turnToCorpus();
      await page.keyboard.press('Control+Home');
      await page.keyboard.insertText('j ɛ s ;eword\n');
      await page.locator('.tab.dirty').waitFor();
      await page.keyboard.press('Control+Home');
      await run('Juncture: Go to Source');
      await page.getByText('the source of this line is not certain').waitFor();
      await page.keyboard.press('Escape');
      await turnToCorpus();
      await page.keyboard.press('Control+s');
      await page.locator('.tab.dirty').waitFor({ state: 'detached' });
      await page.keyboard.press('ArrowDown');
      await run('Juncture: Go to Source');
      await eventually(async () => assert.match(await status(), /^(?=.*alice1.cha, line 12 · MOT).*Ln 12,/));
    },
  );

  it('drafts a profile, and saves no corpus while the profile lacks a letter', async () => {
    const { folder, open, run, pick, answer, panel } = workbench();
    const profile = join(folder, 'letters.tsv');
    await open('spelled.txt', 'Çay iç\n');
    await run('Juncture: Draft Orthography Profile');
    await pick('spelled.txt');
    await answer(profile);
    await eventually(() => assert.ok(existsSync(profile)));
    assert.match(readFileSync(profile, 'utf8'), /^Grapheme\tIPA.*\nç\tç\t2\t/);

    writeFileSync(join(folder, 'short.tsv'), 'a\ta\ny\tj\ni\ti');
    await open('spelled-more.txt', 'ay\nçay\n');
    await run('Juncture: Import Transcripts…');
    await pick('spelled-more.txt');
    await panel().locator('vscode-dropdown[aria-label=Phonemizer]').click();
    await panel().getByRole('option', { name: 'Orthography profile' }).click();
    await panel().getByText('Choose Profile…').click();
    await answer(join(folder, 'short.tsv'));
    await panel().getByText('1 missing letter').waitFor();
    await panel().locator('vscode-button[disabled]', { hasText: 'Save Corpus…' }).waitFor();
  });

  it('lets the unknown words be filled in, and keeps them in a list', async () => {
    const { folder, open, run, pick, answer, panel } = workbench();
    await open('odd.cha', '@Languages:\teng\n*MOT:\tthe zorp .\n*MOT:\tblorp blorp .\n*MOT:\tgo .\n');
    await run('Juncture: Import Transcripts…');
    await pick('odd.cha');
    await panel().getByRole('tab', { name: '2 unknown words' }).click();
    await panel().getByRole('textbox', { name: 'Phones of blorp' }).fill('b l ɔ ɹ p');
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
    await panel().getByText('Add to My Pronunciations').click();
    await answer(join(folder, 'odd.dict'));
    await panel().getByRole('tab', { name: '1 unknown word' }).waitFor();
    await panel().getByRole('textbox', { name: 'Phones of zorp' }).fill('Z AO1 R P');
    await panel().getByText('Add to My Pronunciations').click();
    await panel().getByText('z ˈɔ ɹ p').waitFor();
    assert.equal(readFileSync(join(folder, 'odd.dict'), 'utf8'), 'blorp\tb l ɔ ɹ p\nzorp\tZ AO1 R P\n');
  });

  it('saves a dictionary as a table of words', async () => {
    const { folder, open, run, pick, answer, panel } = workbench();
    await open('mdf.txt', '\\lx kisu\n\\ge cat\n\n\\lx -ka\n\\ge PL\n');
    await run('Juncture: Import Transcripts…');
    await pick('mdf.txt');
    await panel().locator('vscode-dropdown[aria-label=Phonemizer]').click();
    await panel().getByRole('option', { name: 'The phones as written' }).click();
    await panel().getByText('k i s u').waitFor();
    await panel().getByText('Save Word List…').click();
    await answer(join(folder, 'mdf.csv'));
    await eventually(() => assert.match(readFileSync(join(folder, 'mdf.csv'), 'utf8'), /\nkisu,k i s u,word,cat\n/));
  });

  it('takes a chosen tier from a folder with a damaged file, and gives the words back on a copy', async () => {
    const { page, folder, open, run, pick, answer, panel } = workbench();
    mkdirSync(join(folder, 'tiers'));
    writeFileSync(join(folder, 'tiers/a.TextGrid'), textGrid({ lex: BALL.words, phones: BALL.phones }));
    writeFileSync(join(folder, 'tiers/b.TextGrid'), textGrid(BALL).slice(0, -9));
    await run('Juncture: Import Transcripts…');
    await pick('A folder');
    await answer(join(folder, 'tiers/'));
    await panel().getByText('Go On Without Unreadable Files').click();
    await panel().getByText('no words marked').waitFor();
    await panel().locator('vscode-dropdown[aria-label="Word tier"]').click();
    await panel().getByRole('option', { name: 'lex' }).click();
    await panel().getByText('ð ə | b ɔ l').waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
    await panel().getByText('Save Corpus…').click();
    await answer(join(folder, 'tiers.phon'));
    await page.locator('.tab', { hasText: /^tiers.phon/ }).waitFor();

    await open('tiers.phon');
    await run('Juncture: Export…');
    await pick('Praat or ELAN tiers');
    await answer(join(folder, 'copy.TextGrid'));
    await eventually(() => assert.match(readFileSync(join(folder, 'copy.TextGrid'), 'utf8'), /"juncture"[^]*"bɔl"/));
    await run('Juncture: Export…');
    await pick('FLEx text');
    await answer('eng-fonipa');
    await answer(join(folder, 'tiers.flextext'));
    await eventually(() => assert.match(readFileSync(join(folder, 'tiers.flextext'), 'utf8'), /"eng-fonipa">bɔl</));
  });
});
