// Draws the material that the weights are fitted on: parts of corpora, in many shapes and with any mix of evidence.
import type { Speech } from '../../src/core/algorithms/best/learning';
import { Trait, traitsOf } from '../../src/core/algorithms/best/traits';
import type { Random } from '../../src/core/base/random';
import { countBelow, type Gold, type Unit, utteranceCount } from '../../src/core/corpus/corpus';
import type { Known } from '../../src/core/corpus/known';
import type { PhoneTimes } from '../../src/core/corpus/times';
import { findVowels } from '../../src/core/corpus/vowels';
import type { WordList, WordListEntry } from '../../src/core/corpus/word-list';
import type { Sample } from './languages';
import {
  below,
  between,
  broken,
  excerpt,
  inSyllables,
  joined,
  knowing,
  oneOf,
  piecesOf,
  reversed,
  rewritten,
  streamOf,
  withNoise,
} from './variations';

export interface Lesson {
  readonly speech: Speech;
  readonly gold: Gold;
  readonly isReversed?: boolean;
}

export function speechOf({ corpus }: Sample, unit: Unit = 'phone'): Speech {
  const isVowel = unit === 'phone' ? findVowels(corpus).isVowel : new Uint8Array(corpus.symbols.length).fill(1);
  return { corpus, traits: traitsOf(corpus, isVowel, unit) };
}

/** An artificial language, as in experiments on statistical learning. */
export function drawStream(random: Random): Lesson {
  const unit = random() < 0.3 ? 'syllable' : 'phone';
  const [consonants, vowels] = [
    [...'pbtdkɡmnlrsfv'].slice(below(9, random)),
    [...'aiuoe'].slice(0, 3 + below(3, random)),
  ];
  const syllable = (): string[] => [oneOf(consonants, random), oneOf(vowels, random)];
  const [shortest, range] = [2 + below(2, random), oneOf([1, 1, 2, 3], random)];
  const words = Array.from({ length: Math.round(between(3, 16, random)) }, () =>
    Array.from({ length: shortest + below(range, random) }, syllable).flatMap((phones) =>
      unit === 'phone' ? phones : phones.join(''),
    ),
  );
  const tokens = Math.round(words.length * between(12, 80, random));
  const sample = streamOf(words, tokens, oneOf([tokens, tokens, tokens, 3 + below(12, random)], random), random);
  return { speech: speechOf(sample, unit), gold: sample.gold };
}

/** A lesson is a large part of a corpus as it is, the same with times if it has them, a small or unusual part, or a part with few breaks or none. */
export type Shape = 'usual' | 'timed' | 'odd' | 'unbroken';

const sometimes = (chance: number, most: number, random: Random): number => (random() < chance ? most * random() : 0);

/** As another transcriber might have it: some phones are merged, some are written as two, and some vary. */
function retranscribed(sample: Sample, random: Random): Sample {
  const { symbols } = sample.corpus;
  const { isVowel } = findVowels(sample.corpus);
  const [merged, doubled, varied] = [
    sometimes(0.45, 0.4, random),
    sometimes(0.15, 0.2, random),
    sometimes(0.15, 0.25, random),
  ];
  const spellings = symbols.map((symbol, id) => {
    const alike = (): string =>
      oneOf(
        symbols.filter((_, other) => isVowel[other] === isVowel[id]),
        random,
      );
    const own = random() < merged ? alike() : symbol;
    return {
      usual: random() < doubled ? [own, alike()] : [own],
      other: [alike()],
      chance: sometimes(varied, 0.4, random),
    };
  });
  return rewritten(sample, (unit) => {
    const { usual, other, chance } = spellings[unit];
    return chance > 0 && random() < chance ? other : usual;
  });
}

/** Few languages have gold, so each is disguised in ways that keep a network from learning it by heart. */
function disguised(language: Sample, random: Random): Sample {
  const bare = language.corpus.symbols.map((symbol) => [
    symbol.normalize('NFD').replace(/[\p{M}\p{Lm}]/gu, '') || symbol,
  ]);
  const sample = retranscribed(random() < 0.2 ? rewritten(language, (unit) => bare[unit]) : language, random);
  const [joins, breaks] = [sometimes(0.2, 0.5, random), sometimes(0.12, 0.12, random)];
  return broken(
    joined(sample, () => random() >= joins),
    () => random() < breaks,
  );
}

