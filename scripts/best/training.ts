// Fits networks to examples.
import type { Network } from '../../src/core/algorithms/best/network/network';
import { type Committee, Reader } from '../../src/core/algorithms/best/reader';
import type { Random } from '../../src/core/base/random';
import { type Example, Fact, Unpacker } from './examples';
import { type Placed, Quirks } from './quirks';
import { Trainer } from './trainer';
import { normal, oneOf } from './variations';

export interface Recipe {
  readonly width: number;
  readonly steps: number;
  /** For each network, whether the quirks of languages are learned apart from it. */
  readonly apart: readonly boolean[];
  /** The deviation of the noise in the features, and in those of the corpus as a whole. */
  readonly noise: number;
  readonly overviewNoise: number;
  readonly decay: number;
}

const ROWS_A_STEP = 640;
const RATE = 0.004;
const MORPH_WEIGHT = 0.5;
/** Where evidence is given, there is less to gain by recognizing a language, and so less need of noise. */
const TAUGHT_NOISE = 0.4;

function randomize({ weights, layers, gapLast }: Network, random: Random): void {
  for (const layer of layers) {
    const { offset, inputs, outputs, reach } = layer;
    const scale = (layer === gapLast ? 0.1 : reach > 0 ? 0.5 : 0.8) / Math.sqrt(inputs);
    for (let at = 0; at < inputs * outputs; at++) weights[offset + at] = scale * normal(random);
  }
}

/** Runs one network on the batch, and carries its errors back. */
function examine(
  reader: Reader,
  trainer: Trainer,
  examples: readonly (Example & Placed)[],
  rate: number,
  quirks?: Quirks,
): void {
  const scores = trainer.network.run((states) => quirks?.addToStates(states, examples));
  quirks?.addToCuts(scores.gaps, examples);
  for (const { origin, bytes, weight, placement } of examples) {
    reader.words.solve(placement, scores);
    reader.words.blame(placement, (offset) => (bytes[offset] & Fact.EndsWord) > 0, trainer, weight);
    if (!origin.hasMorphs) continue;
    reader.morphs.solve(placement, scores);
    reader.morphs.blame(placement, (offset) => (bytes[offset] & Fact.EndsMorph) > 0, trainer, MORPH_WEIGHT * weight);
  }
  if (quirks) quirks.propagate(examples, rate);
  else trainer.propagate();
}

export function train(examples: readonly Example[], recipe: Recipe, random: Random): Committee {
  const { width, steps, apart } = recipe;
  const reader = new Reader({ width, networks: apart.map(() => []) });
  const { batch, networks } = reader;
  for (const network of networks) randomize(network, random);
  const languages = examples.reduce((most, { origin }) => Math.max(most, origin.language + 1), 0);
  const trainers = networks.map((network) => new Trainer(network));
  const quirks = trainers.map((trainer, index) => (apart[index] ? new Quirks(trainer, languages) : undefined));
  const unpacker = new Unpacker(batch, random);

  for (let step = 0; step < steps; step++) {
    const placed: (Example & Placed)[] = [];
    batch.clear();
    while (batch.rows < ROWS_A_STEP) {
      const example = oneOf(examples, random);
      const share = example.origin.isTaught ? TAUGHT_NOISE : 1;
      placed.push({ ...example, placement: unpacker.add(example, share * recipe.noise, share * recipe.overviewNoise) });
    }
    batch.pad();
    const rate = RATE * Math.min((step + 1) / 100, 1, (1.5 * (steps - step)) / steps);
    trainers.forEach((trainer, index) => {
      examine(reader, trainer, placed, rate, quirks[index]);
      trainer.step(rate, rate * recipe.decay);
    });
  }
  return { width, networks: networks.map(({ weights }) => Array.from(weights, (weight) => Math.round(1000 * weight))) };
}
