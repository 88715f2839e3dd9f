import assert from 'node:assert/strict';
import { z } from 'zod';
import { ag } from '../../../src/core/algorithms/adaptor-grammar/ag';
import { compile } from '../../../src/core/algorithms/adaptor-grammar/automaton';
import { GrammarChain } from '../../../src/core/algorithms/adaptor-grammar/chain';
import { Chart } from '../../../src/core/algorithms/adaptor-grammar/chart';
import { restoreCounts } from '../../../src/core/algorithms/adaptor-grammar/counts';
import { GRAMMAR_NAMES } from '../../../src/core/algorithms/adaptor-grammar/grammars';
import { excerptOf } from '../../../src/core/algorithms/adaptor-grammar/parameters';
import { setUp, withDefaults } from '../../../src/core/algorithms/adaptor-grammar/setup';
import { bigram } from '../../../src/core/algorithms/bigram/bigram';
import { inUnits } from '../../../src/core/algorithms/inventory';
import { fitModel } from '../../../src/core/algorithms/model';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { logOf, times } from '../../../src/core/algorithms/sampling/chance';
import { chainRandom } from '../../../src/core/algorithms/sampling/draws';
import { dealExcerpts } from '../../../src/core/algorithms/sampling/excerpts';
import { logSeating, resampleHyperparameters } from '../../../src/core/algorithms/sampling/pitman-yor';
import { fScore } from '../../../src/core/base/tally';
import { inThisThread } from '../../../src/core/base/task';
import { compare } from '../../../src/core/corpus/comparison';
import { readCorpus } from '../../../src/core/corpus/read';
import { findVowels } from '../../../src/core/corpus/vowels';
import { tallyTokens } from '../../../src/core/evaluation/scores';
import { streamOfWords } from '../../support/stream';
import { toyCorpus } from '../../support/toy-corpus';

const wordsOf = (text) => readCorpus(text, { layout: 'words' });
const tokenF = ({ corpus, gold }, run) => fScore(tallyTokens(compare(corpus, gold, run)));
const isNear = (found, expected, share = 1e-9) => Math.abs(found - expected) <= share * Math.abs(expected);

for (const algorithm of [ag, bigram]) {
  describe(`${algorithm.id} on unbroken speech`, () => {
    const parameters = { chains: 2 };
    const stream = wordsOf(streamOfWords(1));

    for (const unit of ['phone', 'syllable']) {
      it(`finds five words in a stream of 240, by ${unit}s`, async () => {
        const found = tokenF(stream, await runAlgorithm(algorithm, stream, { unit }));
        assert.ok(found >= 0.9, `token F ${found}`);
      });
    }

    it('keeps the words of a line that repeats one syllable short', async () => {
      const run = await runAlgorithm(algorithm, wordsOf('ba'.repeat(1000)), { parameters: { chains: 1, sweeps: 6 } });
      assert.doesNotMatch(run.boundaries.join(''), /0{200}/);
    });

    it('segments another stream with its model, even around a phone that it never saw', async () => {
      const reading = wordsOf(`${streamOfWords(2)} ʘ ${streamOfWords(3)}`);
      const found = tokenF(reading, await runAlgorithm(algorithm, reading, { parameters, train: stream }));
      assert.ok(found > 0.98, `token F ${found}`);
    });

    it('gives a word its share of the stream, and a part-word far less, whatever the other items', async () => {
      const { model } = await fitModel(algorithm, stream, { parameters });
      const score = (text) => {
        const { corpus, vowels } = inUnits(wordsOf(text), model.request, undefined, model.inventory);
        return algorithm.itemScore.score({
          corpus,
          vowels,
          learned: model.learned,
          parameters: model.request.parameters,
        });
      };
      const [word, part] = score('tupiro\npirogo');
      // The bigram model keeps most of its probability for new words.
      assert.ok(
        word > (algorithm === ag ? 0.15 : 0.001) && word < 0.25 && part > 0 && part < word / 1000,
        `${word} ${part}`,
      );
      const [again, , strange] = score('tupiro\nba\nʘaŋ');
      assert.ok(isNear(again, word, 0.02) && strange > 0, `${again} ${strange}`);
    });
  });
}

