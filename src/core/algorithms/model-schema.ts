import { z } from 'zod';
import { InputError } from '../base/errors';
import { VOWEL_SOURCES } from '../corpus/vowels';
import { ENTRY_KINDS } from '../corpus/word-list';
import type { Model } from './model';
import { findAlgorithm } from './registry';
import { arrayOf, haveOneLength, indicesBelow, UNEVEN } from './schemas';
import { checkSettings, type RunSettings } from './settings';

const names = z.array(z.string());
const distinctNames = names.refine(
  (symbols) => new Set(symbols.map((symbol) => symbol.normalize())).size === symbols.length,
  'It has a unit twice.',
);
const bytes = arrayOf(z, Uint8Array);
const integers = arrayOf(z, Int32Array);

const inventory = z
  .object({
    phones: distinctNames,
    vowels: z.object({ isVowel: bytes, source: z.enum(VOWEL_SOURCES) }).optional(),
    syllables: z
      .object({ symbols: distinctNames, areMarked: z.boolean(), onsets: z.array(z.array(z.int())) })
      .optional(),
  })
  .refine(({ phones, vowels }) => haveOneLength(phones, vowels?.isVowel), UNEVEN);

const known = z
  .object({
    corpus: z.object({
      symbols: distinctNames,
      units: integers,
      starts: integers,
      lines: integers,
      lineCount: z.int(),
    }),
    syntax: z.object({ delimited: z.boolean() }).optional(),
    gold: z.object({ boundaries: bytes, morphemeEnds: bytes.optional() }),
  })
  .refine(
    ({ corpus: { symbols, units, starts, lines }, gold }) =>
      haveOneLength(units, gold.boundaries, gold.morphemeEnds) &&
      indicesBelow(z, symbols.length).safeParse(units).success &&
      starts.length === lines.length + 1 &&
      starts.every((start, at) => (at === 0 ? start === 0 : start > starts[at - 1])) &&
      starts.at(-1) === units.length,
    'Its lines do not fit together.',
  );

const text = z.string().optional();
const entry = z.object({ phones: names.min(1), kind: z.enum(ENTRY_KINDS), spelling: text, gloss: text });

const envelope = z.object({
  // The rest of it is checked as any request's settings are.
  request: z.looseObject({ algorithm: z.string(), train: text, known: text, lexicon: text }),
  version: z.string(),
  utterances: z.int().positive(),
  inventory,
  handed: z.object({
    gold: text,
    syllableMarks: z.boolean().optional(),
    knownLines: z.int().optional(),
    wordList: z.boolean().optional(),
    times: z.boolean().optional(),
  }),
  known: known.optional(),
  wordList: z.object({ name: z.string(), entries: z.array(entry), notes: names.optional() }).optional(),
  notes: names,
  settled: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  learned: z.unknown(),
});

export const damagedModel = (why: string): InputError =>
  new InputError(`This model is damaged, and cannot be used. ${why} Get another copy, or train it again.`);

function parse<Value>(schema: z.ZodType<Value>, data: unknown, ...within: string[]): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw damagedModel(`At ${[...within, ...path.map(String)].join('.') || 'the top'}: ${message.replace(/\.?$/, '.')}`);
}

/** The data as a model, if all of it has the shape that its algorithm declares. */
export function checkModel(data: unknown): Model {
  const model = parse(envelope, data);
  const { algorithm: id, train, known, lexicon } = model.request;
  const algorithm = findAlgorithm(id);
  const settings = checkSettings(algorithm, model.request as RunSettings);
  const { phones, syllables } = model.inventory;
  if (!algorithm.schema) throw damagedModel(`It is of ${id}, which learns nothing.`);
  if ((settings.unit === 'syllable') !== (syllables !== undefined))
    throw damagedModel('Its units do not fit its settings.');
  const learned = parse(algorithm.schema(z, (syllables?.symbols ?? phones).length), model.learned, 'learned');
  return { ...model, request: { algorithm: id, ...settings, train, known, lexicon }, learned };
}
