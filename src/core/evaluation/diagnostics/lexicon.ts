import type { Column } from '../../base/table';
import { CLASSES } from '../../corpus/chunks';
import type { Comparison } from '../../corpus/comparison';
import type { Boundaries, Corpus, UtteranceMask } from '../../corpus/corpus';
import { forEachGoldWord } from './errors';
import { countGroups, forEachWord, type Grouping, tabulate } from './grouping';
import { Spellings, wordsBySpelling } from './words';

const COLUMNS: readonly Column[] = [
  { title: 'Word', format: 'phones' },
  { title: 'Phones', format: 'count' },
  { title: 'Times', format: 'count' },
];

/** The words between some boundaries. With `other` boundaries, also how often those agree on each. */
export function lexiconGrouping(
  corpus: Corpus,
  boundaries: Boundaries,
  scope?: UtteranceMask,
  other?: Boundaries,
  title = 'Word',
): Grouping {
  const columns = COLUMNS.with(0, { ...COLUMNS[0], title });
  const { spellings, forEach } = wordsBySpelling(corpus, boundaries, scope);
  return {
    forEach,
    table() {
      const groups = countGroups(forEach);
      const agreed = new Int32Array(spellings.texts.length);
      if (other) {
        forEachGoldWord({ corpus, gold: boundaries, found: other, scope }, (start, end, kind) => {
          if (CLASSES[kind] === 'correct') agreed[spellings.idOf(start, end)]++;
        });
      }
      return tabulate(
        groups,
        other ? [...columns, { title: 'Correct (%)', format: 'percent' }] : columns,
        ({ id, start, end, count }) => [spellings.texts[id], end - start, count, agreed[id] / count],
      );
    },
  };
}

/** Whether `[start, end)`, which lies within one utterance, is exactly one word. */
export function isWord(boundaries: Boundaries, start: number, end: number): boolean {
  return (start === 0 || boundaries[start - 1] === 1) && boundaries.indexOf(1, start) === end - 1;
}

/** The gold words that a comparison finds and the `loser` does not. */
export function winsGrouping({ corpus, gold, found, scope }: Comparison, loser: Boundaries): Grouping {
  const spellings = new Spellings(corpus);
  const forEach: Grouping['forEach'] = (visit) =>
    forEachWord(corpus, gold, scope, (start, end) => {
      if (isWord(found, start, end) && !isWord(loser, start, end)) visit(start, end, spellings.idOf(start, end));
    });
  return {
    forEach,
    table: () =>
      tabulate(countGroups(forEach), [COLUMNS[0], COLUMNS[2]], ({ id, count }) => [spellings.texts[id], count]),
  };
}
