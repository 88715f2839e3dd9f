import type { TextFile } from '../../base/text-file';
import type { Corpus } from '../../corpus/corpus';
import type { Parameter } from '../parameters';
import { EXCERPT, type ExcerptSize } from '../sampling/excerpts';
import { isUnbroken, WINDOW } from '../sampling/windows';
import { GRAMMAR_NAMES, type GrammarName } from './grammars';

export type Start = 'incremental' | 'prior' | 'search';

export interface GrammarParameters {
  readonly grammar: GrammarName;
  readonly 'grammar-file'?: TextFile;
  readonly category: string;
  readonly chains: number | 'auto';
  readonly sweeps: number | 'auto';
  readonly 'burn-in': number;
  readonly 'sample-every': number;
  readonly 'last-samples': number;
  readonly decision: 'gaps' | 'lines';
  readonly start: 'auto' | Start;
  readonly discount: number;
  readonly concentration: number;
  readonly 'discount-alpha': number;
  readonly 'discount-beta': number;
  readonly 'concentration-scale': number;
  readonly 'concentration-shape': number;
  readonly 'rule-weight': number;
  readonly 'learn-rules': boolean;
  readonly 'label-sweeps': number | 'all';
  readonly 'start-temperature': number;
  readonly 'stop-temperature': number;
  readonly 'anneal-sweeps': number;
  readonly 'closing-temperature': number;
  readonly 'closing-sweeps': number;
  readonly hastings: boolean;
  readonly shuffle: boolean;
  readonly window: number;
  readonly excerpt: ExcerptSize | 'auto';
}

type Effort = { readonly chains: number; readonly sweeps: number; readonly start: Start };

/** What `auto` stands for. Richer grammars have more modes for a chain to settle in, and leave them more slowly. */
const EFFORTS: Readonly<Record<GrammarName, Effort>> = {
  unigram: { chains: 4, sweeps: 100, start: 'incremental' },
  colloc: { chains: 4, sweeps: 100, start: 'incremental' },
  'colloc3-syllable': { chains: 8, sweeps: 100, start: 'prior' },
  'colloc3-function-words': { chains: 6, sweeps: 220, start: 'prior' },
};

/** The search leaves a chain near its mode, so it needs only this share of the sweeps. */
const AFTER_SEARCH = 0.4;

export function effortOf({ grammar, chains, sweeps, start, window }: GrammarParameters, corpus?: Corpus): Effort {
  const listed = EFFORTS[grammar];
  const searches = start === 'auto' ? corpus !== undefined && isUnbroken(corpus, window) : start === 'search';
  const usual: Effort = searches
    ? { ...listed, sweeps: Math.round(listed.sweeps * AFTER_SEARCH), start: 'search' }
    : listed;
  return {
    chains: chains === 'auto' ? usual.chains : chains,
    sweeps: sweeps === 'auto' ? usual.sweeps : sweeps,
    start: start === 'auto' ? usual.start : start,
  };
}

/** More text than this teaches the unigram grammar no better words. That is not known of any other grammar. */
const UNIGRAM_EXCERPT = 500_000;

export function excerptOf({ excerpt, grammar, 'grammar-file': file }: GrammarParameters): ExcerptSize {
  if (excerpt !== 'auto') return excerpt;
  return grammar === 'unigram' && !file ? UNIGRAM_EXCERPT : 'all';
}

const MOST_SWEEPS = 1_000_000;

const count = (initial: number, minimum: number, help: string, maximum = MOST_SWEEPS): Parameter => ({
  type: 'integer',
  default: initial,
  minimum,
  maximum,
  help,
});

const automatic = (minimum: number, maximum: number, help: string): Parameter => ({
  type: 'integer',
  default: 'auto',
  minimum,
  maximum,
  keywords: ['auto'],
  help,
});

const real = (initial: number, minimum: number, maximum: number, help: string): Parameter => ({
  type: 'number',
  default: initial,
  minimum,
  maximum,
  help,
});

const temperature = (help: string): Parameter => real(1, 0.1, 1000, help);

