import { readFileSync } from 'node:fs';
import { chromium, type Locator } from 'playwright-core';
import { findChromium } from './programs';

/** Headless Chromium that can reach nothing but loopback. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });

/** The tables, lists of facts and charts in sight that no link to save them follows, by how they begin. */
export const unsavable = (body: Locator): Promise<string[]> =>
  body.evaluate((root) => {
    const parts = [...root.querySelectorAll('table, dl, .chart, .class-bar, .figures, button.save')].filter((part) =>
      part.checkVisibility(),
    );
    return parts
      .filter(
        (part, at) => !part.matches('.save, .column-groups > :not(:last-child)') && !parts[at + 1]?.matches('.save'),
      )
      .map((part) => part.outerHTML.slice(0, 100));
  });

/** What axe-core finds serious or critical in the document that holds `body`, a line each. */
export async function seriousViolations(body: Locator): Promise<string[]> {
  const frame = await (await body.elementHandle())?.ownerFrame();
  if (!frame) throw new Error('The page is gone.');
  await frame.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  return frame.evaluate(`axe.run(document, { resultTypes: ['violations'], preload: false }).then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => id + ': ' + node.html.slice(0, 150) + ' ' + node.failureSummary)))`);
}
