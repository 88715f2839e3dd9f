import { PairTable } from '../../base/pair-table';
import { plural } from '../../base/wording';
import { type Corpus, spell, utteranceCount, utteranceOf } from '../../corpus/corpus';
import { pairTableOf } from '../../corpus/diphones';
import { defineAlgorithm, type Explanation, type Segmentation } from '../algorithm';
import { arrayOf, haveOneLength, pairListOf, UNEVEN } from '../schemas';
import {
  type Findings,
  indexWindows,
  KNOWN_BEGINNING,
  KNOWN_ENDING,
  PuddleLearner,
  type PuddleMemory,
} from './puddle-learner';

interface Parameters {
  readonly window: number;
  readonly folds: number;
  readonly 'by-frequency': boolean;
}

/**
 * PUDDLE has no probabilities, so this only ranks the gaps. A cut is above a half, and the higher the more often a
 * word beside it had been seen. Another gap gets a fifth for a known ending before it, and for a beginning after it.
 */
function rankGaps(starts: Int32Array, { boundaries, timesSeen, cues }: Findings): Float32Array {
  const confidence = new Float32Array(boundaries.length);
  for (let utterance = 0; utterance < starts.length - 1; utterance++) {
    const last = starts[utterance + 1] - 1;
    confidence[last] = 1;
    for (let at = last - 1, nextSeen = timesSeen[last]; at >= starts[utterance]; at--) {
      if (boundaries[at]) {
        confidence[at] = 1 - 1 / (2 + Math.max(timesSeen[at], nextSeen));
        nextSeen = timesSeen[at];
      } else confidence[at] = ((cues[at] + 1) >> 1) / 5;
    }
  }
  return confidence;
}

type Details = Omit<Findings, 'boundaries'>;

const noFindings = ({ units: { length } }: Corpus): Findings => ({
  boundaries: new Uint8Array(length),
  timesSeen: new Int32Array(length),
  cues: new Uint8Array(length),
});

function conclude({ starts }: Corpus, findings: Findings, notes: string[] = []): Segmentation<Details> {
  const { boundaries, ...details } = findings;
  return { boundaries, confidence: rankGaps(starts, findings), details, notes };
}

export const puddle = defineAlgorithm<Parameters, PuddleMemory, Details>({
  id: 'puddle',
  title: 'PUDDLE',
  summary: 'Remembers utterances as words, and cuts them out of later ones where the units around them fit.',
  citation: 'Monaghan & Christiansen 2010',
  seeded: false,
  parameters: {
    window: {
      type: 'integer',
      minimum: 1,
      maximum: 20,
      default: 2,
      help: 'How many units make the beginning or the ending of a word.',
    },
    folds: {
      type: 'integer',
      minimum: 1,
      maximum: 1000,
      default: 5,
      help: 'Each of this many blocks is segmented after hearing all the others. Unused with a training corpus.',
    },
    'by-frequency': {
      type: 'boolean',
      default: false,
      help: 'Of the known words that fit at one place, take the most frequent, and not the shortest.',
    },
  },

  schema: (zod) =>
    zod
      .object({
        lexicon: pairListOf(zod),
        counts: arrayOf(zod, Int32Array),
        windows: pairListOf(zod),
        known: arrayOf(zod, Uint8Array),
      })
      .refine(({ lexicon, counts }) => haveOneLength(lexicon.firsts, counts), UNEVEN)
      .refine(({ windows, known }) => haveOneLength(windows.firsts, known), UNEVEN),

  fit({ corpus, parameters, wantsSegmentation, host }) {
    const utterances = utteranceCount(corpus);
    const windows = new PairTable();
    const windowed = indexWindows(corpus, parameters.window, windows);
    const findings = wantsSegmentation ? noFindings(corpus) : undefined;
    const folds = findings ? Math.min(parameters.folds, utterances) : 1;
    const blockSize = Math.floor(utterances / folds);
    const firstPass = findings && noFindings(corpus);
    const hearFold = (fold: number): PuddleLearner => {
      const [first, end] = [fold * blockSize, fold === folds - 1 ? utterances : (fold + 1) * blockSize];
      const learner = new PuddleLearner(windows, parameters.window, parameters['by-frequency']);
      learner.hear(windowed, end, utterances);
      learner.hear(windowed, 0, first, end === utterances ? firstPass : undefined);
      learner.hear(windowed, first, end, findings);
      if (findings && end === utterances) {
        firstPass?.boundaries.set(findings.boundaries.subarray(corpus.starts[first]), corpus.starts[first]);
      }
      host.progress?.((fold + 1) / folds);
      return learner;
    };
    for (let fold = 0; fold < folds - 1; fold++) hearFold(fold);
    // The last fold hears the whole corpus in its own order, so what it learns is the model.
    const learned = hearFold(folds - 1).memory;
    const notes =
      folds < parameters.folds ? [`There are too few utterances for more than ${plural(folds, 'fold')}.`] : [];
    return {
      learned,
      segmentation: findings && { ...conclude(corpus, findings, notes), firstPass: firstPass?.boundaries },
    };
  },

  apply({ corpus, learned, parameters }) {
    const windows = pairTableOf(learned.windows);
    const windowed = indexWindows(corpus, parameters.window, windows);
    const learner = new PuddleLearner(windows, parameters.window, parameters['by-frequency']);
    const findings = noFindings(corpus);
    learner.recall(learned);
    learner.hear(windowed, 0, utteranceCount(corpus), findings);
    return conclude(corpus, findings);
  },

  itemScore: {
    meaning: 'the number of times that it was found as a word',
    score({ corpus: { units, starts, lines }, learned }) {
      const lexicon = pairTableOf(learned.lexicon);
      return Array.from(
        lines,
        (_, item) => learned.counts[lexicon.internPath(units, starts[item], starts[item + 1])] ?? 0,
      );
    },
  },

  explain({ corpus, parameters, segmentation: { boundaries, details }, position }): Explanation {
    const utterance = utteranceOf(corpus, position);
    const [first, stop, gap] = [corpus.starts[utterance], corpus.starts[utterance + 1], position + 1];
    let start = position;
    while (start > first && !boundaries[start - 1]) start--;
    const end = boundaries.indexOf(1, gap) + 1;
    const describeWord = (from: number, to: number): [string, string] => [
      `Word ${spell(corpus, from, to)}`,
      details.timesSeen[to - 1] > 0
        ? `recognised, seen ${plural(details.timesSeen[to - 1], 'time')} before`
        : 'left over',
    ];
    const describeCue = (name: string, bit: number, from: number, to: number): [string, string] => [
      `${name} ${spell(corpus, Math.max(from, first), Math.min(to, stop))}`,
      details.cues[position] & bit ? 'known before this utterance' : 'not known before this utterance',
    ];
    const cues = [
      describeCue('Ending', KNOWN_ENDING, gap - parameters.window, gap),
      describeCue('Beginning', KNOWN_BEGINNING, gap, gap + parameters.window),
    ];
    if (boundaries[position]) {
      return {
        facts: [describeWord(start, gap), describeWord(gap, end), ...cues],
        verdict: details.timesSeen[position]
          ? 'A known word ends here, and what follows is a known beginning.'
          : 'A known word begins here, after a known ending.',
      };
    }
    return {
      facts: [describeWord(start, end), ...cues],
      verdict: details.timesSeen[end - 1]
        ? 'This gap is inside a known word, which was taken whole.'
        : 'No known word fits here, so this stretch was left whole.',
    };
  },
});
