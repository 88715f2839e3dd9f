// A stretch of speech with its features and its gold, kept so that networks can learn from it many times.
import { ContextFeature, GapColumn } from '../../src/core/algorithms/best/features/gap-columns';
import { Overview } from '../../src/core/algorithms/best/features/overview';
import { SpanColumn } from '../../src/core/algorithms/best/features/span-features';
import type { Placement } from '../../src/core/algorithms/best/lattice';
import { type Batch, GAP_FEATURES, SPAN_FEATURES } from '../../src/core/algorithms/best/network/batch';
import type { Random } from '../../src/core/base/random';
import { below, normal } from './variations';

/** What the examples of one lesson share. */
export interface Origin {
  /** Its place among the languages, or -1 for an artificial stream. */
  readonly language: number;
  readonly isReversed: boolean;
  readonly isTaught: boolean;
  readonly hasMorphs: boolean;
}

export interface Example {
  readonly origin: Origin;
  /** A line that is said often counts for more. */
  readonly weight: number;
  readonly length: number;
  readonly spans: number;
  /** The bits of `Fact` for each unit, the end and the length of each span, and then the features of gaps and spans. */
  readonly bytes: Int8Array;
}

export const enum Fact {
  IsVowel = 1,
  EndsWord = 2,
  EndsMorph = 4,
}

/** Features are kept in steps of one over this, so that millions of gaps fit in memory. */
const STEPS = 24;

/** The one stretch in a batch, as bytes. */
export function pack(batch: Batch, { row, length }: Placement, factsOf: (offset: number) => number): Int8Array {
  const { spans } = batch;
  const bytes = new Int8Array(length * (1 + GAP_FEATURES) + spans * (2 + SPAN_FEATURES));
  let next = 0;
  for (let offset = 0; offset < length; offset++) bytes[next++] = batch.isVowel[row + offset] | factsOf(offset);
  for (let span = 0; span < spans; span++) {
    bytes[next++] = batch.spanEnds[span] - row;
    bytes[next++] = batch.spanLengths[span];
  }
  for (const features of [
    batch.gapFeatures.subarray(row * GAP_FEATURES, (row + length) * GAP_FEATURES),
    batch.spanFeatures.subarray(0, spans * SPAN_FEATURES),
  ]) {
    for (let at = 0; at < features.length; at++)
      bytes[next++] = ((Math.min(Math.max(STEPS * features[at], -127), 127) + 128.5) | 0) - 128;
  }
  return bytes;
}

const NOISE_SIZE = 1 << 18;
/** What the user gave is exact, so those features get no noise. */
const isCountedForGap = (column: number): boolean =>
  column < GapColumn.Timing &&
  (column >= GapColumn.Chances || column % ContextFeature.Count < ContextFeature.KnownWord);
const isCountedForSpan = (column: number): boolean =>
  (column >= SpanColumn.Counted && column < SpanColumn.Known) ||
  (column >= SpanColumn.Neighbours && column < SpanColumn.Own);
const GAP_NOISE = Float32Array.from({ length: GAP_FEATURES }, (_, column) => Number(isCountedForGap(column)));
const SPAN_NOISE = Float32Array.from({ length: SPAN_FEATURES }, (_, column) => Number(isCountedForSpan(column)));

/** Puts examples into a batch with noise added, which keeps a network from telling the languages apart by their counts. */
export class Unpacker {
  private readonly noise: Float32Array;
  private readonly overviewNoise = new Float32Array(Overview.Count);

  constructor(
    private readonly batch: Batch,
    private readonly random: Random,
  ) {
    this.noise = Float32Array.from({ length: 2 * NOISE_SIZE }, () => normal(random));
  }

  add({ bytes, length, spans }: Example, deviation: number, overviewDeviation: number): Placement {
    const { batch, overviewNoise } = this;
    const row = batch.open(length);
    const firstSpan = batch.spans;
    let next = 0;
    for (; next < length; next++) batch.isVowel[row + next] = bytes[next] & Fact.IsVowel;
    for (let span = 0; span < spans; span++) batch.addSpan(row + (bytes[next++] & 255), bytes[next++]);
    // A zero means that something is absent.
    for (let feature = Overview.IsFirstPass + 1; feature < Overview.Count; feature++)
      overviewNoise[feature] = bytes[next + GapColumn.Overview + feature] && overviewDeviation * normal(this.random);

    const fill = (
      out: Float32Array,
      first: number,
      rows: number,
      mask: Float32Array,
      column: number,
      count: number,
    ): void => {
      const { noise } = this;
      const width = mask.length;
      let [from, draw] = [next, below(NOISE_SIZE, this.random)];
      for (let to = first * width; to < (first + rows) * width; to += width) {
        for (let at = 0; at < width; at++) out[to + at] = bytes[from++] / STEPS + deviation * mask[at] * noise[draw++];
        for (let at = 0; at < count; at++) out[to + column + at] += overviewNoise[at];
      }
      next = from;
    };
    fill(batch.gapFeatures, row, length, GAP_NOISE, GapColumn.Overview, Overview.Count);
    fill(batch.spanFeatures, firstSpan, spans, SPAN_NOISE, SpanColumn.Overview, Overview.WordLength);
    return { row, length, firstSpan, endSpan: batch.spans };
  }
}
