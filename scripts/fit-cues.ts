// Writes src/core/algorithms/cues/fitted.json, and scores each language under weights that were chosen without it.
// Run as `npx tsx scripts/fit-cues.ts`. It needs the corpora, and takes a few minutes.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mean } from 'simple-statistics';
import { BiasTrial } from '../src/core/algorithms/cues/bias';
import { STANDARD_BIAS } from '../src/core/algorithms/cues/catalogue';
import { Composer } from '../src/core/algorithms/cues/composer';
import { CueLearner } from '../src/core/algorithms/cues/learner';
import { segmentWith, STANDARD_SETTINGS } from '../src/core/algorithms/cues/segmenter';
import { prepareMaterial } from '../src/core/algorithms/material';
import { fScore } from '../src/core/base/tally';
import { formatPercent } from '../src/core/base/wording';
import { compare } from '../src/core/corpus/comparison';
import { countOnes, type Unit } from '../src/core/corpus/corpus';
import { readCorpus, type Reading } from '../src/core/corpus/read';
import { ontoPhones } from '../src/core/corpus/syllables';
import { tallyTokens } from '../src/core/evaluation/scores';
import { BRENT, dataPath, EIGHT_LANGUAGES, readData, ROOT } from '../test/support/data';

/** Only the ratios between weights change the best path, so one is fixed. The other cues gain little, and cost time. */
const GRID = { entropy: [0, 1.5, 2, 2.5, 3, 4], final: [0.2, 0.3, 0.4, 0.6], initial: [0.6], vowel: [0, 3, 6, 12] };
const STRESS_WEIGHTS = [0, 0.25, 0.5, 1];
const BIASES: Record<Unit, number[]> = {
  phone: [-1, -0.5, -0.25, 0, 0.25, 0.5, 1],
  syllable: [-4, -3.5, -3, -2.5, -2, -1.5, -1, -0.5, 0],
};
type Setting = Record<keyof typeof GRID | 'stress', number>;

const START: Setting = { entropy: 0, final: 0.6, initial: 0.6, vowel: 6, stress: 0 };

/** Scores within this of each other differ by less than another sample would. */
const ALIKE = 0.005;
const SAMPLE_UNITS = { children: 40_000, field: 8_000 };

interface Language {
  readonly name: string;
  readonly isField: boolean;
  readonly unitCount: number;
  /** Token F at each of the biases, on a sample. */
  trial(setting: Setting): number[];
  /** Token F on the whole corpus. */
  score(setting: Setting, bias: number): number;
}

interface Choice {
  readonly setting: Setting;
  readonly bias: number;
  readonly score: number;
}

function languageOf(name: string, reading: Reading, isField = false, unit: Unit = 'phone'): Language {
  const material = prepareMaterial(reading, undefined, unit);
  const { corpus, gold, syllableEnds } = material.test;
  const { gold: trueWords } = reading;
  if (!gold || !trueWords) throw new Error(`${name} has no gold.`);
  const learner = CueLearner.of(material, unit);
  const composerOf = (setting: Setting): Composer => new Composer(learner, { ...STANDARD_SETTINGS, ...setting });
  // A word edge inside a syllable is a miss, which shows only on the phones.
  const score = (setting: Setting, bias: number): number => {
    const found = segmentWith(composerOf(setting), { corpus, bias, seed: 1 }).boundaries;
    const boundaries = syllableEnds ? ontoPhones(found, syllableEnds, new Uint8Array(syllableEnds.length)) : found;
    return fScore(tallyTokens(compare(reading.corpus, trueWords, { boundaries }))) ?? 0;
  };
  const trial = (setting: Setting): number[] => {
    if (syllableEnds) return BIASES[unit].map((bias) => score(setting, bias));
    const sample = new BiasTrial(composerOf(setting), corpus, SAMPLE_UNITS[isField ? 'field' : 'children'], gold);
    return BIASES[unit].map((bias) => fScore({ ...sample.tally(bias), gold: countOnes(sample.gold) }) ?? 0);
  };
  return {
    name,
    isField,
    unitCount: corpus.units.length,
    score,
    trial: (setting) => learner.remember([setting], () => trial(setting)),
  };
}

const meansByBias = (languages: Language[], setting: Setting, unit: Unit = 'phone'): number[] =>
  BIASES[unit].map((_, index) => mean(languages.map(({ trial }) => trial(setting)[index])));

function bestBias(setting: Setting, scores: number[]): Choice {
  const score = Math.max(...scores);
  return { setting, score, bias: BIASES.phone[scores.indexOf(score)] };
}

