import type { TextFile } from '../../base/text-file';
import { type PairList, pairTableOf } from '../../corpus/diphones';
import { type Machine, scaled } from '../../fst/machine';
import type { CueName } from './catalogue';
import { contextsOf, type ContextTable, LAST_UNIT } from './contexts';
import type { UnitSpan } from './cue';
import { type GapPricer, priceByContext, priceByPair } from './gap-lattice';
import { readMachineFile } from './machine-files';
import { type GapCosts, gapMachine, lengthMachine, pairMachine, vowelMachine } from './machines';
import { oneStressMachine, type StressPattern, stressPatternMachine } from './stress';

interface GapKnowledge {
  readonly kind: 'gaps';
  readonly backward?: boolean;
  /** Without a table, the context is the last unit. */
  readonly table?: ContextTable;
  readonly classes?: Int32Array;
  readonly costs: GapCosts;
}

/** What was learned for one machine, as plain data, so that it can go with a run to another thread. */
export type Knowledge =
  | GapKnowledge
  | { readonly kind: 'pairs'; readonly pairs: PairList; readonly costs: GapCosts }
  | ({ readonly kind: 'stress' } & StressPattern)
  | { readonly kind: 'oneStress' }
  | { readonly kind: 'vowels'; readonly isVowel: Uint8Array }
  | { readonly kind: 'lengths'; readonly costs: GapCosts }
  | { readonly kind: 'file'; readonly units: readonly string[]; readonly file: TextFile; readonly symbols?: TextFile };

/** The later kinds split each place in an utterance into several states, so the earlier meet a smaller lattice. */
const ORDER: readonly Knowledge['kind'][] = ['gaps', 'pairs', 'stress', 'oneStress', 'vowels', 'lengths', 'file'];

export interface WeightedCue {
  readonly name: CueName;
  readonly weight: number;
  readonly knowledge: readonly Knowledge[];
}

/** An acceptor that gives a cost to each way of cutting an utterance. A cue is one or more of them. */
export interface Judge {
  /** Reads from the end, as a cue about what follows a gap must if it is to be deterministic. */
  readonly backward?: boolean;
  /** The names in a user's file that are no unit of the corpus. */
  readonly strangers?: readonly string[];
  /** Present if the cue judges each gap by the units alone, whatever the other boundaries are. */
  readonly price?: GapPricer;
  machineFor(utterance: UnitSpan): Machine;
}

function judgeOf(knowledge: Knowledge, weight: number): Judge {
  const always = (machine: Machine): Judge => {
    const weighted = scaled(machine, weight);
    return { machineFor: () => weighted };
  };
  switch (knowledge.kind) {
    case 'gaps': {
      const { table, classes, costs, backward } = knowledge;
      const contexts = table ? contextsOf(table, classes) : LAST_UNIT;
      return {
        ...always(gapMachine(contexts, costs)),
        backward,
        price: priceByContext(contexts, costs, weight, backward),
      };
    }
    case 'pairs': {
      const table = pairTableOf(knowledge.pairs);
      const pairOf = (first: number, second: number): number => table.find(first, second) + 1;
      return { ...always(pairMachine(pairOf, knowledge.costs)), price: priceByPair(pairOf, knowledge.costs, weight) };
    }
    case 'stress':
      return {
        backward: knowledge.backward,
        machineFor: (utterance) => scaled(stressPatternMachine(knowledge, utterance), weight),
      };
    case 'oneStress':
      return { machineFor: (utterance) => scaled(oneStressMachine(utterance), weight) };
    case 'vowels':
      return always(vowelMachine(knowledge.isVowel));
    case 'lengths':
      return always(lengthMachine(knowledge.costs));
    case 'file': {
      const { machine, strangers } = readMachineFile('cue', knowledge.units, knowledge.file, knowledge.symbols);
      return { ...always(machine), strangers };
    }
  }
}

interface Part<Kind = Knowledge> {
  readonly knowledge: Kind;
  readonly weight: number;
}

/** Tables over the units themselves all come from one corpus. They are not compared as objects, which a file does not keep. */
const shareContexts = (one: GapKnowledge, other: GapKnowledge): boolean =>
  !one.classes && !other.classes && !one.table === !other.table && !one.backward === !other.backward;

/** Machines over the same contexts differ only in their costs, so their composition is the same again, with the sums. */
function composeAhead(first: Part<GapKnowledge>, second: Part<GapKnowledge>): Part {
  const sum = (side: keyof GapCosts): Float64Array => {
    const [one, other] = [first.knowledge.costs[side], second.knowledge.costs[side]];
    const sums = new Float64Array(one.length);
    for (let at = 0; at < sums.length; at++) sums[at] = first.weight * one[at] + second.weight * other[at];
    return sums;
  };
  return { knowledge: { ...first.knowledge, costs: { cut: sum('cut'), join: sum('join') } }, weight: 1 };
}

/** The cues' machines, weighted, in the order in which they are best composed. */
export function judgesOf(cues: readonly WeightedCue[]): Judge[] {
  const isOverGaps = (part: Part): part is Part<GapKnowledge> => part.knowledge.kind === 'gaps';
  const parts: Part[] = [];
  for (const part of cues.flatMap(({ weight, knowledge }) => knowledge.map((one) => ({ knowledge: one, weight })))) {
    const twin = isOverGaps(part) && parts.filter(isOverGaps).find((it) => shareContexts(it.knowledge, part.knowledge));
    if (twin) parts[parts.indexOf(twin)] = composeAhead(twin, part);
    else parts.push(part);
  }
  return parts
    .sort((one, other) => ORDER.indexOf(one.knowledge.kind) - ORDER.indexOf(other.knowledge.kind))
    .map(({ knowledge, weight }) => judgeOf(knowledge, weight));
}
