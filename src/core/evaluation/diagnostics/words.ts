import { SpanTable } from '../../base/span-table';
import { type Boundaries, type Corpus, spell, type UtteranceMask } from '../../corpus/corpus';
import { forEachWord, type Grouping } from './grouping';

/** Numbers the stretches of a corpus by their spelling, as the type scores tell words apart. */
export class Spellings {
  readonly texts: string[] = [];
  private readonly spans: SpanTable;
  private readonly idOfSpan: number[] = [];
  private readonly idOfText = new Map<string, number>();

  constructor(private readonly corpus: Corpus) {
    this.spans = new SpanTable(corpus.units);
  }

  idOf(start: number, end: number): number {
    return (this.idOfSpan[this.spans.add(start, end)] ??= this.idOfSpelling(spell(this.corpus, start, end)));
  }

  /** How often each spelling is a word. Use `?? 0`: the array stops at the last that is. */
  count(boundaries: Boundaries, scope?: UtteranceMask): number[] {
    const counts: number[] = [];
    forEachWord(this.corpus, boundaries, scope, (start, end) => {
      const id = this.idOf(start, end);
      while (counts.length <= id) counts.push(0);
      counts[id]++;
    });
    return counts;
  }

  private idOfSpelling(text: string): number {
    if (!this.idOfText.has(text)) this.idOfText.set(text, this.texts.push(text) - 1);
    return this.idOfText.get(text) ?? 0;
  }
}

/** The words between some boundaries, with a group for each spelling. */
export function wordsBySpelling(
  corpus: Corpus,
  boundaries: Boundaries,
  scope?: UtteranceMask,
): { spellings: Spellings; forEach: Grouping['forEach'] } {
  const spellings = new Spellings(corpus);
  return {
    spellings,
    forEach: (visit) =>
      forEachWord(corpus, boundaries, scope, (start, end) => visit(start, end, spellings.idOf(start, end))),
  };
}