/** Several biases score alike. One that is in use stays while it is among them, and otherwise the middle one is safest. */
function middleBias(languages: Language[], setting: Setting, unit: Unit, inUse?: number): number {
  const scores = meansByBias(languages, setting, unit);
  const alike = BIASES[unit].filter((_, at) => scores[at] >= Math.max(...scores) - ALIKE);
  return alike.find((bias) => bias === inUse) ?? alike[(alike.length - 1) >> 1];
}

/** Changes one weight at a time, for as long as that helps. */
function climb(start: Setting, attempt: (setting: Setting) => Choice): Choice {
  for (let best = attempt(start); ;) {
    const before = best;
    for (const [name, values] of Object.entries(GRID)) {
      const [rival] = values
        .map((value) => attempt({ ...best.setting, [name]: value }))
        .sort((a, b) => b.score - a.score);
      if (rival.score > best.score) best = rival;
    }
    if (best === before) return best;
  }
}

/** The best setting for all the languages, among those that lose nothing on child-directed speech, Brent's included. */
function choose(languages: Language[], biasInUse?: number): Choice {
  const children = languages.filter(({ isField }) => !isField);
  const forChildren = climb(START, (setting) => bestBias(setting, meansByBias(children, setting)));
  const floorOf = (group: Language[]): number =>
    meansByBias(group, forChildren.setting)[
      BIASES.phone.indexOf(middleBias(children, forChildren.setting, 'phone', biasInUse))
    ];
  return climb(forChildren.setting, (setting) => {
    const losesNothing = (at: number): boolean =>
      [children, [brent]].every((group) => meansByBias(group, setting)[at] >= floorOf(group));
    return bestBias(
      setting,
      BIASES.phone.map((_, at) => (losesNothing(at) ? meansByBias(languages, setting)[at] : 0)),
    );
  });
}

const brent = languageOf('English', readCorpus(readData(BRENT)));
const readings = EIGHT_LANGUAGES.map((name) => readCorpus(readData(`corpora/phonemized/${name}.txt`)));
const children = readings.map((reading, at) => languageOf(EIGHT_LANGUAGES[at], reading));
const inSyllables = readings.map((reading, at) => languageOf(EIGHT_LANGUAGES[at], reading, false, 'syllable'));
const field = readdirSync(dataPath('corpora/field'))
  .filter((file) => file.endsWith('.txt'))
  .map((file) => languageOf(file, readCorpus(readData(`corpora/field/${file}`)), true));
const stressed = [
  readCorpus(readData('corpora/layouts/english-dots-and-bars.txt'), { wordSeparator: '|', syllableSeparator: '.' }),
  readCorpus(readData('corpora/layouts/english-stress-digits.txt'), {
    phoneSeparator: '.',
    syllableSeparator: '|',
    layout: 'words',
  }),
].map((reading) => languageOf('English', reading));

const { setting, bias } = choose([...children, ...field], STANDARD_BIAS.phone);
const withStress = STRESS_WEIGHTS.map(
  (stress) => meansByBias(stressed, { ...setting, stress })[BIASES.phone.indexOf(bias)],
);
const phonesPerSyllable = mean(children.map(({ unitCount }, at) => unitCount / inSyllables[at].unitCount));
const fitted = {
  weights: { ...setting, stress: STRESS_WEIGHTS[withStress.indexOf(Math.max(...withStress))] },
  bias: { phone: bias, syllable: middleBias(inSyllables, setting, 'syllable', STANDARD_BIAS.syllable) },
  phonesPerSyllable: Math.round(4 * phonesPerSyllable) / 4,
};
writeFileSync(join(ROOT, 'src/core/algorithms/cues/fitted.json'), `${JSON.stringify(fitted, null, 2)}\n`);
console.log(JSON.stringify(fitted));

console.log(`Brent: token F ${formatPercent(brent.score(setting, bias))}.`);
const heldOut = children.flatMap((child, fold) => {
  const left = [child, ...field.filter((_, at) => at % children.length === fold)];
  const chosen = choose([...children, ...field].filter((language) => !left.includes(language)));
  return left.map((language) => ({ ...language, tokenF: language.score(chosen.setting, chosen.bias) }));
});
for (const isField of [false, true]) {
  const held = mean(heldOut.filter((language) => language.isField === isField).map(({ tokenF }) => tokenF));
  const shipped = mean((isField ? field : children).map(({ score }) => score(setting, bias)));
  console.log(
    `${isField ? 'Field' : 'Child-directed'}: mean token F ${formatPercent(shipped)}, and ${formatPercent(held)} held out.`,
  );
}
