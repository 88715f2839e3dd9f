import assert from 'node:assert/strict';
import gammaln from '@stdlib/math-base-special-gammaln';
import { Annealer } from '../../../src/core/algorithms/bigram/annealer';
import { bigram } from '../../../src/core/algorithms/bigram/bigram';
import { BigramLattice } from '../../../src/core/algorithms/bigram/lattice';
import { temperaturesOf } from '../../../src/core/algorithms/bigram/parameters';
import { BigramSampler } from '../../../src/core/algorithms/bigram/sampler';
import { resolveParameters } from '../../../src/core/algorithms/parameters';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { chainRandom } from '../../../src/core/algorithms/sampling/draws';
import { inThisThread } from '../../../src/core/base/task';
import { readCorpus } from '../../../src/core/corpus/read';
import { formatCorpus } from '../../../src/core/corpus/write';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const corpusOf = (lines) => readCorpus(lines.join('\n'), { layout: 'unspaced' }).corpus;
const level = (discount, concentration) => ({ discount, concentration });
const PLAIN = { stepSize: 0, window: 100, searchSweeps: 0 };

/** Every way to cut a line into words. */
const cuttings = (line) =>
  line === ''
    ? [[]]
    : [...line].flatMap((_, at) => cuttings(line.slice(at + 1)).map((rest) => [line.slice(0, at + 1), ...rest]));
const keyOf = (words) => words.map((word) => '1'.padStart(word.length, '0')).join('');

/** Sums over the ways to seat a word in a restaurant. `onNew` goes on from a new table, and `then` from an old one. */
function seatings(tables, word, { discount, concentration }, then, onNew) {
  const share = 1 / (sum(tables.map(({ size }) => size)) + concentration);
  let total = 0;
  for (const table of tables.filter((one) => one.word === word)) {
    total += (table.size++ - discount) * share * then();
    table.size--;
  }
  const opening = (concentration + discount * tables.length) * share;
  tables.push({ word, size: 1 });
  total += opening * onNew();
  tables.pop();
  return total;
}

/** The probability of some words, over all their seatings, with the units' probabilities integrated out. */
function probabilityOf(words, letters, { shared, following }) {
  const [after, spelled] = [{}, []];
  const spell = () => {
    const text = spelled.map(({ word }) => `${word}#`).join('');
    const counts = [...letters, '#'].map((letter) => text.split(letter).length - 1);
    return Math.exp(sum(counts.map((count) => gammaln(count + 1))) - gammaln(text.length + counts.length));
  };
  const from = (at) => {
    if (at === words.length) return spell();
    const next = () => from(at + 1);
    const askShared = () => seatings(spelled, words[at], shared, next, next);
    return following
      ? seatings((after[words[at - 1] ?? ''] ??= []), words[at], following, next, askShared)
      : askShared();
  };
  return from(0);
}

