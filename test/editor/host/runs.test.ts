import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import {
  closeAll,
  editor,
  execute,
  hoverAt,
  inFolder,
  pageNamed,
  perform,
  rename,
  rowsOf,
  runStatus,
  screen,
  write,
} from './screen';
import { eventually } from '../../support/eventually';

const SAMPLE = readFileSync(join(__dirname, '../../samples/english.phon'), 'utf8');
const SOME = `${SAMPLE.split('\n').slice(0, 200).join('\n')}\n`;
const insert = (line: number, column: number, text: string) =>
  editor().edit((builder) => builder.insert(new vscode.Position(line, column), text));
const open = (name: string, text = SOME) => vscode.window.showTextDocument(write(name, text), { preview: false });

async function saved(name: string, ...more: string[]) {
  await perform('saveSegmentation', [...more, inFolder(name).fsPath]);
  return readFileSync(inFolder(name).fsPath, 'utf8');
}

describe('runs in the editor', () => {
  afterEach(closeAll);

  it("are repeated on the run's own lines, wherever those have moved and whatever is selected", async () => {
    (await open('again.txt')).selection = new vscode.Selection(2, 0, 4, 0);
    await perform('segmentWithDibs');
    await insert(2, 0, 'ə ');
    await insert(0, 0, 'ju\nmi\n');
    editor().selection = new vscode.Selection(10, 0, 20, 0);
    await perform('segmentAgain');
    assert.match(runStatus(), /2 utterances selected$/);
    const lines = SOME.replaceAll(' ', '').split('\n');
    assert.equal(
      (await saved('again.out', 'Only the selected lines')).replaceAll(' ', ''),
      `ə${lines[2]}\n${lines[3]}\n`,
    );
  });

  it('open the Threshold tab at their own threshold, and show, save and report the same words after it moves', async () => {
    await open('threshold.txt');
    await perform('segmentWith', [], { algorithm: 'dibs', parameters: { threshold: 0.7 } });
    const [higher, higherStatus] = [await saved('higher.out'), runStatus()];
    await perform('segmentWith', [], { algorithm: 'dibs', parameters: { threshold: 0.2 } });
    const [own, page] = [await saved('own.out'), await pageNamed('Words in threshold.txt')];
    assert.equal(await page.ask('ownThreshold', page.data.threshold.given), 0.2);

    await page.ask('cutAt', 0.7);
    assert.match(runStatus(), /supervised, cut at 0.7/);
    assert.equal(runStatus().split('token F')[1], higherStatus.split('token F')[1]);
    assert.ok(runStatus().endsWith((100 * (await page.ask('scores')).scores.token_fscore).toFixed(1)));
    screen.answers = [inFolder('panel.out').fsPath];
    await page.ask('act', 'saveSegmentation');
    assert.deepEqual(
      [readFileSync(inFolder('panel.out').fsPath, 'utf8'), await saved('command.out')],
      [higher, higher],
    );
    await perform('saveReport', [inFolder('report.html').fsPath]);
    assert.match(
      readFileSync(inFolder('report.html').fsPath, 'utf8'),
      /<title>DiBS \(threshold=0.2\), supervised, cut at 0.7/,
    );

    await page.ask('cutAt', null);
    assert.notEqual(own, higher);
    assert.equal(await saved('back.out'), own);
  });

  it('go on while statistics are counted and other runs are made, and are listed by what tells them apart', async () => {
    await open('busy.txt');
    const sampling = execute('segmentWith', { algorithm: 'bigram', parameters: { sweeps: 1_000_000, chains: 1 } });
    await eventually(() => assert.match(runStatus(), /sync~spin/));
    await insert(0, 0, 'ju ');
    await perform('showStatistics');
    for (const seed of [7, 8]) await perform('segmentWith', [], { algorithm: 'random', seed });
    const rows = rowsOf('runs');
    assert.deepEqual(
      rows.slice(0, 2).map(({ label }) => String(label).split(' · ')[0]),
      ['seed 8', 'seed 7'],
    );
    assert.equal((rows[2].iconPath as vscode.ThemeIcon).id, 'sync~spin');
    await perform('stop');
    await sampling;
    assert.match(String(rowsOf('runs')[2].label), /stopped early/);
    assert.match(runStatus(), /seed 8/);
  });

  it('follow a file, and how it is read, through the rename of its folder', async () => {
    mkdirSync(inFolder('before').fsPath);
    await open('before/moved.txt', 'kon/ban/wa min/nan/san\n');
    await perform('segmentWithDibs', ['/ ends each syllable']);
    await rename(inFolder('before'), inFolder('after'));
    await eventually(async () => assert.match(await hoverAt(inFolder('after/moved.txt'), 0, 1), /DiBS/));
    await closeAll();
    await perform('segmentWithDibs', [], inFolder('after/moved.txt'));
  });

  it("still find an imported corpus's sources after it is renamed", async () => {
    write('spoken.txt', 'The book.\nA book!\n');
    execFileSync(
      process.execPath,
      [join(__dirname, '../../dist/cli.js'), 'import', 'spoken.txt', '-p', 'cmudict', '-o', 'spoken.phon'],
      { cwd: inFolder('.').fsPath },
    );
    await rename(inFolder('spoken.phon'), inFolder('renamed.phon'));
    await perform('segmentWithDibs', [], inFolder('renamed.phon'));
    await eventually(async () => assert.match(await hoverAt(inFolder('renamed.phon'), 0, 1), /The(?: |&nbsp;)book/));
  });

  it('are out of date when the corpus that they learned from changes', async () => {
    const train = write('teacher.txt', SAMPLE);
    await open('pupil.txt');
    await perform('segmentWith', [], { algorithm: 'dibs', train: train.fsPath });
    const before = runStatus();
    write('teacher.txt', SOME);
    await eventually(() => assert.match(runStatus(), /teacher.txt changed since$/));
    (await pageNamed('Words in pupil.txt')).pressUpdate();
    await eventually(() => assert.match(runStatus(), /token F [\d.]+$/));
    assert.notEqual(runStatus(), before);
  });

  it("ask before they replace a person's work, and never replace what they were made from", async () => {
    const annotation = ';juncture version=1 annotator="ann"\nj u |\n';
    const [{ fsPath }, train] = [write('work.ann.phon', annotation), write('source.txt', SOME).fsPath];
    await open('careful.txt');
    await perform('segmentWith', [], { algorithm: 'dibs', train });
    await perform('saveSegmentation', [fsPath, '']);
    assert.match(screen.warnings.join(), /is an annotation/);
    assert.equal(readFileSync(fsPath, 'utf8'), annotation);
    await perform('saveSegmentation', [fsPath, 'Overwrite']);
    assert.equal(readFileSync(fsPath, 'utf8'), await saved('careful.out'));
    await assert.rejects(perform('saveReport', [train]), /would overwrite/);
    assert.equal(readFileSync(train, 'utf8'), SOME);
  });

  it('mark the cues page as out of date after an edit, until it is updated', async () => {
    await open('cues.txt');
    await perform('exploreCues');
    const page = await pageNamed('Cues in cues.txt');
    await eventually(() => assert.match(runStatus(), /token F/));
    await insert(0, 0, 'ju ');
    await eventually(() => assert.match(String(page.outOfDate), /text has changed/));
    page.pressUpdate();
    await eventually(() => assert.deepEqual([page.outOfDate, runStatus().includes('edited')], [undefined, false]));
  });

  it("open from a study's cell with their explanations, and leave the user's way of reading the corpus alone", async () => {
    const corpus = write('cell.txt', SOME);
    const study = { version: 1, corpora: [{ path: 'cell.txt', layout: 'words' }], algorithms: ['cues', 'rytting'] };
    await perform('changeReading', ['unspaced'], corpus);
    await perform('runStudy', [], write('cell.study.json', JSON.stringify(study)));
    const page = await pageNamed('Report of cell.study.json');
    for (const [condition, title] of [/cues/i, /Rytting/].entries()) {
      await page.ask('openRun', { corpus: 0, condition });
      const hover = await eventually(async () => {
        const text = await hoverAt(corpus, 0, 3);
        assert.match(text.split('\n')[0], title);
        return text;
      });
      assert.match(hover, /^\*\*Boundary (found|missed)[^]*```/);
    }
    await perform('segmentWithDibs', [], corpus);
    assert.match(await hoverAt(corpus, 0, 3), /^\*\*(No b|B)oundary\*\*/);
    write('cell.txt', SAMPLE);
    await eventually(() => assert.match(String(page.outOfDate), /cell.txt has changed/));
  });

  it('mend a reading with one click, and keep what was set aside in what is saved', async () => {
    const lines = SOME.trimEnd()
      .split('\n')
      .map((line, index) => `${index % 3 ? 'Mary' : 'Bob'} ${line}\n`);
    await open('speakers.txt', lines.join(''));
    await perform('segmentWithDibs', ['Set Them Aside']);
    const status = runStatus();
    assert.match(await saved('speakers.out'), /^Bob ɡ.*\nMary ɡ/);
    await perform('changeReading', ['Speakers, ids', '']);
    assert.notEqual(runStatus(), status);
    await open('plain.txt');
    await perform('segmentWithDibs');
    assert.equal(runStatus(), status);
  });

  it("show a transcript's spelling and translation in hovers and lists, as text", async () => {
    write(
      'told.txt',
      '\\t ba ku\n\\m ba ku\n\\g A B\n\\l [the](command:x) *dog*\n\n\\t ku ba\n\\m ku ba\n\\g B A\n\\l no\n',
    );
    const args = [join(__dirname, '../../dist/cli.js'), 'import', 'told.txt', '--phonemizer', 'ipa', '-o', 'told.phon'];
    execFileSync(process.execPath, args, { cwd: inFolder('').fsPath });
    await perform('segmentWithDibs', [], inFolder('told.phon'));
    const hover = await hoverAt(inFolder('told.phon'), 0, 1);
    assert.ok(hover.endsWith('**ba ku**  \n‘\\[the\\]\\(command\\:x\\) \\*dog\\*’'), hover);
    const { excerpts } = await (
      await pageNamed('Words in told.phon')
    ).ask('excerpts', { search: 'DOG', offset: 0, limit: 5 });
    assert.deepEqual(
      [excerpts.length, excerpts[0].spelling, excerpts[0].translation],
      [1, 'ba ku', '[the](command:x) *dog*'],
    );
  });

  it('export with one notification, which has the notes', async () => {
    write('noted.ctm', 'rec 1 0 0.1 b\nrec 1 0.1 0.1 a\nrec 1 1 0.1 k\nrec 1 1.1 0.1 u\n');
    const args = [join(__dirname, '../../dist/cli.js'), 'import', 'noted.ctm', '-o', 'noted.phon'];
    execFileSync(process.execPath, args, { cwd: inFolder('').fsPath });
    await vscode.window.showTextDocument(inFolder('noted.phon'));
    await insert(0, 0, 'm i\n');
    await editor().document.save();
    await perform('segmentWithDibs');
    screen.notices = [];
    await perform('export', ['Praat or ELAN tiers', inFolder('noted.TextGrid').fsPath]);
    assert.match(screen.notices.join('\n'), /^Saved noted.TextGrid\. .+$/);
  });

  it('save from an untitled text, in a window that has no folder', async () => {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ content: SOME }));
    await perform('segmentWithDibs');
    const { fsPath } = inFolder('nowhere.out');
    const real = Object.getOwnPropertyDescriptor(vscode.workspace, 'workspaceFolders') ?? assert.fail();
    Object.defineProperty(vscode.workspace, 'workspaceFolders', { get: () => [], configurable: true });
    await perform('saveSegmentation', [fsPath]).finally(() =>
      Object.defineProperty(vscode.workspace, 'workspaceFolders', real),
    );
    assert.equal(readFileSync(fsPath, 'utf8').replaceAll(' ', ''), SOME.replaceAll(' ', ''));
  });

  it('explain the gap at the caret, and no other at either end of a line', async () => {
    const { document } = await open('caret.txt', 'at͡ʃaː ba\nba\n');
    await perform('segmentWithDibs');
    const diphones = [];
    for (const column of [0, 1, 4, 6, 7, 8, 9])
      diphones.push(/Diphone (\S+ \S+)/.exec(await hoverAt(document.uri, 0, column))?.[1]);
    assert.deepEqual(diphones, [undefined, 'a t͡ʃ', 't͡ʃ aː', 'aː b', 'aː b', 'b a', undefined]);
  });
});
