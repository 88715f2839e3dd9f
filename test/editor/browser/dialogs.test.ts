// VS Code's own file dialogs, as a remote window has them. No test can drive those of Windows or macOS.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../../support/eventually';
import { useWorkbench } from './shared';

const CORPUS = 'ab ab\r\nab\r\nac db\r\n';

describe('the file dialogs', function () {
  const workbench = useWorkbench(this);
  const box = () => workbench().page.locator('.quick-input-widget:visible input[type=text]');
  const suggests = (path: string) => eventually(async () => assert.equal(await box().inputValue(), path));

  /** Segments a corpus with Windows' line ends, in a folder whose name has spaces, brackets and an accent. */
  async function segmented(name: string) {
    const { folder, open, run, status } = workbench();
    const home = join(folder, `${name} [é] 100%`);
    mkdirSync(home);
    writeFileSync(join(home, `${name}.txt`), CORPUS);
    await open(join(home, `${name}.txt`));
    await run('Juncture: Segment with DiBS');
    await eventually(async () => assert.match(await status(), /DiBS.*\d\d\.\d/));
    return home;
  }

  it('suggest a name beside the corpus, and write nothing when they are dismissed', async () => {
    const { page, run } = workbench();
    const home = await segmented('dismissed');
    const endings = { 'Save Segmentation…': 'phon', 'Save Report…': 'html', 'Save Model…': 'juncture' };
    for (const [command, ending] of Object.entries(endings)) {
      await run(`Juncture: ${command}`);
      await suggests(join(home, `dismissed.dibs.${ending}`));
      await page.keyboard.press('Escape');
      await box().waitFor({ state: 'hidden' });
    }
    assert.deepEqual(readdirSync(home), ['dismissed.txt']);
    assert.equal(await page.locator('.notification-list-item .codicon-error').count(), 0);
  });

  it('save under the name that is typed, but not over the corpus, even if that is confirmed', async () => {
    const { page, run, answer, notifications } = workbench();
    const home = await segmented('kept');
    await run('Juncture: Save Segmentation…');
    await answer(join(home, 'mots trouvés.txt'));
    await eventually(() => assert.equal(readFileSync(join(home, 'mots trouvés.txt'), 'utf8'), 'ab ab\nab\nacdb\n'));

    await run('Juncture: Save Segmentation…');
    await answer(join(home, 'kept.txt'));
    await page
      .getByText(/already exists/)
      .first()
      .waitFor();
    await page.keyboard.press('Enter');
    await eventually(async () => assert.match(await notifications(), /would overwrite/));
    assert.equal(readFileSync(join(home, 'kept.txt'), 'utf8'), CORPUS);
  });

  it('put the samples in the folder that is chosen, and keep a copy that was edited', async () => {
    const { folder, run, pick, answer, panel } = workbench();
    const copies = join(folder, 'my samples/juncture-samples');
    mkdirSync(join(copies, 'child-a'), { recursive: true });
    writeFileSync(join(copies, 'child-a/visit-1.cha'), '@Languages:\teng\n*MOT:\tmy own line .\n');
    await run('Juncture: Open Sample Transcripts…');
    await pick('CHAT transcripts');
    await answer(join(folder, 'my samples/'));
    await panel().getByText('my own line').waitFor();
    assert.ok(['morning.eaf', 'child-c/visit-2.cha'].every((name) => existsSync(join(copies, name))));
    await panel().getByText('Save Corpus…').click();
    await suggests(join(copies, 'child-a.phon'));
  });
});
