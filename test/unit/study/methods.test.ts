import assert from 'node:assert/strict';
import { findAlgorithm } from '../../../src/core/algorithms/registry';
import { referencesIn } from '../../../src/core/study/report/methods';

describe("a study's methods", () => {
  it('tell apart two works of one year by the same authors', () => {
    const firstAuthors = (id: string) =>
      referencesIn(`(${findAlgorithm(id).citation})`).map((work) => work.split(',')[0]);
    assert.deepEqual([firstAuthors('ag'), firstAuthors('bigram')], [['Johnson'], ['Goldwater']]);
  });
});
