import { InputError } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { formatCount } from '../../base/wording';
import { utteranceOf } from '../../corpus/corpus';
import { Composition } from '../../fst/compose';
import { Fst, reverse } from '../../fst/fst';
import type { Machine } from '../../fst/machine';
import { CUE_NAMES, type CueName, type CueWeights } from './catalogue';
import type { CueOptions, CueTraining, UnitSpan } from './cue';
import { GapLattice } from './gap-lattice';
import { type Judge, judgesOf, type Knowledge, type WeightedCue } from './knowledge';
import { readMachineFile } from './machine-files';
import { utteranceMachine, walkMachine, wordCountMachine } from './machines';
import { confusionMachine, sparingly } from './mishearing';

/** One utterance's lattice may have this many states. */
export const LATTICE_STATES = 4_000_000;

/** Which machines make up a segmenter. */
export interface Recipe extends CueOptions, CueWeights {
  readonly mishearing?: number;
  readonly confusion?: TextFile;
}

/** Where the cues come from: a learner, or a model. */
export interface CueSupply {
  readonly training: Pick<CueTraining, 'corpus' | 'unit'>;
  unitCounts(): Int32Array;
  /** What makes a cue's machines. It has none if the corpus gave it nothing to go on. */
  knowledge(name: CueName, options: CueOptions): readonly Knowledge[];
}

/** The cues that have both a weight and something to go on. */
export const weighCues = (supply: CueSupply, recipe: Recipe): WeightedCue[] =>
  CUE_NAMES.flatMap((name) => {
    const weight = recipe[name];
    const knowledge = weight ? supply.knowledge(name, recipe) : [];
    return weight && knowledge.length > 0 ? [{ name, weight, knowledge }] : [];
  });

/** Builds each utterance's lattice: the composition of the utterance, the walk and every cue. */
export class Composer {
  readonly cues: readonly WeightedCue[];
  /** The names in the user's files that are no unit of the corpus. */
  readonly strangers: readonly string[];
  private readonly confusion?: Machine;
  private readonly gaps: GapLattice;
  private readonly backward: readonly Judge[];
  private readonly forward: readonly Judge[];
  private readonly composition = new Composition();
  private lattice = new Fst();
  private spare = new Fst();

  constructor(supply: CueSupply, recipe: Recipe) {
    const { corpus, unit } = supply.training;
    this.cues = weighCues(supply, recipe);
    const judges = judgesOf(this.cues);

    if (recipe.confusion && recipe.mishearing) throw new InputError('Give either mishearing or confusion, not both.');
    if (recipe.mishearing && unit !== 'phone') throw new InputError('Mishearing needs phones as the units.');
    const file = recipe.confusion && readMachineFile('confusion', corpus.symbols, recipe.confusion, recipe.symbols);
    const confusion = recipe.mishearing
      ? confusionMachine(corpus, supply.unitCounts(), recipe.mishearing)
      : file?.machine;
    this.confusion = confusion && sparingly(confusion);
    this.gaps = new GapLattice(judges.flatMap(({ price }) => price ?? []));
    const composed = judges.filter(({ price }) => confusion || !price);
    this.backward = composed.filter(({ backward }) => backward);
    this.forward = composed.filter(({ backward }) => !backward);
    this.strangers = [...judges.flatMap(({ strangers = [] }) => strangers), ...(file?.strangers ?? [])];
  }

  /** Reads the units heard, and writes them with boundaries. The next call overwrites it. */
  compose(utterance: UnitSpan, bias: number, words?: number): Fst {
    if (this.confusion) {
      utteranceMachine(utterance.corpus.units, utterance.start, utterance.end, this.lattice);
      this.add(this.confusion, utterance);
      this.add(walkMachine(bias), utterance);
    } else this.gaps.write(utterance, bias, this.lattice);
    if (this.backward.length > 0) {
      this.turnRound();
      for (const judge of this.backward) this.add(judge.machineFor(utterance), utterance);
      this.turnRound();
    }
    for (const judge of this.forward) this.add(judge.machineFor(utterance), utterance);
    if (words !== undefined) this.add(wordCountMachine(words), utterance);
    return this.lattice;
  }

  private add(machine: Machine, { corpus, start }: UnitSpan): void {
    const composed = this.composition.of(this.lattice, machine).expand(this.spare, LATTICE_STATES);
    if (composed) return this.keep(composed);
    const line = corpus.lines[utteranceOf(corpus, start)] + 1;
    throw new InputError(
      `With these cues, line ${line} needs more than ${formatCount(LATTICE_STATES)} states. Split it, or use fewer cues.`,
    );
  }

  private turnRound(): void {
    this.keep(reverse(this.lattice, this.spare));
  }

  private keep(lattice: Fst): void {
    this.spare = this.lattice;
    this.lattice = lattice;
  }
}
