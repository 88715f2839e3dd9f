import { lengtheningOf, type Lines, Mark, Role, SURE } from '../lines';
import { Context, Contexts } from './contexts';
import { Look, LOOK_STEPS, LOOKS, type Neighbours } from './neighbours';
import { LONGEST_REPEAT, type Repeats } from './repeats';

/** What is summed over the gaps that have a context. An edge is the end of a line, or a pause. */
export const enum GapTally {
  Gaps,
  Edges,
  /** Each gap counts by the rarity of what stands there, so that a common word counts about once. */
  Rare,
  /** How like the edge of a line the other side of the gap looks. */
  Facing,
  /** The lengthening of the units before and after the gap, edges aside. */
  Before,
  After,
  Listed,
  ListedEnds,
  // From here on they change with what is believed. Only `RareWords` and the known ones count edges.
  Words,
  Morphs,
  RareWords,
  BeforeCut,
  AfterCut,
  Known,
  KnownWords,
  /** Rounded up, so that a context takes 64 bytes, as a line of the cache does. */
  Count = 16,
}

/** A gap adds one thing to the contexts on its left, another to those on its right, and a third to those across it. */
export const SHARE_OF = Uint8Array.from(
  { length: Context.Count },
  (_, context) => GapTally.Count * (context < Context.Onset ? 1 : context < Context.Across ? 2 : 3),
);
const [LEFT, RIGHT, ACROSS] = [Context.Left, Context.Right, Context.Across].map((context) => SHARE_OF[context]);

/** The units that the rarity of a gap is judged by, on one side or on both. */
const RARITY_REACH = 5;
const RARITY_HALF = 3;

/** All that some lines say of the gaps in each context. */
export class GapTallies {
  readonly contexts: Contexts;
  /** By context and `GapTally`. */
  readonly sums: Float32Array;
  /** What the gap that was last visited adds, at `SHARE_OF` each context. It starts with zeros, for a context of no number. */
  readonly share = new Float32Array(4 * GapTally.Count);

  constructor(
    private readonly lines: Lines,
    private readonly repeats: Repeats,
    private readonly neighbours: Neighbours,
    traits: Uint8Array,
  ) {
    this.contexts = new Contexts(lines, repeats, traits);
    this.sums = new Float32Array(GapTally.Count * this.contexts.count);
  }

  forgetBeliefs(): void {
    const { sums } = this;
    for (let sum = 0; sum < sums.length; sum += GapTally.Count) {
      for (let tally = GapTally.Words; tally < GapTally.Count; tally++) sums[sum + tally] = 0;
    }
  }

  count(line: number, sign: number, isFirst: boolean): void {
    const { sums, share } = this;
    const { found } = this.contexts;
    const { starts, roles } = this.lines;
    const isKnown = roles[line] === Role.Known;
    for (let next = starts[line]; next <= starts[line + 1]; next++) {
      this.visit(line, next);
      for (let context = 0; context < Context.Count; context++) {
        const sum = GapTally.Count * found[context];
        if (sum === 0) continue;
        const own = SHARE_OF[context];
        if (isFirst) for (let tally = 0; tally < GapTally.Listed; tally++) sums[sum + tally] += share[own + tally];
        sums[sum + GapTally.Words] += sign * share[own + GapTally.Words];
        sums[sum + GapTally.Morphs] += sign * share[own + GapTally.Morphs];
        sums[sum + GapTally.RareWords] += sign * share[own + GapTally.RareWords];
        sums[sum + GapTally.BeforeCut] += sign * share[own + GapTally.BeforeCut];
        sums[sum + GapTally.AfterCut] += sign * share[own + GapTally.AfterCut];
        if (!isKnown) continue;
        sums[sum + GapTally.Known] += sign;
        sums[sum + GapTally.KnownWords] += sign * share[own + GapTally.KnownWords];
      }
    }
  }

  /** Counts an entry of the word list. */
  countEntry(line: number): void {
    const { sums, contexts } = this;
    const { starts, roles } = this.lines;
    if (roles[line] !== Role.ListedWord) return;
    const [start, end] = [starts[line], starts[line + 1]];
    for (let next = start; next <= end; next++) {
      contexts.find(next, start, end);
      for (const context of contexts.found) {
        if (context === 0) continue;
        sums[GapTally.Count * context + GapTally.Listed]++;
        if (next === start || next === end) sums[GapTally.Count * context + GapTally.ListedEnds]++;
      }
    }
  }

  /** Finds the contexts of the gap before a unit, and what that gap adds to them. A guest's gap adds nothing. */
  visit(line: number, next: number): void {
    const { share } = this;
    const { starts, marks, words, morphs, roles } = this.lines;
    const [start, end] = [starts[line], starts[line + 1]];
    this.contexts.find(next, start, end);
    if (roles[line] === Role.Guest) {
      if (share[LEFT + GapTally.Gaps] > 0) share.fill(0);
      return;
    }
    const isEdge = next === start || (marks[next - 1] & Mark.Edge) > 0;
    const word = next === start ? 1 : words[next - 1] / SURE;
    const morph = next === start ? 1 : morphs[next - 1] / SURE;
    const before = isEdge ? 0 : lengtheningOf(marks[next - 1]);
    const after = isEdge ? 0 : lengtheningOf(marks[next]);
    const known = roles[line] === Role.Known ? 1 : 0;
    for (let own = LEFT; own <= ACROSS; own += GapTally.Count) {
      const from = own === RIGHT ? next : Math.max(next - (own === LEFT ? RARITY_REACH : RARITY_HALF), start);
      const to = own === LEFT ? next : Math.min(next + (own === RIGHT ? RARITY_REACH : RARITY_HALF), end);
      const rarity = 1 / this.occurrencesOf(from, to - from);
      share[own + GapTally.Gaps] = 1;
      share[own + GapTally.Edges] = isEdge ? 1 : 0;
      share[own + GapTally.Rare] = rarity;
      share[own + GapTally.Before] = before;
      share[own + GapTally.After] = after;
      share[own + GapTally.Words] = isEdge ? 0 : word;
      share[own + GapTally.Morphs] = isEdge ? 0 : morph;
      share[own + GapTally.RareWords] = rarity * word;
      share[own + GapTally.BeforeCut] = before * word;
      share[own + GapTally.AfterCut] = after * word;
      share[own + GapTally.Known] = known;
      share[own + GapTally.KnownWords] = known * word;
    }
    const { looks } = this.neighbours;
    share[LEFT + GapTally.Facing] = isEdge ? 0 : looks[LOOKS * (next - 1) + Look.Count + Look.LikeAnEdge] / LOOK_STEPS;
    share[RIGHT + GapTally.Facing] = isEdge ? 0 : looks[LOOKS * (next - 1) + Look.LikeAnEdge] / LOOK_STEPS;
  }

  private occurrencesOf(at: number, length: number): number {
    const { depths, strings, occurrences } = this.repeats;
    return length > 0 && depths[at] >= length ? occurrences[strings[LONGEST_REPEAT * at + length - 1]] : 1;
  }
}
