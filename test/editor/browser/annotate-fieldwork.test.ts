import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../../../src/core/corpus/read';
import { LISTEN } from '../../support/annotation-page';
import { reviewAsGold } from '../../support/annotator';
import { seriousViolations } from '../../support/browser';
import { juncture } from '../../support/cli';
import { dataPath, hasData } from '../../support/data';
import { eventually } from '../../support/eventually';
import { annotating } from './annotating';
import { useWorkbench } from './shared';

(hasData ? describe : describe.skip)('annotating field recordings in VS Code', function () {
  const workbench = useWorkbench(this);
  const { press, progressShows, read, saved, start } = annotating(workbench);
  const pathOf = (name: string) => join(workbench().folder, name);
  const copy = (source: string, name: string) => cpSync(dataPath(`corpora/${source}`), pathOf(name));
  const imported = (output: string, ...args: string[]) => {
    const { status, stderr } = juncture(['import', ...args, '-o', output], { cwd: workbench().folder });
    assert.equal(status, 0, stderr);
    return readCorpus(read(output));
  };
  const inPage = (script: string) =>
    workbench()
      .panel()
      .locator('.lines')
      .evaluate((_, source) => globalThis.eval(source), script);
  /** Presses a key, and gives the seconds of the sound that it starts. */
  const listen = async (key: string): Promise<number> => {
    await inPage(`window.played ? played.length = 0 : eval(${JSON.stringify(LISTEN)}); 0`);
    await press(key);
    return eventually(() => inPage('played[0].length'));
  };
  const review = async (gold: ReturnType<typeof readCorpus>, lines: number, withMorphs = false) => {
    for (let line = 0; line < lines; line++)
      await reviewAsGold(workbench().page, workbench().panel(), gold, withMorphs);
    await progressShows(new RegExp(`^${lines} of`));
  };
  const firstLines = (name: string, count: number) => read(name).split('\n').slice(0, count);

  it('goes from a phone tier alone, with a recording that has moved, to a tier of words', async () => {
    const { open, panel, answer } = workbench();
    copy('audio/acoustic_corpus.TextGrid', 'rec.TextGrid');
    copy('audio/acoustic_corpus.wav', 'rec.wav');
    const gold = imported('rec-gold.phon', 'rec.TextGrid');
    assert.equal(imported('rec.phon', 'rec.TextGrid', '--word-tier', 'none').gold, undefined);
    mkdirSync(pathOf('sound'));
    renameSync(pathOf('rec.wav'), pathOf('sound/take 1.wav'));
    await open('rec.phon');
    await start('Start Annotating', 'me');

    await panel().getByText('rec.wav was not found').waitFor();
    await press('Space');
    await answer(pathOf('sound/take 1.wav'));
    await panel().locator('.wave svg').waitFor();
    await panel().locator('.row.current > .number').click();
    const whole = await listen('Space');
    await press('Escape');
    await review(gold, 2);
    await press('Control+Home');
    const word = await listen('Shift+Space');
    assert.ok(word > 0.1 && word < 0.5 && whole > 5, `${word} s of ${whole} s`);
    await saved('rec.me.phon', (text) => assert.match(text, /^.* recording="rec.wav\|sound\/take 1.wav"\n/));
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);

    await panel().getByText('Export to Praat…').click();
    await answer(pathOf('rec.words.TextGrid'));
    await eventually(() => imported('rec-back.phon', 'rec.words.TextGrid', '--word-tier', 'juncture'));
    assert.deepEqual(firstLines('rec-back.phon', 2), firstLines('rec-gold.phon', 2));
  });

  it('goes from the Mboshi table, with its translations and sound, to a tier for each recording', async () => {
    const { open, panel, pick, answer } = workbench();
    ['mboshi', 'mboshi-tiers'].forEach((name) => mkdirSync(pathOf(name)));
    for (const name of readdirSync(dataPath('corpora/audio/mboshi'))) copy(`audio/mboshi/${name}`, `mboshi/${name}`);
    const [, transcription, translation] = read('mboshi/utterances.csv').split('\n')[1].split(',');
    const gold = imported('mboshi.phon', 'mboshi/utterances.csv', '--phonemizer', 'none');
    await open('mboshi.phon');
    await start('Start Annotating', 'me');
    await panel().getByText(translation).waitFor();
    // The file is 16-bit sound at 16 kHz.
    const seconds = (107_492 - 44) / 32_000;
    assert.ok(Math.abs((await listen('Space')) - seconds) < 0.001);
    await review(gold, 3);

    await panel().getByText('Export…').click();
    await pick('Praat or ELAN tiers');
    await answer(pathOf('mboshi-tiers/'));
    await eventually(() =>
      assert.deepEqual(
        readdirSync(pathOf('mboshi-tiers')).filter((name) => name.endsWith('.TextGrid')),
        ['01.TextGrid', '02.TextGrid', '03.TextGrid'],
      ),
    );
    imported('mboshi-back.phon', 'mboshi-tiers/01.TextGrid', '--word-tier', 'juncture', '--phonemizer', 'none');
    assert.equal(read('mboshi-back.phon').trim().normalize(), transcription.normalize());
  });

  it('goes from the Apalaí text and its dictionary, through words and morphs, back to FLEx', async () => {
    const { open, panel, pick, answer } = workbench();
    for (const name of ['apalai.flextext', 'apalai.lift']) copy(`interlinear/${name}`, name);
    const gold = imported('apalai.phon', 'apalai.flextext', '--phonemizer', 'ipa');
    await open('apalai.phon');
    await start('Start Annotating', 'me');
    await panel().getByText('Attach…').click();
    await pick('A dictionary…');
    await answer(pathOf('apalai.lift'));
    await panel().locator('.row .gloss').first().waitFor();
    await panel().locator('.row.current > .number').click();
    await review(gold, 3, true);
    await panel().locator('.row.reviewed .gloss', { hasText: 'jaguar' }).first().waitFor();
    await saved('apalai.me.phon', (text) => assert.match(text, /^.* dictionary="apalai.lift"\n/));

    await panel().getByText('Export to FLEx…').click();
    await answer('apy');
    await answer(pathOf('apalai.words.flextext'));
    await eventually(() => imported('apalai-back.phon', 'apalai.words.flextext', '--phonemizer', 'ipa'));
    assert.deepEqual(firstLines('apalai-back.phon', 3), firstLines('apalai.phon', 3));
  });
});
