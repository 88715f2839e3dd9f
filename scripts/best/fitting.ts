// The stages of one fit. A network weighs what earlier passes believe, so rough networks come first, to do the believing.
import { Reader } from '../../src/core/algorithms/best/reader';
import type { BestWeights } from '../../src/core/algorithms/best/readers';
import { createRandom, type Random } from '../../src/core/base/random';
import type { Example } from './examples';
import { type Course, gather } from './gathering';
import type { Sample } from './languages';
import type { Shape } from './lessons';
import { type Recipe, train } from './training';

const FEW: readonly Shape[] = ['usual', 'timed'];
const MANY: readonly Shape[] = ['usual', 'usual', 'usual', 'usual', 'timed', 'timed', 'odd', 'odd', 'unbroken'];
/** The units that are kept from each pass over a lesson. */
const KEPT = [1800, 3000, 4200];

const ROUGH: Recipe = { width: 16, steps: 1500, apart: [false], noise: 0.25, overviewNoise: 0.3, decay: 0.25 };
/** The first of these two is the one that begins a lexicon. */
const UNTAUGHT: Recipe = { ...ROUGH, width: 32, steps: 16_000, apart: [false, true] };
const TAUGHT: Recipe = { ...ROUGH, width: 32, steps: 16_000, apart: [false, false], noise: 0.2, decay: 0.1 };

/** The languages are dealt into so many groups, and a group's beliefs come from a network that has seen only the others. */
const GROUPS = 3;

/** So the mistakes in the beliefs are those that a new language would bring, and the networks learn how far to trust them. */
function strangersTo(examples: readonly Example[], steps: number, random: Random): Course['readerOf'] {
  const groupOf = (language: number): number => (language + GROUPS) % GROUPS;
  const readers = Array.from({ length: GROUPS }, (_, group) => {
    const others = examples.filter(({ origin: { language } }) => language < 0 || groupOf(language) !== group);
    return new Reader(train(others, { ...ROUGH, steps }, random));
  });
  return (language) => readers[groupOf(language)];
}

export function fitWeights(languages: readonly Sample[]): BestWeights {
  const random = createRandom(1);
  const course = (
    isTaught: boolean,
    shapes: readonly Shape[],
    passes: number,
    readerOf: Course['readerOf'],
  ): Example[] =>
    gather(
      languages,
      { isTaught, shapes, streams: isTaught ? 0 : 5 * shapes.length, kept: KEPT.slice(0, passes), readerOf },
      random,
    );

  const blank = new Reader({ width: ROUGH.width, networks: [[]] });
  const first = [...course(false, [...FEW, 'unbroken'], 1, () => blank), ...course(true, ['timed'], 1, () => blank)];
  const afterFirst = strangersTo(first, ROUGH.steps, random);
  const second = [...first, ...course(false, [...FEW, 'unbroken'], 2, afterFirst), ...course(true, FEW, 2, afterFirst)];
  const afterSecond = strangersTo(second, 2 * ROUGH.steps, random);
  const third = [...second, ...course(false, MANY, 3, afterSecond), ...course(true, [...FEW, 'odd'], 3, afterSecond)];

  const untaught = train(third, UNTAUGHT, random);

  // With evidence the beliefs are far better than those, so the taught networks learn from a taught one's.
  const withEvidence = third.filter(({ origin }) => origin.isTaught);
  const pupil = new Reader(train(withEvidence, { ...TAUGHT, steps: 5000, apart: [false] }, random));
  const fourth = course(true, MANY, 3, () => pupil);
  return { untaught, taught: train(fourth, TAUGHT, random) };
}
