import type { FoilKind } from './foils';
import type { LanguageDesign } from './language';
import type { Average, ChoiceRule } from './choice';

export const EXPERIMENT_FILE_VERSION = 1;

/** What participants hear and are asked. A condition's own settings replace the experiment's. */
export interface Materials extends Partial<
  Pick<LanguageDesign, 'words' | 'tokens' | 'sentence' | 'repeats' | 'foils'>
> {
  /** In place of `words`: the syllables in each word. No two words share one. */
  readonly wordLengths?: readonly number[];
  /** The kind of foil to make. The default is part-words. */
  readonly foil?: FoilKind;
  /** In place of foils that are made: each word with its foil. */
  readonly pairs?: readonly (readonly [word: string, foil: string])[];
}

export interface ExperimentCondition extends Materials {
  readonly name: string;
  /** People's mean result, from 0 to 1. */
  readonly people?: number;
}

export interface ModelEntry {
  readonly id: string;
  readonly label?: string;
  readonly parameters?: Readonly<Record<string, unknown>>;
}

export const asModelEntry = (entry: string | ModelEntry): ModelEntry =>
  typeof entry === 'string' ? { id: entry } : entry;

/** An experiment file is this as JSON, with its `version`. */
export interface Experiment extends Materials {
  readonly title?: string;
  /** What differs between the conditions, for the plot's axis. */
  readonly varies?: string;
  /** What people's results are, and where they are from. */
  readonly note?: string;
  readonly conditions: readonly ExperimentCondition[];
  readonly algorithms: readonly (string | ModelEntry)[];
  readonly participants?: number;
  readonly rule?: ChoiceRule;
  readonly seed?: number;
}

export interface ModelResult {
  readonly label: string;
  readonly meaning: string;
  /** By condition, the probability of choosing the word. */
  readonly choices: readonly Average[];
  /** Pearson's r with people. Null with under three conditions to compare, or where either side never varies. */
  readonly correlation: number | null;
}

export interface ExperimentResults extends Required<
  Pick<Experiment, 'title' | 'varies' | 'participants' | 'rule' | 'seed'>
> {
  readonly note?: string;
  readonly version: string;
  readonly conditions: readonly Pick<ExperimentCondition, 'name' | 'people'>[];
  readonly models: readonly ModelResult[];
}

/** The files NAME.experiment.json of samples/experiments. */
export const EXAMPLES = {
  'saffran-1996': 'Infants tell words from non-words and part-words, after two minutes',
  'frank-2010-sentences': 'Adults learn less from longer sentences',
  'frank-2010-vocabulary': 'Adults learn less from a language with more words',
} as const;
