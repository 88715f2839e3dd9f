import type { Host } from '../algorithms/algorithm';
import { describeSupervision } from '../algorithms/evidence';
import { fitModel } from '../algorithms/model';
import { findAlgorithm } from '../algorithms/registry';
import { describeRun } from '../algorithms/run-title';
import { InputError } from '../base/errors';
import { createRandom } from '../base/random';
import { VERSION } from '../base/version';
import { quote } from '../base/wording';
import { readCorpus } from '../corpus/read';
import { correlate } from '../evaluation/correlation';
import { averageOf } from './choice';
import {
  asModelEntry,
  type ExperimentCondition,
  type Experiment,
  type ExperimentResults,
  type ModelResult,
} from './experiment';
import { type ItemTable, tableOfItems } from './items';
import { makeLanguage } from './language';
import { probeModels } from './probe';

const DEFAULT_PARTICIPANTS = 12;

/** Every algorithm takes a syllable as one unit, so which syllables these are makes no difference. */
const SYLLABLES = [...'aiueo'].flatMap((vowel) => [...'bdgptkmnlrsvzf'].map((consonant) => consonant + vowel));

function wordsOf(lengths: readonly number[]): string[] {
  let used = 0;
  const words = lengths.map((length) => SYLLABLES.slice(used, (used += length)).join(' '));
  if (used > SYLLABLES.length) throw new InputError(`The words may have at most ${SYLLABLES.length} syllables in all.`);
  return words;
}

/** What one participant hears, and is asked. */
function session(
  experiment: Experiment,
  condition: ExperimentCondition,
  seed: number,
): { text: string; items: ItemTable } {
  const { tokens, sentence, repeats, foils, foil = 'part-word', pairs } = { ...experiment, ...condition };
  const { words, wordLengths } = (condition.words ?? condition.wordLengths) ? condition : experiment;
  try {
    const language = makeLanguage({
      words: words ?? wordsOf(wordLengths ?? []),
      tokens,
      sentence,
      repeats,
      foils,
      seed,
    });
    const asked = pairs?.map(([word, foil]) => ({ word, foil })) ?? language.pairs.filter(({ kind }) => kind === foil);
    return { text: language.texts[0], items: tableOfItems(asked) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`In the condition ${quote(condition.name)}: ${error.message}`);
  }
}

/** Each simulated participant hears a language of their own, the same one for every algorithm. */
export async function simulate(experiment: Experiment, host: Omit<Host, 'preview'>): Promise<ExperimentResults> {
  const {
    title = 'An experiment',
    varies = 'Condition',
    participants = DEFAULT_PARTICIPANTS,
    rule = 'ratio',
    seed = 1,
  } = experiment;
  const { conditions, note } = experiment;
  // A fault in the last condition should not wait for the others to be run.
  for (const condition of conditions) session(experiment, condition, seed);
  const models = experiment.algorithms.map((entry) => ({
    ...asModelEntry(entry),
    meaning: '',
    title: undefined as string | undefined,
    choices: conditions.map((): number[] => []),
  }));
  const random = createRandom(seed);
  for (let participant = 0; participant < participants; participant++) {
    for (const [index, condition] of conditions.entries()) {
      const [languageSeed, learnerSeed] = [random(), random()].map((draw) => Math.floor(draw * 2 ** 32));
      const { text, items } = session(experiment, condition, languageSeed);
      const reading = readCorpus(text);
      for (const entry of models) {
        const algorithm = findAlgorithm(entry.id);
        const options = { parameters: entry.parameters, seed: learnerSeed, vowels: reading.corpus.symbols };
        const { model } = await fitModel(algorithm, reading, options, { parallel: host.parallel });
        const { kinds, meaning } = await probeModels([model], items, rule);
        const supervised = describeSupervision(model.handed);
        entry.choices[index].push(kinds[0].mean);
        entry.meaning = meaning;
        entry.title ??= entry.label
          ? entry.label + (supervised ? ', supervised' : '')
          : describeRun(algorithm, { parameters: model.request.parameters, unit: 'phone', supervised });
      }
      host.progress?.((participant * conditions.length + index + 1) / (participants * conditions.length));
    }
  }
  const compared = [...conditions.keys()].filter((index) => conditions[index].people !== undefined);
  const conclude = ({ title = '', meaning, choices }: (typeof models)[number]): ModelResult => {
    const averages = choices.map(averageOf);
    const points = compared.map((index) => [averages[index].mean, conditions[index].people ?? NaN] as const);
    return { label: title, meaning, choices: averages, correlation: correlate(points) };
  };
  return {
    ...{ title, varies, note, participants, rule, seed, version: VERSION },
    conditions: conditions.map(({ name, people }) => ({ name, people })),
    models: models.map(conclude),
  };
}
