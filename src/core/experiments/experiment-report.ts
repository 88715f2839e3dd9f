import { alignRows } from '../base/align';
import { formatPercent, plural } from '../base/wording';
import { twoDecimals } from '../study/report/blocks';
import type { ExperimentResults, ModelResult } from './experiment';
import { CHOICE_RULES } from './choice';

export const hasPeople = ({ conditions }: ExperimentResults): boolean =>
  conditions.some(({ people }) => people !== undefined);

/** Two points always lie on a line. */
export const hasCorrelations = ({ conditions }: ExperimentResults): boolean =>
  conditions.filter(({ people }) => people !== undefined).length > 2;

/** r takes no account of scale, so it can be large for a curve that is all but flat. */
function isNearlyFlat({ choices, correlation }: ModelResult): boolean {
  const means = choices.map(({ mean }) => mean);
  return correlation !== null && Math.max(...means) - Math.min(...means) < 0.01;
}

export const describeCorrelation = (model: ModelResult): string =>
  twoDecimals(model.correlation) + (isNearlyFlat(model) ? '*' : '');

export const describeStar = ({ models }: ExperimentResults): string | false =>
  models.some(isNearlyFlat) && '* The model varies by less than one point, so its r means little.';

export const describeExperimentMethod = (results: ExperimentResults): string =>
  [
    `The figures are how often the word is chosen (%), as a mean over ${plural(results.participants, 'simulated participant')} in each condition.`,
    CHOICE_RULES[results.rule],
    hasCorrelations(results) && "r is Pearson's correlation with people, and n/a for a model that never varies.",
    describeStar(results),
    results.note,
  ]
    .filter(Boolean)
    .join(' ');

/** A header, a row for people if they were tested, and a row for each model. */
export function rowsOf(results: ExperimentResults): string[][] {
  const { varies, conditions, models } = results;
  const last = (cell: string): string[] => (hasCorrelations(results) ? [cell] : []);
  return [
    [varies, ...conditions.map(({ name }) => name), ...last('r')],
    ...(hasPeople(results)
      ? [['People', ...conditions.map(({ people }) => formatPercent(people ?? null)), ...last('')]]
      : []),
    ...models.map((model) => [
      model.label,
      ...model.choices.map(({ mean }) => formatPercent(mean)),
      ...last(describeCorrelation(model)),
    ]),
  ];
}

export const experimentAsText = (results: ExperimentResults): string =>
  [results.title, '', ...alignRows(rowsOf(results)), '', describeExperimentMethod(results), ''].join('\n');
