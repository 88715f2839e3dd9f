import { BYTES } from '../../src/core/algorithms/best/network/arena';
import { padded } from '../../src/core/algorithms/best/network/batch';
import { type Layer, type Network, SpanOutput } from '../../src/core/algorithms/best/network/network';

/** How slowly Adam (Kingma & Ba 2015) forgets the mean and the square of the gradient. */
const MEAN_MEMORY = 0.9;
const SQUARE_MEMORY = 0.99;

/** Carries errors in a network's scores back to its weights, and mends those. */
export class Trainer {
  /** The derivative of the loss by each score of the last run. The caller adds to them. */
  readonly gapErrors: Float32Array;
  readonly spanErrors: Float32Array;
  /** After `propagate`, the derivative by each number that `Network.run` lets be adjusted. */
  readonly stateErrors: Float32Array;
  private readonly changeErrors: Float32Array;
  private readonly poolErrors: Float32Array;
  private readonly hiddenErrors: Float32Array;
  private readonly transposed: Float32Array;
  private readonly gradient: Float32Array;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  private steps = 0;

  constructor(readonly network: Network) {
    const like = ({ length }: Float32Array): Float32Array => network.batch.arena.allocate(length);
    this.gapErrors = like(network.gapLast.output);
    this.spanErrors = like(network.spanLast.output);
    this.stateErrors = like(network.context.output);
    this.changeErrors = like(network.context.output);
    this.poolErrors = like(network.fromSpans.input);
    this.hiddenErrors = like(network.spanHidden.output);
    [this.transposed, this.gradient, this.means, this.squares] = [0, 0, 0, 0].map(() => like(network.weights));
  }

  /** Adds the errors' share to the gradient, and clears them. */
  propagate(): void {
    const { network, gapErrors, spanErrors, stateErrors, changeErrors, poolErrors, hiddenErrors } = this;
    const { batch, spanHidden, spanLast, fromFeatures, fromSpans, context, gapLast } = network;
    const { rows, spanEnds, spanLengths } = batch;
    const { gate, unpool } = batch.arena.kernels;
    const spans = padded(batch.spans);
    const gated = (errors: Float32Array, { output, outputs }: Layer, count: number, to = errors): Float32Array => {
      gate(to.byteOffset, errors.byteOffset, output.byteOffset, count * outputs);
      return to;
    };
    this.back(gapLast, gapErrors, rows, stateErrors.fill(0, 0, rows * network.width));
    this.back(context, gated(stateErrors, context, rows, changeErrors), rows, stateErrors);
    this.back(fromFeatures, gated(stateErrors, fromFeatures, rows), rows);
    this.back(fromSpans, stateErrors, rows, poolErrors.fill(0, 0, rows * SpanOutput.Count));
    const [pools, signals] = [fromSpans.input.byteOffset, spanLast.output.byteOffset];
    unpool(
      pools,
      signals,
      spanEnds.byteOffset,
      spanLengths.byteOffset,
      batch.spans,
      poolErrors.byteOffset,
      spanErrors.byteOffset,
    );
    this.back(spanLast, spanErrors, spans, hiddenErrors.fill(0, 0, spans * spanHidden.outputs));
    this.back(spanHidden, gated(hiddenErrors, spanHidden, spans), spans);
    gapErrors.fill(0, 0, rows * gapLast.outputs);
    spanErrors.fill(0, 0, spans * spanLast.outputs);
  }

  /** One step of Adam along the gradient so far. The weights also lose `decay` of their size. */
  step(rate: number, decay: number): void {
    const { gradient, means, squares } = this;
    const { weights } = this.network;
    this.steps++;
    const stride = (rate * Math.sqrt(1 - SQUARE_MEMORY ** this.steps)) / (1 - MEAN_MEMORY ** this.steps);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at];
      // The tiny terms keep an idle weight's averages from sinking among the subnormal numbers, which are slow.
      const mean = (means[at] = MEAN_MEMORY * means[at] + (1 - MEAN_MEMORY) * slope + 1e-20);
      const square = (squares[at] = SQUARE_MEMORY * squares[at] + (1 - SQUARE_MEMORY) * slope * slope + 1e-8);
      weights[at] -= (stride * mean) / Math.sqrt(square) + decay * weights[at];
    }
    gradient.fill(0);
  }

  /** Adds to a layer's gradient, and to the errors of its inputs. */
  private back(layer: Layer, errors: Float32Array, rows: number, before?: Float32Array): void {
    const { input, width, reach, inputs, outputs, offset } = layer;
    const { weights } = this.network;
    const { kernels } = this.network.batch.arena;
    const { transposed } = this;
    const [step, inputStep, from] = [BYTES * outputs, BYTES * width, errors.byteOffset];
    const gradient = this.gradient.byteOffset + BYTES * offset;
    const first = input.byteOffset - reach * inputStep;
    kernels.multiply(gradient, step, first, BYTES, inputStep, from, step, inputs, outputs, rows);
    kernels.addRows(gradient + inputs * step, 0, from, step, rows, outputs);
    if (!before) return;
    for (let row = 0, at = offset; row < inputs; row++) {
      for (let column = 0; column < outputs; column++) transposed[column * inputs + row] = weights[at++];
    }
    const to = before.byteOffset - reach * inputStep;
    kernels.multiply(to, inputStep, from, step, BYTES, transposed.byteOffset, BYTES * inputs, rows, inputs, outputs);
  }
}
