// Ways to make one corpus with gold into the many kinds of material that users bring.
import type { Random } from '../../src/core/base/random';
import { type Corpus, utteranceCount, utteranceEnds } from '../../src/core/corpus/corpus';
import type { Known } from '../../src/core/corpus/known';
import { kindsOf } from '../../src/core/corpus/match-lines';
import { groupSyllables, onsetsFromUtterances, ontoSyllables, syllabify } from '../../src/core/corpus/syllables';
import type { PhoneTimes } from '../../src/core/corpus/times';
import { findVowels } from '../../src/core/corpus/vowels';
import type { Sample } from './languages';

export const below = (limit: number, random: Random): number => Math.floor(random() * limit);
export const oneOf = <Item>(items: readonly Item[], random: Random): Item => items[below(items.length, random)];
/** Evenly on a logarithmic scale. */
export const between = (low: number, high: number, random: Random): number => low * (high / low) ** random();
export const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

function withStarts(corpus: Corpus, starts: Int32Array): Corpus {
  return { ...corpus, starts, lines: Int32Array.from(starts.subarray(1).keys()), lineCount: starts.length - 1 };
}

/** The utterances from `first` up to `end`. */
export function excerpt({ corpus, gold, times }: Sample, first: number, end: number): Sample {
  const [from, to] = [corpus.starts[first], corpus.starts[end]];
  const starts = corpus.starts.slice(first, end + 1).map((start) => start - from);
  return {
    corpus: withStarts(
      { ...corpus, units: corpus.units.slice(from, to), stress: corpus.stress?.slice(from, to) },
      starts,
    ),
    gold: { boundaries: gold.boundaries.slice(from, to), morphemeEnds: gold.morphemeEnds?.slice(from, to) },
    times: times && { starts: times.starts.slice(from, to), ends: times.ends.slice(from, to) },
  };
}

/** Runs lines together, except where `staysApart` says of the break after one. */
export function joined(sample: Sample, staysApart: () => boolean): Sample {
  const { corpus } = sample;
  const starts = corpus.starts.filter((_, line) => line === 0 || line === utteranceCount(corpus) || staysApart());
  return { ...sample, corpus: withStarts(corpus, starts) };
}

/** Syllables as units, found within words or across them. */
export function inSyllables({ corpus, gold }: Sample, withinWords: boolean): Sample {
  const { isVowel } = findVowels(corpus);
  const ends = syllabify(
    corpus,
    isVowel,
    onsetsFromUtterances(corpus, isVowel),
    withinWords ? gold.boundaries : undefined,
  );
  return { corpus: groupSyllables(corpus, ends), gold: { boundaries: ontoSyllables(gold.boundaries, ends) } };
}

/** Moves each edge of a phone by a normal error with this deviation in seconds. Phones that touch still do. */
export function withNoise({ starts, ends }: PhoneTimes, deviation: number, random: Random): PhoneTimes {
  const noisy = { starts: starts.slice(), ends: ends.slice() };
  for (let at = 0; at < starts.length; at++) {
    noisy.starts[at] = starts[at] === ends[at - 1] ? noisy.ends[at - 1] : starts[at] + deviation * normal(random);
    noisy.ends[at] = Math.max(ends[at] + deviation * normal(random), noisy.starts[at]);
  }
  return noisy;
}

/** The chosen lines as known, and with them every line that has the same units, as `--known` has it. */
export function knowing({ corpus, gold }: Sample, isChosen: (line: number) => boolean, withMorphs: boolean): Known {
  const [kinds] = kindsOf(corpus);
  const chosen = new Set(kinds.filter((_, line) => isChosen(line)));
  const covered = Uint8Array.from(kinds, (kind) => Number(chosen.has(kind)));
  return { boundaries: gold.boundaries, covered, morphemeEnds: withMorphs ? gold.morphemeEnds : undefined };
}

