import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { withLock } from '../../src/node/study/lock';
import { writeFile } from '../../src/node/write';
import { manual } from '../releases/manual-0.1.0';
import { CLI, juncture, scratchFolder } from '../support/cli';
import { itOnUnix } from '../support/platform';

function setUp() {
  const cwd = scratchFolder();
  for (const part of ['inputs', 'stored']) fs.cpSync(join(manual.folder, part), cwd, { recursive: true });
  const read = (name: string) => fs.readFileSync(join(cwd, name), 'utf8');
  const run = (line: string) => juncture(line.split(' '), { cwd });
  return {
    cwd,
    read,
    edit: (name: string, from: string, to: string) => fs.writeFileSync(join(cwd, name), read(name).replace(from, to)),
    works(line: string) {
      const { status, stderr } = run(line);
      assert.equal(status, 0, stderr);
    },
    refuses(line: string, name: string, message = /add --force/) {
      const before = read(name);
      const { status, stderr } = run(line);
      assert.deepEqual([status, read(name)], [1, before], line);
      assert.match(stderr, message);
    },
  };
}

describe("a person's work", () => {
  it('is overwritten only by force, and an input never', () => {
    const { works, refuses, read } = setUp();
    refuses('import talk.cha -o english.ann.phon', 'english.ann.phon', /is an annotation.*--force/);
    refuses('import stories.txt --draft-profile -o profile.tsv', 'profile.tsv');
    refuses('export ball.phon -f prepared -o ball.TextGrid', 'ball.TextGrid');
    refuses('stats toy.txt --html talk.cha', 'talk.cha');
    refuses('stats toy.txt --json -o toy.study.json', 'toy.study.json');
    refuses('segment toy.txt -o talk.phon.sources.json', 'talk.phon.sources.json');
    refuses('wordseg prep tagged.txt -g ball.eaf', 'ball.eaf');
    refuses('segment toy.txt -o toy.txt --force', 'toy.txt', /would overwrite toy.txt/);
    refuses('export ball.phon -o ball.TextGrid --force', 'ball.TextGrid', /would overwrite/);
    works('export ball.phon -f prepared -o ball.TextGrid --force');
    works('wordseg prep tagged.txt -g ball.eaf --force');
    works('segment toy.txt -o english.ann.phon --force');
    assert.doesNotMatch(read('english.ann.phon') + read('ball.eaf'), /juncture|xml/);
  });

  it('includes a plain text that the corpus came from', () => {
    const { cwd, works, refuses } = setUp();
    works('import stories.txt -p profile.tsv -o stories.phon');
    works('import stories.txt -p profile.tsv -o stories.phon');
    fs.copyFileSync(join(cwd, 'stories.phon'), join(cwd, 'moved.phon'));
    refuses('export moved.phon --sources stories.phon.sources.json -o stories.txt', 'stories.txt');
    refuses('segment stories.phon -o stories.txt', 'stories.txt', /that stories.phon was made from/);
  });

  it("includes Juncture's own drafts and copies, once they are edited", () => {
    const { cwd, works, refuses, edit, read } = setUp();
    works('import stories.txt --draft-profile -o letters.tsv');
    works('import talk.cha --draft-profile -o letters.tsv');
    edit('letters.tsv', 'a\ta', 'a\tɑ');
    refuses('import talk.cha --draft-profile -o letters.tsv', 'letters.tsv');

    fs.renameSync(join(cwd, 'ball.eaf'), join(cwd, 'other.eaf'));
    works('import ball.TextGrid other.eaf -o both.phon');
    works('export both.phon -f tier -o copies');
    works('export both.phon -a utterance -f tier -o copies');
    edit('copies/other.eaf', 'ball', 'doll');
    const other = read('copies/ball.TextGrid');
    refuses('export both.phon -f tier -o copies', 'copies/other.eaf');
    assert.equal(read('copies/ball.TextGrid'), other);
    works('export both.phon -f tier -o copies --force');
  });

  it('is known by its content, in any encoding', () => {
    const files = {
      utf16: Buffer.from('\uFEFFFile type = "ooTextFile"\n', 'utf16le'),
      marked: '\uFEFF;juncture version=1\r\n',
      sound: Buffer.from('RIFF\xa4\xff\x01\0WAVEfmt ', 'latin1'),
      toolbox: '\\_sh v3.0  400  Text\n',
      lift: '<?xml version="1.0"?>\n<lift version="0.13">',
      sheet: Buffer.from('PK\x03\x04\x14\0', 'latin1'),
    };
    const folder = scratchFolder({ ...files, words: 'orth ə PK\n' });
    for (const name of Object.keys(files))
      assert.throws(() => writeFile(join(folder, name), 'a b\n'), { details: { overwrites: [join(folder, name)] } });
    writeFile(join(folder, 'words'), 'a b\n');
  });
});

describe('writeFile', () => {
  itOnUnix('keeps links and permissions', () => {
    const folder = scratchFolder({ real: 'old' });
    fs.chmodSync(join(folder, 'real'), 0o660);
    for (const target of ['real', 'absent']) {
      fs.symlinkSync(target, join(folder, `to-${target}`));
      writeFile(join(folder, `to-${target}`), 'new');
      assert.equal(fs.readFileSync(join(folder, target), 'utf8'), 'new');
    }
    assert.equal(fs.statSync(join(folder, 'real')).mode & 0o777, 0o660);
  });

  it('replaces nothing when the file must be new', () => {
    const folder = scratchFolder({ taken: 'old' });
    assert.throws(() => writeFile(join(folder, 'taken'), 'new', { isNew: true }), /already exists/);
    assert.deepEqual([fs.readdirSync(folder), fs.readFileSync(join(folder, 'taken'), 'utf8')], [['taken'], 'old']);
  });
});

describe("a study's folder", () => {
  const STUDY = ['study', 'toy.txt', '-a', 'dibs,puddle', '-j', '1', '-o'];

  it('takes one study at a time', async () => {
    const { cwd } = setUp();
    const folder = scratchFolder();
    await withLock(folder, async () => {
      const { status, stderr } = juncture([...STUDY, folder], { cwd });
      assert.equal(status, 1);
      assert.match(stderr, new RegExp(`Another study is running .* process ${process.pid}`));
      await assert.rejects(withLock(folder, assert.fail as () => never), /Another study/);
    });
    assert.equal(juncture([...STUDY, folder], { cwd }).status, 0);
  });

  it('waits for a study on another machine only while that shows signs of life', async () => {
    const folder = scratchFolder({ '.running-elsewhere-1-a': '' });
    await assert.rejects(
      withLock(folder, async () => 0),
      /on another machine/,
    );
    fs.utimesSync(join(folder, '.running-elsewhere-1-a'), 0, 0);
    await withLock(folder, async () => 0);
    assert.deepEqual(fs.readdirSync(folder), []);
  });

  it('is finished though nobody reads what the study prints', async () => {
    const { cwd, read } = setUp();
    const child = spawn(process.execPath, [CLI, ...STUDY, 'out'], { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    assert.deepEqual(await once(child, 'exit'), [0, null]);
    assert.match(read('out/results.csv'), /dibs[^]*puddle/);
  });
});
