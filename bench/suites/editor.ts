import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'simple-statistics';
import { BRENT, dataPath, ROOT, SAMPLE } from '../../test/support/data';
import { findChromium } from '../../test/support/programs';
import { startWorkbench, type Workbench } from '../../test/support/workbench';
import { eventually } from '../../test/support/eventually';
import { isOnPath, largeCorpus, report } from '../harness';

interface Sample {
  readonly activation?: number;
  readonly blocked?: number;
  readonly megabytes?: number;
}

const HAS_MARKS = `document.querySelector('.view-overlays .cdr[class*="TextEditorDecorationType"]') !== null`;
const FIRST_LINE = `Math.min(...[...document.querySelectorAll('.line-numbers')].map((number) => Number(number.textContent)))`;
const milliseconds = (value: number): string => `${Math.round(value)} ms`;

/** By the page's own clock, from a key going down to the first frame in which the condition holds. */
async function timeKey({ page }: Workbench, key: string, condition: string): Promise<number> {
  await page.evaluate(`void (window.timing = new Promise((done) => addEventListener('keydown', function start(event) {
    if (event.key === 'Control') return;
    removeEventListener('keydown', start, true);
    const firstLine = ${FIRST_LINE};
    const look = () => (${condition} ? done(performance.now() - event.timeStamp) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, true)))`);
  await page.keyboard.press(key);
  return page.evaluate('window.timing');
}

async function timeSegmenting(workbench: Workbench): Promise<{ painted: number; panel: number }> {
  await workbench.findCommand('Juncture: Segment with DiBS');
  const painted = await timeKey(workbench, 'Enter', HAS_MARKS);
  const started = performance.now();
  await eventually(() => workbench.panel().locator('.scores').waitFor({ timeout: 50 }));
  return { painted, panel: performance.now() - started };
}

async function timeSmall(workbench: Workbench, name: string, path: string, target?: string): Promise<void> {
  const runs = [];
  for (let run = 0; run < 5; run++) {
    await workbench.open(path);
    await sleep(1000);
    runs.push(await timeSegmenting(workbench));
    await workbench.reset();
  }
  report(`Palette to painted boundaries, ${name}`, milliseconds(median(runs.map(({ painted }) => painted))), target);
  report(`Then to scores in the panel, ${name}`, milliseconds(median(runs.map(({ panel }) => panel))));
}

async function timeFirstResult(workbench: Workbench, title: string): Promise<void> {
  await workbench.open(dataPath(BRENT));
  await sleep(1000);
  await workbench.findCommand(`Juncture: Segment with ${title}`);
  report(
    `Palette to first boundaries with ${title}, Brent`,
    milliseconds(await timeKey(workbench, 'Enter', HAS_MARKS)),
    '2 s',
  );
  await workbench.reset();
}

/** From the key to the first frame that shows other lines and meets the condition. */
async function timeJumps(
  workbench: Workbench,
  condition: string,
  keys = ['Control+End', 'Control+Home'],
): Promise<number> {
  const jumps = [];
  for (let jump = 0; jump < 20; jump++) {
    jumps.push(await timeKey(workbench, keys[jump % keys.length], `${FIRST_LINE} !== firstLine && ${condition}`));
    await sleep(400);
  }
  return median(jumps);
}

/** Lines far from either end have no marks until the view is there. Go to Line moves it as each digit is typed. */
async function timeFarJumps(workbench: Workbench): Promise<number> {
  const { keyboard } = workbench.page;
  const jumps = [];
  await keyboard.press('Control+g');
  await keyboard.type('20000');
  for (let jump = 0; jump < 20; jump++) {
    await sleep(400);
    jumps.push(await timeKey(workbench, jump % 2 ? 'Backspace' : '0', `${FIRST_LINE} !== firstLine && ${HAS_MARKS}`));
  }
  await keyboard.press('Escape');
  return median(jumps);
}

async function timeLarge(workbench: Workbench, samples: Sample[]): Promise<void> {
  const memory = (): string => `${Math.round(samples.at(-1)?.megabytes ?? NaN)}`;
  const before = memory();
  await workbench.open(largeCorpus());
  // VS Code itself is busy for a while with a file of this size.
  await sleep(10_000);
  const alone = await timeJumps(workbench, 'true');
  const [opened, first] = [memory(), samples.length];
  const { painted, panel } = await timeSegmenting(workbench);
  report('Palette to painted boundaries, large corpus', milliseconds(painted), '3 s');
  report('Then to scores in the panel, large corpus', milliseconds(panel), '1 s');
  await workbench.panel().getByRole('table', { name: 'Under-segmented words' }).locator('tbody tr').first().click();
  await workbench.panel().locator('.drawer .line').first().click();
  await sleep(2000);

  report(
    'Repainting after Page Down, large corpus',
    milliseconds(await timeJumps(workbench, HAS_MARKS, ['PageDown'])),
    '50 ms',
  );
  const withMarks = await timeJumps(workbench, HAS_MARKS);
  report(
    'Repainting after a jump to the other end, large corpus',
    `${milliseconds(withMarks)} (VS Code alone: ${milliseconds(alone)})`,
    '50 ms',
  );
  report('Repainting after Go to Line, large corpus', milliseconds(await timeFarJumps(workbench)), '50 ms');
  report(
    'Longest block of the extension host, large corpus',
    milliseconds(Math.max(...samples.slice(first).map(({ blocked }) => blocked ?? 0))),
    '100 ms',
  );
  const inUse = memory();
  await workbench.reset();
  await sleep(30_000);
  report(
    'Extension host memory: before, file open, segmented, 30 s after closing',
    `${[before, opened, inUse, memory()].join(', ')} MB`,
    'returns',
  );
}

export async function run(): Promise<void> {
  if (!isOnPath('code-server') || !findChromium()) return report('Skipped', 'needs code-server and Chromium');
  const samples: Sample[] = [];
  const workbench = await startWorkbench({
    payload: { extensionTestsPath: join(ROOT, 'bench/host-probe.cjs') },
    beforeLoad: (page) =>
      page.exposeFunction('codeAutomationLog', (_type: string, [text]: unknown[]) => {
        if (String(text).startsWith('probe ')) samples.push(JSON.parse(String(text).slice(6)));
      }),
  });
  try {
    const activation = await eventually(() => samples[0].activation ?? NaN, 60_000);
    report('Activation', milliseconds(activation), '50 ms');
    await timeSmall(workbench, 'the sample', SAMPLE);
    await timeSmall(workbench, 'Brent', dataPath(BRENT), '300 ms');
    await timeSmall(workbench, 'Greek', dataPath('corpora/phonemized/greek.txt'));
    await timeLarge(workbench, samples);
    for (const title of ['an Adaptor Grammar', 'the Bigram Model', 'the Best Model'])
      await timeFirstResult(workbench, title);
  } finally {
    await workbench.close();
  }
}
