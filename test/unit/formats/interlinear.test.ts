import assert from 'node:assert/strict';
import { placeMorphs } from '../../../src/core/formats/import/morphs';
import { formatOf } from '../../../src/core/formats/read/registry';
import { FLEXTEXT, GLOSSED, importText, TOOLBOX } from '../../support/transcripts';

const IPA = { phonemizer: 'ipa' };
const linesOf = async (text: string, options = {}) => (await importText(text, { ...IPA, ...options })).lines;

describe('interlinear text', () => {
  it('is told from its content, whatever it is called', () => {
    const formats = [TOOLBOX, GLOSSED, FLEXTEXT, `A story\n${GLOSSED}`].map((text) =>
      formatOf({ name: 'a.txt', text }),
    );
    assert.deepEqual(formats, ['toolbox', 'glossed', 'flextext', 'glossed']);
  });

  for (const [kind, text] of Object.entries({ Toolbox: TOOLBOX, glossed: GLOSSED, FLEx: FLEXTEXT })) {
    it(`gives the words, morphs and translations of ${kind} text, and no gloss as speech`, async () => {
      const { lines, sources } = await importText(text, IPA);
      assert.deepEqual(lines, ['m a | t o + k i |', 'n a + s u |']);
      const [{ spelling, translation, line }] = sources().records;
      assert.deepEqual([spelling, translation], ['ma, toki.', 'Hello there.']);
      assert.match(text.split('\n')[line], /ma|<phrase/);
      assert.deepEqual(await linesOf(text, { morphTier: 'none' }), ['m a | t o k i |', 'n a s u |']);
      assert.deepEqual(await linesOf(text.replaceAll('\n', '\r\n')), lines);
    });
  }

  for (const [kind, text] of Object.entries({ Toolbox: TOOLBOX, FLEx: FLEXTEXT })) {
    it(`gives the speakers, times and recording of ${kind} text`, async () => {
      const { records, recordings } = (await importText(text, IPA)).sources();
      const { id, speaker, start, end } = records[0];
      assert.deepEqual([id, speaker, start, end, recordings], ['1', 'Ana', 1.5, 62.25, ['story.wav']]);
    });
  }

  it('names the markers that were read', async () => {
    const { summary } = await importText('\\tx toki\n\\mb to -ki\n\\ge a b\n\\ft Hello', IPA);
    assert.deepEqual(summary.tiers, { wordTier: ['\\tx'], morphTier: ['\\mb'], translationTier: ['\\ft'] });
  });

  it('has its morphs matched with its words, however they are laid out', async () => {
    for (const fields of [
      '\\tx to-ki na=su',
      '\\tx toki nasu\n\\mb to ki na su',
      '\\tx toki nasu\n\\mb to - ki na - su',
      '\\tx toki nasu\n\\mb tu- ki na -so -∅',
      '\\tx toki   nasu\n\\mb tu  ki na so',
      '\\tx toki - nasu\n\\mb tu-ki - na-so',
      '\\ref 1\n\\tx toki\n\\mb to -ki\n\n\\tx nasu\n\\mb na -su',
      '\\tx toki\nnasu\n\\mb to-ki\n  na-su',
    ]) {
      assert.deepEqual(await linesOf(fields), ['t o + k i | n a + s u |'], fields);
    }
    // Toolbox counts bytes, and ŋ takes two.
    assert.deepEqual(await linesOf('\\tx ŋoki  nasu\n\\mb nu  ki na so'), ['ŋ o + k i | n a + s u |']);
  });

  it('says where morphs could not be matched, or do not add up', async () => {
    const { lines, summary } = await importText('\\t toki nasu\n\\m a b c\n\n\\t kata\n\\m kat-ha', IPA);
    assert.deepEqual(lines, ['t o k i | n a s u |', 'k a t + a |']);
    assert.match(summary.notes.join('\n'), /first is line 1\.\nIn 1 word .*\nNo morphs are given for 2 words/);
  });

  it('takes other markers by name, and lists them when it has no usual one', async () => {
    const text = '\\nr 1\n\\utt ma to\n\\en Hi\n\\nr 2\n\\utt ki\n\\en Bye';
    await assert.rejects(linesOf(text), /--word-tier\. The markers are: \\nr \\utt \\en/);
    const { sources } = await importText(text, { ...IPA, wordTier: '\\utt', translationTier: 'en' });
    assert.deepEqual(
      sources().records.map(({ translation }) => translation),
      ['Hi', 'Bye'],
    );
  });

  it('counts records with no words, and refuses a time that is none', async () => {
    const { summary } = await importText('\\ref 1\n\\ft Hm\n\\ref 2\n\\tx xxx\n\\ref 3\n\\tx ma', IPA);
    assert.deepEqual(summary.dropped, { empty: 1, unintelligible: 1 });
    await assert.rejects(linesOf(TOOLBOX.replace('1.5', 'soon')), /line 6.*ELANBegin should be a time/);
  });

  it('is read from FLEx in one writing system, or from its baseline', async () => {
    const item = (lang: string, text: string) => `<item type="txt" lang="${lang}">${text}</item>`;
    const phrases = `<word><words><word>${item('a', 'ca')}${item('b', 'ka')}</word></words></word><phrase>${item('a', 'co <run lang="a">ci</run>')}<words/></phrase>`;
    const text = `<document><interlinear-text><paragraphs><paragraph><phrases>${phrases}</phrases></paragraph></paragraphs></interlinear-text></document>`;
    assert.deepEqual(await linesOf(text), ['c a |', 'c o | c i |']);
    assert.deepEqual(await linesOf(text, { wordTier: 'b' }), ['k a |']);
  });
});

describe('the ends of morphs', () => {
  const place = (word: string, morphs: string) =>
    placeMorphs(
      [...word],
      morphs.split('-').map((morph) => [...morph]),
    ).ends;

  it('are put where the underlying forms fit best', () => {
    assert.deepEqual(place('katlar', 'kat-lar'), [3]);
    assert.deepEqual(place('raqru', 'r-oq-ru'), [1, 3]);
    assert.deepEqual(place('xanez', 'xan-z'), [4]);
    assert.deepEqual(place('qala', 'qala-a'), [3]);
    assert.deepEqual(place('a', 'b-c-d'), []);
  });
});