/** The total variation between drawn frequencies and exact weights. */
function distance(weights, draws, draw) {
  const counts = new Map();
  for (let done = 0; done < draws; done++) {
    const key = draw().join('');
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const total = sum([...weights.values()]);
  return sum([...weights].map(([key, weight]) => Math.abs(weight / total - (counts.get(key) ?? 0) / draws))) / 2;
}

describe('the bigram sampler', () => {
  const cases = {
    'Dirichlet processes': [['abab', 'ab'], { shared: level(0, 2), following: level(0, 0.7) }],
    'Pitman-Yor processes': [['aab', 'ab', 'b'], { shared: level(0.6, 0.5), following: level(0.4, 3) }],
    'one repetitive utterance, where the proposal is furthest off': [
      ['aaaaa'],
      { shared: level(0, 1), following: level(0.2, 1) },
    ],
    'a long line in windows': [['abaab', 'ab'], { shared: level(0.2, 2), following: level(0.1, 1.5), window: 2 }],
    'the unigram model': [['abab', 'ab'], { shared: level(0.3, 1.5) }],
  };
  for (const [name, [lines, levels]] of Object.entries(cases)) {
    it(`matches the exact posterior for ${name}`, () => {
      const corpus = corpusOf(lines);
      const all = lines.reduce(
        (heads, line) => heads.flatMap((head) => cuttings(line).map((words) => [...head, ...words, ''])),
        [[]],
      );
      const exact = new Map(
        all.map((words) => [keyOf(words.filter(Boolean)), probabilityOf(words, corpus.symbols, levels)]),
      );
      const sampler = new BigramSampler(corpus, { ...PLAIN, ...levels, initialCuts: 0.5 }, chainRandom(1, 0));
      const apart = distance(exact, 40_000, () => {
        sampler.sweep(1);
        return sampler.boundaries;
      });
      // A lone utterance mixes slowly. Without the Hastings step it is 0.38 away, and the others 0.03 or more.
      assert.ok(apart < (lines.length > 1 ? 0.02 : 0.05), `${apart} from the posterior`);
    });
  }

  for (const power of [1, 0.4]) {
    it(`proposes words by their probability to the power ${power}`, () => {
      const corpus = corpusOf(['abcab', 'ab', 'cab', 'abc', 'ab', 'bca']);
      const random = chainRandom(2, 0);
      const settings = { shared: level(0.2, 20), following: level(0.3, 2), ...PLAIN, initialCuts: 0.3 };
      const { franchise } = new BigramSampler(corpus, settings, random);
      const lattice = Object.assign(new BigramLattice(franchise, 6), { annealer: new Annealer(power) });
      const idsOf = (word) => Int32Array.from(word, (letter) => corpus.symbols.indexOf(letter));
      const line = 'abccab';
      lattice.fill(idsOf(line), 0, line.length);
      const drawn = Array.from({ length: 40_000 }, () => lattice.draw(random, new Uint8Array(line.length)));
      const weigh = (words) => {
        const ids = ['', ...words, ''].map((word) => franchise.wordOf(idsOf(word), 0, word.length));
        return Math.exp(power * sum(ids.slice(1).map((id, at) => Math.log(franchise.chance(ids[at], id)))));
      };
      const apart = distance(new Map(cuttings(line).map((words) => [keyOf(words), weigh(words)])), drawn.length, () =>
        drawn.pop(),
      );
      assert.ok(apart < 0.02, `${apart} from the model`);
    });
  }

  it('anneals a weight of any size to seven digits', () => {
    const [annealer, random] = [new Annealer(0.37), chainRandom(1, 0)];
    for (let tried = 0; tried < 1000; tried++) {
      const weight = 10 ** (500 * random() - 300);
      assert.ok(Math.abs(annealer.raise(weight) / weight ** 0.37 - 1) < 1e-7, String(weight));
    }
    assert.equal(annealer.raise(0), 0);
  });

  it('resamples the concentrations of restaurants that exist already (D39)', () => {
    const settings = { ...PLAIN, shared: level(0, 1), following: level(0.5, 1), stepSize: 0.3, initialCuts: 0 };
    const sampler = new BigramSampler(corpusOf(['ab', 'ba', 'ab']), settings, chainRandom(1, 0));
    const { shared, following } = sampler.franchise;
    sampler.sweep(1);
    assert.ok(shared.hyperparameters.concentration !== 1 && shared.hyperparameters.discount === 0);
    assert.ok(following.hyperparameters.concentration !== 1 && following.hyperparameters.discount !== 0.5);
    assert.equal(following.share(0), 1 / (3 + following.hyperparameters.concentration));
  });
});

describe('bigram', () => {
  const random = chainRandom(3, 0);
  const lexicon = ['tupi', 'golab', 'bidaku', 'pado', 'mes', 'rin', 'zufe', 'helo', 'kwa', 'nusik'];
  const say = (count) => Array.from({ length: count }, () => lexicon[Math.floor(random() * lexicon.length)]).join(' ');
  const lessons = Array.from({ length: 300 }, (_, line) => say(1 + (line % 4))).join('\n');
  const parameters = { chains: 3, sweeps: 10, 'word-concentration': 20 };

  it('finds the words of a small language, with previews, progress and a trace for each chain', async () => {
    const reading = readCorpus(lessons);
    const seen = { previews: 0, progress: 0 };
    const host = { parallel: inThisThread, preview: () => seen.previews++, progress: (done) => (seen.progress = done) };
    const run = await runAlgorithm(bigram, reading, { parameters }, host);
    assert.equal(formatCorpus(reading.corpus, run.boundaries), `${lessons}\n`);
    assert.deepEqual([seen.previews > 0, seen.progress, run.traces.length], [true, 1, 3]);
    assert.ok(run.traces.every(({ points }) => points.at(-1)[1] > points[0][1]));
  });

  it('finds them in an utterance of 5,000 phones, after training', async () => {
    const line = say(1200);
    const reading = readCorpus(line);
    const run = await runAlgorithm(bigram, reading, { parameters, train: readCorpus(lessons) });
    assert.equal(formatCorpus(reading.corpus, run.boundaries), `${line}\n`);
  });

  it('anneals in nine steps, or along a sigmoid', () => {
    const schedule = (more) => [...temperaturesOf(resolveParameters(bigram, { 'start-temperature': 10, ...more }))];
    const steps = schedule({ sweeps: 10, 'anneal-share': 0.9, 'anneal-slope': 0 });
    assert.equal(
      steps.map((temperature) => (1 / temperature).toFixed(2)).join(),
      '0.10,0.20,0.30,0.40,0.50,0.60,0.70,0.80,0.90,1.00',
    );
    const sigmoid = schedule({ sweeps: 3, 'anneal-share': 2 / 3, 'anneal-slope': 10, 'anneal-midpoint': 0.5 });
    assert.equal(sigmoid.map((temperature) => temperature.toFixed(2)).join(), '10.00,5.50,1.00');
  });
});
