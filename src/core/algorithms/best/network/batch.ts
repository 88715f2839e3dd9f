import { Arena, BYTES } from './arena';

/** The first features of each are ratios. `close` takes their logarithms, which SIMD does far faster, and leaves a 0 as it is. */
const SPAN_RATIOS = 28;
export const SPAN_FEATURES = 56;
const GAP_RATIOS = 132;
export const GAP_FEATURES = 212;

export const MOST_ROWS = 1024;
const MOST_SPANS = 16 * MOST_ROWS;

/** The kernels take rows in fours. */
export const padded = (rows: number): number => (rows + 3) & ~3;

/** The features of some stretches of speech: of each gap, and of each span that may be a word or a morph. */
export class Batch {
  readonly arena = new Arena();
  readonly spanFeatures = this.arena.allocate(MOST_SPANS * SPAN_FEATURES);
  readonly gapFeatures = this.arena.allocate(MOST_ROWS * GAP_FEATURES);
  /** A row for the gap after each unit, and a blank one before each stretch and after the last. */
  rows = 0;
  readonly blanks: number[] = [];
  /** By row, for the unit before the gap. */
  readonly isVowel = new Uint8Array(MOST_ROWS);
  /** By span: the row of its last unit, and its length. */
  spans = 0;
  readonly spanEnds = this.arena.allocateIntegers(MOST_SPANS);
  readonly spanLengths = this.arena.allocateIntegers(MOST_SPANS);

  clear(): void {
    this.gapFeatures.fill(0, 0, this.rows * GAP_FEATURES);
    this.rows = this.spans = this.blanks.length = 0;
  }

  hasRoom(units: number): boolean {
    return this.rows + units + 2 <= MOST_ROWS;
  }

  /** Makes room for a stretch of so many units, and gives the row of the first. */
  open(units: number): number {
    this.blanks.push(this.rows);
    this.rows += units + 1;
    return this.rows - units;
  }

  /** Gives where to write the span's features. */
  addSpan(lastRow: number, length: number): number {
    this.spanEnds[this.spans] = lastRow;
    this.spanLengths[this.spans] = length;
    return SPAN_FEATURES * this.spans++;
  }

  /** Ends a batch whose features are final. */
  pad(): void {
    do this.blanks.push(this.rows++);
    while (this.rows % 4 !== 0);
  }

  close(): void {
    this.pad();
    const { logarithms } = this.arena.kernels;
    logarithms(this.spanFeatures.byteOffset, BYTES * SPAN_FEATURES, this.spans, SPAN_RATIOS);
    logarithms(this.gapFeatures.byteOffset, BYTES * GAP_FEATURES, this.rows, GAP_RATIOS);
  }
}
