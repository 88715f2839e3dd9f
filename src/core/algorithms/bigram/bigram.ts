import { type ApplyInput, defineAlgorithm, type Segmentation } from '../algorithm';
import { applyChains, type ChainPlan, fitChains, meanOverChains } from '../sampling/chains';
import { excerptSizeFor } from '../sampling/excerpts';
import { explainSamples, type SampleDetails } from '../sampling/explain';
import { bigramChainTask, bigramDrawTask } from './chain';
import { type BigramCounts, countsSchema, restoreCounts } from './counts';
import { BIGRAM_PARAMETERS, type BigramParameters, chainsFor, scheduleOf, settingsOf } from './parameters';

interface LearnedBigrams {
  readonly chains: readonly BigramCounts[];
}

const apply = (input: ApplyInput<BigramParameters, LearnedBigrams>): Promise<Segmentation<SampleDetails>> =>
  applyChains(bigramDrawTask, { temperature: input.parameters['stop-temperature'] }, input.learned.chains, input);

export const bigram = defineAlgorithm<BigramParameters, LearnedBigrams, SampleDetails>({
  id: 'bigram',
  title: 'Bigram model',
  summary: 'Samples segmentations under a model that learns words, and which words tend to follow which.',
  citation: 'Goldwater, Griffiths & Johnson 2009',
  seeded: true,
  parameters: BIGRAM_PARAMETERS,

  async fit(input) {
    const { corpus, parameters } = input;
    const excerpt = excerptSizeFor(corpus, parameters.excerpt);
    const plan: ChainPlan<BigramCounts> = {
      chains: chainsFor(parameters, corpus.units.length, excerpt),
      schedule: scheduleOf(parameters),
      excerpt,
      apply: (chains, host) => apply({ ...input, learned: { chains }, host }),
    };
    const { counts, ...found } = await fitChains(bigramChainTask, { settings: settingsOf(parameters) }, plan, input);
    return { learned: { chains: counts }, ...found, settled: { chains: plan.chains } };
  },

  schema: (zod, symbolCount) => zod.object({ chains: zod.array(countsSchema(zod, symbolCount)).min(1) }),

  apply,

  explain: ({ corpus, segmentation, position }) => explainSamples(corpus, segmentation, position),

  itemScore: {
    meaning: 'its probability as a word after a word that is new, averaged over the chains',
    score: ({ corpus: { symbols, units, starts, lines }, learned }) =>
      meanOverChains(
        learned.chains.map((counts) => {
          const franchise = restoreCounts(counts, symbols.length);
          return Array.from(lines, (_, item) =>
            franchise.unigram(franchise.wordOf(units, starts[item], starts[item + 1])),
          );
        }),
      ),
  },
});
