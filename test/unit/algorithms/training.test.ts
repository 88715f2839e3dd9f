import assert from 'node:assert/strict';
import { findAlgorithm } from '../../../src/core/algorithms/registry';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { readCorpus } from '../../../src/core/corpus/read';

describe('the notes of a run that learns from another corpus', () => {
  const [test, train] = [readCorpus('ba ki\nki bo'), readCorpus('ba ki\nki ba\nba')];

  it('say which known lines the training corpus had, and which were not used', async () => {
    const options = { train, known: readCorpus('ki ba\nka bi'), parameters: { chains: 1, sweeps: 2 } };
    const notes = (await runAlgorithm(findAlgorithm('ag'), test, options)).notes.join('\n');
    assert.match(notes, /^In the training corpus: The words of 1 of 3 utterances are known/m);
    assert.match(notes, /^In the training corpus: Not used: 1 known line /m);
  });

  it("give the training corpus's vowels, and say once what holds for both", async () => {
    const { notes } = await runAlgorithm(findAlgorithm('dibs'), test, { train, unit: 'syllable' });
    assert.match(notes.join('\n'), /^In the training corpus: Vowels, .*: a i$/m);
    assert.equal(notes.filter((note) => note.includes('maximal onset')).length, 1);
  });
});
