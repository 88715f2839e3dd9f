import assert from 'node:assert/strict';
import { readCorpus } from '../../../src/core/corpus/read';
import { readElan } from '../../../src/core/formats/read/elan';
import { ELAN_ROUTINE } from '../../../src/core/formats/read/elan-routine';
import { BALL, eaf, importText, profile, textGrid } from '../../support/transcripts';

for (const [kind, write] of [
  ['TextGrid', textGrid],
  ['ELAN', eaf],
] as const) {
  describe(`importing ${kind}`, () => {
    it('cuts utterances at pauses, and keeps the times of phones', async () => {
      const { lines, sources } = await importText(write(BALL), {});
      assert.deepEqual(lines, ['ð ə | b ɔ l |', 'ɡ oʊ |']);
      assert.deepEqual(sources().records[1].times, [1.1, 1.2, 1.2, 1.3]);
      assert.match(write(BALL).split('\n')[sources().records[1].line], /\bgo\b/);
      assert.equal((await importText(write(BALL), { pause: 0.6 })).lines.length, 1);
    });

    it('prefers an utterance tier to pauses', async () => {
      const text = write({ ...BALL, utterances: ['one:3', 'two:10'] });
      assert.deepEqual((await importText(text, {})).lines, ['ð ə |', 'b ɔ l | ɡ oʊ |']);
      assert.deepEqual((await importText(text, { utteranceTier: 'none' })).lines, ['ð ə | b ɔ l |', 'ɡ oʊ |']);
    });

    it('pairs untidily named tiers by speaker, and drops a speaker who has no phones', async () => {
      const tiers = {
        "Ann's - Word": ['a'],
        'Bo words': ['', 'b'],
        'wd@PH': [':2', 'c'],
        'phone (BO)': ['', 'b'],
        ann_phones: ['a'],
      };
      const { lines, summary } = await importText(write(tiers), {});
      assert.deepEqual([lines, summary.dropped], [['a |', 'b |'], { noPhoneTier: 1 }]);
    });

    it('pairs tiers by their times where the names do not tell', async () => {
      const tiers = {
        'words A': ['ab:2', ':3'],
        'words B': [':3', 'cd:2'],
        'phones 1': [':3', 'c', 'd'],
        'phones 2': ['a', 'b'],
      };
      const { lines, sources } = await importText(write(tiers), {});
      assert.deepEqual(
        [lines, sources().records.map(({ speaker }) => speaker)],
        [
          ['a b |', 'c d |'],
          ['A', 'B'],
        ],
      );
    });

    it('takes no label for a word, and drops an utterance with <<ui>>', async () => {
      const labels = ['<<fp>>', 'a', '<p:>:3', 'b', '<<ui>>'];
      const { lines, summary } = await importText(write({ wd: labels, ph: labels }), {});
      assert.deepEqual([lines, summary.dropped, summary.omitted], [['a |'], { unintelligible: 1 }, { label: 1 }]);
    });

    it('keeps a word spelled like a pause, and strips the places that Kaldi adds to phones', async () => {
      const { lines } = await importText(write({ words: ['sil:3', 'sp'], phones: ['s_B', 'i_I', 'l_E', 'sp'] }), {});
      assert.deepEqual(lines, ['s i l |']);
    });

    it('finds tiers by option, and lists them when it cannot', async () => {
      const text = write({ lex: BALL.words, seg: BALL.phones });
      await assert.rejects(importText(text, {}), /--word-tier. The interval tiers are: "lex", "seg"/);
      assert.equal((await importText(text, { wordTier: 'lex', phoneTier: 'seg' })).lines[1], 'ɡ oʊ |');
      assert.deepEqual((await importText(text, { wordTier: 'lex', phonemizer: 'none' })).lines, ['the ball', 'go']);
    });

    it('writes X-SAMPA so that it is read back, or maps it through a profile', async () => {
      const text = write({ words: ['x:3', 'y:2'], phones: ['k_h', 'E', '|\\', 'e', 't.'] });
      const { corpus } = readCorpus((await importText(text, {})).text);
      assert.equal(corpus.units.length, 5);
      const phonemizer = profile('k_h\tkʰ\nE\tɛ\ne\te\n|\\\tǀ\nt.\tt s');
      const { lines, sources } = await importText(text, { phonemizer });
      assert.deepEqual([lines, sources().records[0].times?.slice(-4)], [['kʰ ɛ ǀ | e t s |'], [0.4, 0.45, 0.45, 0.5]]);
    });
  });
}

