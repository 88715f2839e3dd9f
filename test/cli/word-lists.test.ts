import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWordList } from '../../src/node/word-list-file';
import { readCorpusFile } from '../../src/node/corpus-file';
import { juncture, scratchFolder } from '../support/cli';

const FILES = {
  'text.txt': 'Chato quisu\nquisu mica\nmica blah',
  'letters.tsv': 'ch\ttʃ\nqu\tk\nc\tk\na\ta\nt\tt\no\to\ni\ti\ns\ts\nu\tu\nm\tm',
  'mine.dict': 'blah\tm a\n',
  'dictionary.txt': '\\lx chato\n\\ge flat\n\n\\lx quisu\n\\ge cat, small\n\n\\lx -ca\n\\ge PL\n\n\\lx blah\n',
};
const PHONEMIZER = ['-p', 'letters.tsv', '--pronunciations', 'mine.dict'];

describe('word lists on the command line', function () {
  this.timeout(30_000);

  it('go through all that the text went through, imported or not', async () => {
    const cwd = scratchFolder(FILES);
    juncture(['import', 'text.txt', ...PHONEMIZER, '-o', 'text.phon'], { cwd });
    const { stderr } = juncture(['import', 'dictionary.txt', ...PHONEMIZER, '-o', 'words.csv'], { cwd });
    assert.match(stderr, /^Kept 4 entries from 1 file/);
    assert.equal(
      readFileSync(join(cwd, 'words.csv'), 'utf8'),
      'spelling,phones,kind,gloss\nchato,tʃ a t o,word,flat\nquisu,k i s u,word,"cat, small"\n\'-ca,k a,suffix,PL\nblah,m a,word,\n',
    );
    assert.ok(!existsSync(join(cwd, 'words.csv.sources.json')));

    const reading = readCorpusFile(join(cwd, 'text.phon'));
    const [spelled, imported] = await Promise.all(
      ['dictionary.txt', 'words.csv'].map((name) => loadWordList(join(cwd, name), reading)),
    );
    assert.deepEqual(spelled.entries[2], { phones: ['k', 'a'], kind: 'suffix', spelling: '-ca', gloss: 'PL' });
    assert.deepEqual(imported.entries, spelled.entries);

    const segment = (...flags: string[]) =>
      juncture(['segment', 'text.phon', '--set', 'type=lexical', ...flags], { cwd });
    const [byFlag, byParameter] = [segment('--lexicon', 'dictionary.txt'), segment('--set', 'lexicon=words.csv')];
    assert.match(byFlag.stderr, /went through mine.dict, then letters.tsv/);
    assert.deepEqual([byFlag.status, byFlag.stdout], [0, byParameter.stdout]);
  });

  it('are imported apart from transcripts, and from plain text if it is asked', () => {
    const cwd = scratchFolder(FILES);
    assert.match(juncture(['import', 'text.txt', 'dictionary.txt', '-p', 'ipa'], { cwd }).stderr, /Import them apart/);
    const { stdout } = juncture(['import', '-', '--word-list', '-p', 'cmudict', '--no-stress'], {
      input: 'Cat\nun-\n',
    });
    assert.equal(stdout, 'spelling,phones,kind,gloss\nCat,k æ t,word,\nun-,ʌ n,prefix,\n');
  });
});

describe('speakers and punctuation on the command line', function () {
  this.timeout(30_000);

  it('are in the words that segment writes, which evaluate reads back', () => {
    const cwd = scratchFolder({ 'a.txt': 'utterance\n1 MOT: ðə kæt ?\n\n2 CHI: kæt .\n' });
    const { stdout, stderr } = juncture(['segment', 'a.txt', '--set', 'type=gold'], { cwd });
    assert.match(stderr, /a header, ids, speakers and punctuation set aside/);
    assert.equal(stdout, 'utterance\n1 MOT: ðə kæt ?\n\n2 CHI: kæt .\n');
    assert.match(juncture(['evaluate', '-', 'a.txt'], { cwd, input: stdout }).stdout, /token_fscore\t1\b/);
  });
});
