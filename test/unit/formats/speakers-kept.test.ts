import assert from 'node:assert/strict';
import { describeImport } from '../../../src/core/formats/import/summary';
import { chat, FLEXTEXT, importText, profile, TOOLBOX } from '../../support/transcripts';

describe('the speakers that an import kept', () => {
  const options = { phonemizer: profile('Grapheme\tIPA\nm\tm\na\ta\nt\tt\no\to\nk\tk\ni\ti\n'), skipUnknown: true };
  const cases = [
    ['a.cha', chat('*MOT:\tma .\n*MOT:\txxx .\n*MOT:\tzz .\n*CHI:\tma .'), 'MOT (Mother): 1 of 3'],
    ['a.csv', 'speaker_role,gloss\nMother,ma\nMother,zz\nFather,ma\n', 'Mother (Mother): 1 of 2; Father (Father): 1'],
    ['a.txt', 'Ana: ma\nBo: ma\nAna: zz\n', 'Ana: 1 of 2; Bo: 1', { notSpeech: 'speakers' }],
    ['a.sfm', TOOLBOX.replace('\\ref 2', '\\ref 2\n\\ELANParticipant Ana'), 'Ana: 1 of 2'],
    ['a.flextext', FLEXTEXT.replace('<phrase>', '<phrase speaker="Ana">'), 'Ana: 1 of 2'],
  ] as const;
  for (const [name, text, counts, more] of cases)
    it(`are counted without their dropped utterances, in ${name}`, async () => {
      const { summary } = await importText(text, { ...options, ...more }, name);
      assert.equal(/^Speakers kept: (.*)\.$/m.exec(describeImport(summary))?.[1], counts);
    });
});
