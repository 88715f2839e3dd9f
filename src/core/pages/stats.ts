import type { Unit } from '../corpus/corpus';
import type { CorpusStatistics } from '../corpus/statistics';

export interface StatsPage {
  readonly corpusName: string;
  /** How the file was read. */
  readonly reading: string;
  /** What the corpus's units are. */
  readonly unit: Unit;
  readonly statistics: CorpusStatistics;
}

export interface StatsRequests {
  act(action: 'changeReading' | 'changeVowels' | 'savePage' | 'saveJson'): void;
}
