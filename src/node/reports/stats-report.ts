import { formatStatistics } from '../../core/corpus/statistics-text';
import type { StatsPage } from '../../core/pages/stats';
import { renderStandalonePage } from './page';

export const renderStatsReport = (page: StatsPage): string =>
  renderStandalonePage('stats', `Statistics of ${page.corpusName}`, page, formatStatistics(page.statistics, page.unit));
