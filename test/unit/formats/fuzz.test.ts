import { profilePhonemizer } from '../../../src/core/formats/phonemize/profile';
import { readAligned } from '../../../src/core/formats/read/aligned';
import { readChat } from '../../../src/core/formats/read/chat';
import { readElan } from '../../../src/core/formats/read/elan';
import { readTranscript } from '../../../src/core/formats/read/read-transcript';
import { formatOf, FORMATS } from '../../../src/core/formats/read/registry';
import { readTable } from '../../../src/core/formats/read/table';
import { ImportTally } from '../../../src/core/formats/read/tally';
import { readPlainText, wordSplitter } from '../../../src/core/formats/read/text';
import { readTextGrid } from '../../../src/core/formats/read/textgrid';
import { readSources } from '../../../src/core/formats/sources/read-sources';
import { fuzzParser } from '../../support/fuzz';
import {
  BALL,
  BUCKEYE,
  CTM,
  FLEXTEXT,
  GLOSSED,
  TIMIT,
  TOOLBOX,
  chat,
  eaf,
  formatSources,
  importText,
  profile,
  textGrid,
} from '../../support/transcripts';

const context = (options = {}) => ({ options, tally: new ImportTally(), splitWords: wordSplitter() });

describe('damaged input gives a result or a located error', function () {
  this.timeout(20_000);

  it('in CHAT', () => {
    const sample = chat(
      '*MOT:\t<a (b)c> [x 2] &-um\n\td@c+e +... \x151_2\x15\n%pho:\ta bː\n@ID:\teng|x|MOT|30;||||Mother|||',
    );
    const pieces = ['[', ']', '<', '>', '(', ')', '\x15', '*', '@', '%', ':', '↫', '|'];
    fuzzParser((text) => [false, true].map((pho) => readChat(text, context({ pho }))), [sample], pieces);
  });

  it('in TextGrids', () => {
    fuzzParser(
      (text) => readAligned(readTextGrid(text).tiers, context()),
      [textGrid(BALL)],
      ['9', '-', '!', '[', '1e99'],
    );
  });

  it('in ELAN files', () => {
    const sample = eaf({ words: ['ab:2'], phones: ['a', 'b'] });
    fuzzParser(
      (text) => readAligned(readElan(text).tiers, context()),
      [sample],
      ['<', '>', '&', '<!--', '<__proto__/>', '&#0;'],
    );
  });

  it('in tables and text', () => {
    const samples = ['n,gloss,speaker\n1,"a, b",MOT\n2,c,CHI\n', 'text\tn\n"a"\t1\n'];
    fuzzParser((text) => [readPlainText(text, context()), readTable(text, context())], samples, [',', ';', "'"]);
  });

  for (const [name, sample] of Object.entries({ TOOLBOX, GLOSSED, FLEXTEXT, CTM, TIMIT, BUCKEYE })) {
    it(`in ${name}`, () => {
      const { read } = FORMATS[formatOf({ name, text: sample })];
      const pieces = ['\\', '\\tx ', '\\ref', '-', '=', '<', '>', '</word>', '&', '#', ';', '9', '.', '1e99', '***'];
      fuzzParser((text) => [formatOf({ name, text }), read(text, context())], [sample], pieces);
    });
  }

  it('in a table of details', () => {
    const corpus = 'm a ;eword\nk ;eword';
    const read = (text: string) =>
      readTranscript({ name: 'a', text: corpus }, context({ details: { name: 'b', text } }));
    fuzzParser(read, ['speaker\tstart\tdurations\nA\t5\t10 (5) 20\nB\t7\t30\n'], ['(', ')', '9', ',']);
  });

  it('in profiles', () => {
    const samples = ['Left\tGrapheme\tRight\tClass\tIPA\nV\ta\t[bé]\tV\tə\n\tb$\t\t\tp\n', 'a,b\nç,d'];
    const pronounce = (text: string) =>
      profilePhonemizer(profile(text)).pronounce(['aab', 'Çİ'], undefined, () => undefined);
    fuzzParser(pronounce, samples, ['(', '[', '\\', '*', '^', '$', '#']);
  });

  it('in sources files', async () => {
    fuzzParser(readSources, [formatSources((await importText(textGrid(BALL), {})).sources())], ['null', '9', '[', ',']);
  });
});
