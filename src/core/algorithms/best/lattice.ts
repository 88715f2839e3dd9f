import type { Batch } from './network/batch';
import { LEVEL_SCORES, type Scores, SpanOutput } from './network/network';
import { LONGEST_STRETCH } from './stretch';

/** No word is found that is longer. */
export const LONGEST_WORD = 32;
/** Scores are held within this, so that a word's worth of them cannot overflow. */
const MOST_SCORE = 12;

export const enum Level {
  Words,
  Morphs,
}

/**
 * Of a gap's scores, the first is for any word that ends there. The others are added for a word of some length, or
 * with some number of vowels. 0 in these tables means that none is.
 */
const BY_LENGTH = Uint8Array.from({ length: LONGEST_WORD + 1 }, (_, size) => [0, 1, 2, 3, 3, 0, 0, 0][size] ?? 4);
const BY_VOWELS = Uint8Array.from({ length: LONGEST_WORD + 1 }, (_, vowels) => [5, 6, 0][vowels] ?? 7);

/** Scores are rounded to steps of one over this, since looking a power up is several times as quick as working it out. */
const STEPS = 128;
const POWERS = Float64Array.from({ length: 2 * MOST_SCORE * STEPS + 1 }, (_, step) =>
  Math.exp(step / STEPS - MOST_SCORE),
);

const oddsOf = (score: number): number =>
  POWERS[score <= -MOST_SCORE ? 0 : score >= MOST_SCORE ? POWERS.length - 1 : ((score + MOST_SCORE) * STEPS + 0.5) | 0];

/** Where a word that ends after `end` units of the stretch is in `Lattice.words`. */
export const slotOf = (end: number, length: number): number => (end - 1) * LONGEST_WORD + length - 1;

/** Where a stretch is in a batch. */
export interface Placement {
  readonly row: number;
  readonly length: number;
  readonly firstSpan: number;
  readonly endSpan: number;
}

/** The derivative of a loss by each of the `Scores`. */
export interface Errors {
  readonly gapErrors: Float32Array;
  readonly spanErrors: Float32Array;
}

/** All the ways to cut one stretch into words (or morphs), where a way's weight is the product of its words' weights. */
export class Lattice {
  /** By `slotOf`: the probability that a stretch is a word. */
  readonly words = new Float64Array(LONGEST_STRETCH * LONGEST_WORD);
  /** The probability of a boundary after each number of units. */
  readonly cuts = new Float64Array(LONGEST_STRETCH + 1);
  length = 0;
  /** The total weight before each unit, over that after it. Ratios stay in range where totals would not. */
  private readonly shrinkage = new Float64Array(LONGEST_STRETCH + 1);
  private readonly odds = new Float64Array(LEVEL_SCORES);

  constructor(
    private readonly batch: Batch,
    private readonly level: Level,
  ) {}

  solve(placement: Placement, scores: Scores): void {
    this.weigh(placement, scores);
    const { words, cuts, shrinkage } = this;
    const length = (this.length = placement.length);
    for (let end = 1; end <= length; end++) {
      let total = 0;
      const longest = Math.min(end, LONGEST_WORD);
      for (let size = 1, slot = slotOf(end, 1), before = 1; size <= longest; size++, slot++) {
        total += words[slot] *= before;
        before *= shrinkage[end - size];
      }
      shrinkage[end] = 1 / total;
      cuts[end] = 0;
    }
    cuts[0] = 0;
    cuts[length] = 1;
    for (let end = length; end > 0; end--) {
      const share = cuts[end] * shrinkage[end];
      const longest = Math.min(end, LONGEST_WORD);
      for (let size = 1, slot = slotOf(end, 1); size <= longest; size++, slot++) {
        cuts[end - size] += words[slot] *= share;
      }
    }
  }

  /** With a cut at each gap where one is likelier than none: how many words that end in a range are expected to be right. */
  expectedRight(from: number, to: number): number {
    let right = 0;
    for (let end = 1, start = 0; end <= to; end++) {
      if (this.cuts[end] <= 0.5) continue;
      if (end > from && end - start <= LONGEST_WORD) right += this.words[slotOf(end, end - start)];
      start = end;
    }
    return right;
  }

  /**
   * Writes the gradient of the negative log probability of the true words, which end where `isCut` says.
   * It spoils `words`. A stretch with a word that is too long teaches nothing.
   */
  blame(
    placement: Placement,
    isCut: (offset: number) => boolean,
    { gapErrors, spanErrors }: Errors,
    weight: number,
  ): void {
    const { words, level } = this;
    const { isVowel, spanEnds, spanLengths } = this.batch;
    const { row, length, firstSpan, endSpan } = placement;
    for (let end = 1, start = 0; end <= length; end++) {
      if (end < length && !isCut(end - 1)) continue;
      if (end - start > LONGEST_WORD) return;
      words[slotOf(end, end - start)]--;
      start = end;
    }
    for (let end = 1; end <= length; end++) {
      const errors = this.odds;
      for (let score = 1; score < LEVEL_SCORES; score++) errors[score] = 0;
      const longest = Math.min(end, LONGEST_WORD);
      let total = 0;
      for (let size = 1, slot = slotOf(end, 1), vowels = 0; size <= longest; size++, slot++) {
        vowels += isVowel[row + end - size];
        total += words[slot];
        errors[BY_LENGTH[size]] += words[slot];
        errors[BY_VOWELS[vowels]] += words[slot];
      }
      errors[0] = total;
      const first = (2 * (row + end - 1) + level) * LEVEL_SCORES;
      for (let score = 0; score < LEVEL_SCORES; score++) gapErrors[first + score] = weight * noticeable(errors[score]);
    }
    for (let span = firstSpan; span < endSpan; span++) {
      const error = noticeable(words[slotOf(spanEnds[span] + 1 - row, spanLengths[span])]);
      spanErrors[span * SpanOutput.Count + SpanOutput.Scores + level] = weight * error;
    }
  }

  private weigh({ row, length, firstSpan, endSpan }: Placement, { gaps, spans, scale }: Scores): void {
    const { words, odds, level } = this;
    const { isVowel, spanEnds, spanLengths } = this.batch;
    odds[0] = 1;
    for (let end = 1; end <= length; end++) {
      const first = (2 * (row + end - 1) + level) * LEVEL_SCORES;
      const cut = oddsOf(scale * gaps[first]);
      for (let score = 1; score < LEVEL_SCORES; score++) odds[score] = oddsOf(scale * gaps[first + score]);
      const longest = Math.min(end, LONGEST_WORD);
      for (let size = 1, slot = slotOf(end, 1), vowels = 0; size <= longest; size++, slot++) {
        vowels += isVowel[row + end - size];
        words[slot] = cut * odds[BY_LENGTH[size]] * odds[BY_VOWELS[vowels]];
      }
    }
    for (let span = firstSpan; span < endSpan; span++) {
      const score = scale * spans[span * SpanOutput.Count + SpanOutput.Scores + level];
      words[slotOf(spanEnds[span] + 1 - row, spanLengths[span])] *= oddsOf(score);
    }
  }
}

/** Smaller errors teach nothing, and could become subnormal numbers, which are slow. */
const noticeable = (error: number): number => (Math.abs(error) > 1e-9 ? error : 0);
