import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Page } from 'playwright-core';
import { launchBrowser } from './browser';
import { scratchFolder } from './cli';
import { ROOT } from './data';
import { codeServerEnvironment } from './programs';
import { eventually } from './eventually';

const SETTINGS = {
  'git.enabled': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.editorLargeFileConfirmation': 1024,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

export interface WorkbenchOptions {
  /** A .vsix to install. Without one, the checkout's build is loaded. */
  vsix?: string;
  settings?: Record<string, unknown>;
  /** More entries for the workbench's start-up payload, whose values are paths. */
  payload?: Record<string, string>;
  beforeLoad?: (page: Page) => Promise<unknown>;
}

/** Real VS Code (code-server on loopback, in headless Chromium) with a fresh profile and an empty folder open. */
export async function startWorkbench({ vsix, settings, payload = {}, beforeLoad }: WorkbenchOptions = {}) {
  const [profile, folder] = [scratchFolder(), join(scratchFolder(), 'corpora')];
  [folder, join(profile, 'User')].forEach((path) => mkdirSync(path));
  writeFileSync(join(profile, 'User/settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));
  const env = codeServerEnvironment();
  const flags = [
    '--config',
    join(profile, 'config.yaml'),
    '--user-data-dir',
    profile,
    '--extensions-dir',
    join(profile, 'extensions'),
  ];
  if (vsix) execFileSync('code-server', [...flags, '--install-extension', vsix], { env });
  flags.push(
    '--auth',
    'none',
    '--bind-addr',
    '127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    '--disable-workspace-trust',
  );

  // Its extension host outlives the page, so it gets a process group that can be stopped whole.
  const server = spawn('code-server', flags, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const stopServer = () =>
    server.exitCode === null && server.signalCode === null && process.kill(-Number(server.pid), 'SIGKILL');
  process.once('exit', stopServer);
  let log = '';
  server.stdout.on('data', (text) => (log += text));
  const browser = await launchBrowser();
  const close = async () => {
    await browser.close();
    if (stopServer()) await once(server, 'exit');
  };

  try {
    const address = await eventually(
      () => log.match(/listening on http:\/\/([\d.:]+)/)?.[1] ?? Promise.reject(new Error(log)),
      60_000,
    );
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(30_000);
    await beforeLoad?.(page);
    const paths = { ...(vsix ? {} : { extensionDevelopmentPath: ROOT }), ...payload };
    const entries = Object.entries(paths).map(([name, path]) => [name, `vscode-remote://${address}${path}`]);
    await page.goto(`http://${address}/?${new URLSearchParams({ folder, payload: JSON.stringify(entries) })}`);
    await page.waitForSelector('.explorer-folders-view', { timeout: 60_000 });
    return { page, folder, close, ...actionsOn(page, folder) };
  } catch (error) {
    await close();
    throw error;
  }
}

export type Workbench = Awaited<ReturnType<typeof startWorkbench>>;

function actionsOn(page: Page, folder: string) {
  const rows = page.locator('.quick-input-widget:visible .monaco-list-row');
  /** Types into a quick input, again and again until its list has the row: commands and files take time to appear. */
  const find = (typed: string, label: string) =>
    eventually(async () => {
      await page.keyboard.press('Escape');
      await page.locator('.statusbar').click({ position: { x: 900, y: 5 } });
      await page.keyboard.press('F1');
      await page.locator('.quick-input-widget:visible input[type=text]').fill(typed, { timeout: 2000 });
      // The part of a longer title that is highlighted has exactly this text too.
      const whole = new RegExp(`^${label.replace(/[^\p{L}\p{N} ]/gu, '.')}$`, 'u');
      const row = rows.filter({ has: page.locator('.label-name', { hasText: whole }) }).first();
      await row.waitFor({ timeout: 3000 });
      return row;
    }, 40_000);

  return {
    /** Opens a file by its name in the folder, or by its full path. With `text`, writes it first. */
    async open(name: string, text?: string | Uint8Array) {
      const path = name.startsWith('/') ? name : join(folder, name);
      const base = path.slice(path.lastIndexOf('/') + 1);
      if (text !== undefined) writeFileSync(path, text);
      await (await find(path, base)).click();
      await page
        .locator(`.editor-group-container.active .monaco-editor[data-uri$="/${base}"] .view-line`)
        .first()
        .waitFor();
    },
    findCommand: (title: string) => find(`>${title}`, title),
    /** Runs a palette command by its whole title, such as "Juncture: Segment with DiBS". */
    run: async (title: string) => (await find(`>${title}`, title)).click(),
    /** Chooses a row of the quick pick that is showing. */
    pick: (text: string | RegExp) => rows.filter({ hasText: text }).first().click(),
    /** Answers the input box, or the file dialog, that is showing. */
    async answer(text: string) {
      const input = page.locator('.quick-input-widget:visible input[type=text]');
      await input.waitFor();
      // A file dialog fills its box, and lists the folder, a moment after it appears.
      await sleep(600);
      await eventually(async () => {
        await input.fill(text);
        await sleep(300);
        if ((await input.inputValue()) !== text) throw new Error('The dialog has put back its own text.');
      });
      await input.press('Enter');
    },
    /** The document of the page that is showing. */
    panel: () => page.frameLocator('iframe.webview:visible').frameLocator('#active-frame'),
    status: async () => (await page.locator('.statusbar').innerText()).replace(/\s+/g, ' '),
    notifications: async () => (await page.locator('.notification-list-item-message').allInnerTexts()).join('\n'),
    /** Closes every editor without saving, and every notification. */
    async reset() {
      await page.keyboard.press('Escape');
      while ((await page.locator('.tab.dirty').count()) > 0) {
        await page.locator('.tab.dirty').first().click();
        await this.run('View: Revert and Close Editor');
        await sleep(200);
      }
      await this.run('View: Close All Editor Groups');
      if (await page.locator('.notification-toast').count()) await this.run('Notifications: Clear All Notifications');
    },
  };
}

/** The line styles of the boundaries that are drawn on the first visible line, from left to right. */
export const marksOnFirstLine = (page: Page): Promise<string[]> =>
  page.evaluate(`(() => {
    const marks = [...document.querySelectorAll('.view-overlays .cdr[class*="TextEditorDecorationType"]')]
      .map((mark) => ({ box: mark.getBoundingClientRect(), style: getComputedStyle(mark) }))
      .filter(({ style }) => style.borderLeftWidth !== '0px');
    const top = Math.min(...marks.map(({ box }) => box.top));
    return marks.filter(({ box }) => box.top === top).sort((a, b) => a.box.left - b.box.left).map(({ style }) => style.borderLeftStyle);
  })()`);
