import { SpanTable } from '../../base/span-table';
import type { Tally } from '../../base/tally';
import { formatCount, plural } from '../../base/wording';
import { type Corpus, countOnes, type Gold, type Unit, utteranceCount } from '../../corpus/corpus';
import type { Material } from '../material';
import { paperSettings } from './algorithms';
import { PAPER_CUES, type PaperCue } from './catalogue';
import { Composer, LATTICE_STATES } from './composer';
import { Decoder } from './decoder';
import { countEndings, possibleFinals } from './final-segments';
import { CueLearner } from './learner';
import { chooseBias, type CueSettings, wordsIn } from './segmenter';

const PAPER_BIASES: Readonly<Record<PaperCue, number>> = { upper: 0, utterance: -1.7, lower: -0.5, random: 0 };
const PAPER_FINALS = 'a e i o u n s';

export interface PaperOptions extends Partial<Pick<CueSettings, 'bias' | 'wordLength' | 'finals'>> {
  /** Takes the paper's biases and its seven final segments. */
  readonly paper?: boolean;
}

/** One line of the paper's Table 2 or 3. Counts are means over the best paths; boundaries include both edges. */
export interface PaperCondition {
  readonly cue: PaperCue;
  readonly isCounted: boolean;
  readonly bias: number;
  readonly words: Tally;
  readonly boundaries: Tally;
}

export interface FinalSegment {
  readonly segment: string;
  readonly tokens: number;
  /** P($|S), and P(#|S) if the training corpus has gold. */
  readonly endsUtterance: number;
  readonly endsWord: number | null;
  /** Whether the lower bound lets a word end with it. */
  readonly isListed: boolean;
}

export interface CueTables {
  /** None without gold to score against, and none for the upper bound without gold to train on. */
  readonly conditions: readonly PaperCondition[];
  /** The training corpus's segments, with the likeliest to end an utterance first. */
  readonly ranking: readonly FinalSegment[];
  readonly notes: readonly string[];
}

export function rankFinals(
  { corpus: training, gold: trainingGold }: CueLearner['training'],
  finals: string,
): FinalSegment[] {
  const { tokens, shares } = countEndings(training);
  const inWords = trainingGold && countEndings(training, trainingGold);
  const isListed = possibleFinals(training, finals);
  return training.symbols
    .map((segment, unit) => ({
      segment,
      tokens: tokens[unit],
      endsUtterance: shares[unit],
      endsWord: inWords?.tokens[unit] ? inWords.shares[unit] : null,
      isListed: isListed[unit] === 1,
    }))
    .filter(({ tokens }) => tokens > 0)
    .sort((one, other) => other.endsUtterance - one.endsUtterance || other.tokens - one.tokens);
}

/** Utterances that are the same, gold and all, are scored once. Each is given with how often it occurs. */
function distinctUtterances({ units, starts }: Corpus, gold: Gold): [utterance: number, times: number][] {
  const spans = new SpanTable(units.map((unit, at) => 2 * unit + gold.boundaries[at]));
  const firsts: number[] = [];
  for (let utterance = 0; utterance < utteranceCount({ starts }); utterance++) {
    if (gold.covered?.[utterance] !== 0) firsts[spans.add(starts[utterance], starts[utterance + 1])] ??= utterance;
  }
  return firsts.map((utterance, kind) => [utterance, spans.counts[kind]]);
}

function scoreCondition(
  composer: Composer,
  { corpus, gold }: { readonly corpus: Corpus; readonly gold: Gold },
  utterances: readonly (readonly [number, number])[],
  { bias, isCounted }: Pick<PaperCondition, 'bias' | 'isCounted'>,
): Pick<PaperCondition, 'words' | 'boundaries'> {
  const decoder = new Decoder();
  let [correct, found, sharedEnds, goldWords, openings] = [0, 0, 0, 0, 0];
  for (const [utterance, times] of utterances) {
    const [start, end] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
    const words = countOnes(gold.boundaries, start, end);
    decoder.load(composer.compose({ corpus, start, end }, bias, isCounted ? words : undefined));
    const tally = decoder.tally(gold.boundaries, start);
    correct += times * tally.correct;
    found += times * tally.found;
    sharedEnds += times * tally.sharedEnds;
    goldWords += times * words;
    openings += times;
  }
  return {
    words: { correct, found, gold: goldWords },
    boundaries: { correct: sharedEnds + openings, found: found + openings, gold: goldWords + openings },
  };
}

/** Rytting's Tables 2 and 3, and the ranking of final segments. */
export function cueTables(
  material: Material,
  unit: Unit,
  { paper, bias = 'wordLength', wordLength = 4, finals = paper ? PAPER_FINALS : '' }: PaperOptions = {},
  progress?: (fraction: number) => void,
): CueTables {
  const { test, training } = material;
  const { corpus, gold } = test;
  const learner = CueLearner.of(material, unit);
  const ranking = rankFinals(learner.training, finals);
  if (!gold) return { conditions: [], ranking, notes: ['The corpus marks no words, so there is nothing to score.'] };

  const notes = training.gold ? [] : ['The training corpus marks no words, so the upper bound is left out.'];
  const all = distinctUtterances(corpus, gold);
  const countable = all.filter(([utterance]) => {
    const length = corpus.starts[utterance + 1] - corpus.starts[utterance];
    return 2 * length * (wordsIn(corpus, gold, utterance) ?? 0) < LATTICE_STATES;
  });
  if (countable.length < all.length) {
    const limit = formatCount(LATTICE_STATES / 2);
    const count = plural(all.length - countable.length, 'distinct utterance');
    notes.push(`Table 2 leaves out ${count}, in which the ${unit}s times the words come to ${limit} or more.`);
  }
  const cues = PAPER_CUES.filter((cue) => cue !== 'upper' || training.gold);
  const conditions = [true, false].flatMap((isCounted, table) =>
    cues.map((cue, row): PaperCondition => {
      progress?.((table + row / cues.length) / 2);
      const settings = paperSettings({ cue, count: isCounted, bias, wordLength, finals });
      const composer = new Composer(learner, settings);
      const isUnbiased = isCounted || cue === 'random';
      const chosen = isUnbiased ? 0 : paper ? PAPER_BIASES[cue] : chooseBias(learner, composer, settings).bias;
      const condition = { cue, isCounted, bias: chosen };
      return { ...condition, ...scoreCondition(composer, { corpus, gold }, isCounted ? countable : all, condition) };
    }),
  );
  return { conditions, ranking, notes };
}
