import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { mean } from 'simple-statistics';
import { ag } from '../../src/core/algorithms/adaptor-grammar/ag';
import { parseGrammar } from '../../src/core/algorithms/adaptor-grammar/grammar';
import { runAlgorithm } from '../../src/core/algorithms/run';
import { fScore } from '../../src/core/base/tally';
import { compare } from '../../src/core/corpus/comparison';
import { readCorpus } from '../../src/core/corpus/read';
import { tallyTokens } from '../../src/core/evaluation/scores';
import { BRENT, dataPath, readData } from '../support/data';

async function tokenF(algorithm, reading, parameters, seed = 1) {
  const run = await runAlgorithm(algorithm, reading, { parameters, seed });
  return 100 * fScore(tallyTokens(compare(reading.corpus, reading.gold, run)));
}

describe('adaptor grammars on real corpora', () => {
  it("comes within 3 points of wordseg's 66.9 on Brent, with its defaults and one chain of 100 sweeps", async () => {
    const parameters = { chains: 1, sweeps: 100, 'sample-every': 10, decision: 'lines' };
    const brent = readCorpus(readData(BRENT));
    // One chain's score varies by 2.5 points from seed to seed.
    const found = mean(await Promise.all([1, 2, 3, 4, 5].map((seed) => tokenF(ag, brent, parameters, seed))));
    assert.ok(Math.abs(found - 66.9) <= 3, `token F ${found}`);
  });

  for (const name of readdirSync(dataPath('corpora/grammars'))) {
    it(`learns English words with ${name}`, async () => {
      const text = readData(`corpora/grammars/${name}`);
      const terminals = new Set(parseGrammar(text).terminals);
      const lines = readData('corpora/layouts/english-syllables-tagged.txt').split('\n').slice(0, 1000);
      const tokens = lines.map((line) =>
        name.includes('0syll')
          ? line
              .replaceAll(' ', '')
              .replaceAll(';eword', ';eword ')
              .split(/;esyll| /)
          : line.replaceAll(';esyll', '').split(' '),
      );
      const usable = tokens.filter((line) =>
        line.every((token) => terminals.has(token) || ['', ';eword'].includes(token)),
      );
      assert.ok(usable.length > 500, `${usable.length} lines`);
      const reading = readCorpus(usable.map((line) => line.join(' ')).join('\n'));
      const found = await tokenF(ag, reading, { 'grammar-file': { name, text }, chains: 1, sweeps: 20 });
      assert.ok(found > 45, `token F ${found}`);
    });
  }
});