export const GRAMMAR_PARAMETERS: { readonly [Name in keyof GrammarParameters]-?: Parameter } = {
  grammar: {
    type: 'choice',
    choices: GRAMMAR_NAMES,
    default: 'unigram',
    help: "Which grammar to generate from the corpus's own units.",
  },
  'grammar-file': { type: 'file', help: 'A grammar in .lt format, in place of a generated one.' },
  category: {
    type: 'text',
    default: '',
    help: 'The categories to cut at, with spaces between. By default Word, Colloc0 and the function words.',
  },
  chains: automatic(1, 1000, 'Independent runs of the sampler, whose samples are pooled. auto is 4 to 8, by grammar.'),
  sweeps: automatic(
    0,
    MOST_SWEEPS,
    'Passes over the corpus in each chain. auto is 100, or 220 with function words, and two fifths of that after a search.',
  ),
  'burn-in': count(100, 0, 'Sweeps before the first sample. Never more than half of all.'),
  'sample-every': count(2, 1, 'Sweeps from one sample to the next. The final state is always a sample.'),
  'last-samples': count(
    0,
    0,
    'Keep just this many samples from the end of each chain, in place of a burn-in. 0 is off.',
  ),
  decision: {
    type: 'choice',
    choices: ['gaps', 'lines'],
    default: 'gaps',
    help: "Cut each gap where most samples do, or take each line's most frequent segmentation, as wordseg does.",
  },
  start: {
    type: 'choice',
    choices: ['auto', 'incremental', 'prior', 'search'],
    default: 'auto',
    help: 'Draw the first tree of each utterance given those before it, from the prior (auto, with syllables), or given the words that a short search finds (auto, for unbroken speech).',
  },
  discount: real(0.0001, 0, 1, 'The first Pitman-Yor discount, a, of a category that the grammar gives none.'),
  concentration: real(10_000, 1e-9, 1e12, 'The first Pitman-Yor concentration, b, of such a category.'),
  'discount-alpha': real(1, 0, 1e6, "The first parameter of the discounts' Beta prior. With 0 they stay fixed."),
  'discount-beta': real(1, 0, 1e6, "The second parameter of the discounts' Beta prior. With 0 they stay fixed."),
  'concentration-scale': real(
    100,
    0,
    1e12,
    "The scale of the concentrations' Gamma prior. With 0, a and b stay fixed.",
  ),
  'concentration-shape': real(
    0.01,
    0,
    1e6,
    "The shape of the concentrations' Gamma prior. With 0, a and b stay fixed.",
  ),
  'rule-weight': real(1, 1e-8, 1e12, 'The weight of a rule that the grammar gives none.'),
  'learn-rules': {
    type: 'boolean',
    default: true,
    help: 'Learn rule probabilities, with the weights as Dirichlet pseudo-counts.',
  },
  'label-sweeps': {
    type: 'integer',
    default: 'all',
    minimum: 0,
    maximum: MOST_SWEEPS,
    keywords: ['all'],
    help: 'How many sweeps also resample the cached subtrees.',
  },
  'start-temperature': temperature('The temperature of the first sweep.'),
  'stop-temperature': temperature('The temperature that annealing falls to, geometrically.'),
  'anneal-sweeps': count(100, 0, 'The sweeps that annealing takes.'),
  'closing-temperature': temperature('The temperature of the closing sweeps.'),
  'closing-sweeps': count(0, 0, 'How many sweeps at the end have the closing temperature.'),
  hastings: {
    type: 'boolean',
    default: true,
    help: 'Apply the Metropolis-Hastings correction, without which samples are only approximate.',
  },
  shuffle: { type: 'boolean', default: true, help: "Visit the utterances in random order, and not in the corpus's." },
  window: WINDOW,
  excerpt: {
    ...EXCERPT,
    default: 'auto',
    keywords: ['auto', 'all'],
    help: `${EXCERPT.help} auto is 500,000 for the unigram grammar, and all for any other.`,
  },
};
