import assert from 'node:assert/strict';
import { findAlgorithm } from '../../../src/core/algorithms/registry';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { agreementOf, gatherTeam } from '../../../src/core/annotation/team';
import { numberAfter } from '../../../src/core/corpus/combine';
import { knownOn } from '../../../src/core/corpus/known';
import { readCorpus } from '../../../src/core/corpus/read';
import { findVowels } from '../../../src/core/corpus/vowels';
import { readSegmented } from '../../../src/core/evaluation/align';
import { importTranscripts } from '../../../src/core/formats/import/import';

const PROFILE = { name: 'profile.tsv', text: 'Grapheme\tIPA\na\ta\nt\tt\nm\tm\nx\ts.\nc\ttʃ\n' };
const SHARED = 'xa cam\n';

async function imported(text: string, layout?: 'words') {
  const { text: corpus } = await importTranscripts([{ name: 'a.txt', text }], { phonemizer: PROFILE, layout });
  return { text: corpus, ...readCorpus(corpus) };
}

describe('two imports that guard a phone in different ways', () => {
  let plain, guarded;
  before(async () => {
    // One dot in forty lines is no separator, and one in every line would be taken for one.
    plain = await imported(SHARED + 'ta mat\n'.repeat(39));
    guarded = await imported(SHARED + 'xat xam\n', 'words');
    assert.match(plain.text, /^s\. a ;eword tʃ /);
    assert.match(guarded.text, /^s\u0361．a t\u0361ʃam/);
  });

  it('have the same phones for a model', async () => {
    const { notes } = await runAlgorithm(findAlgorithm('dibs'), guarded, { train: plain });
    assert.deepEqual(notes, []);
  });

  it('have the same lines, as known lines, for agreement and for scoring', () => {
    assert.deepEqual([...knownOn(guarded, plain).known.covered], [1, 0]);
    const team = gatherTeam([plain, guarded].map((reading, at) => ({ name: `${at}`, reading })));
    assert.deepEqual([agreementOf(team).lines, agreementOf(team).percent_agreement], [1, 1]);
    assert.deepEqual(readSegmented('s.a tʃam\ns.at s.am', guarded).boundaries, guarded.gold.boundaries);
  });

  it('have the same vowels', () => {
    assert.deepEqual([...findVowels(readCorpus('t a． t', { layout: 'units' }).corpus, ['a.']).isVowel], [0, 1]);
  });

  it('keep apart what a corpus itself tells apart', () => {
    const { corpus } = readCorpus('t͡ʃ tʃ a', { layout: 'units' });
    assert.deepEqual([...numberAfter(['tʃ', 'a'], corpus).units], [2, 0, 1]);
    assert.deepEqual([...knownOn(readCorpus('at͡ʃ a\nat ʃa'), readCorpus('at͡ʃ a')).known.covered], [1, 0]);
  });
});