for (const algorithm of [ag, bigram]) {
  describe(`${algorithm.id} on a corpus larger than its excerpt`, () => {
    const reading = readCorpus(toyCorpus(1, 400));
    const parameters = { chains: 2, sweeps: 20, excerpt: reading.corpus.units.length >> 2 };

    it('segments every line as its saved model does, says so, and counts its progress once', async () => {
      const shares = [];
      const host = { parallel: inThisThread, progress: (share) => shares.push(share) };
      const run = await runAlgorithm(algorithm, reading, { parameters }, host);
      const { model } = await fitModel(algorithm, reading, { parameters });
      assert.deepEqual(run.confidence, (await runAlgorithm(algorithm, reading, { model })).confidence);
      assert.ok(tokenF(reading, run) > 0.35, `token F ${tokenF(reading, run)}`);
      assert.match(run.notes.join(), /excerpt=all/);
      assert.equal(run.traces.length, 2);
      assert.deepEqual([shares, shares.at(-1)], [shares.toSorted((first, second) => first - second), 1]);
    });

    it('samples a corpus that fits as excerpt=all does', async () => {
      const [fitting, all] = await Promise.all(
        [reading.corpus.units.length, 'all'].map((excerpt) =>
          runAlgorithm(algorithm, reading, { parameters: { chains: 1, sweeps: 3, excerpt } }),
        ),
      );
      assert.deepEqual([fitting.confidence, fitting.notes], [all.confidence, all.notes]);
    });
  });
}

describe('excerpts', () => {
  const { corpus, gold } = readCorpus(toyCorpus(1, 100));
  const known = { boundaries: gold.boundaries, covered: Uint8Array.from(corpus.lines, (line) => Number(line < 5)) };

  it('share no line but the known ones, which keep their words', () => {
    const excerpts = dealExcerpts({ corpus, known }, 100, 3, 1);
    const lines = excerpts.flatMap((excerpt) => [...excerpt.corpus.lines.subarray(5)]);
    assert.equal(new Set(lines).size, lines.length);
    const end = corpus.starts[5];
    for (const excerpt of excerpts) {
      assert.ok(excerpt.corpus.units.length >= end + 100 && excerpt.corpus.units.length < end + 150);
      assert.deepEqual(excerpt.known.boundaries.subarray(0, end), gold.boundaries.subarray(0, end));
      assert.equal(excerpt.known.covered.lastIndexOf(1), 4);
    }
  });

  it('are the default only for the generated unigram grammar', () => {
    const given = [{}, { grammar: 'colloc' }, { 'grammar-file': { name: 'mine.lt', text: '' } }];
    assert.deepEqual(given.map(withDefaults).map(excerptOf), [500_000, 'all', 'all']);
  });

  it('never have a line twice', () => {
    for (const excerpt of dealExcerpts({ corpus }, 2 * corpus.units.length, 2, 1))
      assert.deepEqual(excerpt.corpus.lines, corpus.lines);
  });
});

describe("a sampler's schema", () => {
  const damages = [
    [ag, 'a table inside itself', ({ chains: [{ bodies }] }) => (bodies[0] = ~0)],
    [ag, 'a rule that is not there', ({ chains: [{ bodies }] }) => (bodies[0] = 1e6)],
    [ag, 'a body past the end', ({ chains: [{ bodyEnds }] }) => bodyEnds.fill(2 ** 30, -1)],
    [ag, 'a child that is no category', ({ grammar }) => (grammar.rules[0].children = [99])],
    [ag, 'a category that derives only itself', ({ grammar }) => (grammar.rules[0].children = [0])],
    [bigram, 'a word that is its own stem', ({ chains: [{ stems }] }) => (stems[0] = 1)],
    [bigram, 'a pair with no such word', ({ chains: [{ bigrams }] }) => (bigrams.seconds[0] = 1e6)],
    [bigram, 'more tables than customers', ({ chains: [{ words }] }) => (words.tables[0] = 1e6)],
  ];
  for (const [algorithm, name, damage] of damages) {
    it(`refuses ${name}`, async () => {
      const reading = readCorpus(toyCorpus(1, 20));
      const { learned } = (await fitModel(algorithm, reading, { parameters: { chains: 1, sweeps: 2 } })).model;
      const accepts = () => algorithm.schema(z, reading.corpus.symbols.length).safeParse(learned).success;
      assert.ok(accepts());
      damage(learned);
      assert.ok(!accepts());
    });
  }
});

