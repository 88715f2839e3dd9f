import type { Placement } from '../../src/core/algorithms/best/lattice';
import { LEVEL_SCORES } from '../../src/core/algorithms/best/network/network';
import type { Origin } from './examples';
import type { Trainer } from './trainer';

/** Against the networks' own rate of learning. */
const RATE = 3;
const DECAY = 0.3;

export interface Placed {
  readonly origin: Origin;
  readonly placement: Placement;
}

/**
 * What is peculiar to each language, such as how readily its transcribers write a space: a bias for the state of its
 * gaps, and one for their cuts. These are learned beside a network and then thrown away, so the network gains nothing
 * by recognizing a language, and learns what holds for all.
 */
export class Quirks {
  /** A row for each language in each direction. The last column is for cuts. */
  private readonly biases: Float32Array;
  private readonly width: number;

  constructor(
    private readonly trainer: Trainer,
    private readonly languages: number,
  ) {
    this.width = trainer.network.width;
    this.biases = new Float32Array(2 * languages * (this.width + 1));
  }

  addToStates(states: Float32Array, examples: readonly Placed[]): void {
    const { biases, width } = this;
    this.forEachRow(examples, (row, first) => {
      for (let at = 0; at < width; at++) states[row * width + at] += biases[first + at];
    });
  }

  addToCuts(scores: Float32Array, examples: readonly Placed[]): void {
    this.forEachRow(examples, (row, first) => (scores[2 * LEVEL_SCORES * row] += this.biases[first + this.width]));
  }

  /** Has the trainer propagate its errors, and learns from them. The biases keep a mean of 0, which is what a new language gets. */
  propagate(examples: readonly Placed[], rate: number): void {
    const { biases, width, trainer } = this;
    this.forEachRow(
      examples,
      (row, first) => (biases[first + width] -= RATE * rate * trainer.gapErrors[2 * LEVEL_SCORES * row]),
    );
    trainer.propagate();
    this.forEachRow(examples, (row, first) => {
      for (let at = 0; at < width; at++) biases[first + at] -= RATE * rate * trainer.stateErrors[row * width + at];
    });
    for (let column = 0; column <= width; column++) {
      let mean = 0;
      for (let at = column; at < biases.length; at += width + 1) mean += biases[at] / (2 * this.languages);
      for (let at = column; at < biases.length; at += width + 1) biases[at] = (biases[at] - mean) * (1 - DECAY * rate);
    }
  }

  /** Known lines and word lists show the quirks of a language, so the network should learn to read those. */
  private forEachRow(examples: readonly Placed[], visit: (row: number, first: number) => void): void {
    for (const { origin, placement } of examples) {
      if (origin.isTaught || origin.language < 0) continue;
      const first = (2 * origin.language + Number(origin.isReversed)) * (this.width + 1);
      for (let row = placement.row; row < placement.row + placement.length; row++) visit(row, first);
    }
  }
}