/** The pieces between boundaries in some lines, as their phones. */
export function piecesOf({ symbols, units, starts }: Corpus, ends: Uint8Array, first: number, end: number): string[][] {
  const pieces: string[][] = [];
  for (let at = starts[first], start = at; at < starts[end]; at++) {
    if (ends[at]) pieces.push(Array.from(units.subarray(start, (start = at + 1)), (unit) => symbols[unit]));
  }
  return pieces;
}

/** Words in random order, never the same one twice running, in lines of so many. */
export function streamOf(
  words: readonly (readonly string[])[],
  tokens: number,
  perLine: number,
  random: Random,
): Sample {
  const symbols = [...new Set(words.flat())];
  const [units, boundaries, starts]: number[][] = [[], [], [0]];
  for (let token = 1, word = 0; token <= tokens; token++) {
    word = (word + 1 + below(words.length - 1, random)) % words.length;
    units.push(...words[word].map((symbol) => symbols.indexOf(symbol)));
    boundaries.push(...words[word].map((_, at, { length }) => Number(at === length - 1)));
    if (token % perLine === 0 || token === tokens) starts.push(units.length);
  }
  const corpus = { symbols, units: Int32Array.from(units) } as Corpus;
  return { corpus: withStarts(corpus, Int32Array.from(starts)), gold: { boundaries: Uint8Array.from(boundaries) } };
}

/** Read backwards, so that suffixes become prefixes. Times would make no sense, and are dropped. */
export function reversed({ corpus, gold }: Sample): Sample {
  const { length } = corpus.units;
  const flip = (ends: Uint8Array): Uint8Array => ends.map((_, at) => ends[length - 2 - at] ?? 1);
  const starts = corpus.starts.map((start) => length - start).reverse();
  return {
    corpus: withStarts({ ...corpus, units: corpus.units.toReversed(), stress: corpus.stress?.toReversed() }, starts),
    gold: { boundaries: flip(gold.boundaries), morphemeEnds: gold.morphemeEnds && flip(gold.morphemeEnds) },
  };
}

/** Cuts lines after some of their words. */
export function broken(sample: Sample, breaksHere: () => boolean): Sample {
  const { corpus, gold } = sample;
  const ends = utteranceEnds(corpus);
  const starts = [0];
  for (let at = 0; at < ends.length; at++) if (ends[at] || (gold.boundaries[at] && breaksHere())) starts.push(at + 1);
  return { ...sample, corpus: withStarts(corpus, Int32Array.from(starts)) };
}

/** Each unit as the symbols that `rewrite` gives for it, which share its time. There must be one at least. */
export function rewritten({ corpus, gold, times }: Sample, rewrite: (unit: number) => readonly string[]): Sample {
  const ids = new Map<string, number>();
  const [units, sources, places, shares, starts]: number[][] = [[], [], [], [], [0]];
  corpus.units.forEach((unit, at) => {
    rewrite(unit).forEach((symbol, place, { length }) => {
      if (!ids.has(symbol)) ids.set(symbol, ids.size);
      units.push(ids.get(symbol) as number);
      sources.push(at);
      places.push(place / length);
      shares.push((place + 1) / length);
    });
    if (at + 1 === corpus.starts[starts.length]) starts.push(units.length);
  });
  const { stress } = corpus;
  const endsOf = (ends: Uint8Array): Uint8Array =>
    Uint8Array.from(sources, (at, unit) => (shares[unit] === 1 ? ends[at] : 0));
  const timesAt = (parts: number[], { starts, ends }: PhoneTimes): Float64Array =>
    Float64Array.from(sources, (at, unit) => (1 - parts[unit]) * starts[at] + parts[unit] * ends[at]);
  return {
    corpus: withStarts(
      {
        ...corpus,
        symbols: [...ids.keys()],
        units: Int32Array.from(units),
        stress: stress && Uint8Array.from(sources, (at) => stress[at]),
      },
      Int32Array.from(starts),
    ),
    gold: { boundaries: endsOf(gold.boundaries), morphemeEnds: gold.morphemeEnds && endsOf(gold.morphemeEnds) },
    times: times && { starts: timesAt(places, times), ends: timesAt(shares, times) },
  };
}
