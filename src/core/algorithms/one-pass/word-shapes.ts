import type { Unit } from '../../corpus/corpus';
import type { HeardUtterance } from './listener';
import { type SavedTrie, TallyTrie } from './tally-trie';

/** Words of more syllables than this are not told apart. */
export const MOST_SYLLABLES = 3;
/** The weight of a shorter context, for each kind of unit that has followed the longer one. */
const SMOOTHING = 4;

export const END = -1;
const BEGINNING = -1;

/** A context has both tallies. A unit after a context has only the count. */
const enum Column {
  Count,
  Kinds,
  Width,
}
export const SHAPE_COLUMNS = Column.Width;

/** Units that follow a context are numbered below zero, apart from the keys that lengthen it. */
const asOutcome = (unit: number): number => -3 - unit;

/**
 * What new words sound like, learned from the word types so far. The next unit, or the word's end, depends on the
 * syllables so far and on whether the last unit was syllabic, and then on which unit that was.
 */
export class WordShapes {
  private readonly contexts: TallyTrie;
  private readonly root: number;

  constructor(
    private readonly unit: Unit,
    saved?: SavedTrie,
  ) {
    this.contexts = new TallyTrie(Column.Width, saved);
    this.root = this.contexts.intern(-1, 0);
  }

  /** The probability of `next` at `at`, in a word that has `syllables` before it there, or that begins there. */
  chance({ units, nuclei }: HeardUtterance, at: number, syllables: number | undefined, next: number): number {
    const { contexts, root } = this;
    const chance = this.refine(this.guess(next), root, next);
    const shape = contexts.find(root, syllables === undefined ? BEGINNING : 2 * syllables + nuclei[at - 1]);
    if (shape < 0) return chance;
    const last = contexts.find(shape, syllables === undefined ? BEGINNING : units[at - 1]);
    return this.refine(this.refine(chance, shape, next), last, next);
  }

  chanceOfWord(speech: HeardUtterance): number {
    const { units, nuclei } = speech;
    let chance = this.chance(speech, 0, undefined, units[0]);
    for (let at = 1, syllables = 0; at <= units.length; at++) {
      syllables = Math.min(syllables + nuclei[at - 1], MOST_SYLLABLES);
      chance *= this.chance(speech, at, syllables, units[at] ?? END);
    }
    return chance;
  }

  learn({ units, nuclei }: HeardUtterance, start: number, end: number, weight: number): void {
    const { contexts, root } = this;
    for (let at = start, syllables = 0; at <= end; at++) {
      const next = at < end ? units[at] : END;
      const shape = contexts.intern(root, at === start ? BEGINNING : 2 * syllables + nuclei[at - 1]);
      this.count(root, next, weight);
      this.count(shape, next, weight);
      this.count(contexts.intern(shape, at === start ? BEGINNING : units[at - 1]), next, weight);
      if (at < end) syllables = Math.min(syllables + nuclei[at], MOST_SYLLABLES);
    }
  }

  save(): SavedTrie {
    return this.contexts.save();
  }

  /** Before any counts, the end is like one more phone. Syllables are too many for that, so it is as likely as all of them. */
  private guess(next: number): number {
    const kinds = this.contexts.get(this.root, Column.Kinds);
    if (this.unit === 'phone') return 1 / (kinds + 2);
    return next === END ? 0.5 : 0.5 / (kinds + 1);
  }

  private refine(chance: number, context: number, next: number): number {
    if (context < 0) return chance;
    const { contexts } = this;
    const prior = SMOOTHING * (contexts.get(context, Column.Kinds) + 1);
    return (contexts.get(contexts.find(context, asOutcome(next))) + prior * chance) / (contexts.get(context) + prior);
  }

  private count(context: number, next: number, weight: number): void {
    const { contexts } = this;
    contexts.add(
      context,
      Column.Kinds,
      contexts.count(contexts.intern(context, asOutcome(next)), Column.Count, weight),
    );
    contexts.add(context, Column.Count, weight);
  }
}
