import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cues } from '../../../../src/core/algorithms/cues/algorithms';
import { CUE_NAMES } from '../../../../src/core/algorithms/cues/catalogue';
import { Composer } from '../../../../src/core/algorithms/cues/composer';
import { ContextTree } from '../../../../src/core/algorithms/cues/context-tree';
import { contextsOf } from '../../../../src/core/algorithms/cues/contexts';
import { Decoder } from '../../../../src/core/algorithms/cues/decoder';
import { featuresOf } from '../../../../src/core/algorithms/cues/features';
import { judgesOf } from '../../../../src/core/algorithms/cues/knowledge';
import { BOUNDARY, labelOfUnit } from '../../../../src/core/algorithms/cues/labels';
import { explainGap } from '../../../../src/core/algorithms/explain-gap';
import { runAlgorithm } from '../../../../src/core/algorithms/run';
import { createRandom } from '../../../../src/core/base/random';
import { countOnes } from '../../../../src/core/corpus/corpus';
import { readCorpus } from '../../../../src/core/corpus/read';
import { tallyTokens } from '../../../../src/core/evaluation/scores';
import { compose } from '../../../../src/core/fst/compose';
import { linearAcceptor } from '../../../../src/core/fst/fst';
import { Search } from '../../../../src/core/fst/search';
import { SEEDED } from '../../../support/fuzz';
import { assertNear, file, learnerOf, NONE, only, read, reading, tokenF, wordsOf } from './helpers';

