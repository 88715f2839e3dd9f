import { z } from 'zod';
import type { Algorithm } from '../algorithms/algorithm';
import { describeRange, describeValue, type Parameter } from '../algorithms/parameters';
import { algorithms } from '../algorithms/registry';
import { RUN_SETTINGS } from '../algorithms/settings';
import { UNITS } from '../corpus/corpus';
import { LAYOUTS } from '../corpus/syntax';
import { SCORE_NAMES } from '../evaluation/scores';
import { DEFAULT_SCORE, PRESETS, SAMPLE_MEASURES, STUDY_FILE_VERSION, STUDY_LIMITS } from './study';

const text = (help: string): z.ZodOptional<z.ZodString> => z.string().min(1).optional().describe(help);
const separator = (help: string): z.ZodOptional<z.ZodString> => z.string().optional().describe(help);
const listOf = (item: z.ZodType): z.ZodArray => z.array(item).min(1);

const PATH = z.string().min(1).describe("A phonemized corpus with gold words. Paths start from this file's folder.");
const LABEL = text('What the report calls this algorithm.');

const VOWELS = listOf(z.string().min(1)).optional().describe('The vowels, in place of those assumed.');

const settingOf = (name: keyof typeof RUN_SETTINGS): z.ZodType =>
  valueOf(RUN_SETTINGS[name]).optional().describe(RUN_SETTINGS[name].help);

const ownFile = (help: string): z.ZodType =>
  z
    .union([z.string().min(1), z.literal(false)])
    .optional()
    .describe(help);

/** The options of a run that hold for a saved model too. The ids keep the JSON schema from repeating them. */
const APPLYING = {
  label: LABEL,
  known: ownFile("Known lines in place of the corpus's, or false for none.").meta({ id: 'known' }),
  lexicon: ownFile("A word list in place of the corpus's, or false for none.").meta({ id: 'lexicon' }),
  level: settingOf('level').meta({ id: 'level' }),
  times: settingOf('times').meta({ id: 'times' }),
  seed: settingOf('seed').describe("Runs once with this seed, in place of the study's seeds.").meta({ id: 'seed' }),
};

const FITTING = {
  train: text("A corpus to learn from, in place of the corpus's own.").meta({ id: 'train' }),
  unit: settingOf('unit').describe("In place of the study's units.").meta({ id: 'unit' }),
  syllables: settingOf('syllables').meta({ id: 'syllables' }),
  vowels: VOWELS.meta({ id: 'vowels' }),
};

const MODEL = z.string().min(1).describe('A model that "juncture train" or Save Model wrote.');

const CORPUS = z.strictObject({
  path: PATH,
  name: text("What the report calls the corpus, in place of the file's name."),
  children: z.int().min(0).optional().describe('The number of children recorded, for the table of corpora.'),
  group: text('Such as a degree of morphological synthesis. The report gives means by group.'),
  train: text('A corpus to learn from, in place of the one that is scored.'),
  known: text(
    'An annotation or a corpus with gold. Algorithms that can use its lines are given them, and none is scored on them.',
  ),
  norms: text('A table of how many children know each word, to set the words that are found against.'),
  lexicon: text('A word list or a dictionary, for the algorithms that can use one.'),
  lines: listOf(z.array(z.int().min(1)).length(2))
    .optional()
    .describe('Scores only these ranges of lines, such as [[1, 100]].'),
  vowels: VOWELS,
  layout: z.enum(LAYOUTS).optional().describe('In place of the layout that the file shows.'),
  wordSeparator: separator('Ends a word. The default is ;eword.'),
  syllableSeparator: separator('Ends a syllable. The default is ;esyll.'),
  morphemeSeparator: separator('Ends a morpheme.'),
  phoneSeparator: separator('Ends a phone, where spaces do not.'),
  utteranceSeparator: separator('Ends an utterance, as the end of a line does.'),
  notSeparators: separator('Characters that only look like separators.'),
  notSpeech: separator('What lines hold besides speech: any of header, ids, speakers and punctuation, or none.'),
});

