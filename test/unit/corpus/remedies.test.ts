import assert from 'node:assert/strict';
import { readCorpus } from '../../../src/core/corpus/read';

function refusalOf(text: string, options = {}) {
  try {
    readCorpus(text, options);
  } catch (error) {
    return error.details;
  }
  assert.fail('It was read.');
}

describe("a reader's refusal", () => {
  const mixed = 'ð ə ;eword b ʊ k ;eword\n'.repeat(100) + 'ðəbʊk ɪzhɪɹ\n'.repeat(100);
  const cases = [
    ['a transcript', '@Begin\n*MOT:\thi .', {}, ['import']],
    ['a table', 'one\tðə bʊk\n'.repeat(6), { notSpeech: 'none' }, ['import', 'reading']],
    ['a wrong layout', 'a b ;eword', { layout: 'words' }, ['reading']],
    ['two layouts', mixed, {}, ['reading']],
    ['brackets', '[ab cd]\n[ef]', {}, ['reading']],
    ['one separator for two things', 'a/b', { wordSeparator: '/', syllableSeparator: '/' }, ['reading']],
    ['a broken tag that is spelled like advice', 'a ;eword b ;layout', {}, undefined],
  ] as const;
  for (const [what, text, options, remedies] of cases)
    it(`of ${what} says what would put it right`, () => assert.deepEqual(refusalOf(text, options).remedies, remedies));
});
