import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { median, quantile } from 'simple-statistics';
import { formatAnnotation } from '../../src/core/corpus/annotation-text';
import { readCorpus } from '../../src/core/corpus/read';
import { LISTEN } from '../../test/support/annotation-page';
import { juncture } from '../../test/support/cli';
import { BRENT, readData } from '../../test/support/data';
import { wav } from '../../test/support/wav';
import { startWorkbench, type Workbench } from '../../test/support/workbench';
import { largeCorpus, report } from '../harness';

const annotationOf = (text: string, source = ''): string => formatAnnotation(readCorpus(text), { source });

const spread = (times: number[]): string =>
  `median ${median(times).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`;

const inPage = <Result>(lines: Locator, script: string): Promise<Result> =>
  lines.evaluate((_, source) => globalThis.eval(source), script);

/** For each key: until the page is laid out anew, and until the frame that shows it has been drawn. */
const TIME_KEYS = `
  window.keyTimes = [];
  document.addEventListener('keydown', ({ timeStamp }) => {
    document.querySelector('.caret').getBoundingClientRect();
    const laidOut = performance.now() - timeStamp;
    window.keyAt = timeStamp;
    requestAnimationFrame(() => setTimeout(() => keyTimes.push([laidOut, performance.now() - timeStamp])));
  });`;

const TIME_FRAMES = `new Promise((resolve) => {
  const [lines, times] = [document.querySelector('.lines'), []];
  const frame = (time) => {
    lines.scrollTop += 60;
    if (times.push(time) < 180) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, at) => time - times[at]));
  };
  requestAnimationFrame(frame);
})`;

/** Opens a file straight into the annotation editor. Gives the milliseconds until its lines, and its suggestions, show. */
async function openAnnotation({ page, panel, folder }: Workbench, name: string, text: string) {
  writeFileSync(join(folder, name), text);
  await page.locator('.statusbar').click({ position: { x: 900, y: 5 } });
  await page.keyboard.press('F1');
  await page.locator('.quick-input-widget:visible input[type=text]').fill(join(folder, name));
  const file = page.locator('.quick-input-widget .monaco-list-row', { hasText: name }).first();
  await file.waitFor();
  const started = performance.now();
  await file.click();
  await page.locator('.tab.active', { hasText: name }).waitFor();
  await panel().locator('.row.current').waitFor();
  const shown = performance.now() - started;
  await panel().locator('.row.current.suggested').waitFor();
  const suggested = performance.now() - started - shown;
  // This key waits for the whole text.
  await panel().locator('.row.current > .number').click();
  await page.keyboard.press('Control+End');
  await panel().locator('.row.current:not([data-line="1"])').waitFor();
  const whole = performance.now() - started;
  await page.keyboard.press('Control+Home');
  await panel().locator('.row.current > .number').click();
  await inPage(panel().locator('.lines'), TIME_KEYS + LISTEN);
  return { lines: panel().locator('.lines'), shown, suggested, whole };
}

async function saveAndClose({ page, run }: Workbench): Promise<void> {
  await page.keyboard.press('Control+s');
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await run('View: Close All Editor Groups');
}

async function timeKeys({ page }: Workbench, lines: Locator, corpus: string): Promise<void> {
  for (let line = 0; line < 25; line++) {
    for (const key of ['ArrowRight', 'Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key, { delay: 60 });
  }
  const times = await inPage<number[][]>(lines, 'keyTimes');
  report(`A key is laid out, ${corpus}`, spread(times.map(([laidOut]) => laidOut)));
  report(`A key shows, ${corpus}`, spread(times.map(([, drawn]) => drawn)), '16 ms');
}

/** An hour at 48 kHz, with a line of ten phones every two minutes. */
async function timeSound(workbench: Workbench): Promise<void> {
  const { folder, page } = workbench;
  const phones = Array.from(
    { length: 300 },
    (_, at) => `hour 1 ${120 * Math.floor(at / 10) + (at % 10) / 4} 0.25 ${'ptkaiu'[(at * at) % 6]}`,
  );
  writeFileSync(join(folder, 'hour.ctm'), `${phones.join('\n')}\n`);
  writeFileSync(join(folder, 'hour.wav'), wav(new Int16Array(0), 48_000));
  truncateSync(join(folder, 'hour.wav'), 44 + 3600 * 96_000);
  const { status, stderr } = juncture(['import', 'hour.ctm', '-o', 'hour.phon'], { cwd: folder });
  if (status !== 0) throw new Error(stderr);
  const { lines } = await openAnnotation(
    workbench,
    'hour.me.phon',
    annotationOf(readFileSync(join(folder, 'hour.phon'), 'utf8'), 'hour.phon'),
  );
  const times = [];
  for (let line = 0; line < 20; line++) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space', { delay: 300 });
    times.push(await inPage<number>(lines, `played[${line}].at - keyAt`));
  }
  report('Sound starts, straight after Enter, in a WAV of an hour', spread(times), '100 ms');
}

export async function run(): Promise<void> {
  const large = annotationOf(readFileSync(largeCorpus(), 'utf8'));
  const workbench = await startWorkbench({
    settings: { 'workbench.editorAssociations': { '*.me.phon': 'juncture.annotation' } },
  });
  try {
    const brent = await openAnnotation(workbench, 'brent.me.phon', annotationOf(readData(BRENT)));
    await timeKeys(workbench, brent.lines, 'Brent');
    await saveAndClose(workbench);
    await timeSound(workbench);
    await saveAndClose(workbench);
    const { lines, shown, suggested, whole } = await openAnnotation(workbench, 'large.me.phon', large);
    report('The large corpus opens in the annotation editor', `${(shown / 1000).toFixed(2)} s`, '2 s');
    report('Its first suggestions come', `${(suggested / 1000).toFixed(2)} s later`, '1 s');
    report('Its last line can be reached', `${(whole / 1000).toFixed(2)} s after the click`);
    await timeKeys(workbench, lines, 'large corpus');
    report('A frame while it scrolls', spread(await inPage(lines, TIME_FRAMES)), '17 ms');
  } finally {
    await workbench.close();
  }
}
