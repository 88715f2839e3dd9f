import assert from 'node:assert/strict';
import { prepareMaterial } from '../../../src/core/algorithms/material';
import { readCorpus } from '../../../src/core/corpus/read';

describe('a test and a training corpus over one list of units', () => {
  const [test, train] = [readCorpus('to ba'), readCorpus('ba ki')];

  it('looks for vowels only when they are asked for', () => {
    const material = prepareMaterial(test, train, 'phone', ['o']);
    assert.deepEqual(
      material.notes.filter((note) => note.startsWith('Vowels')),
      [],
    );
    assert.throws(() => material.vowels(), /None of the listed vowels/);
  });

  it("keeps the training corpus's vowels, and adds those of the new phones", () => {
    const { vowels, test: seen } = prepareMaterial(test, train, 'phone');
    const isVowel = vowels();
    assert.deepEqual(
      seen.corpus.symbols.filter((_, id) => isVowel[id]),
      ['a', 'i', 'o'],
    );
  });
});
