import type { z } from 'zod';
import type { Parallel } from '../base/task';
import type { Boundaries, Corpus, Level, Unit } from '../corpus/corpus';
import { describeSupervision, type Evidence, type EvidenceUse, usesEvidence } from './evidence';
import type { Parameter, ParameterValues, Settled } from './parameters';
import { uncutChance } from './uncut-chance';

/** A quantity that was followed as the run went on, such as one chain's log probability by sweep. */
export interface Trace {
  readonly label: string;
  readonly points: readonly (readonly [sweep: number, logProbability: number])[];
}

/** Where the pieces of one level end. */
export interface Cuts {
  readonly boundaries: Boundaries;
  /** For the gap after each unit, from 0 to 1: the higher, the likelier a boundary. 1 at the end of an utterance. */
  readonly confidence?: Float32Array;
}

/** The words of one corpus. Plain data only, since it crosses threads. */
export interface Segmentation<Details = unknown> extends Cuts {
  /** Where the level is morphs. A word's end is a morph's end. */
  readonly morphs?: Cuts;
  /** The token F that the algorithm expects of these words, from 0 to 1, worked out with no gold. */
  readonly estimatedTokenF?: number;
  /** The words as a learner found them that heard each utterance once, in order. Its learning curve scores these. */
  readonly firstPass?: Boundaries;
  /** Whatever `explain` needs to know about this corpus. */
  readonly details?: Details;
  /** What was assumed or fitted, a sentence each. */
  readonly notes?: readonly string[];
  readonly traces?: readonly Trace[];
}

/** The services of whoever runs the algorithm. None of them may change the result. */
export interface Host {
  readonly parallel: Parallel;
  /** Takes the share of the work that is done. */
  readonly progress?: (fraction: number) => void;
  /** Takes the result so far. Absent when nobody is watching this corpus. */
  readonly preview?: (partial: Segmentation) => void;
}

/** Samplers take seconds to hours, where the others take a moment. */
export const isSampler = ({ seeded, parameters }: Algorithm): boolean => seeded && 'sweeps' in parameters;

/** For a part of some work, which takes its progress from one share of the whole to another. */
export const hostForPart = <Whole extends Pick<Host, 'progress'>>(host: Whole, from: number, to: number): Whole => ({
  ...host,
  progress: host.progress && ((fraction: number) => host.progress?.((1 - fraction) * from + fraction * to)),
});

interface StageInput<Values> {
  readonly corpus: Corpus;
  readonly unit: Unit;
  /** The finest level that is wanted of the segmentation. A model must serve each level that its algorithm has. */
  readonly level: Level;
  readonly parameters: Values;
  readonly seed: number;
  readonly evidence: Evidence;
  /**
   * A byte per symbol: 1 if it can be a syllable's nucleus. Asking makes the run say which vowels it assumed. Given a
   * number, it judges from that many of the first utterances alone.
   */
  readonly vowels: (utterances?: number) => Uint8Array;
  readonly host: Host;
}

export interface FitInput<Values = ParameterValues> extends StageInput<Values> {
  /** False where only the model is wanted, which must be the same either way. */
  readonly wantsSegmentation: boolean;
}

export interface Fit<Learned = unknown, Details = unknown> {
  /** Objects, arrays, numbers, strings and typed arrays. It is saved as it is, so it holds no `Map` and no class. */
  readonly learned: Learned;
  /** Its own segmentation of the corpus that it learned from. Without one, `apply` gives that. */
  readonly segmentation?: Segmentation<Details>;
  /** What was assumed or fitted, a sentence each. They go with the model. */
  readonly notes?: readonly string[];
  /** What `auto` stands for on this corpus, for each parameter that can be left to it. */
  readonly settled?: Settled;
}

/** The corpus's `symbols` begin with those that were fitted on. Any after them are units that the model never saw. */
export interface ApplyInput<Values = ParameterValues, Learned = unknown> extends StageInput<Values> {
  readonly learned: Learned;
}

/** How much a test item is like a word of the language that a model learned. */
export interface ItemScore<Values = ParameterValues, Learned = unknown> {
  /** Worded to follow "An item's score is". */
  readonly meaning: string;
  /** Each utterance is an item. Its score is 0 or more, and does not depend on the other items. */
  score(input: ApplyInput<Values, Learned>): readonly number[] | Promise<readonly number[]>;
}

/** Why a gap was cut or left. All of it is plain text. */
export interface Explanation {
  readonly facts: readonly (readonly [label: string, value: string])[];
  readonly verdict: string;
}

export interface ExplainInput<Values = ParameterValues, Learned = unknown, Details = unknown> {
  readonly corpus: Corpus;
  readonly parameters: Values;
  /** A preview has no model yet, so an algorithm that gives previews explains from its `details` alone. */
  readonly learned: Learned;
  readonly segmentation: Segmentation<Details> & { readonly details: Details };
  /** The gap lies after this unit, and inside an utterance. */
  readonly position: number;
}

/**
 * Schemas are made from this on demand, since loading the library would slow every short run.
 * @internal Users have no zod, so the package's types leave it out.
 */
export type Zod = typeof z;

interface Description<Values> {
  readonly id: string;
  readonly title: string;
  /** One line, for lists. */
  readonly summary: string;
  /** Author and year, for a methods paragraph. */
  readonly citation?: string;
  readonly parameters: { readonly [Name in keyof Values]-?: Parameter };
  /** Whether the seed can change the result. */
  readonly seeded: boolean;
  /** Whether it may not look ahead, so that its syllables must be found from the lines so far. */
  readonly isOnePass?: boolean;
  /** By default, words alone. */
  readonly levels?: readonly Level[];
}

export interface Definition<Values, Learned, Details> extends Description<Values> {
  /** By default it is handed none. */
  evidence?(parameters: Values, offered: { readonly wordList: boolean }): EvidenceUse;
  /** Absent if it learns nothing. */
  fit?(input: FitInput<Values>): Fit<Learned, Details> | Promise<Fit<Learned, Details>>;
  /** @internal What `fit` learns from a corpus with this many symbols. A model file is checked against it. */
  schema?(zod: Zod, symbolCount: number): z.ZodType<Learned>;
  apply(input: ApplyInput<Values, Learned>): Segmentation<Details> | Promise<Segmentation<Details>>;
  explain(input: ExplainInput<Values, Learned, Details>): Explanation;
  /** By default, for one that learns, the probability that `apply` leaves the item whole. */
  readonly itemScore?: ItemScore<Values, Learned>;
}

export interface Algorithm extends Definition<ParameterValues, unknown, unknown> {
  /** Whether it can learn from one corpus and segment another. */
  readonly learns: boolean;
}

/** Checks a definition against its own types, then hides them so that it fits the registry. */
export const defineAlgorithm = <Values, Learned = undefined, Details = undefined>(
  definition: Definition<Values, Learned, Details>,
): Algorithm =>
  ({
    itemScore: definition.fit && uncutChance(definition.apply),
    ...definition,
    learns: definition.fit !== undefined,
  }) as unknown as Algorithm;

export const evidenceUseOf = (algorithm: Algorithm, parameters: ParameterValues, wordList = false): EvidenceUse =>
  algorithm.evidence?.(parameters, { wordList }) ?? {};

/** Why any run with these parameters is supervised, whatever else it is given. */
export function supervisionOf(algorithm: Algorithm, parameters: ParameterValues, wordList = false): string | undefined {
  const use = evidenceUseOf(algorithm, parameters, wordList);
  return describeSupervision({ gold: usesEvidence(use, 'gold') ? use.withGold : undefined, wordList });
}