describe('damaged aligned files', () => {
  it('refuses a TextGrid whose counts or times are wrong', async () => {
    const text = textGrid(BALL);
    await assert.rejects(importText(text.replace('<exists>\n2', '<exists>\n1')), /line 28.*goes on past/);
    await assert.rejects(importText(text.replace('0.3', '0,3')), /line 17.*a time here, not "0,3"/);
    await assert.rejects(importText(text.slice(0, -6)), /ends after this/);
  });

  it('refuses XML that is too deep, cut off or has entities', () => {
    const nested = (depth: number) => eaf(BALL, `${'<a>'.repeat(depth)}${'</a>'.repeat(depth)}`);
    assert.equal(readElan(nested(99)).tiers.length, 2);
    assert.throws(() => readElan(nested(100_000)), /line 51, column 300: .*limit of 100/);
    assert.throws(() => readElan(eaf(BALL).replace(/<\/TIER>\s*<\/ANNOTATION_DOCUMENT>/, '')), /cut off/);
    assert.throws(() => readElan(eaf(BALL).replace('>go<', '>g & o<')), /line \d\d, column \d+: In XML, &/);
    assert.throws(() => readElan('<!DOCTYPE a [<!ENTITY b "c">]><a/>'), /no DOCTYPE/);
  });
});

describe('ELAN annotations', () => {
  it('get times from their parents and neighbours', () => {
    const value = (text: string) => `<ANNOTATION_VALUE>${text}</ANNOTATION_VALUE>`;
    const more = `<TIER TIER_ID="r" PARENT_REF="top">
      <ANNOTATION><REF_ANNOTATION ANNOTATION_ID="c" ANNOTATION_REF="a1" PREVIOUS_ANNOTATION="b">${value('&#x259;')}</REF_ANNOTATION></ANNOTATION>
      <ANNOTATION><REF_ANNOTATION ANNOTATION_ID="b" ANNOTATION_REF="a1">${value('007')}</REF_ANNOTATION></ANNOTATION></TIER>
      <TIER TIER_ID="s" PARENT_REF="top">
      <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="d" TIME_SLOT_REF1="ts1" TIME_SLOT_REF2="x">${value('d')}</ALIGNABLE_ANNOTATION></ANNOTATION>
      <ANNOTATION><ALIGNABLE_ANNOTATION ANNOTATION_ID="e" TIME_SLOT_REF1="x" TIME_SLOT_REF2="ts2">${value('&amp;lt;')}</ALIGNABLE_ANNOTATION></ANNOTATION></TIER>`;
    const spans = readElan(eaf({ top: ['all:10'] }, more))
      .tiers.slice(1)
      .flatMap(({ intervals }) => intervals.map(({ start, end, text }) => `${start} ${end} ${text}`));
    assert.deepEqual(spans, ['0.5 1 ə', '0 0.5 007', '0 0.5 d', '0.5 1 &lt;']);
  });

  it('read the same by pattern as through the parser, with the same places for errors', () => {
    const outcome = (text: string) => {
      try {
        return readElan(text);
      } catch (error) {
        return error.message;
      }
    };
    const plain = eaf({ words: ['a', 'b&c', ' d ', '𐐀', '', 'e'], phones: ['f', 'g'] });
    const forms = [plain, plain.replaceAll('\n', '\r\n'), plain.replaceAll('\n', '\r'), plain.replaceAll('\n', '')];
    const texts = [...forms, `\n\n${plain.replaceAll(' TIME_SLOT_REF1', '\n  TIME_SLOT_REF1')}`].flatMap((text) => [
      text,
      text.replace(/<ANNOTATION>[^]*?<\/ANNOTATION>/, '<!-- > $& -->'),
      text.replace(/<ANNOTATION>[^]*?<\/ANNOTATION>/, '<?note > $& ?>'),
      text.replace('>e<', '><![CDATA[> <TIME_SLOT TIME_SLOT_ID="ts1" TIME_VALUE="9"/>]]><'),
      text.replace('>a<', '>&#97;<!-- b -->&gt;<'),
      text.replace(/(TIME_SLOT_REF1="\w+") (TIME_SLOT_REF2="\w+")/, '$2 $1'),
      text.replace('</TIER>', '</TIRE>'),
      text.replace('</TIME_ORDER>', '<=>'),
      text.slice(0, text.lastIndexOf('</TIER>')),
    ]);
    assert.ok([...plain.matchAll(ELAN_ROUTINE.pattern)].some((match) => match[0].startsWith('<ANNOTATION>')));
    // The pattern takes no single quotes.
    const requoted = (text: string) => text.replace(/<!\[CDATA.*?\]\]>|"/g, (part) => (part === '"' ? "'" : part));
    for (const text of texts) assert.deepEqual(outcome(text), outcome(requoted(text)));
  });

  it('may hold any number of escaped characters', () => {
    const [{ intervals }] = readElan(eaf({ words: new Array(3000).fill('<<p&>>') })).tiers;
    assert.equal(intervals.at(-1)?.text, '<<p&>>');
  });
});
