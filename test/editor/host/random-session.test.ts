import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import fc from 'fast-check';
import * as vscode from 'vscode';
import { findAlgorithm } from '../../../src/core/algorithms/registry';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { formatPercent } from '../../../src/core/base/wording';
import { compare } from '../../../src/core/corpus/comparison';
import { readCorpus } from '../../../src/core/corpus/read';
import { corpusStatistics } from '../../../src/core/corpus/statistics';
import { Tokenizer } from '../../../src/core/corpus/tokenizer';
import { score } from '../../../src/core/evaluation/scores';
import { closeAll, findPage, hoverAt, inFolder, pageNamed, perform, rename, rowsOf, runStatus, write } from './screen';
import { eventually } from '../../support/eventually';

const SEED = Number(process.env.JUNCTURE_SEED);
const STEPS = 100;
const SAMPLE = readFileSync(join(__dirname, '../../samples/english.phon'), 'utf8').split('\n');
const REQUESTS = [
  { algorithm: 'dibs' },
  { algorithm: 'dibs', parameters: { threshold: 0.2 } },
  { algorithm: 'random', seed: 1 },
  { algorithm: 'random', seed: 2 },
  { algorithm: 'ftp-relative' },
];
type Request = (typeof REQUESTS)[number];

/** What the test knows of a corpus, apart from anything that the extension says. */
interface Known {
  uri: vscode.Uri;
  /** The run that is to be shown, with each text that its request has been run on. */
  shown?: Request;
  readonly texts: Map<Request, Set<string>>;
  counted?: string;
  edits: number;
}

const nameOf = ({ uri }: Known) => posix.basename(uri.path);
const textOf = async ({ uri }: Known) => (await vscode.workspace.openTextDocument(uri)).getText();
const show = ({ uri }: Known) =>
  vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });

async function computeAfresh(text: string, request: Request) {
  const reading = readCorpus(text);
  const run = await runAlgorithm(findAlgorithm(request.algorithm), reading, request);
  return { reading, run, scores: score(compare(reading.corpus, reading.gold ?? assert.fail('No gold.'), run)) };
}

async function checkHover(corpus: Known, request: Request, isFresh: boolean, pick: number) {
  const text = await textOf(corpus);
  const { reading, run } = await computeAfresh(text, request);
  const { lines, starts } = reading.corpus;
  const utterance = pick % lines.length;
  const { ends } = new Tokenizer(reading.syntax).columns(text.split('\n')[lines[utterance]]);
  if (ends.length < 2) return;
  const gap = pick % (ends.length - 1);
  const hover = await hoverAt(corpus.uri, lines[utterance], ends[gap]);
  if (!isFresh) return assert.match(hover, /^$|Out of date/);
  const [isCut, isGold] = [run.boundaries, reading.gold?.boundaries].map((layer) => layer?.[starts[utterance] + gap]);
  const headline = isCut ? (isGold ? 'Boundary found' : 'Spurious') : isGold ? 'Boundary missed' : 'No boundary';
  assert.ok(hover.startsWith(`**${headline}`) && !hover.includes('Out of date'), hover);
}

/** All that is shown of a corpus is what a fresh computation gives, or says that it is out of date, and only then. */
async function check(corpus: Known, isInFront: boolean, pick: number) {
  const text = await textOf(corpus);
  if (corpus.counted !== undefined) {
    const page = await pageNamed(`Statistics of ${nameOf(corpus)}`);
    assert.equal(page.outOfDate === undefined, corpus.counted === text);
    assert.equal(page.data.corpusName, nameOf(corpus));
    if (!page.outOfDate) assert.deepEqual(page.data.statistics, corpusStatistics(readCorpus(text)));
  }
  const { shown, texts } = corpus;
  if (!shown) return isInFront && assert.deepEqual([runStatus(), rowsOf('runs')], ['', []]);
  const isFresh = texts.get(shown)?.has(text) === true;
  const { scores } = await computeAfresh(text, shown);
  const page = await pageNamed(`Words in ${nameOf(corpus)}`);
  assert.equal(page.outOfDate === undefined, isFresh);
  if (isFresh) assert.deepEqual((await page.ask('scores')).scores, scores);
  await checkHover(corpus, shown, isFresh, pick);
  if (!isInFront) return;
  assert.ok(
    runStatus().endsWith(isFresh ? `token F ${formatPercent(scores.token_fscore)}` : 'edited since'),
    runStatus(),
  );
  const rows = rowsOf('runs');
  assert.equal(new Set(rows.map(({ label }) => label)).size, rows.length, 'Two runs look the same.');
  const fresh = [...texts].filter(([, all]) => all.has(text)).map(([request]) => computeAfresh(text, request));
  assert.deepEqual(
    rows
      .map(({ description }) => String(description))
      .filter((row) => !row.includes('edited since'))
      .sort(),
    (await Promise.all(fresh)).map(({ scores }) => `F ${formatPercent(scores.token_fscore)}`).sort(),
  );
}