describe('composed cues', () => {
  const learner = learnerOf(reading);
  const { corpus, gold } = reading;
  const short = Array.from(corpus.lines.keys()).filter((index) => corpus.starts[index + 1] - corpus.starts[index] <= 7);

  /** Each way of cutting an utterance, with what the machines charge for it one at a time. */
  function listCuttings(composer, utterance, bias) {
    const judges = composer.cues.flatMap((cue) => judgesOf([cue]));
    const units = [...corpus.units.subarray(utterance.start, utterance.end)];
    return Array.from({ length: 2 ** (units.length - 1) }, (_, bits) => {
      const cuts = Uint8Array.from(units, (_, at) => (bits >> at) & 1);
      const labels = units.flatMap((unit, at) => (cuts[at] ? [labelOfUnit(unit), BOUNDARY] : [labelOfUnit(unit)]));
      const costs = judges.map(({ backward, machineFor }) => {
        const path = compose(linearAcceptor(backward ? labels.toReversed() : labels), machineFor(utterance));
        const search = new Search().of(path);
        return search.lastResorts[0] > 0 ? Infinity : search.bestCost;
      });
      const cost = costs.reduce((sum, each) => sum + each, bias * countOnes(cuts));
      return { cuts: cuts.with(-1, 1), cost };
    });
  }

  it('give the confidences and the mean scores that listing every segmentation gives', () => {
    const weights = fc.dictionary(fc.constantFrom(...CUE_NAMES), fc.constantFrom(0.5, 1, 2), { maxKeys: 6 });
    fc.assert(
      fc.property(weights, fc.constantFrom(...short), fc.constantFrom(0, -1), (chosen, index, bias) => {
        const composer = new Composer(learner, { ...chosen, context: 3, finals: 'a e i o u n s' });
        const [start, end] = [corpus.starts[index], corpus.starts[index + 1]];
        const all = listCuttings(composer, { corpus, start, end }, bias);
        const least = Math.min(...all.map(({ cost }) => cost));
        fc.pre(least < Infinity);
        const decoder = new Decoder();
        decoder.load(composer.compose({ corpus, start, end }, bias));
        assertNear(decoder.search.bestCost, least);

        const confidence = new Float32Array(end - start);
        decoder.weigh(confidence, 0);
        const mass = (cuttings) => cuttings.reduce((sum, { cost }) => sum + Math.exp(least - cost), 0);
        for (let at = 0; at < end - start - 1; at++)
          assertNear(confidence[at], mass(all.filter(({ cuts }) => cuts[at])) / mass(all));

        const alone = {
          corpus: { ...corpus, starts: Int32Array.of(0, end - start) },
          gold: gold.boundaries.slice(start, end),
        };
        const tallies = all
          .filter(({ cost }) => cost - least < 1e-9)
          .map(({ cuts }) => tallyTokens({ ...alone, found: cuts }));
        for (const [name, mean] of Object.entries(decoder.tally(gold.boundaries, start))) {
          assertNear(mean, tallies.reduce((sum, tally) => sum + tally[name], 0) / tallies.length);
        }
      }),
      { ...SEEDED, numRuns: 80 },
    );
  });

  it('smooth a context towards the shorter one, and fall back on that where training lacks it', () => {
    const { corpus: small } = read('ab\nab\ncba\n');
    const [a, b, c] = [0, 1, 2];
    const tree = new ContextTree(small, 2, false);
    const contexts = contextsOf(tree.table);
    const logit = (share) => Math.log(share / (1 - share));
    const prior = (3 + 1) / (7 + 2);
    const after = (units, order?) =>
      tree.endingLogOdds(order)[units.reduce(contexts.next, contexts.start)] + logit(prior);
    const afterB = (2 + 3 * prior) / (3 + 3);
    assertNear(after([a, b], 1), logit(afterB));
    assertNear(after([c, a, b]), logit((2 + 3 * afterB) / (2 + 3)));
    assertNear(after([b, b]), logit(afterB));
    assertNear(after([a, 9]), logit(prior));
  });

  for (const name of ['final', 'initial', 'entropy', 'features', 'tp', 'mi', 'stress', 'utterance', 'upper']) {
    it(`find more words with ${name} alone than with no cue`, async () => {
      const run = (parameters) => runAlgorithm(cues, reading, { parameters: { ...NONE, count: true, ...parameters } });
      assert.ok(tokenF(reading, await run({ [name]: 1 })) > tokenF(reading, await run({})) + 0.08);
    });
  }

  it('give every word a vowel, a listed end, a likely length, or one main stress', async () => {
    assert.equal(await wordsOf('stapsa', only({ lower: 1, finals: 's', bias: -1 })), 's taps a');
    assert.equal(await wordsOf('stapsa', only({ lower: 1, finals: 's', bias: -1, vowel: 6 })), 'staps a');
    const train = read('aaa\n'.repeat(50));
    assert.equal(await wordsOf('aaaaaaaaa', only({ length: 1 }), { train }), 'aaa aaa aaa');
    const trochees = read('pˈapa\npˈapa pˈapa\n'.repeat(20));
    assert.equal(await wordsOf('pˈapapˈapa', only({ stress: 1 }), { train: trochees }), 'pˈapa pˈapa');
  });

  it("find the words of one unbroken stream, as in Saffran's experiment", async () => {
    const random = createRandom(1);
    const words = Array.from({ length: 420 }, () => ['tupiro', 'golabu', 'bidaku', 'padoti'][Math.floor(4 * random())]);
    const stream = read(words.join(' '));
    assert.ok(tokenF(stream, await runAlgorithm(cues, stream)) > 0.9);
  });

  it('know the features of a phone in any alphabet', () => {
    for (const text of ['p b m t͡ʃ ʃ i uː', 'p b m ch sh iy uw']) {
      const [manner, place, voicing] = featuresOf(readCorpus(text, { layout: 'units' }).corpus);
      assert.deepEqual(
        [manner[0] === manner[1], place[0] === place[1], voicing[0] === voicing[1]],
        [true, true, false],
      );
      assert.deepEqual(
        [manner[1] === manner[2], place[1] === place[2], voicing[1] === voicing[2]],
        [false, true, true],
      );
      assert.deepEqual([manner[3] === manner[4], place[3] === place[4], manner[5] === manner[6]], [false, true, true]);
    }
  });

  it('can suppose that a phone was misheard, and still write what was heard', async () => {
    const parameters = only({ lower: 1, finals: 's', bias: -4 });
    const options = { train: read('tas\n') };
    assert.equal(await wordsOf('tazta', parameters, options), 'tazta');
    assert.equal(await wordsOf('tazta', { ...parameters, mishearing: 0.1 }, options), 'taz ta');
    const confusion = (cost) => file(`0 0 <other> <other> 0\n0 0 z z 0\n0 0 z s ${cost}\n0`);
    assert.equal(await wordsOf('tazta', { ...parameters, confusion: confusion(3) }, options), 'taz ta');
    assert.equal(await wordsOf('tazta', { ...parameters, confusion: confusion(5) }, options), 'tazta');
  });

  it('explain a gap by votes that add up to its log-odds', async () => {
    const source = read('tona');
    const run = await runAlgorithm(cues, source, {
      train: reading,
      parameters: { vowel: 0, stress: 0, mi: 1, bias: 1 },
    });
    const { facts } = explainGap(cues, run, source.corpus, 1);
    const total = facts.reduce((sum, [, vote]) => sum + parseFloat(vote) * (vote.endsWith('for') ? 1 : -1), 0);
    assert.equal(facts.length, 5);
    assertNear(1 / (1 + Math.exp(-total)), run.confidence[1], 0.01);
  });
});
