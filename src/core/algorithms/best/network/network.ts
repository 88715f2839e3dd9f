import { BYTES } from './arena';
import { type Batch, GAP_FEATURES, MOST_ROWS, padded, SPAN_FEATURES } from './batch';

/** What a span gives: signals for the gaps at its end (8), at its start (8) and inside it (4), then a score for each level. */
export const enum SpanOutput {
  Scores = 20,
  Count = 24,
}
/** A gap gives this many scores for each of the two levels. */
export const LEVEL_SCORES = 8;

/** A linear map from rows to rows, and the array that it writes to. */
export interface Layer {
  readonly input: Float32Array;
  readonly output: Float32Array;
  /** The length of a row of the input, and how many rows on each side are read with it. */
  readonly width: number;
  readonly reach: number;
  readonly inputs: number;
  readonly outputs: number;
  /** Where its weights are, with its biases as their last row. */
  readonly offset: number;
}

/** For each gap and each span of a batch. They are to be multiplied by `scale`. */
export interface Scores {
  readonly gaps: Float32Array;
  readonly spans: Float32Array;
  readonly scale: number;
}

/**
 * Scores the spans and gaps of a batch. Each span goes through two layers. A gap takes the strongest signals of the
 * spans that touch it, with its own features, and then looks at its neighbours. A wider or deeper one does no better
 * on a new language.
 */
export class Network {
  readonly weights: Float32Array;
  readonly scores: Scores;
  readonly spanHidden: Layer;
  readonly spanLast: Layer;
  /** These two write to the same array. */
  readonly fromFeatures: Layer;
  readonly fromSpans: Layer;
  /** The last layer reads the sum of this one's input and output. */
  readonly context: Layer;
  readonly gapLast: Layer;
  readonly layers: Layer[] = [];

  constructor(
    readonly batch: Batch,
    /** Of each hidden layer. A multiple of 8. */
    readonly width: number,
  ) {
    const { arena } = batch;
    let size = 0;
    const layer = (input: Float32Array, row: number, outputs: number, reach = 0, shared?: Float32Array): Layer => {
      const inputs = (2 * reach + 1) * row;
      const output = shared ?? arena.allocate((input.length / row) * outputs);
      this.layers.push({ input, output, width: row, reach, inputs, outputs, offset: size });
      size += (inputs + 1) * outputs;
      return this.layers[this.layers.length - 1];
    };
    this.spanHidden = layer(batch.spanFeatures, SPAN_FEATURES, width);
    this.spanLast = layer(this.spanHidden.output, width, SpanOutput.Count);
    this.fromFeatures = layer(batch.gapFeatures, GAP_FEATURES, width);
    const state = this.fromFeatures.output;
    this.fromSpans = layer(arena.allocate(MOST_ROWS * SpanOutput.Count), SpanOutput.Count, width, 0, state);
    this.context = layer(state, width, width, 1);
    this.gapLast = layer(arena.allocate(state.length), width, 2 * LEVEL_SCORES);
    this.scores = { gaps: this.gapLast.output, spans: this.spanLast.output, scale: 1 };
    this.weights = arena.allocate(size);
  }

  /** In fitting, `adjust` may add to the state of each gap before the gap looks at its neighbours. */
  run(adjust?: (states: Float32Array) => void): Scores {
    const { rows, arena } = this.batch;
    const spans = padded(this.batch.spans);
    this.rectify(this.apply(this.spanHidden, spans), spans * this.width);
    this.apply(this.spanLast, spans);
    this.pool();
    this.apply(this.fromFeatures, rows);
    adjust?.(this.fromFeatures.output);
    const state = this.blank(this.rectify(this.addTo(this.fromSpans, rows), rows * this.width));
    const change = this.blank(this.rectify(this.apply(this.context, rows), rows * this.width));
    const sum = this.gapLast.input;
    sum.set(state.subarray(0, rows * this.width));
    arena.kernels.addRows(sum.byteOffset, 0, change.byteOffset, 0, 1, rows * this.width);
    this.apply(this.gapLast, rows);
    return this.scores;
  }

  /** So that no stretch of speech sees another. */
  private blank(states: Float32Array): Float32Array {
    for (const row of this.batch.blanks) {
      for (let at = row * this.width; at < (row + 1) * this.width; at++) states[at] = 0;
    }
    return states;
  }

  private apply(layer: Layer, rows: number): Float32Array {
    layer.output.fill(0, 0, rows * layer.outputs);
    return this.addTo(layer, rows);
  }

  private addTo({ input, output, width, reach, inputs, outputs, offset }: Layer, rows: number): Float32Array {
    const { addRows, multiply } = this.batch.arena.kernels;
    const weights = this.weights.byteOffset + BYTES * offset;
    const step = BYTES * outputs;
    const first = input.byteOffset - BYTES * reach * width;
    addRows(output.byteOffset, step, weights + inputs * step, 0, rows, outputs);
    multiply(output.byteOffset, step, first, BYTES * width, BYTES, weights, step, rows, outputs, inputs);
    return output;
  }

  private rectify(values: Float32Array, count: number): Float32Array {
    this.batch.arena.kernels.gate(values.byteOffset, values.byteOffset, values.byteOffset, count);
    return values;
  }

  private pool(): void {
    const { arena, rows, spans, spanEnds, spanLengths } = this.batch;
    const pools = this.fromSpans.input.fill(0, 0, rows * SpanOutput.Count);
    arena.kernels.pool(
      pools.byteOffset,
      this.spanLast.output.byteOffset,
      spanEnds.byteOffset,
      spanLengths.byteOffset,
      spans,
    );
  }
}