describe('a random session on two corpora', () => {
  after(closeAll);

  it(`shows only what a fresh computation gives, or marks it as out of date (seed ${SEED})`, async function () {
    this.timeout(150_000);
    const corpora: Known[] = [0, 1].map((index) => ({
      uri: write(`session-${index}.txt`, `${SAMPLE.slice(60 * index, 60 * index + 40).join('\n')}\n`),
      texts: new Map(),
      edits: 0,
    }));
    let front = corpora[1];
    for (const corpus of corpora) await show(corpus);

    async function ran(request: Request) {
      front.texts.set((front.shown = request), (front.texts.get(request) ?? new Set()).add(await textOf(front)));
      await pageNamed(`Words in ${nameOf(front)}`);
    }
    async function edit(pick: number) {
      const editor = await show(front);
      const { range, rangeIncludingLineBreak, text } = editor.document.lineAt(pick % (editor.document.lineCount - 1));
      const changes = [
        [range.with({ start: range.end }), '\n'],
        [range, `${text} ðə dɔɡ`.trim()],
        [range, `ju ${text.replace(' ', '')}`.trim()],
        [rangeIncludingLineBreak, ''],
        [range.with({ end: range.start }), 'lʊk æt mi\n'],
      ] as const;
      const [where, replacement] = changes[(pick >> 8) % changes.length];
      assert.ok(await editor.edit((builder) => builder.replace(where, replacement)));
      front.edits++;
    }
    async function undo() {
      if (front.edits === 0) return;
      const { document } = await show(front);
      const { version } = document;
      await vscode.commands.executeCommand('undo');
      await eventually(() => assert.notEqual(document.version, version));
      front.edits--;
    }
    async function focus(pick: number) {
      front = corpora[pick % 2];
      const page = findPage(`${pick & 2 ? 'Words in' : 'Statistics of'} ${nameOf(front)}`);
      if (!page || pick & 4) return void (await show(front));
      // The other corpus's text stays in sight, and had the focus last.
      await show(corpora[1 - (pick % 2)]);
      page.panel.reveal();
      await eventually(() => assert.ok(page.panel.active));
    }
    const actions = {
      edit,
      undo,
      focus,
      async run(pick: number) {
        // The list keeps only so many runs, and the test does not follow which it drops.
        if (rowsOf('runs').length > 15) {
          await show(front);
          await perform('clearBoundaries');
          front.texts.clear();
        }
        await perform('segmentWith', [], REQUESTS[pick % REQUESTS.length]);
        await ran(REQUESTS[pick % REQUESTS.length]);
      },
      async again(pick: number) {
        if (!front.shown || rowsOf('runs').length > 15) return;
        if (pick & 1) (await show(front)).selection = new vscode.Selection(1, 0, 3, 0);
        await perform('segmentAgain');
        await ran(front.shown);
      },
      async count() {
        await perform('showStatistics');
        front.counted = await textOf(front);
      },
      async rename(pick: number) {
        const uri = inFolder(`session-${corpora.indexOf(front)}-${pick}.txt`);
        await show(front);
        await rename(front.uri, uri);
        // An undo would now take back the rename.
        Object.assign(front, { uri, edits: 0 });
      },
    };
    const names = fc.constantFrom(
      ...('edit edit undo undo undo focus focus focus run run again count rename'.split(
        ' ',
      ) as (keyof typeof actions)[]),
    );
    const steps = fc.sample(fc.noBias(fc.tuple(names, fc.nat(2 ** 20))), { seed: SEED, numRuns: STEPS });
    for (const [index, [name, pick]] of steps.entries()) {
      try {
        await actions[name](pick);
        for (const corpus of corpora) await eventually(() => check(corpus, corpus === front, pick), 10_000);
      } catch (error) {
        const story = steps.slice(0, index + 1).map(([name]) => name);
        throw new Error(`After ${story.join(', ')}: ${(error as Error).stack}`, { cause: error });
      }
    }
  });
});
