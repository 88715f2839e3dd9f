import type { Random } from '../../base/random';
import type { Boundaries, Corpus } from '../../corpus/corpus';
import { resolveParameters } from '../parameters';
import { BIGRAM_PARAMETERS, type BigramParameters, settingsOf } from './parameters';
import { BigramSampler } from './sampler';

const SWEEPS = 10;

/** A first guess at the words, for a sampler that cannot join or split all the tokens of a word at once. */
export function searchForWords(corpus: Corpus, random: Random): Boundaries {
  const defaults = resolveParameters({ id: 'bigram', parameters: BIGRAM_PARAMETERS }) as unknown as BigramParameters;
  const sampler = new BigramSampler(corpus, { ...settingsOf(defaults), searchSweeps: Infinity }, random);
  for (let sweep = 0; sweep < SWEEPS; sweep++) sampler.sweep(1);
  return sampler.boundaries;
}
