import type { Preset } from './study';

export const BASELINES: readonly string[] = ['utterance', 'random'];

/** The eleven of Loukatou et al. (2019). */
export const PAPER_ALGORITHMS: readonly string[] = [
  'ag',
  'dibs',
  'puddle',
  ...['ftp', 'btp', 'mi'].flatMap((measure) => [`${measure}-absolute`, `${measure}-relative`]),
  ...BASELINES,
];

/** By algorithm, a preset's values. Those that equal Juncture's defaults are listed too, since those may be tuned. */
export const PRESET_PARAMETERS: Readonly<Record<Preset, Readonly<Record<string, object>>>> = {
  'loukatou-2019': {
    dibs: { type: 'phrasal', threshold: 0.5, pboundary: 'gold' },
    puddle: { window: 2, folds: 5, 'by-frequency': false },
    ag: {
      grammar: 'unigram',
      chains: 8,
      sweeps: 2000,
      'burn-in': 100,
      'sample-every': 10,
      decision: 'lines',
      start: 'incremental',
      discount: 0.0001,
      concentration: 10_000,
      'discount-alpha': 1,
      'discount-beta': 1,
      'concentration-scale': 100,
      'concentration-shape': 0.01,
      'learn-rules': true,
      'label-sweeps': 'all',
      excerpt: 'all',
    },
  },
};
