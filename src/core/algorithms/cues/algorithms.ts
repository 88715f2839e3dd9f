import { type ApplyInput, defineAlgorithm, type Fit, type FitInput, type Segmentation } from '../algorithm';
import type { EvidenceUse } from '../evidence';
import type { Parameter } from '../parameters';
import { uncutChanceAtOnce } from '../uncut-chance';
import { LARGEST_BIAS } from './bias';
import {
  CUE_NAMES,
  type CueName,
  CUES,
  LARGEST_WEIGHT,
  PAPER_CUES,
  type PaperCue,
  STANDARD_BIAS,
  STANDARD_CONTEXT,
} from './catalogue';
import { Composer, weighCues } from './composer';
import { type CueModel, cueModelSchema, supplyFrom } from './cue-model';
import { type CueDetails, explainCues } from './explain';
import { CueLearner } from './learner';
import { chooseBias, hasStandardBias, segmentWith, type CueSettings } from './segmenter';

type RyttingParameters = Pick<CueSettings, 'count' | 'bias' | 'wordLength' | 'finals'> & { readonly cue: PaperCue };

export const paperSettings = ({ cue, ...others }: RyttingParameters): CueSettings => ({
  ...others,
  ...(cue !== 'random' && { [cue]: 1 }),
  context: 1,
});

function evidence({ count, upper, bias }: CueSettings): EvidenceUse {
  const isFitted = bias === 'gold' && !count;
  const uses = [
    count && 'is given the number of words in each utterance',
    upper && 'counts the gold word boundaries',
    isFitted && 'fits its bias to the gold',
  ];
  return {
    fit: upper || isFitted ? ['gold'] : [],
    apply: count ? ['gold'] : [],
    withGold: uses.filter(Boolean).join(' and '),
  };
}

function fit(
  { corpus, unit, evidence: { gold }, vowels }: FitInput<unknown>,
  settings: CueSettings,
): Fit<CueModel, CueDetails> {
  const learner = new CueLearner({ corpus, unit, gold, vowels });
  const { bias, note } = hasStandardBias(settings)
    ? { bias: STANDARD_BIAS[unit], note: undefined }
    : chooseBias(learner, new Composer(learner, settings), settings);
  const learned = { cues: weighCues(learner, settings), bias, unitCounts: learner.unitCounts() };
  return { learned, notes: note ? [note] : [] };
}

function apply(input: ApplyInput<unknown, CueModel>, settings: CueSettings): Segmentation<CueDetails> {
  const { corpus, learned, unit, vowels, seed, host } = input;
  const { bias } = learned;
  const composer = new Composer(supplyFrom(learned, corpus, unit, vowels), settings);
  const found = segmentWith(composer, { corpus, bias, seed, counted: input.evidence.gold, progress: host.progress });
  return { ...found, details: { cues: composer.cues, bias, isCounted: settings.count } };
}

const sharedParameters = (
  wordLength: number | 'estimate',
): Record<'bias' | 'wordLength' | 'count' | 'finals', Parameter> => ({
  bias: {
    type: 'number',
    minimum: -LARGEST_BIAS,
    maximum: LARGEST_BIAS,
    keywords: ['wordLength', 'gold'],
    default: 'wordLength',
    help: 'The cost added to each boundary. It can be fitted to wordLength, or to the gold, which is supervised.',
  },
  wordLength: {
    type: 'number',
    minimum: 1,
    maximum: 100,
    keywords: ['estimate'],
    default: wordLength,
    help: 'The mean length of a word in phones, for fitting the bias. The estimate is what the default cues find.',
  },
  count: {
    type: 'boolean',
    default: false,
    help: "Take each utterance's number of words from the gold, as the paper's machine (2) does. This is supervised.",
  },
  finals: {
    type: 'text',
    default: '',
    help: 'The segments that can end a word, for the lower bound. By default, those that end 98% of utterances.',
  },
});

export const rytting = defineAlgorithm<RyttingParameters, CueModel, CueDetails>({
  id: 'rytting',
  title: 'Rytting',
  summary: 'Cuts after the units that most often end an utterance.',
  citation: 'Rytting 2004',
  seeded: true,
  parameters: {
    cue: {
      type: 'choice',
      choices: PAPER_CUES,
      default: 'utterance',
      help: "The paper's main cue P($|S), its supervised upper bound, its lower bound, or its random walk.",
    },
    ...sharedParameters(4),
  },
  evidence: (parameters) => evidence(paperSettings(parameters)),
  schema: cueModelSchema,
  fit: (input) => fit(input, paperSettings(input.parameters)),
  apply: (input) => apply(input, paperSettings(input.parameters)),
  explain: explainCues,
});

const weightOf = (name: CueName): Parameter => ({
  type: 'number',
  minimum: 0,
  maximum: LARGEST_WEIGHT,
  default: CUES[name].weight,
  help: `The weight of ${CUES[name].help}.`,
});

export const cues = defineAlgorithm<CueSettings, CueModel, CueDetails>({
  id: 'cues',
  title: 'Composed cues',
  summary:
    'Composes weighted cues, such as what ends and begins utterances, and takes the best path. It keeps no lexicon.',
  citation: 'after Rytting 2004',
  seeded: true,
  parameters: {
    ...(Object.fromEntries(CUE_NAMES.map((name) => [name, weightOf(name)])) as Record<CueName, Parameter>),
    context: {
      type: 'integer',
      minimum: 1,
      maximum: STANDARD_CONTEXT,
      default: STANDARD_CONTEXT,
      help: 'The most units that the final, initial and features cues look at.',
    },
    ...sharedParameters('estimate'),
    mishearing: {
      type: 'number',
      minimum: 0,
      maximum: 0.5,
      default: 0,
      help: 'The probability that a phone was misheard for one that is a feature away.',
    },
    machine: { type: 'file', help: 'A cue of your own, as a machine in AT&T text format.' },
    confusion: { type: 'file', help: 'A transducer in AT&T text format from the phones heard to the phones said.' },
    symbols: { type: 'file', help: 'The symbol table of those machines, if they need one.' },
  },
  evidence,
  schema: cueModelSchema,
  fit: (input) => fit(input, input.parameters),
  apply: (input) => apply(input, input.parameters),
  itemScore: uncutChanceAtOnce((input) => apply(input, input.parameters)),
  explain: explainCues,
});
