import assert from 'node:assert/strict';
import fc from 'fast-check';
import { supervisionOf } from '../../../src/core/algorithms/algorithm';
import { explainGap } from '../../../src/core/algorithms/explain-gap';
import { fitModel } from '../../../src/core/algorithms/model';
import { resolveParameters } from '../../../src/core/algorithms/parameters';
import { algorithms } from '../../../src/core/algorithms/registry';
import { runAlgorithm } from '../../../src/core/algorithms/run';
import { createRandom } from '../../../src/core/base/random';
import { inThisThread } from '../../../src/core/base/task';
import { UNITS, utteranceEnds } from '../../../src/core/corpus/corpus';
import { readCorpus } from '../../../src/core/corpus/read';
import { formatCorpus } from '../../../src/core/corpus/write';
import { formatModel } from '../../../src/node/model-file';
import { parseModel } from '../../../src/node/read-model';
import { SEEDED } from '../../support/fuzz';

const FEW = { ...SEEDED, numRuns: 10 };
const QUICK = { sweeps: 4, chains: 2 };

const phone = fc.constantFrom('p', 't', 'k', 's', 'n', 't͡ʃ', 'kʰ', 'a', 'i', 'ˈu', 'aː', 'æ̃', '𝼄');
const word = fc.array(phone, { minLength: 1, maxLength: 4 });
/** Lines of words from a small lexicon, so that there is something to learn. Some lines are blank. */
const lines = fc.array(word, { minLength: 1, maxLength: 6 }).chain((lexicon) => {
  const line = fc.array(fc.constantFrom(...lexicon), { maxLength: 4 });
  return fc.array(line, { maxLength: 12 }).map((others) => [[['t', 'a'], ...lexicon], ...others]);
});
const seed = fc.nat(2 ** 32 - 1);

const tagged = (text) =>
  text.map((line) => `${line.map((phones) => `${phones.join(' ')} ;eword`).join(' ')}\n`).join('');
const withoutGold = (text) => text.map((line) => `${line.flat().join(' ')}\n`).join('');

function scrambled(text, draw) {
  const scramble = (phones) =>
    phones.map((one, at) => (at === phones.length - 1 || draw() < 0.4 ? `${one} ;eword` : one));
  return text.map((line) => `${scramble(line.flat()).join(' ')}\n`).join('');
}

/** Runs the jobs last to first, on copies, as threads might. */
const backwards = async (task, inputs, onUpdate) => {
  const copies = structuredClone(inputs).reverse();
  return (await inThisThread(task, copies, (update, index) => onUpdate?.(update, copies.length - 1 - index))).reverse();
};