for (const grammar of GRAMMAR_NAMES) {
  describe(`a chain of ${grammar}`, () => {
    const { corpus } = readCorpus(toyCorpus(1, 60));
    const setup = setUp({ corpus, vowels: () => findVowels(corpus).isVowel }, withDefaults({ grammar }));
    const spans = Array.from(corpus.lines, (_, line) => [corpus.starts[line], corpus.starts[line + 1]]);
    let chain;
    before(() => {
      chain = new GrammarChain({ ...setup, corpus, seed: 1, chain: 0 });
      for (let sweep = 0; sweep < 5; sweep++) chain.sweep(1);
    });

    it('gives each line the same probability after its counts are saved and restored', () => {
      const restored = restoreCounts(setup.form, structuredClone(chain.save()), corpus.units, true, chainRandom(1, 0));
      for (const span of spans) {
        const chance = chain.sampler.chanceOfText(0, ...span);
        assert.ok(chance > 0 && isNear(restored.chanceOfText(0, ...span), chance));
      }
    });

    it('fills the same chart unrolled as by loops', () => {
      const automaton = compile(setup.form, 0);
      assert.ok(automaton.unrolled);
      for (const [start, end] of spans) {
        const [quick, plain] = [automaton, { ...automaton, unrolled: undefined }].map((one) => {
          const chart = new Chart(chain.sampler.seating);
          chart.fill(one, start, end - start);
          return chart.cells;
        });
        assert.ok(plain.every((cell, at) => isNear(quick[at], cell)));
      }
    });
  });
}

describe('what the samplers share', () => {
  it('multiplies chances without underflow', () => {
    const tiny = Array.from({ length: 1000 }, () => 1e-5).reduce(times);
    assert.ok(isNear(logOf(times(tiny, tiny)), 2000 * Math.log(1e-5)));
    assert.deepEqual([times(0.5, 0.25), logOf(times(tiny, 0))], [0.125, -Infinity]);
  });

  it('draws hyperparameters whose means are those of their posterior', () => {
    const summary = {
      sizes: new Map([
        [2, 3],
        [9, 1],
      ]),
      tables: new Map([[4, 2]]),
      customers: new Map([
        [6, 1],
        [13, 1],
      ]),
    };
    const concentration = { shape: 2, scale: 1.5, minimum: 1e-9, maximum: 8 };
    const priors = { discount: { alpha: 2, beta: 3 }, concentration, turns: 1, step: 4 };
    const exact = { total: 0, discount: 0, concentration: 0 };
    for (let discount = 0.005; discount < 1; discount += 0.01) {
      for (let concentration = 0.02; concentration < 8; concentration += 0.04) {
        const prior = discount * (1 - discount) ** 2 * concentration * Math.exp(-concentration / 1.5);
        const weight = prior * Math.exp(logSeating(summary, { discount, concentration }));
        exact.total += weight;
        exact.discount += weight * discount;
        exact.concentration += weight * concentration;
      }
    }
    const random = chainRandom(1, 0);
    let present = { discount: 0.5, concentration: 1 };
    const draws = Array.from(
      { length: 10_000 },
      () => (present = resampleHyperparameters(summary, present, priors, random)),
    );
    for (const name of ['discount', 'concentration']) {
      const mean = draws.reduce((sum, drawn) => sum + drawn[name], 0) / draws.length;
      assert.ok(isNear(mean, exact[name] / exact.total, 0.04), `${name} ${mean}`);
    }
  });
});
