import { formatNumber, formatPercent, plural } from '../base/wording';
import { type Average, CHOICE_RULES } from './choice';
import type { ProbeResult } from './probe';

export const describeAverage = ({ mean, standardError }: Average): string =>
  formatPercent(mean) + (standardError === null ? '' : ` ± ${formatPercent(standardError)}`);

export const itemNames = ({ items }: ProbeResult): string[] => items.itemColumns.map((column) => items.header[column]);

/** What the figures are, a sentence each. */
export const describeMethod = (result: ProbeResult): string[] => [
  `Under ${result.title}, an item's score is ${result.meaning}.`,
  ...(result.kinds.length > 0 ? [CHOICE_RULES[result.rule]] : []),
  ...(result.participants > 1
    ? [
        `The figures are means over ${plural(result.participants, 'participant')}${result.kinds.length > 0 ? ', ± the standard error' : ''}.`,
      ]
    : []),
];

export const describeChoices = (result: ProbeResult): string[] =>
  result.kinds.map(
    (kind) =>
      `${kind.kind} (${plural(kind.pairs, 'pair')}): the ${itemNames(result)[0]} is chosen ${describeAverage(kind)}% of the time.`,
  );

export const describeItemScore = (score: number): string =>
  score > 0 && score < 1e-3 ? score.toExponential(2) : formatNumber(score);