function assertSound(algorithm, { corpus }, run, gaps = Infinity) {
  const { boundaries, confidence } = run;
  const ends = utteranceEnds(corpus);
  assert.equal(boundaries.length, ends.length);
  assert.equal(confidence?.length ?? ends.length, ends.length);
  const received = structuredClone(run);
  ends.forEach((isEnd, at) => {
    assert.ok(boundaries[at] === 1 || (boundaries[at] === 0 && !isEnd), `boundary ${at}`);
    if (confidence) assert.ok(confidence[at] >= isEnd && confidence[at] <= 1, `confidence ${confidence[at]} at ${at}`);
    if (run.syllables) assert.ok(boundaries[at] <= run.syllables.ends[at], `cut inside a syllable at ${at}`);
    if (isEnd || (at >= gaps && at < ends.length - gaps)) return;
    const { facts, verdict } = explainGap(algorithm, received, corpus, at);
    assert.notEqual(verdict, '');
    assert.doesNotMatch([verdict, ...facts.flat()].join('\n'), /undefined|NaN|\[object/);
  });
}

/** An outside model needs its scores. These depend on the phones alone. */
function filesFor({ id }, { corpus: { symbols, units, starts, lines } }) {
  if (id !== 'outside') return {};
  const rows = Array.from(lines, (_, line) => [...units.subarray(starts[line], starts[line + 1])]);
  const text = rows.map((row) => `${row.map((unit) => symbols[unit]).join(' ')}\t${row.slice(1).join(' ')}\n`).join('');
  return { scores: { name: 'scores.tsv', text } };
}

for (const algorithm of algorithms) {
  const parameters = Object.fromEntries(Object.entries(QUICK).filter(([name]) => name in algorithm.parameters));
  const isSupervised = supervisionOf(algorithm, resolveParameters(algorithm, parameters)) !== undefined;

  for (const unit of UNITS) {
    describe(`the contract: ${algorithm.id} on ${unit}s`, () => {
      const segment = (reading, options = {}, host?) =>
        runAlgorithm(
          algorithm,
          reading,
          { parameters: { ...parameters, ...filesFor(algorithm, reading) }, unit, ...options },
          host,
        );
      const resultOf = ({ boundaries, confidence }) => ({ boundaries, confidence });

      it('preserves the text, and explains every gap', () =>
        fc.assert(
          fc.asyncProperty(lines, async (text) => {
            const reading = readCorpus(tagged(text));
            const before = structuredClone(reading);
            const run = await segment(reading);
            assert.deepEqual(reading, before);
            const written = formatCorpus(reading.corpus, run.boundaries);
            assert.equal(written.replaceAll(' ', ''), withoutGold(text).replaceAll(' ', ''));
            assert.equal(run.supervised !== undefined, isSupervised);
            assertSound(algorithm, reading, run);
          }),
          FEW,
        ));

      it('gives the same bytes for the same seed, whoever watches and in whatever order its jobs run', () =>
        fc.assert(
          fc.asyncProperty(lines, seed, async (text, first) => {
            const reading = readCorpus(tagged(text));
            const progress = (fraction) => assert.ok(fraction >= 0 && fraction <= 1);
            const preview = (partial) => assertSound(algorithm, reading, partial, 2);
            const second = algorithm.seeded ? first : first ^ 1;
            assert.deepEqual(
              resultOf(await segment(reading, { seed: second >>> 0 }, { parallel: backwards, progress, preview })),
              resultOf(await segment(reading, { seed: first })),
            );
          }),
          FEW,
        ));

      if (!isSupervised) {
        it('gives the same result when the gold is scrambled or removed', () =>
          fc.assert(
            fc.asyncProperty(lines, seed, async (text, shuffle) => {
              const expected = resultOf(await segment(readCorpus(tagged(text))));
              for (const other of [scrambled(text, createRandom(shuffle)), withoutGold(text)]) {
                assert.deepEqual(resultOf(await segment(readCorpus(other))), expected);
              }
            }),
            FEW,
          ));
      }

      if (algorithm.learns) {
        it('learns from another corpus, and from its gold only if supervised', () =>
          fc.assert(
            fc.asyncProperty(lines, lines, async (text, lessons) => {
              const reading = readCorpus(tagged(text));
              const run = await segment(reading, { train: readCorpus(tagged(lessons)) });
              assertSound(algorithm, reading, run);
              if (isSupervised) return;
              assert.deepEqual(
                resultOf(await segment(reading, { train: readCorpus(withoutGold(lessons)) })),
                resultOf(run),
              );
            }),
            FEW,
          ));

        it('saves a model that gives the same bytes as training does, on phones that it never saw too', () =>
          fc.assert(
            fc.asyncProperty(lines, lines, seed, async (text, lessons, seed) => {
              const [reading, train] = [`${tagged(text)}ʘ ɒ ;eword t a ʘ ;eword\n`, tagged(lessons)].map((one) =>
                readCorpus(one),
              );
              const expected = await segment(reading, { train, seed });
              assert.match(expected.notes.join(' '), /training corpus lacks .* ʘ ɒ/);
              const trained = (await fitModel(algorithm, train, { parameters, unit, seed })).model;
              // A plain run has a model too, which the editor saves.
              const byTheWay = (await segment(train, { seed })).model;
              assert.equal(formatModel(byTheWay), formatModel(trained));
              const model = parseModel(formatModel(trained), 'saved');
              const run = await runAlgorithm(algorithm, reading, { model });
              assertSound(algorithm, reading, run, 3);
              // Those on the training corpus are told when a model is trained.
              const notes = expected.notes.filter((note) => !note.startsWith('In the training corpus: '));
              assert.deepEqual([resultOf(run), run.labels, run.notes], [resultOf(expected), expected.labels, notes]);
            }),
            { ...FEW, numRuns: 4 },
          ));
      }

      const draw = createRandom(1);
      const lexicon = ['ð ə', 'b ʊ k', 'd ɒ g i', 's iː', 'l ʊ k', 'æ t'];
      const long = Array.from({ length: 2500 }, () => `${lexicon[Math.floor(draw() * lexicon.length)]} ;eword`);
      const cases = {
        'one line': 'ð ə ;eword b ʊ k ;eword',
        'one phone': 'a ;eword',
        'one-phone lines': 'a ;eword\nb ;eword\n\na ;eword\n',
        'lines with no vowel': 'p s t ;eword ʃ ;eword\nm ;eword\n',
        'an utterance of over 5,000 phones': `${long.join(' ')}\nð ə ;eword b ʊ k ;eword\n`,
        'phones with awkward names': 'UB a ;eword __proto__ ;eword\n<b> a ;eword =1+1 _ ;eword UB ;eword\n',
      };
      for (const [name, text] of Object.entries(cases)) {
        it(`segments ${name}`, async () => {
          const reading = readCorpus(text, { notSeparators: '_' });
          assertSound(algorithm, reading, await segment(reading), 10);
        });
      }
    });
  }
}

describe('the registry', () => {
  it('has distinct ids and titles, and defaults that are in range', () => {
    for (const key of ['id', 'title']) assert.equal(new Set(algorithms.map((one) => one[key])).size, algorithms.length);
    for (const algorithm of algorithms) {
      const defaults = resolveParameters(algorithm);
      assert.deepEqual(resolveParameters(algorithm, defaults), defaults);
    }
  });
});