const studyOf = (algorithm: z.ZodType): z.ZodType =>
  z.strictObject({
    $schema: z.string().optional(),
    version: z.literal(STUDY_FILE_VERSION).describe("The version of this file's format."),
    title: text("The report's title."),
    corpora: listOf(z.union([PATH, CORPUS])).describe('The corpora to compare.'),
    algorithms: listOf(algorithm).optional().describe('The default is the eleven of Loukatou et al. (2019).'),
    preset: z.enum(PRESETS).optional().describe("Starts from wordseg's documented defaults, in place of Juncture's."),
    units: listOf(z.enum(UNITS)).optional().describe('What the algorithms work on. Each runs on each of these.'),
    syllables: FITTING.syllables,
    times: APPLYING.times,
    seeds: z.int().min(1).max(STUDY_LIMITS.seeds).optional().describe('Random algorithms run with seeds 1 to this.'),
    sample: z
      .strictObject({
        size: z.union([z.int().min(1), z.literal('smallest')]).describe('A number, or that of the smallest corpus.'),
        in: z.enum(SAMPLE_MEASURES).optional().describe('What the size counts. The default is utterances.'),
      })
      .optional()
      .describe('Uses an equal-sized first part of each corpus.'),
    split: z
      .strictObject({ test: z.number().gt(0).lt(1).describe('The share of the utterances that is held out.') })
      .optional()
      .describe('Scores the last part of each corpus, having learned from the rest.'),
    curve: listOf(z.int().min(1)).optional().describe('Numbers of utterances to learn from, for learning curves.'),
    score: z.enum(SCORE_NAMES).optional().describe(`The score in the tables. The default is ${DEFAULT_SCORE}.`),
    out: text("The results folder. The default is this file's name with .results for .json."),
  });

/** Leaves ids and parameters to the registry, which words their errors as it does everywhere else. */
export const STUDY_SHAPE = studyOf(
  z.union([
    z.string(),
    z.strictObject({
      id: z.string().optional(),
      model: MODEL.optional(),
      parameters: z.record(z.string(), z.unknown()).optional(),
      ...APPLYING,
      ...FITTING,
    }),
  ]),
);

function valueOf(parameter: Parameter): z.ZodType {
  switch (parameter.type) {
    case 'boolean':
      return z.boolean();
    case 'choice':
      return z.enum(parameter.choices);
    case 'text':
    case 'file':
      return z.string();
    default: {
      const number = (parameter.type === 'integer' ? z.int() : z.number())
        .min(parameter.minimum)
        .max(parameter.maximum);
      const fraction = parameter.type === 'number' ? [z.string().regex(/^\d+\/\d+$/)] : [];
      return z.union([number, ...fraction, ...(parameter.keywords ?? []).map((keyword) => z.literal(keyword))]);
    }
  }
}

function entriesOf({ id, summary, parameters }: Algorithm): z.ZodType[] {
  const grid = Object.entries(parameters).map(([name, parameter]) => {
    const help = `${parameter.help} It takes ${describeRange(parameter)} (default: ${describeValue(parameter.default)}), or a list to try.`;
    const values = z.union([valueOf(parameter), listOf(valueOf(parameter))]);
    return [name, values.optional().describe(help)];
  });
  const name = z.literal(id).describe(summary);
  return [
    name,
    z.strictObject({
      id: name,
      parameters: z.strictObject(Object.fromEntries(grid)).optional(),
      ...APPLYING,
      ...FITTING,
    }),
  ];
}

/** The JSON schema by which an editor completes and checks study files. */
export const studySchema = (): object => ({
  ...z.toJSONSchema(
    studyOf(
      z.union([
        ...algorithms.flatMap(entriesOf),
        z.strictObject({ id: z.string().optional(), model: MODEL, ...APPLYING }),
      ]),
    ),
    { target: 'draft-7' },
  ),
  title: 'Juncture study',
  allowComments: true,
  allowTrailingCommas: true,
});
