import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createBirpc } from 'birpc';
import type { Browser } from 'playwright-core';
import { Assistant } from '../../src/core/annotation/assistant';
import { ANNOTATION_CHANNEL } from '../../src/core/pages/annotate';
import { loadAttachments } from '../../src/node/attachments';
import { renderShell } from '../../src/node/reports/page';
import { findSound, readClip } from '../../src/node/sound';
import { ROOT } from './data';
import { MemoryDocument } from './memory-document';

/** Messages cross as JSON, as VS Code's do, but for bytes. */
const encode = (message: unknown) =>
  JSON.stringify(message, (_, value) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
  );

const IN_PAGE = `
  window.acquireVsCodeApi = () => ({ postMessage: (message) => toHost(JSON.stringify(message)), getState() {}, setState() {} });
  window.fromHost = (json) => dispatchEvent(new MessageEvent('message', {
    data: JSON.parse(json, (_, value) => value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0))),
  }));`;

/** Records in `played` the offset and the length of each sound that starts. */
export const LISTEN = `{
  window.played = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when, offset, length) {
    played.push({ offset, length, at: performance.now() });
    start.call(this, when, offset, length);
  };
}`;

const COLOURS = `body.standalone { --vscode-juncture-boundary: #8a5a00; --vscode-juncture-wordBackground: #d99a0024;
  --vscode-editorWidget-background: var(--vscode-editor-background) }`;

/**
 * The annotation page in plain Chromium, with the real assistant and a document in memory in place of VS Code.
 * The annotation at `path` is read, and never written. With `holdsAdvice`, suggestions wait for `advise`.
 * With `holdsText`, the rest of a long text waits for the document's link to tell it.
 */
export async function openAnnotationPage(
  browser: Browser,
  path: string,
  { holdsAdvice = false, holdsText = false, playsOnArrival = false } = {},
) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });
  const errors: string[] = [];
  const located: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  const text = readFileSync(path, 'utf8');
  const assistant = new Assistant(text, (reading) => loadAttachments(reading, path));
  let watched: number[] = [];
  let updated = assistant.update([]);
  const advise = async () => {
    if ((await updated).error) return;
    while (assistant.think());
    await toPage.takeAdvice(assistant.advise(watched, false).advice, []);
  };
  const showStatus = async () => {
    await toPage.showStatus(await updated, { playsOnArrival, picksInstructive: false });
    if (!holdsAdvice) await advise();
  };
  const document = new MemoryDocument(text, (event) => void toPage.documentEvent(event));
  document.onChange = (changes) => {
    updated = updated.then(() => assistant.update(changes));
    void showStatus();
  };
  const queries = ['contexts', 'overview', 'find', 'proposals', 'lexicon', 'occurrences', 'recut'].map((name) => [
    name,
    (...parts) => updated.then(() => assistant[name](...parts)),
  ]);
  const host = {
    ...Object.fromEntries(queries),
    open(caret) {
      void showStatus();
      const opening = document.link.open(caret);
      return { bytes: new TextEncoder().encode(opening.text), isWhole: opening.isWhole };
    },
    more: () => holdsText || document.link.more(),
    edit: (changesSeen, edits) => document.link.edit(changesSeen, edits),
    perform: (action) => document[action]?.(),
    watch(_caret, lines) {
      const hasNew = lines.some((line) => !watched.includes(line));
      watched = lines;
      if (hasNew && !holdsAdvice) void advise();
    },
    clip(recording, times) {
      const found = findSound(recording, dirname(path));
      return found ? readClip(found, times) : { kind: 'missing' };
    },
    wholeRecording: (recording) => new Uint8Array(readFileSync(recording)),
    locate: (recording) => (located.push(recording), false),
  };
  let receive: (message: unknown) => void;
  const toPage = createBirpc<Record<string, (...parts: unknown[]) => void>>(host, {
    ...ANNOTATION_CHANNEL,
    eventNames: ['documentEvent', 'showStatus', 'takeAdvice'],
    post: (message) => void page.evaluate(`fromHost(${JSON.stringify(encode(message))})`).catch(() => undefined),
    on: (listener) => void (receive = listener),
  });
  await page.exposeFunction('toHost', (json: string) => void receive(JSON.parse(json)));
  const asset = (extension: string) => readFileSync(join(ROOT, `dist/webview/annotate.${extension}`), 'utf8');
  await page.setContent(
    renderShell({
      title: 'Annotation',
      bodyClass: 'standalone',
      playsSound: true,
      head: (nonce) => `<style nonce="${nonce}">${asset('css')}${COLOURS}</style>`,
      body: (nonce) =>
        `<script nonce="${nonce}">${IN_PAGE}${LISTEN}</script><script nonce="${nonce}">${asset('js')}</script>`,
    }),
  );
  await page.locator('.row.current').waitFor();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { page, document, errors, located, advise, press };
}
