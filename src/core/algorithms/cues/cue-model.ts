import type { z } from 'zod';
import type { Corpus, Unit } from '../../corpus/corpus';
import type { Zod } from '../algorithm';
import { arrayOf, haveOneLength, pairListOf, textFileOf, UNEVEN } from '../schemas';
import { CUE_NAMES } from './catalogue';
import type { CueSupply } from './composer';
import { type ContextTable, OPENING } from './contexts';
import { featuresOf } from './features';
import { listedFinals } from './final-segments';
import type { Knowledge, WeightedCue } from './knowledge';
import type { GapCosts } from './machines';

/** What `cues` and `rytting` learn. */
export interface CueModel {
  readonly cues: readonly WeightedCue[];
  readonly bias: number;
  /** How often each unit occurred, which decides what a phone may be misheard for. */
  readonly unitCounts: Int32Array;
}

/** One cost for each unit. A unit that was never seen has ended nothing, so no word ends with it unless it is listed. */
function withUnseenUnits({ cut, join }: GapCosts, { symbols }: Corpus, mayEnd?: Uint8Array): GapCosts {
  return {
    cut: Float64Array.from(symbols, (_, unit) => cut[unit] ?? (mayEnd?.[unit] ? 0 : Infinity)),
    join: Float64Array.from(symbols, (_, unit) => join[unit] ?? 0),
  };
}

/** A model's cues for a corpus, which may have units that they were not learned on. */
export function supplyFrom(model: CueModel, corpus: Corpus, unit: Unit, vowels: () => Uint8Array): CueSupply {
  const seenCount = model.unitCounts.length;
  const unitCounts = new Int32Array(corpus.symbols.length);
  unitCounts.set(model.unitCounts);
  let features: Int32Array[] | undefined;
  const widen = (knowledge: Knowledge, index: number, finals?: string): Knowledge => {
    if (knowledge.kind === 'vowels' || knowledge.kind === 'stress') return { ...knowledge, isVowel: vowels() };
    if (knowledge.kind === 'file') return { ...knowledge, units: corpus.symbols };
    if (knowledge.kind !== 'gaps') return knowledge;
    if (!knowledge.table) {
      return { ...knowledge, costs: withUnseenUnits(knowledge.costs, corpus, listedFinals(corpus, finals ?? '')) };
    }
    if (!knowledge.classes) return knowledge;
    // Each feature has a machine for either edge.
    const classes = (features ??= featuresOf(corpus))[index >> 1];
    classes.set(knowledge.classes);
    return { ...knowledge, classes };
  };
  return {
    training: { corpus, unit },
    unitCounts: () => unitCounts,
    knowledge(name, { finals }) {
      const learned = model.cues.find((cue) => cue.name === name)?.knowledge ?? [];
      if (corpus.symbols.length === seenCount) return learned;
      return learned.map((knowledge, index) => widen(knowledge, index, name === 'lower' ? finals : undefined));
    },
  };
}

/** Falling back to shorter contexts must come to an end, and every step must lead to a context. */
const isSound = ({ steps, shorter }: ContextTable): boolean =>
  shorter.length > OPENING &&
  steps.length === 3 * shorter.length &&
  steps.every((value, at) => at % 3 === 0 || (value >= 0 && value <= shorter.length)) &&
  shorter.every((context, longer) => context >= 0 && context < Math.max(longer, 1));

export function cueModelSchema(zod: Zod, symbolCount: number): z.ZodType<CueModel> {
  const [integers, numbers] = [arrayOf(zod, Int32Array), arrayOf(zod, Float64Array)];
  const isVowel = arrayOf(zod, Uint8Array, symbolCount);
  const costs = zod.object({ cut: numbers, join: numbers }).refine(({ cut, join }) => haveOneLength(cut, join), UNEVEN);
  const table = zod.object({ steps: integers, shorter: integers }).refine(isSound, 'Its contexts do not fit together.');
  const kind = <Kind extends Knowledge['kind'], Shape extends z.ZodRawShape>(
    name: Kind,
    shape: Shape,
  ): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> => zod.object({ kind: zod.literal(name), ...shape });
  const knowledge = zod.discriminatedUnion('kind', [
    kind('gaps', {
      backward: zod.boolean().optional(),
      table: table.optional(),
      classes: arrayOf(zod, Int32Array, symbolCount).optional(),
      costs,
    }).refine(({ table, costs }) => costs.cut.length === (table?.shorter.length ?? symbolCount), UNEVEN),
    kind('pairs', { pairs: pairListOf(zod), costs }),
    kind('stress', { backward: zod.boolean(), isVowel, table, logOdds: numbers }),
    kind('oneStress', {}),
    kind('vowels', { isVowel }),
    kind('lengths', { costs }),
    kind('file', { units: zod.array(zod.string()), file: textFileOf(zod), symbols: textFileOf(zod).optional() }),
  ]);
  return zod.object({
    cues: zod.array(zod.object({ name: zod.enum(CUE_NAMES), weight: zod.number(), knowledge: zod.array(knowledge) })),
    bias: zod.number(),
    unitCounts: arrayOf(zod, Int32Array, symbolCount),
  });
}
