import { longestUtterance } from '../../corpus/lines';
import { drawSamples, runChain } from '../sampling/chain';
import type { ChainTask, DrawTask } from '../sampling/chains';
import { chainRandom } from '../sampling/draws';
import { Annealer } from './annealer';
import { type BigramCounts, restoreCounts, saveCounts } from './counts';
import { BigramLattice } from './lattice';
import { BigramSampler, type SamplerSettings } from './sampler';

export const bigramChainTask: ChainTask<{ readonly settings: SamplerSettings }, BigramCounts> = {
  name: 'bigram-chain',
  run(job, report) {
    const sampler = new BigramSampler(job.corpus, job.settings, chainRandom(job.seed, job.chain));
    const chain = {
      sweep: (temperature: number) => sampler.sweep(temperature),
      sample: () => sampler.boundaries,
      logProbability: () => sampler.logProbability(),
      save: () => saveCounts(sampler.franchise),
    };
    return runChain(chain, job, report);
  },
};

export const bigramDrawTask: DrawTask<{ readonly temperature: number }, BigramCounts> = {
  name: 'bigram-draw',
  run(job, report) {
    const { corpus, counts, draws } = job;
    const { symbols, units, starts } = corpus;
    const random = chainRandom(job.seed, ~job.chain);
    const lattice = new BigramLattice(restoreCounts(counts, symbols.length), longestUtterance(corpus));
    lattice.annealer = new Annealer(1 / job.temperature);
    const sample = new Uint8Array(units.length);
    return drawSamples(
      job,
      (utterance, take) => {
        lattice.fill(units, starts[utterance], starts[utterance + 1]);
        for (let drawn = 0; drawn < draws; drawn++) take(lattice.draw(random, sample));
      },
      report,
    );
  },
};
