import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seriousViolations } from '../../support/browser';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

describe('modelling an infant', function () {
  const workbench = useWorkbench(this);

  it('goes from a list of words to the choices of simulated participants', async () => {
    const { open, run, pick, answer, panel, folder, page } = workbench();
    await open('words.txt', 'tu pi ro\ngo la bu\nbi da ku\npa do ti\n');
    await run('Juncture: Make an Artificial Language…');
    await pick(/^words\.txt/);
    await pick(/^sentence/);
    await answer('4');
    await pick(/Make the language/);
    await answer(join(folder, 'language.phon'));
    await page.getByRole('button', { name: 'Probe a Model' }).click();
    assert.equal(readFileSync(join(folder, 'language.phon'), 'utf8').trim().split('\n').length, 100);
    await pick(/^A model that learns/);
    await pick(/^PARSER/);
    await answer('24');
    await pick(/^language\.items\.csv/);
    await pick(/^ratio/);
    await panel().getByText('means over 24 participants').waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
    await panel().getByText('Save table…').click();
    await answer(join(folder, 'choices.csv'));
    await eventually(() =>
      assert.match(readFileSync(join(folder, 'choices.csv'), 'utf8'), /^word,foil,kind,word_score/),
    );
  });

  it('plots an example against people, and saves the plot', async () => {
    const { run, pick, answer, panel, folder } = workbench();
    await run('Juncture: Run an Experiment…');
    await pick(/^frank-2010-sentences/);
    await panel().locator('.chart').getByText('r = 0.82').waitFor();
    assert.deepEqual(await seriousViolations(panel().locator('body')), []);
    await panel().getByText('Save plot…').click();
    await answer(join(folder, 'plot.svg'));
    await eventually(() => assert.match(readFileSync(join(folder, 'plot.svg'), 'utf8'), /r = 0\.82/));
  });

  it("shows a learning curve and norms, and reads another model's scores", async () => {
    const { open, run, pick, answer, panel, folder, status } = workbench();
    const lines = ['ðə bʊk', 'bʊk', 'si ðə dɒg', 'ðə dɒg', 'si'];
    await open('infant.txt', `${lines.join('\n')}\n`.repeat(8));
    await run('Juncture: Segment with a One-Pass Learner…');
    await pick(/^Online/);
    await panel().getByRole('tab', { name: 'Learning' }).click();
    await panel().locator('.chart').getByText('Utterances heard').waitFor();

    writeFileSync(join(folder, 'norms.csv'), 'word,phones,share\nthe,ðə,0.1\nbook,bʊk,0.8\ndog,dɒg,0.9\nsee,si,0.4\n');
    await panel().getByRole('tab', { name: 'Norms' }).click();
    await panel().getByText('Choose norms…').click();
    await answer(join(folder, 'norms.csv'));
    await panel().getByText('4 of the 4 words of norms.csv').waitFor();

    const scored = lines.map((line) => {
      const phones = line.match(/\S ?/g) ?? [];
      return `${phones.join(' ')}\t${phones
        .slice(0, -1)
        .map((phone) => (phone.endsWith(' ') ? 0.9 : 0.1))
        .join(' ')}\n`;
    });
    writeFileSync(join(folder, 'lstm.tsv'), scored.join('').repeat(8));
    await run("Juncture: Read Another Model's Scores…");
    await answer(join(folder, 'lstm.tsv'));
    await pick(/^Above a threshold/);
    await panel().getByText('Outside model (scores=lstm.tsv)').first().waitFor();
    assert.match(await status(), /100\.0/);
  });
});
