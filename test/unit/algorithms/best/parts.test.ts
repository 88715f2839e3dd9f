import assert from 'node:assert/strict';
import fc from 'fast-check';
import { speechOf } from '../../../../scripts/best/lessons';
import { knowing } from '../../../../scripts/best/variations';
import { ContextFeature, GapColumn } from '../../../../src/core/algorithms/best/features/gap-columns';
import { Overview } from '../../../../src/core/algorithms/best/features/overview';
import { SpanColumn } from '../../../../src/core/algorithms/best/features/span-features';
import { Arena } from '../../../../src/core/algorithms/best/network/arena';
import { Context } from '../../../../src/core/algorithms/best/tallies/contexts';
import { LOOKS } from '../../../../src/core/algorithms/best/tallies/neighbours';
import { Trainer } from '../../../../scripts/best/trainer';
import { linesOf, sampleOf } from '../../../../src/core/algorithms/best/intake';
import { slotOf } from '../../../../src/core/algorithms/best/lattice';
import { Learning } from '../../../../src/core/algorithms/best/learning';
import { joinLines, pickLines, Role } from '../../../../src/core/algorithms/best/lines';
import { GAP_FEATURES, SPAN_FEATURES } from '../../../../src/core/algorithms/best/network/batch';
import { Reader } from '../../../../src/core/algorithms/best/reader';
import { bestReadings } from '../../../../src/core/algorithms/best/readings';
import { stretchesOf } from '../../../../src/core/algorithms/best/stretch';
import { findRepeats, LONGEST_REPEAT } from '../../../../src/core/algorithms/best/tallies/repeats';
import { Tallies } from '../../../../src/core/algorithms/best/tallies/tallies';
import WEIGHTS from '../../../../src/core/algorithms/best/weights.json';
import { readCorpus } from '../../../../src/core/corpus/read';
import { SEEDED } from '../../../support/fuzz';
import { toyCorpus } from '../../../support/toy-corpus';

const read = (text) => readCorpus(text, { layout: 'words' });

/** Clusters and patterns recur within any line, and so the line's other gaps are evidence about each. */
const isOfOneString = (column) => {
  const context = Math.floor(column / ContextFeature.Count);
  return ![Context.Coda, Context.Onset, Context.Pattern, Context.Vowels].includes(context);
};
/** The others describe the neighbours of other occurrences, by counts that any line has a part in. */
const isDirectForGap = (column) =>
  column < GapColumn.Chances
    ? isOfOneString(column) && column % ContextFeature.Count !== ContextFeature.RareWord
    : column < GapColumn.Facings || column >= GapColumn.Sounds;
const isDirectForSpan = (column) => column < SpanColumn.Own - LOOKS || column >= SpanColumn.Own;

/** A toy corpus after one pass, with one of its longer lines in the batch. */
function prepare() {
  const reading = read(toyCorpus(1, 60));
  const reader = new Reader(WEIGHTS.taught);
  const learning = new Learning(speechOf(reading));
  learning.pass(reader);
  const stretch = learning.stretches.find(({ from, to }) => to - from >= 8 && to - from <= 11);
  const placement = (reader.batch.clear(), reader.add(learning.setting, stretch));
  reader.batch.close();
  const [network] = reader.networks;
  reader.words.solve(placement, network.run());
  const chanceOf = (end, size) => reader.words.words[slotOf(end, size)] / reader.words.cuts[end];
  return { reading, reader, network, stretch, placement, chanceOf };
}

describe("best's repeated strings", () => {
  it('are those that occur twice, each with one number', () =>
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[ab]{1,25}$/), { minLength: 1, maxLength: 6 }), (texts) => {
        const { corpus } = read(texts.join('\n'));
        const { depths, strings, occurrences } = findRepeats(linesOf(corpus), corpus.symbols.length);
        const places = new Map();
        texts.forEach((text, line) => {
          for (let at = 0; at < text.length; at++) {
            for (let length = 1; length <= Math.min(text.length - at, LONGEST_REPEAT); length++) {
              const string = text.slice(at, at + length);
              const unit = corpus.starts[line] + at;
              const number = length <= depths[unit] ? strings[LONGEST_REPEAT * unit + length - 1] : undefined;
              places.set(string, [...(places.get(string) ?? []), number]);
            }
          }
        });
        for (const numbers of places.values()) {
          assert.equal(new Set(numbers).size, 1);
          assert.equal(numbers[0] !== undefined, numbers.length > 1);
          if (numbers.length > 1) assert.equal(occurrences[numbers[0]], numbers.length);
        }
        assert.equal(new Set([...places.values()].flatMap(([number]) => number ?? [])).size, occurrences.length);
      }),
      { ...SEEDED, numRuns: 50 },
    ));

  it('say the same of a line that was learned from as of a new one', () => {
    // No phone comes twice in the last line, so it is no evidence about itself.
    const { corpus } = read('badi kumo\nkumo sale\ndi ku ba\nmo badi le\nle badi kumo\n');
    const speech = speechOf({ corpus });
    const reader = new Reader(WEIGHTS.untaught);
    const learning = new Learning(speech);
    learning.pass(reader);
    const { lines } = learning.learned;
    const guest = pickLines(lines, [4]);
    guest.roles.fill(Role.Guest);
    const [counted, fresh] = [lines, joinLines(pickLines(lines, [0, 1, 2, 3]), guest)].map((all) => {
      const tallies = new Tallies(all, speech.traits, false);
      // Totals are of the whole corpus, which one line hardly changes.
      tallies.totals = learning.setting.tallies.totals;
      reader.batch.clear();
      reader.add({ ...learning.setting, tallies }, stretchesOf(all, 4, corpus, 4)[0]);
      reader.batch.close();
      const { gapFeatures, spanFeatures, rows, spans } = reader.batch;
      return [
        ...gapFeatures.subarray(0, GAP_FEATURES * rows).filter((_, at) => isDirectForGap(at % GAP_FEATURES)),
        ...spanFeatures.subarray(0, SPAN_FEATURES * spans).filter((_, at) => isDirectForSpan(at % SPAN_FEATURES)),
      ];
    });
    assert.equal(counted.length, fresh.length);
    counted.forEach((value, at) => assert.ok(Math.abs(value - fresh[at]) < 0.01, `${at}: ${value}, ${fresh[at]}`));
  });

  it('tell a known line nothing of its own boundaries', () => {
    const featuresWith = (last) => {
      const reading = read(`badi kumo\nkumo sale\ndi ku ba\nmo badi le\n${last}\n`);
      const learning = new Learning(speechOf(reading));
      const stretch = learning.reveal(knowing(reading, () => true, false)).at(-1);
      const reader = new Reader(WEIGHTS.taught);
      const { batch } = reader;
      reader.add({ ...learning.setting, overview: new Float32Array(Overview.Count) }, stretch);
      batch.close();
      return [
        ...batch.gapFeatures.subarray(0, GAP_FEATURES * batch.rows).filter((_, at) => isOfOneString(at % GAP_FEATURES)),
        ...batch.spanFeatures.subarray(0, SPAN_FEATURES * batch.spans),
      ];
    };
    // The two have as many words, so the totals are the same.
    const [one, other] = [featuresWith('le badi kumo'), featuresWith('leba diku mo')];
    assert.equal(one.length, other.length);
    one.forEach((value, at) => assert.ok(Math.abs(value - other[at]) < 0.01, `${at}: ${value}, ${other[at]}`));
  });
});

