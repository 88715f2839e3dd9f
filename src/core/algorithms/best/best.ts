import { formatCount } from '../../base/wording';
import {
  type Algorithm,
  type ApplyInput,
  defineAlgorithm,
  type Fit,
  type FitInput,
  type Segmentation,
} from '../algorithm';
import { uncutChanceAtOnce } from '../uncut-chance';
import { applyLearned } from './apply';
import { type BestDetails, explainBest } from './explain';
import { type Learned, Learning, type Speech } from './learning';
import { areTaught, type BestWeights, firstReaderFor, wholeReader } from './readers';
import { learnedSchema } from './schema';
import { SHORTEST_PAUSE } from './timing';
import { traitsOf } from './traits';
import { Verdicts } from './verdicts';
import WEIGHTS from './weights.json';

interface Parameters {
  readonly sweeps: number | 'auto';
  readonly chains: number;
}

const FITTED =
  'Its weights, the same for every language, were learned from the gold of 40 corpora: 30 of DoReCo, and 10 of child-directed speech, Brent among them. On those, it scores higher than it would on a new language.';

type Input = FitInput<Parameters> | ApplyInput<Parameters, Learned>;

function speechOf({ corpus, unit, vowels, evidence: { known, times, wordList } }: Input): Speech {
  return { corpus, traits: traitsOf(corpus, vowels(), unit), known, times, wordList };
}

function segmentationOf(verdicts: Verdicts, { corpus, known, times }: Speech): Segmentation<BestDetails> {
  const pauses = times && new Uint8Array(corpus.units.length);
  for (let at = 0; times && pauses && at < pauses.length; at++) {
    const silence = times.starts[at + 1] - times.ends[at];
    if (silence >= SHORTEST_PAUSE) pauses[at] = Math.min(Math.round(100 * silence), 255);
  }
  const details = { known: known?.covered, pauses };
  return { ...verdicts.words, morphs: verdicts.morphs, estimatedTokenF: verdicts.expectedTokenF(), details };
}

function apply(weights: BestWeights, input: ApplyInput<Parameters, Learned>): Segmentation<BestDetails> {
  const { learned, level, parameters, host } = input;
  const speech = speechOf(input);
  const options = {
    wantsMorphs: level === 'morphs',
    isFirstPass: parameters.sweeps === 0,
    networks: parameters.chains,
  };
  return segmentationOf(applyLearned(weights, learned, speech, { ...options, progress: host.progress }), speech);
}

/** More sweeps than these mostly harden mistakes. */
const SWEEPS = { untaught: 4, taught: 3 };
/** After so many, the lexicon is good enough for the networks that trust it. */
const WARY_SWEEPS = 3;

function fit(weights: BestWeights, input: FitInput<Parameters>): Fit<Learned, BestDetails> {
  const { corpus, level, parameters, host, wantsSegmentation } = input;
  const speech = speechOf(input);
  const learning = new Learning(speech);
  const known = speech.known ? learning.reveal(speech.known) : [];
  const { lines } = learning.learned;
  const sweeps = parameters.sweeps === 'auto' ? SWEEPS[areTaught(lines) ? 'taught' : 'untaught'] : parameters.sweeps;
  const { stretches, isSample } = learning;
  const lastPass = !wantsSegmentation ? 0 : isSample ? corpus.units.length / lines.units.length : 1;
  const report = (passes: number): void => host.progress?.(Math.min(passes / (sweeps + lastPass), 1));

  for (let pass = 0; pass < sweeps; pass++) {
    const reader = pass < WARY_SWEEPS ? firstReaderFor(weights, lines) : wholeReader(weights);
    // The first pass has no lexicon yet, and after the second little changes. So only the second is worth showing.
    const preview =
      host.preview && pass === 1 && !isSample ? new Verdicts(corpus, level === 'morphs', speech.known) : undefined;
    let read = 0;
    learning.pass(reader, reader.networks.slice(0, parameters.chains), (stretch) => {
      preview?.decide(reader, stretch);
      if (++read % 1024 === 0) report(pass + read / stretches.length);
    });
    preview?.spread(stretches);
    if (preview) host.preview?.(segmentationOf(preview, speech));
    if (known.length > 0) learning.study(reader, known);
  }

  const { learned } = learning;
  const notes = [
    FITTED,
    ...(isSample ? [`It learned from a sample of ${formatCount(lines.units.length)} units.`] : []),
  ];
  const progress = (fraction: number): void => report(sweeps + fraction * lastPass);
  const segmentation = wantsSegmentation
    ? apply(weights, { ...input, learned, host: { ...host, progress } })
    : undefined;
  return { learned, notes, segmentation, settled: { sweeps } };
}

/** `best` with other weights than its own, such as those that were fitted without some language. */
export const bestWith = (weights: BestWeights): Algorithm =>
  defineAlgorithm<Parameters, Learned, BestDetails>({
    id: 'best',
    title: 'Best',
    summary:
      'The most accurate: finds words and morphs from what recurs, and from any times, word list and known lines.',
    seeded: false,
    levels: ['words', 'morphs'],
    evidence: () => ({ fit: ['known', 'times', 'wordList'], apply: ['known', 'times', 'wordList'] }),
    parameters: {
      chains: {
        type: 'integer',
        default: 4,
        minimum: 1,
        maximum: 1000,
        help: 'The most networks that are pooled in a pass. No pass has more than four.',
      },
      sweeps: {
        type: 'integer',
        default: 'auto',
        keywords: ['auto'],
        minimum: 0,
        maximum: 1_000_000,
        help: 'Passes over the corpus that build the lexicon, before the one that segments it. auto is 4, or 3 with known lines or a word list.',
      },
    },
    fit: (input) => fit(weights, input),
    apply: (input) => apply(weights, input),
    itemScore: uncutChanceAtOnce((input) => apply(weights, input)),
    schema: learnedSchema,
    explain: ({ corpus, learned, segmentation, position }) => explainBest(corpus, learned, segmentation, position),
  });

export const best = bestWith(WEIGHTS);
