// Follows the guides to a word tier and to a paper in real VS Code, and takes their pictures. Needs code-server and Chromium.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../src/core/corpus/read';
import { reviewAsGold } from '../test/support/annotator';
import { juncture } from '../test/support/cli';
import { SAMPLE } from '../test/support/data';
import { startWorkbench, type Workbench } from '../test/support/workbench';
import { eventually } from '../test/support/eventually';

const [WIDTH, HEIGHT, TITLE_BAR] = [1100, 720, 35];
const REVIEWED = 6;

async function shoot({ page, run }: Workbench, name: string): Promise<void> {
  if (await page.locator('.notification-toast').count()) await run('Notifications: Clear All Notifications');
  await page.mouse.move(WIDTH / 2, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({
    path: `docs/images/${name}.png`,
    clip: { x: 0, y: TITLE_BAR, width: WIDTH, height: HEIGHT - TITLE_BAR },
  });
}

async function openSample({ run, pick, answer, folder }: Workbench, kind: string): Promise<void> {
  await run('Juncture: Open Sample Transcripts…');
  await pick(kind);
  await answer(`${folder}/`);
}

/** Takes the name that the dialog suggests, as the guides tell the reader to. */
async function saveAsSuggested({ page, folder }: Workbench, name: string): Promise<void> {
  const path = join(folder, 'juncture-samples', name);
  const input = page.locator('.quick-input-widget:visible input[type=text]');
  await eventually(
    async () => (await input.inputValue()) === path || Promise.reject(new Error(await input.inputValue())),
  );
  await page.waitForTimeout(600);
  await input.press('Enter');
  await eventually(() => existsSync(path) || Promise.reject(new Error(`${name} was not saved.`)));
}

async function toWordTier(workbench: Workbench): Promise<void> {
  const { page, panel, answer } = workbench;
  await openSample(workbench, 'An ELAN file');
  await panel().getByText('good morning sweetheart').waitFor();
  await shoot(workbench, 'guide-tier-import');
  await panel().getByText('Save Corpus…').click();
  await saveAsSuggested(workbench, 'morning.phon');
  await page.locator('.monaco-button', { hasText: 'Start Annotating' }).click();
  await answer('me');
  await panel().locator('.lines:focus').waitFor();
  const gold = readCorpus(readFileSync(SAMPLE, 'utf8'));
  for (let line = 0; line < REVIEWED; line++) await reviewAsGold(page, panel(), gold);
  await page.keyboard.press('Control+s');
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await shoot(workbench, 'guide-tier-annotate');
  await panel().getByText('Export to ELAN…').click();
  await saveAsSuggested(workbench, 'morning.words.eaf');
}

async function toPaper(workbench: Workbench): Promise<void> {
  const { page, panel, run, pick, answer, folder } = workbench;
  await openSample(workbench, 'CHAT transcripts');
  await panel().getByText('good morning sweetheart').waitFor();
  await shoot(workbench, 'guide-paper-import');
  for (const child of ['child-a', 'child-b', 'child-c']) {
    if (child !== 'child-a') {
      await run('Juncture: Import Transcripts…');
      await pick('A folder');
      await answer(`${join(folder, 'juncture-samples', child)}/`);
    }
    await panel().getByRole('tab', { name: '1 unknown word' }).waitFor();
    await panel().getByText('Save Corpus…').click();
    await saveAsSuggested(workbench, `${child}.phon`);
    await page.locator('.tab', { hasText: `${child}.phon` }).waitFor();
    if (child !== 'child-c') await workbench.reset();
  }
  await run('File: Reveal Active File in Explorer View');
  const item = (name: string) => page.locator('.explorer-item').filter({ has: page.getByText(name, { exact: true }) });
  await item('child-c.phon').waitFor();
  await run('View: Close All Editor Groups');
  await item('child-a.phon').click();
  for (const name of ['child-b.phon', 'child-c.phon']) await item(name).click({ modifiers: ['Control'] });
  await item('child-c.phon').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Compare Languages' }).click({ delay: 200 });
  await panel().getByText('Save report…').waitFor({ timeout: 180_000 });
  await page.locator('.tab', { hasText: 'child-a.phon' }).click({ button: 'middle' });
  await shoot(workbench, 'guide-paper-report');
  await panel().getByText('Save report…').click();
  await saveAsSuggested(workbench, 'comparison-report');
}

/** The figure that the guide's own command makes, as a picture that every viewer of the manual shows on white. */
async function shootFigure({ page, folder }: Workbench): Promise<void> {
  const cwd = join(folder, 'juncture-samples');
  const [, command] = /^\$ juncture (study .*)/m.exec(readFileSync('docs/guide-paper.md', 'utf8')) ?? [];
  juncture(command.split(' '), { cwd });
  await page.goto(`data:image/svg+xml;base64,${readFileSync(join(cwd, 'results/charts/scores.svg'), 'base64')}`);
  await page.locator('svg').first().screenshot({ path: 'docs/images/guide-paper-scores.png' });
}

async function main(): Promise<void> {
  const settings = { 'workbench.colorTheme': 'Default Light Modern', 'breadcrumbs.enabled': false };
  const workbench = await startWorkbench({ settings, vsix: process.env.JUNCTURE_VSIX });
  try {
    await workbench.page.setViewportSize({ width: WIDTH, height: HEIGHT });
    await workbench.run('View: Toggle Primary Side Bar Visibility');
    for (const guide of [toWordTier, toPaper]) {
      await workbench.reset();
      await guide(workbench).catch(async (error: unknown) => {
        console.error(error);
        process.exitCode = 1;
        await workbench.page.screenshot({ path: `out/${guide.name}.png` });
      });
    }
    await shootFigure(workbench);
  } finally {
    await workbench.close();
  }
}

void main();
