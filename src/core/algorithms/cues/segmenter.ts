import { InputError } from '../../base/errors';
import { createRandom, type Random } from '../../base/random';
import { SpanTable } from '../../base/span-table';
import { formatNumber, plural } from '../../base/wording';
import { type Corpus, countOnes, type Gold, utteranceCount, utteranceEnds } from '../../corpus/corpus';
import type { Segmentation } from '../algorithm';
import { biasForGold, biasForWordLength, BiasTrial, UNITS_FOR_LENGTH } from './bias';
import { CUE_NAMES, STANDARD_BIAS, STANDARD_CONTEXT, STANDARD_WEIGHTS } from './catalogue';
import { Composer, type Recipe } from './composer';
import { Decoder } from './decoder';
import { phonesPerSyllable } from './fitted.json';
import type { CueLearner } from './learner';

export interface CueSettings extends Recipe {
  readonly count: boolean;
  readonly bias: number | 'wordLength' | 'gold';
  /** In phones, whatever the unit. */
  readonly wordLength: number | 'estimate';
}

export const STANDARD_SETTINGS: CueSettings = {
  ...STANDARD_WEIGHTS,
  context: STANDARD_CONTEXT,
  finals: '',
  count: false,
  bias: 'wordLength',
  wordLength: 'estimate',
};

function isStandard(recipe: Recipe): boolean {
  const isAsUsual = CUE_NAMES.every((name) => name === 'own' || (recipe[name] ?? 0) === STANDARD_WEIGHTS[name]);
  const hasExtras = (recipe.machine && recipe.own) || recipe.mishearing || recipe.confusion;
  return isAsUsual && !hasExtras && recipe.context === STANDARD_CONTEXT;
}

/** Whether the bias is the one that was fitted with the standard weights, so that no lattice is needed to choose it. */
export const hasStandardBias = (settings: CueSettings): boolean =>
  !settings.count && settings.bias === 'wordLength' && settings.wordLength === 'estimate' && isStandard(settings);

/** The mean length of the words that the standard cues find, in units. It follows the true one across languages. */
function estimateWordLength(learner: CueLearner): number {
  return learner.remember(['wordLength'], () => {
    const { corpus: training, unit } = learner.training;
    const trial = new BiasTrial(new Composer(learner, STANDARD_SETTINGS), training, UNITS_FOR_LENGTH);
    return trial.gold.length / trial.tally(STANDARD_BIAS[unit]).found;
  });
}

/** The cost of the boundary arc, and a sentence on where it came from if it was not given. */
export function chooseBias(
  learner: CueLearner,
  composer: Composer,
  settings: CueSettings,
): { bias: number; note?: string } {
  const { corpus: training, gold: trainingGold, unit } = learner.training;
  const { bias, wordLength } = settings;
  // With the number of words given, every path has as many boundaries, and a bias changes nothing.
  if (settings.count) return { bias: 0 };
  if (typeof bias === 'number') return { bias };
  if (bias === 'gold') {
    if (!trainingGold)
      throw new InputError('The bias cannot be fitted to the gold: the training corpus marks no words.');
    const fitted = biasForGold(composer, training, trainingGold);
    return { bias: fitted, note: `The bias that does best on the training gold is ${fitted}.` };
  }
  if (composer.cues.length === 0)
    return { bias: 0, note: 'With no cue and no bias, every path is as good as another.' };
  if (hasStandardBias(settings)) return { bias: STANDARD_BIAS[unit] };
  const scale = unit === 'phone' ? 1 : phonesPerSyllable;
  const target = wordLength === 'estimate' ? estimateWordLength(learner) : wordLength / scale;
  const fitted = biasForWordLength(composer, training, target);
  return {
    bias: fitted,
    note: `The bias that comes nearest to words of ${formatNumber(target)} ${unit}s is ${fitted}.`,
  };
}

/** The paper's (2) for an utterance: how many words the gold gives it, if it is covered. */
export function wordsIn({ starts }: Corpus, gold: Gold | undefined, utterance: number): number | undefined {
  if (!gold || gold.covered?.[utterance] === 0) return undefined;
  return countOnes(gold.boundaries, starts[utterance], starts[utterance + 1]);
}

export interface CueJob {
  readonly corpus: Corpus;
  readonly bias: number;
  readonly seed: number;
  /** Gold from which to take the number of words in each utterance. */
  readonly counted?: Gold;
  readonly progress?: (fraction: number) => void;
}

/** Takes a best path through each utterance's lattice. */
export function segmentWith(
  composer: Composer,
  { corpus, bias, seed, counted, progress }: CueJob,
): Required<Pick<Segmentation, 'boundaries' | 'confidence' | 'notes'>> {
  const { starts, stress } = corpus;
  const boundaries = utteranceEnds(corpus);
  const confidence = new Float32Array(boundaries);
  const decoder = new Decoder();
  let generator: Random | undefined;
  const random: Random = () => (generator ??= createRandom(seed))();
  // Short utterances recur, and one with a single best path need not be composed again.
  const seen = new SpanTable(stress ? corpus.units.map((unit, at) => (unit << 3) | stress[at]) : corpus.units);
  const isSettled = new Uint8Array(utteranceCount(corpus));
  const [tied, refused]: number[][] = [[], []];
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const [start, end] = [starts[utterance], starts[utterance + 1]];
    if (utterance % 4096 === 4095) progress?.(start / boundaries.length);
    const kind = seen.add(start, end);
    if (isSettled[kind]) {
      boundaries.copyWithin(start, seen.starts[kind], seen.ends[kind]);
      confidence.copyWithin(start, seen.starts[kind], seen.ends[kind]);
    } else if (decoder.load(composer.compose({ corpus, start, end }, bias, wordsIn(corpus, counted, utterance)))) {
      if (decoder.cut(boundaries, start, random)) tied.push(utterance);
      else isSettled[kind] = Number(!counted);
      decoder.weigh(confidence, start);
    } else refused.push(utterance);
  }
  const notes = [];
  if (composer.strangers.length > 0) {
    notes.push(`Your machine names units that the corpus lacks: ${composer.strangers.slice(0, 20).join(' ')}`);
  }
  if (tied.length > 0)
    notes.push(`Best paths tie in ${plural(tied.length, 'utterance')}, and the seed chose among them.`);
  if (refused.length > 0) {
    const first = corpus.lines[refused[0]] + 1;
    notes.push(
      `Your machine accepts no path through ${plural(refused.length, 'utterance')}, left whole. The first is on line ${first}.`,
    );
  }
  return { boundaries, confidence, notes };
}