/** A lesson that is `taught` has known lines, a word list or both. */
export function drawLesson(language: Sample, shape: Shape, isTaught: boolean, random: Random): Lesson {
  const hasTimes =
    language.times !== undefined &&
    random() < { usual: 0, timed: isTaught ? 0.6 : 0.85, odd: 0.25, unbroken: 0.2 }[shape];
  const isReversed = !hasTimes && random() < 0.35;
  const whole = disguised(isReversed ? reversed(language) : language, random);
  const { starts, units } = whole.corpus;
  const isLarge = units.length > 80_000;
  const wanted =
    shape === 'unbroken'
      ? between(3000, 30_000, random)
      : shape === 'odd'
        ? between(300, 25_000, random)
        : between(isLarge ? 30_000 : 14_000, isLarge ? 140_000 : 60_000, random);
  const size = Math.min(wanted, units.length);
  const first = countBelow(starts, below(units.length - size, random));
  const end = Math.min(Math.max(countBelow(starts, starts[first] + size), first + 1), starts.length - 1);
  let sample = excerpt(whole, Math.min(first, end - 1), end);

  if (shape === 'unbroken') {
    // Known lines need some breaks.
    const breaks = !isTaught && random() < 0.7 ? 0 : between(0.03, 0.4, random);
    sample = joined(sample, () => random() < breaks);
  }
  const unit = shape === 'odd' && random() < 0.2 ? 'syllable' : 'phone';
  if (unit === 'syllable') sample = inSyllables(sample, random() < 0.5);

  const { corpus, traits } = speechOf(sample, unit);
  const hasKnown = isTaught && random() < 0.7;
  const hasList = isTaught && unit === 'phone' && (!hasKnown || random() < 0.15);
  const speech = {
    corpus,
    traits: random() < 0.1 ? traits.map((bits) => bits & Trait.Vowel) : traits,
    times: hasTimes && sample.times ? drawTimes(sample.times, random) : undefined,
    known: hasKnown ? drawKnown(sample, random) : undefined,
    wordList: hasList ? drawList(whole, random) : undefined,
  };
  return { speech, gold: sample.gold, isReversed };
}

/** From 3 to 1,500 lines, most often about 70: the first ones, or some from all over. */
function drawKnown(sample: Sample, random: Random): Known {
  const lines = utteranceCount(sample.corpus);
  const count = Math.min(Math.sqrt(between(3, 1500, random) * between(3, 1500, random)), lines >> 1);
  const isScattered = random() < 0.3;
  return knowing(sample, (line) => (isScattered ? random() < count / lines : line < count), random() < 0.5);
}

/** DoReCo's times were aligned with the words known. Users' are rougher, and may have gaps in words or be missing. */
function drawTimes(exact: PhoneTimes, random: Random): PhoneTimes {
  if (random() < 0.5) return exact;
  const times = withNoise(exact, between(0.005, 0.04, random), random);
  const [stray, missing] = [oneOf([0, 0.01], random), oneOf([0, 0, 0, 0.3], random)];
  for (let at = 0, isMissing = false; at < times.ends.length; at++) {
    if (random() < stray) times.ends[at] = Math.max(times.starts[at], times.ends[at] - 0.08);
    if (at % 200 === 0) isMissing = random() < missing;
    if (isMissing) times.starts[at] = times.ends[at] = NaN;
  }
  return times;
}

/** The words of some lines, or their morphs as a dictionary has them, or a careless mix, with or without mistakes. */
function drawList({ corpus, gold }: Sample, random: Random): WordList {
  const count = Math.min(Math.round(between(20, 1000, random)), utteranceCount(corpus));
  const first = below(utteranceCount(corpus) - count, random);
  const pieces = (ends: Uint8Array): string[][] => piecesOf(corpus, ends, first, first + count);
  const words = pieces(gold.boundaries);
  const asWord = (phones: string[]): WordListEntry => ({ phones, kind: 'word' });
  let entries = words.map(asWord);
  const style = random();
  if (gold.morphemeEnds && style < 0.35) {
    const morphs = pieces(gold.morphemeEnds);
    const labelled = words.flatMap((word): WordListEntry[] => {
      const parts: string[][] = [];
      while (parts.flat().length < word.length) parts.push(morphs.shift() as string[]);
      const stem = parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
      return parts.map((phones) => ({ phones, kind: phones === stem ? 'stem' : 'suffix' }));
    });
    const unlabelled = labelled.map(({ phones }) => asWord(phones));
    entries = style < 0.1 ? labelled : style < 0.22 ? unlabelled : [...entries, ...unlabelled];
  }
  if (random() < 0.35) {
    const mistakes = between(0.03, 0.5, random) * entries.length ** 0.9;
    for (let made = 0; made < mistakes; made++) {
      const start = below(corpus.units.length - 8, random);
      const units = corpus.units.subarray(start, start + 1 + below(7, random));
      entries.push(asWord(Array.from(units, (unit) => corpus.symbols[unit])));
    }
    if (random() < 0.15) entries = entries.slice(-Math.ceil(mistakes));
  }
  return { name: 'list', entries };
}
