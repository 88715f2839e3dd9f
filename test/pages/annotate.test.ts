import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { openAnnotationPage } from '../support/annotation-page';
import { launchBrowser, seriousViolations } from '../support/browser';
import { juncture, scratchFolder } from '../support/cli';
import { SILENT_FLAC, wav } from '../support/wav';
import { eventually } from '../support/eventually';

const HEADER = ';juncture version=2';
const BLIND = `${HEADER} mode=blind`;

describe('the annotation page', function () {
  this.timeout(60_000);
  const folder = scratchFolder({ 'words.csv': 'word,gloss\nbʊk,book\nðə,<b>the</b>\n' });
  let browser: Browser;
  let opened: Awaited<ReturnType<typeof openAnnotationPage>>;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());
  afterEach(async () => {
    assert.deepEqual(opened.errors, []);
    await opened.page.close();
  });

  const open = async (lines: string[], options = {}) => {
    writeFileSync(join(folder, 'a.phon'), lines.join('\n'));
    return (opened = await openAnnotationPage(browser, join(folder, 'a.phon'), options));
  };
  const bodyIs = (...lines: string[]) => eventually(() => assert.deepEqual(opened.document.body, lines), 5000);
  const shows = (selector: string, texts: string[]) =>
    eventually(async () => assert.deepEqual(await opened.page.locator(selector).allTextContents(), texts), 5000);
  const isAccessible = async () => assert.deepEqual(await seriousViolations(opened.page.locator('body')), []);

  it('waits for a suggestion, takes no stray letter, and shows glosses as text', async () => {
    const { page, press, advise } = await open([`${HEADER} dictionary=words.csv`, 'ð ə | b ʊ k |', 'ð ə b ʊ k'], {
      holdsAdvice: true,
    });
    await press('Enter');
    await page.getByText('This line has no suggestion yet').waitFor();
    await page.keyboard.type('stray | text');
    await advise();
    await shows('.suggested .gloss', ['<b>the</b>', 'book']);
    await bodyIs('ð ə | b ʊ k |', 'ð ə b ʊ k');
    await press('Enter');
    await bodyIs('ð ə | b ʊ k |', 'ð ə | b ʊ k |');
    await isAccessible();
  });

  it('toggles a word by a click and a morph by a modified one, and only moves the caret by a click on a phone', async () => {
    const { page, press } = await open([BLIND, 'a b c d', 'e f']);
    await page.locator('[data-line="1"] .gap[data-gap="0"]').click();
    await page.locator('[data-line="1"] .gap[data-gap="2"]').click({ modifiers: ['Shift'] });
    await page.locator('[data-line="1"] .sign').click();
    await page.locator('[data-line="2"] .phone[data-gap="0"]').click();
    await bodyIs('a | b c ;emorph d |', 'e f');
    await press('Tab', 'Escape', 'Tab');
    await bodyIs('a | b c ;emorph d |', 'e | f');
    assert.equal(await page.locator('.lines:focus').count(), 0);
  });

  it('accepts one line for an Enter that is held down', async () => {
    const { page } = await open([BLIND, 'a b', 'c d', 'e f']);
    for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
    await shows('.reviewed .number', ['1']);
  });

  it('corrects a phone through an input method, whose Enter is its own, and keeps a note when it is left', async () => {
    const { page, press } = await open([BLIND, 'a b | c']);
    const input = await page.context().newCDPSession(page);
    await press('ArrowRight', 'ArrowRight', 'F2');
    await input.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
    await page.locator('.prompt input').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await input.send('Input.insertText', { text: 'ũ' });
    await isAccessible();
    await press('Enter', 'F2', '|', 'Enter');
    await page.getByText('Type only phones here').waitFor();
    await press('Escape', '?');
    await page.keyboard.type('nasal - 1?');
    await page.locator('.progress').click();
    await bodyIs('a ũ | c ;unsure nasal - 1?');
    await press('?');
    await bodyIs('a ũ | c ;note nasal - 1?');
  });

  it('accepts in bulk, by Enter after a click, just the lines that are ticked', async () => {
    const { page, press } = await open([HEADER, 'a | b |', 'c d | e |', 'a b', 'c d e', 'a b']);
    await page.getByText('Accept in bulk…').click();
    await page.locator('.changes label', { hasText: 'cd e' }).click();
    await page.getByText('Accept 2 lines').waitFor();
    await isAccessible();
    await press('Enter');
    await bodyIs('a | b |', 'c d | e |', 'a | b |?', 'c d e', 'a | b |?');
  });

  it('splits and joins everywhere from the lexicon, each as one undo step', async () => {
    const lines = ['x | a b |', 'a b | y |', 'a | b |'];
    const { page, press } = await open([BLIND, ...lines]);
    await page.getByText('Lexicon').click();
    await page.getByLabel('Use everywhere: ab').click();
    await page.getByText('Change 1 line').click();
    await bodyIs('x | a b |', 'a b | y |', 'a b |');
    await shows('.conflicts li', []);
    await page.locator('button.entry', { hasText: 'ab' }).click();
    await shows('.occurrence .phones', ['x ab ', ' ab y', ' ab ']);
    await isAccessible();
    await page.getByLabel('Boundary between a and b').click();
    await page.getByText('Preview the change').click();
    await page.getByText('Change 3 lines').waitFor();
    await press('Enter');
    await bodyIs('x | a | b |', 'a | b | y |', 'a | b |');
    await press('Control+z', 'Control+z');
    await bodyIs(...lines);
  });

  it('lists only the lines that a filter finds, and Enter stays among them', async () => {
    const { page, press } = await open([BLIND, 'a b', 'c d ;note ab?', 'e f', 'ˈa | b c', 'a b |']);
    await press('Control+f');
    await page.keyboard.type('ab');
    await shows('.row .number', ['1', '2', '4', '5']);
    await press('Enter', 'Enter', 'Enter', 'Enter');
    await bodyIs('a b |', 'c d | ;note ab?', 'e f', 'ˈa | b c |', 'a b |');
    await page.locator('vscode-dropdown').click();
    await page.getByText('Unsure or noted').click();
    await shows('.row .number', ['2']);
    await page.locator('.lines:focus').waitFor();
  });

  it('draws few rows of many, and few phones of a long line, wherever the caret or the scroll bar goes', async () => {
    const { page, press } = await open([BLIND, ...Array(200_000).fill('a b c'), Array(50_000).fill('d').join(' ')], {
      holdsText: true,
    });
    // Keys work while the rest of the text is on its way, and one that needs it all waits for it.
    await press('ArrowRight', 'Tab', 'Control+End', 'Home', 'ArrowRight', 'Tab');
    await eventually(() => assert.equal(opened.document.body[0], 'a | b c'));
    opened.document.link.more();
    await eventually(() => assert.match(opened.document.body.at(-1), /^d \| d d/));
    await page.locator('.lines').evaluate((lines) => (lines.scrollTop = lines.scrollHeight / 2));
    await eventually(async () =>
      assert.ok(Math.abs(Number(await page.locator('.row .number').first().innerText()) - 100_000) < 500),
    );
    await press('Control+End', 'End', 'ArrowLeft', 'Tab');
    await eventually(() => assert.match(opened.document.body.at(-1), /d d \| d$/));
    assert.ok((await page.locator('.row').count()) < 100 && (await page.locator('.phone').count()) < 800);
    const caret = await page.locator('.caret').boundingBox();
    assert.ok(caret.y > 0 && caret.y < page.viewportSize().height);
  });

  describe('with sound', () => {
    const tier = (name: string, intervals: [number, number, string][]) =>
      `"IntervalTier" "${name}" 0 3 ${intervals.length} ${intervals.map(([start, end, text]) => `${start} ${end} "${text}"`).join(' ')}`;
    const phones = tier('phones', [
      [0, 0.5, 'a'],
      [0.5, 0.75, 'b'],
      [0.75, 1, 'c'],
      [1, 2, ''],
      [2, 2.5, 'd'],
      [2.5, 3, 'e'],
    ]);
    const words = tier('words', [
      [0, 1, 'abc'],
      [1, 2, ''],
      [2, 3, 'de'],
    ]);
    const lines = [`${BLIND} source=talk.phon`, 'a | b c', 'd e'];
    const record = (name: string) =>
      writeFileSync(
        join(folder, name),
        wav(
          Int16Array.from({ length: 24_000 }, (_, at) => 9000 * Math.sin(at)),
          8000,
        ),
      );
    const hasPlayed = (...stretches: number[][]) =>
      eventually(async () => {
        const played = await opened.page.evaluate<{ offset: number; length: number }[]>('played');
        assert.deepEqual(
          played.map(({ offset, length }) => [offset, length].map((time) => Number(time.toFixed(2)))),
          stretches,
        );
      }, 5000);

    before(() => {
      writeFileSync(
        join(folder, 'talk.TextGrid'),
        `File type = "ooTextFile"\nObject class = "TextGrid"\n0 3 <exists> 2\n${words}\n${phones}\n`,
      );
      record('talk.wav');
      assert.equal(juncture(['import', 'talk.TextGrid', '-o', 'talk.phon'], { cwd: folder }).status, 0);
    });

    it('plays the line, the word at the caret and each line on arrival, and draws the boundaries on the wave', async () => {
      const { page, press } = await open(lines, { playsOnArrival: true });
      await shows('.timed.between-words', ['a', 'c']);
      await press('Space');
      await hasPlayed([0, 1]);
      await press('End', 'Shift+Space');
      await hasPlayed([0, 1], [0.5, 0.5]);
      await press('Enter');
      await hasPlayed([0, 1], [0.5, 0.5], [0, 1]);
      await page.getByText('talk.wav · 0:02.00 to 0:03.00').waitFor();
      await isAccessible();
    });

    it('plays a line out of a compressed recording', async () => {
      rmSync(join(folder, 'talk.wav'));
      writeFileSync(join(folder, 'talk.flac'), SILENT_FLAC);
      const { page, press } = await open(lines);
      await press('ArrowDown');
      await page.getByText('0:02.00 to 0:03.00').waitFor();
      await press('Space');
      await hasPlayed([2, 1]);
      rmSync(join(folder, 'talk.flac'));
    });

    it('names a recording that it cannot play, and asks for one that is missing', async () => {
      writeFileSync(join(folder, 'talk.wav'), 'not sound');
      await (await open(lines)).page.getByText('talk.wav cannot be played').waitFor();
      await opened.page.close();
      rmSync(join(folder, 'talk.wav'));
      const { page, press, located } = await open(lines);
      await page.locator('.player').getByText('talk.wav was not found').waitFor();
      await press('Space');
      await eventually(() => assert.deepEqual(located, [join(folder, 'talk.wav')]));
    });
  });
});
