import type { Parameter } from '../parameters';
import type { Schedule } from '../sampling/chain';
import { EXCERPT, type ExcerptSize } from '../sampling/excerpts';
import { WINDOW } from '../sampling/windows';
import fitted from './fitted.json';
import { CONCENTRATIONS, type SamplerSettings } from './sampler';

export interface BigramParameters {
  readonly chains: number | 'auto';
  readonly sweeps: number;
  readonly samples: 'all' | 'last';
  readonly ngram: 1 | 2;
  readonly 'word-concentration': number;
  readonly 'word-discount': number;
  readonly 'bigram-concentration': number;
  readonly 'bigram-discount': number;
  readonly 'hyperparameter-step': number;
  readonly 'initial-cuts': number;
  readonly 'type-moves': boolean;
  readonly 'anneal-share': number;
  readonly 'start-temperature': number;
  readonly 'stop-temperature': number;
  readonly 'anneal-slope': number;
  readonly 'anneal-midpoint': number;
  readonly window: number;
  readonly excerpt: ExcerptSize;
}

const DISCOUNTS = { minimum: 0, maximum: 0.999 } as const;
const SHARES = { minimum: 0, maximum: 1 } as const;
const TEMPERATURES = { minimum: 1, maximum: 1000 } as const;

const real = (initial: number, range: { minimum: number; maximum: number }, help: string): Parameter => ({
  type: 'number',
  default: initial,
  ...range,
  help,
});

export const BIGRAM_PARAMETERS: { readonly [Name in keyof BigramParameters]: Parameter } = {
  chains: {
    type: 'integer',
    default: 'auto',
    keywords: ['auto'],
    minimum: 1,
    maximum: 1000,
    help: 'Independent runs of the sampler, whose samples are pooled. auto is 8, or 4 with excerpts, and falls to 2 for a corpus of millions of units.',
  },
  sweeps: {
    type: 'integer',
    default: 25,
    minimum: 1,
    maximum: 1_000_000,
    help: 'Passes over the corpus in each chain.',
  },
  samples: {
    type: 'choice',
    choices: ['all', 'last'],
    default: 'all',
    help: "Pool every state after annealing and after half of the sweeps, or only each chain's last.",
  },
  ngram: {
    type: 'integer',
    default: 2,
    minimum: 1,
    maximum: 2,
    help: 'With 1, a word does not depend on the one before.',
  },
  'word-concentration': real(3000, CONCENTRATIONS, 'How readily a new word is spelled out: α₀.'),
  'word-discount': real(0, DISCOUNTS, 'The Pitman-Yor discount of words.'),
  'bigram-concentration': real(
    fitted['bigram-concentration'],
    CONCENTRATIONS,
    'How readily a word follows one that it has not followed before: α₁.',
  ),
  'bigram-discount': real(0, DISCOUNTS, 'The Pitman-Yor discount of bigrams.'),
  'hyperparameter-step': real(
    0,
    { minimum: 0, maximum: 10 },
    'Resample the concentrations, by steps of up to about this share of their values, and any discount above 0. With 0 they stay fixed.',
  ),
  'initial-cuts': real(fitted['initial-cuts'], SHARES, 'The chance of a boundary in each gap at the start.'),
  'type-moves': {
    type: 'boolean',
    default: true,
    help: 'In the burn-in, also join or split all tokens of a word at once.',
  },
  'anneal-share': real(0.8, SHARES, 'The share of the sweeps over which the temperature falls.'),
  'start-temperature': real(3, TEMPERATURES, 'The temperature of the first sweep.'),
  'stop-temperature': real(1, TEMPERATURES, 'The temperature after annealing.'),
  'anneal-slope': real(
    0,
    { minimum: 0, maximum: 100 },
    'Above 0, the temperature falls along a sigmoid of this slope, and not in nine steps.',
  ),
  'anneal-midpoint': real(0.2, SHARES, 'How far through annealing the sigmoid is steepest.'),
  window: WINDOW,
  excerpt: EXCERPT,
};

/** The temperature of each sweep. The nine steps are Goldwater's: from 10 to 1, they raise its inverse by tenths. */
export function temperaturesOf(parameters: BigramParameters): Float64Array {
  const { sweeps, 'anneal-slope': slope, 'anneal-midpoint': midpoint, 'stop-temperature': stop } = parameters;
  const annealed = annealedSweeps(parameters);
  const sigmoid = (done: number): number => 1 / (1 + Math.exp(slope * (done - midpoint)));
  const heat = (sweep: number): number =>
    slope < 1e-6
      ? (10 / (Math.floor((9 * sweep) / annealed) + 1) - 1) / 9
      : (sigmoid(sweep / annealed) - sigmoid(1)) / (sigmoid(0) - sigmoid(1));
  return Float64Array.from({ length: sweeps }, (_, sweep) =>
    sweep < annealed ? stop + heat(sweep) * (parameters['start-temperature'] - stop) : stop,
  );
}

const annealedSweeps = (parameters: BigramParameters): number =>
  Math.round(parameters.sweeps * parameters['anneal-share']);

const burnInOf = (parameters: BigramParameters): number => Math.max(annealedSweeps(parameters), parameters.sweeps >> 1);

export const scheduleOf = (parameters: BigramParameters): Schedule => ({
  temperatures: temperaturesOf(parameters),
  burnIn: parameters.samples === 'last' ? parameters.sweeps : burnInOf(parameters) + 1,
  every: 1,
});

export const settingsOf = (parameters: BigramParameters): SamplerSettings => ({
  shared: { discount: parameters['word-discount'], concentration: parameters['word-concentration'] },
  following:
    parameters.ngram === 2
      ? { discount: parameters['bigram-discount'], concentration: parameters['bigram-concentration'] }
      : undefined,
  stepSize: parameters['hyperparameter-step'],
  initialCuts: parameters['initial-cuts'],
  window: parameters.window,
  searchSweeps: parameters['type-moves'] ? burnInOf(parameters) : 0,
});

/** With `auto`, the chains together visit about this many units in a sweep, at most. */
const UNITS_IN_ALL = 16_000_000;

/** Chains that learn from different lines differ more, so fewer are enough. */
const CHAINS_ON_EXCERPTS = 4;

/** An even number, so that two cores finish together. It never depends on the machine. */
export function chainsFor({ chains }: BigramParameters, units: number, excerpt?: number): number {
  if (chains !== 'auto') return chains;
  const most = excerpt === undefined ? 8 : CHAINS_ON_EXCERPTS;
  return Math.min(most, Math.max(2, 2 * Math.floor(UNITS_IN_ALL / (excerpt ?? units) / 2)));
}
