import type { Column } from '../../base/table';
import { type Boundaries, type Corpus, utteranceOf, type UtteranceMask } from '../../corpus/corpus';
import { countGroups, forEachWord, type Grouping, spellWords, tabulate } from './grouping';
import { wordsBySpelling } from './words';

const COLUMNS: readonly Column[] = [
  { title: 'Word', format: 'phones' },
  { title: 'Times', format: 'count' },
  { title: 'Alone', format: 'count', help: 'How often it is a whole utterance, which is good evidence of a word.' },
  { title: 'For example', format: 'phones' },
];

/** The words on each side of an example. */
const AROUND = 2;

function inContext(corpus: Corpus, boundaries: Boundaries, start: number, end: number): string {
  const utterance = utteranceOf(corpus, start);
  const [first, last] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
  let [from, to] = [start, end];
  for (let word = 0; word < AROUND; word++) {
    if (from > first) from = from < 2 ? 0 : boundaries.lastIndexOf(1, from - 2) + 1;
    if (to < last) to = boundaries.indexOf(1, to) + 1;
  }
  const words = (left: number, right: number): string => spellWords(corpus, boundaries, left, right);
  const parts = [from > first && '…', words(from, start), `‹${words(start, end)}›`, words(end, to), to < last && '…'];
  return parts.filter(Boolean).join(' ');
}

/** The words that were found, each with the first place where it has the most company. */
export function contextGrouping(corpus: Corpus, boundaries: Boundaries, scope?: UtteranceMask): Grouping {
  const { spellings, forEach } = wordsBySpelling(corpus, boundaries, scope);
  return {
    forEach,
    table() {
      const words: { alone: number; sides: number; start: number; end: number }[] = [];
      forEachWord(corpus, boundaries, scope, (start, end, utterance) => {
        const sides = Number(start > corpus.starts[utterance]) + Number(end < corpus.starts[utterance + 1]);
        const word = (words[spellings.idOf(start, end)] ??= { alone: 0, sides, start, end });
        if (sides === 0) word.alone++;
        if (sides > word.sides) Object.assign(word, { sides, start, end });
      });
      return tabulate(countGroups(forEach), COLUMNS, ({ id, count }) => {
        const { alone, start, end } = words[id];
        return [spellings.texts[id], count, alone, inContext(corpus, boundaries, start, end)];
      });
    },
  };
}
