import { type ApplyInput, defineAlgorithm, type Segmentation } from '../algorithm';
import { applyChains, type ChainPlan, fitChains, meanOverChains } from '../sampling/chains';
import { excerptSizeFor } from '../sampling/excerpts';
import { explainSamples, type SampleDetails } from '../sampling/explain';
import { grammarChainTask } from './chain';
import type { GrammarCounts } from './counts';
import { grammarDrawTask, wordChances } from './draw';
import { grammarToApply, type LearnedGrammar, learnedSchema, withoutPlaces } from './learned';
import { effortOf, excerptOf, GRAMMAR_PARAMETERS, type GrammarParameters } from './parameters';
import { scheduleOf, setUp } from './setup';

const SEARCHED = 'Most of the corpus lies in long lines, so each chain began from the words that a short search found.';

function apply(input: ApplyInput<GrammarParameters, LearnedGrammar>): Promise<Segmentation<SampleDetails>> {
  const { parameters, evidence, learned } = input;
  const { temperatures, votes } = scheduleOf(parameters);
  const settings = { ...grammarToApply(input), known: evidence.known, temperature: temperatures.at(-1) ?? 1, votes };
  return applyChains(grammarDrawTask, settings, learned.chains, input);
}

export const ag = defineAlgorithm<GrammarParameters, LearnedGrammar, SampleDetails>({
  id: 'ag',
  title: 'Adaptor grammar',
  summary: 'Samples parses of the corpus under a grammar that learns to reuse whole words and phrases.',
  citation: 'Johnson & Goldwater 2009',
  seeded: true,
  evidence: () => ({ fit: ['known'], apply: ['known'] }),
  parameters: GRAMMAR_PARAMETERS,

  async fit(input) {
    const { corpus, evidence, vowels } = input;
    const effort = effortOf(input.parameters, corpus);
    const parameters = { ...input.parameters, ...effort };
    const { grammar, ...setup } = setUp({ corpus, known: evidence.known, vowels }, parameters);
    const learnedWith = (chains: readonly GrammarCounts[]): LearnedGrammar => ({
      grammar: withoutPlaces(grammar),
      chains,
    });
    const plan: ChainPlan<GrammarCounts> = {
      chains: effort.chains,
      schedule: scheduleOf(parameters),
      excerpt: excerptSizeFor(corpus, excerptOf(parameters)),
      apply: (chains, host) => apply({ ...input, learned: learnedWith(chains), host }),
    };
    const { counts, segmentation, notes } = await fitChains(grammarChainTask, setup, plan, input);
    if (input.parameters.start === 'auto' && effort.start === 'search') notes.push(SEARCHED);
    const settled = { ...effort, excerpt: plan.excerpt ?? 'all' };
    return { learned: learnedWith(counts), segmentation, notes, settled };
  },

  schema: learnedSchema,

  apply,

  explain: ({ corpus, segmentation, position }) => explainSamples(corpus, segmentation, position),

  itemScore: {
    meaning: 'the probability that a word of the grammar is that item, averaged over the chains',
    score(input) {
      const grammar = grammarToApply(input);
      return meanOverChains(input.learned.chains.map((counts) => wordChances(grammar, counts, input.corpus)));
    },
  },
});
