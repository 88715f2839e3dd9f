import { kindOfUnits } from '../../core/corpus/layout';
import { describeReading, type Reading } from '../../core/corpus/read';
import { corpusStatistics } from '../../core/corpus/statistics';
import type { StatsPage } from '../../core/pages/stats';

export const statsPage = (corpusName: string, reading: Reading, vowels?: readonly string[]): StatsPage => ({
  corpusName,
  reading: describeReading(reading),
  unit: kindOfUnits(reading.corpus),
  statistics: corpusStatistics(reading, vowels),
});