describe("best's sample of a large corpus", () => {
  const lines = linesOf(read(toyCorpus(1, 5000)).corpus);
  const all = [...lines.roles.keys()];
  const unitsIn = (some) => some.reduce((sum, line) => sum + lines.starts[line + 1] - lines.starts[line], 0);

  it('has about the units asked for, in lines as long as the others', () => {
    const sample = sampleOf(lines, all, lines.units.length / 10);
    assert.ok(Math.abs((10 * unitsIn(sample)) / lines.units.length - 1) < 0.02);
    assert.ok(Math.abs((10 * sample.length) / all.length - 1) < 0.08, `${sample.length} lines`);
  });

  it('is the whole of a corpus that fits', () => assert.deepEqual(sampleOf(lines, all, lines.units.length), all));
});

describe("best's kernels", () => {
  it('take half the logarithm of each positive number, and give 0 for the rest', () => {
    const arena = new Arena();
    const given = [0, -1, 1, 1e-6, ...Array.from({ length: 60 }, (_, step) => 1.37 ** (step - 30))];
    const values = arena.allocate(given.length);
    values.set(given);
    arena.kernels.logarithms(values.byteOffset, 0, 1, given.length);
    given.forEach((value, at) =>
      assert.ok(Math.abs(values[at] - (value > 0 ? Math.log(value) / 2 : 0)) < 0.001, `${value}`),
    );
  });
});

describe("best's lattice", () => {
  it('gives the probabilities that listing every reading gives', () => {
    const { reader, placement, chanceOf } = prepare();
    const { length } = placement;
    const all = bestReadings(length, 2 ** (length - 1), chanceOf);
    assert.equal(new Set(all.map(({ cuts }) => cuts.join(''))).size, 2 ** (length - 1));
    for (let end = 1; end <= length; end++) {
      const sum = all.reduce((total, { cuts, probability }) => total + cuts[end - 1] * probability, 0);
      assert.ok(Math.abs(sum - reader.words.cuts[end]) < 1e-9, `gap ${end}`);
    }
    assert.deepEqual(
      bestReadings(length, 3, chanceOf),
      all.toSorted((a, b) => b.probability - a.probability).slice(0, 3),
    );
  });
});

describe("the fitting of best's networks", () => {
  it('follows the slope of the loss in every layer', () => {
    const { reader, network, placement, chanceOf } = prepare();
    const isCut = (offset) => offset % 3 === 0;
    const loss = () => {
      reader.words.solve(placement, network.run());
      let sum = 0;
      for (let end = 1, start = 0; end <= placement.length; end++) {
        if (end === placement.length || isCut(end - 1))
          [sum, start] = [sum - Math.log(chanceOf(end, end - start)), end];
      }
      return sum;
    };
    const trainer = new Trainer(network);
    reader.words.blame(placement, isCut, trainer, 1);
    trainer.propagate();
    const gradient = trainer['gradient'];
    const before = network.weights.slice();
    for (const { offset, inputs, outputs } of network.layers) {
      const slopes = gradient.slice(offset, offset + (inputs + 1) * outputs);
      const size = Math.hypot(...slopes);
      // Far enough that the rounding of scores does not show.
      const step = 0.3 / size;
      const [up, down] = [step, -step].map((move) => {
        slopes.forEach((slope, at) => (network.weights[offset + at] = before[offset + at] + (move * slope) / size));
        return loss();
      });
      network.weights.set(before);
      assert.ok(Math.abs((up - down) / 0.6 - 1) < 0.15, `the layer at ${offset}: ${up - down}`);
    }
  });
});
