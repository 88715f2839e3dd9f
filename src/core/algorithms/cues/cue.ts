import type { TextFile } from '../../base/text-file';
import type { Corpus, Gold, Unit } from '../../corpus/corpus';

/** What the cues are learned from. */
export interface CueTraining {
  readonly corpus: Corpus;
  readonly unit: Unit;
  readonly gold?: Gold;
  readonly vowels: () => Uint8Array;
}

/** What shapes the cues, other than their weights. */
export interface CueOptions {
  readonly context: number;
  readonly finals: string;
  readonly machine?: TextFile;
  readonly symbols?: TextFile;
}

/** `corpus.units[start..end)`. */
export interface UnitSpan {
  readonly corpus: Corpus;
  readonly start: number;
  readonly end: number;
}
