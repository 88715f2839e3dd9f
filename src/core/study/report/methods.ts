import { formatCount, plural } from '../../base/wording';
import { canResample, MOST_BUNDLES, RESAMPLES } from '../bootstrap';
import type { ConditionResult, StudyResults } from '../results';
import { describeCoverage, describeScore, type View } from './blocks';

const listOf = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

function describeCondition({ label, title, citation, parameters, supervised, fixedSeed }: ConditionResult): string {
  const seed = fixedSeed !== undefined && `seed ${fixedSeed}`;
  const details = [citation, parameters.brief, seed, supervised && `it ${supervised}`].filter(Boolean).join('; ');
  return `${label}: ${title}${details && ` (${details})`}`;
}

function describeCorpora({ corpora, sample, split, conditions, runs }: StudyResults): (string | false | undefined)[] {
  const sizes = corpora.map(({ name, statistics, train }) => {
    const { utterances, words } = statistics;
    const part =
      words && words.utterances < utterances ? ` in the ${formatCount(words.utterances)} that have gold` : '';
    const size = `${plural(utterances, 'utterance')}, ${plural(words?.tokens ?? 0, 'word')}${part}`;
    return `${name} (${size}${train ? `, trained on ${train}` : ''})`;
  });
  const measure = sample?.in ?? 'utterances';
  const isTrained = split !== undefined || corpora.some(({ train }) => train);
  const unlearning = conditions.filter(({ learns }) => !learns).map(({ label }) => label);
  return [
    `The ${corpora.length === 1 ? 'corpus was' : 'corpora were'} ${listOf(sizes)}.`,
    sample &&
      `Each was cut to the first whole utterances that reach ${
        sample.size === 'smallest'
          ? `the smallest corpus's number of ${measure}`
          : `${formatCount(sample.size)} ${measure}`
      }.`,
    split &&
      `The last ${Number((100 * split.test).toPrecision(6))}% of the utterances were held out and scored; the rest were for training.`,
    !isTrained &&
      (runs.some(({ trainingUtterances }) => trainingUtterances)
        ? 'Unless its name gives a model or a training corpus, each algorithm learned from the utterances that it segmented.'
        : 'Each algorithm learned from the utterances that it segmented.'),
    isTrained && unlearning.length > 0 && `No training text was given to ${listOf(unlearning)}, which cannot use one.`,
    'Utterance boundaries were given, and word boundaries were withheld from all but any runs marked as supervised.',
  ];
}

function describePreset({ preset, conditions }: StudyResults): (string | false)[] {
  if (!preset) return [];
  const has = (id: string): boolean => conditions.some(({ algorithm }) => algorithm === id);
  return [
    'Settings started from the documented defaults of wordseg (Bernard et al. 2018), as in Loukatou et al. (2019).',
    has('puddle') &&
      "PUDDLE can differ from the published runs: wordseg never accepts a known word at the end of an utterance, where Juncture, like PUDDLE's authors, does.",
    has('ag') &&
      "AG can differ from the published runs: wordseg's command ignores its documented defaults and discards no burn-in, where Juncture applies both.",
  ];
}

/** A paragraph for a paper, as plain text. */
export function methodsOf({ results, score }: View): string {
  const { conditions, corpora, seeds, failures } = results;
  const random = conditions
    .filter(({ seeded, fixedSeed }) => seeded && fixedSeed === undefined)
    .map(({ label }) => label);
  const onSyllables = conditions.some(({ unit }) => unit === 'syllable');
  const revealed = corpora
    .filter((_, corpus) =>
      results.runs.some((run) => run.corpus === corpus && run.supervised?.includes('syllable marks')),
    )
    .map(({ name }) => name);
  const sentences = [
    `Word segmentation was compared with Juncture ${results.version}, after the design of Loukatou et al. (2019).`,
    ...describeCorpora(results),
    describeCoverage(results),
    `The algorithms were as follows. ${conditions.map(describeCondition).join('. ')}.`,
    onSyllables
      ? 'Runs not marked "syllables" worked on phones. Where a file marked no syllables, or a run says "found syllables", they were found by maximal onset over whole utterances.'
      : 'All worked on phones.',
    revealed.length > 0 &&
      `The syllables of ${listOf(revealed)} were the file's own. Those reveal word edges, so the runs on them are marked as supervised.`,
    ...describePreset(results),
    random.length > 0 &&
      (seeds === 1
        ? `Seed 1 was used for ${listOf(random)}.`
        : `Scores of ${listOf(random)} are means over seeds 1 to ${seeds}.`),
    `The measure is ${describeScore(score)}, as wordseg defines it (Bernard et al. 2018)${
      score === 'token_recall' ? ': the share of word tokens that were segmented correctly' : ''
    }.`,
    canResample(score) &&
      `Intervals are 95% percentile intervals from ${formatCount(RESAMPLES)} bootstrap resamples of the scored utterances, dealt at random into at most ${formatCount(MOST_BUNDLES)} equal bundles; the algorithms were not retrained.`,
    canResample(score) &&
      conditions.length > 1 &&
      "Within a corpus, algorithms were compared on the same resamples by a two-sided z-test, with Holm's correction.",
    corpora.length > 1 &&
      conditions.length > 1 &&
      "Across corpora they were compared by Wilcoxon's signed-rank test, with Holm's correction, and rankings by Spearman's correlation.",
    failures.length > 0 && `These failed and were left out: ${failures.map(({ subject }) => subject).join('; ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

const REFERENCES = [
  "Loukatou, G. R., Moran, S., Blasi, D. E., Stoll, S. & Cristia, A. (2019). Is word segmentation child's play in all languages? Proceedings of ACL.",
  'Bernard, M., Thiolliere, R., Saksida, A., Loukatou, G. R., Larsen, E., Johnson, M., Fibla Reixachs, L., Dupoux, E., Daland, R., Cao, X. N. & Cristia, A. (2018). WordSeg: Standardizing unsupervised word form segmentation from text. Behavior Research Methods.',
  'Daland, R. & Pierrehumbert, J. B. (2011). Learning diphone-based segmentation. Cognitive Science, 35(1), 119–155.',
  'Goldwater, S., Griffiths, T. L. & Johnson, M. (2009). A Bayesian framework for word segmentation: Exploring the effects of context. Cognition, 112(1), 21–54.',
  'Johnson, M. & Goldwater, S. (2009). Improving nonparameteric Bayesian inference: experiments on unsupervised word segmentation with adaptor grammars. Proceedings of NAACL-HLT, 317–325.',
  'Monaghan, P. & Christiansen, M. H. (2010). Words in puddles of sound: Modelling psycholinguistic effects in speech segmentation. Journal of Child Language, 37(3), 545–564.',
  'Venkataraman, A. (2001). A statistical model for word discovery in transcribed speech. Computational Linguistics, 27(3).',
  'Blanchard, D., Heinz, J. & Golinkoff, R. (2010). Modeling the contribution of phonotactic cues to the problem of word segmentation. Journal of Child Language, 37(3).',
  'Perruchet, P. & Vinter, A. (1998). PARSER: A model for word segmentation. Journal of Memory and Language, 39, 246–263.',
  'Saksida, A., Langus, A. & Nespor, M. (2017). Co-occurrence statistics as a language-dependent cue for speech segmentation. Developmental Science, 20(3), 1–11.',
];

/** The full references for the works that a paragraph cites by their first author and year. */
export const referencesIn = (paragraph: string): string[] =>
  REFERENCES.filter((reference) => {
    const [, author, year] = /^(\w+).*?\((\d{4})\)/.exec(reference) ?? [];
    return new RegExp(`(?<!& )${author}[^;)\\d]*${year}`).test(paragraph);
  }).sort();
