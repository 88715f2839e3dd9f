import assert from 'node:assert/strict';
import { readCorpus } from '../../../src/core/corpus/read';
import { fuzzParser } from '../../support/fuzz';
import { readTranscript } from '../../../src/core/formats/read/read-transcript';
import { phoneSplitter } from '../../../src/core/formats/read/phone-text';
import { ImportTally } from '../../../src/core/formats/read/tally';
import { importText, profile } from '../../support/transcripts';

const IPA = { phonemizer: 'ipa' };
const asIpa = async (text: string) => (await importText(text, IPA)).lines.join(' / ');
const table = (...cells: string[]) => ['id,utterance', ...cells.map((cell, at) => `${at},"${cell}"`)].join('\n');
const inCells = async (cells: string[], options: object = IPA) =>
  (await importText(table(...cells), options, 'a.csv')).lines.join(' / ');

describe('importing what is in phones already', () => {
  it('takes a dot for the end of a syllable', async () => {
    assert.equal(await asIpa('ðə ˈbeɪ.bi.'), 'ð ə . | ˈb e ɪ . b i . |');
    assert.equal(await asIpa('/bəˈnæ.nə tu/'), 'b ə . ˈn æ . n ə . | t u . |');
  });

  it('tells a glottal stop and an ejective from punctuation', async () => {
    assert.equal(await asIpa('ma?a, ta? ?\nki su.'), 'm a ? a | t a ? | / k i | s u |');
    assert.equal(await asIpa('ma ta?\n‘k’a tak’ bɪ(k)ɒz!'), 'm a | t a | / k’ a | t a k’ | b ɪ k ɒ z |');
    assert.equal(await asIpa('ⁿdaⁿda kaᵐba'), 'ⁿd a ⁿd a | k a ᵐb a |');
  });

  it('reads a cell as that line of a corpus would be', async () => {
    for (const options of [IPA, {}]) {
      assert.equal(await inCells(['ð ə WORD_BOUNDARY k æ t WORD_BOUNDARY'], options), 'ð ə | k æ t |');
      assert.equal(await inCells(['v a ;eword t ə ;eword', 'tʃ aɪ ;eword'], options), 'v a | t ə | / tʃ aɪ |');
    }
    assert.equal(await inCells(['v a t ə', 'tʃ aɪ l d']), 'v a t ə / tʃ aɪ l d');
    assert.equal(await inCells(['vaɾtə', 'kæt']), 'v a ɾ t ə / k æ t');
    assert.equal(await inCells(['ð ə # k æ t # ɪ z', 'ə # k æ t']), 'ð ə | k æ t | ɪ z | / ə | k æ t |');
    assert.equal(await inCells(['ð ə | k æ t']), 'ð ə | k æ t |');
    assert.equal(await inCells(['b a ;esyll b i ;emorph z ;esyll ;eword']), 'b a . b i + z . |');
    assert.equal(await inCells(['S a ;eword a ;eword'], { phonemizer: profile('S\tʃ\na\ta') }), 'ʃ a | a |');
  });

  it("keeps Brent's brackets, which are vowels", async () => {
    const cells = ['h(z D6 d) ?', 'D*z 6 b7'];
    const { text } = await importText(table(...cells), IPA, 'a.csv');
    assert.deepEqual(readCorpus(text).corpus.symbols, readCorpus(cells.join('\n')).corpus.symbols);
  });

  it('locates a fault in a cell by its line in the table', () =>
    assert.rejects(inCells(['a b ;eword', 'c ;ewrod d ;eword']), /line 3/));

  it('gives a result or a located error for any text', function () {
    this.timeout(20_000);
    const read = (text: string) =>
      readTranscript(
        { name: 'a', text },
        { options: {}, tally: new ImportTally(), splitWords: phoneSplitter(), isInPhones: true },
      );
    fuzzParser(
      read,
      ['MOT: ð ə # k æ t ?\nFAT: ə # b ʊ k\n', '1\tˈbeɪ.bi (k)a?a\n2\tk’a !\n'],
      ['WORD_BOUNDARY', '.', '?', '|', ':'],
    );
  });
});

describe('importing plain text whose lines have speakers or ids', () => {
  it('chooses among the speakers, and keeps them and the ids', async () => {
    const { lines, summary, sources } = await importText('u1 MOT: look here!\nu2 CHI: ball\nu3 FAT: yes: a ball');
    assert.deepEqual([lines, summary.dropped], [['look here', 'yes a ball'], { speaker: 1 }]);
    assert.deepEqual(
      sources().records.map(({ id, speaker, spelling }) => [id, speaker, spelling]),
      [
        ['u1', 'MOT', 'look here!'],
        ['u3', 'FAT', 'yes: a ball'],
      ],
    );
  });

  it('lets a speaker hold until the next', async () => {
    assert.deepEqual((await importText('Ann: up\nand down\nChild: no\nmine\nAnn: yes')).lines, [
      'up',
      'and down',
      'yes',
    ]);
  });

  it('takes ordinary sentences, and any that it is told to, as speech', async () => {
    assert.equal((await importText('here it is\nso\nLook: a dog\nListen: a bird')).summary.words, 10);
    assert.deepEqual((await importText('MOT: up', { phonemizer: 'none', notSpeech: 'none' })).lines, ['MOT up']);
  });
});
