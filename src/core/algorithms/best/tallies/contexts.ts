import { type Lines, Mark } from '../lines';
import { Trait } from '../traits';
import { LONGEST_REPEAT, type Repeats } from './repeats';

/** The kinds of context that a gap has. Each of the first four groups holds ever longer strings. */
export const enum Context {
  /** The consonants since the last vowel. */
  Coda = 0,
  Left = 1,
  /** The consonants up to the next vowel. */
  Onset = 5,
  Right = 6,
  Across = 10,
  /** Of consonants, vowels and stress. */
  Pattern = 15,
  /** The nearest on each side, which show vowel harmony. */
  Vowels = 16,
  Count = 17,
}
export const LONGEST_CONTEXT = 4;
/** The units before and after the gap in each string that lies across it. */
const BEFORE = [1, 2, 1, 2, 3];
const AFTER = [1, 1, 2, 2, 3];

const PATTERNS = 3 * 3 * 4 * 4;
/** More vowels than this share their numbers. */
const VOWEL_KINDS = 64;

/** Numbers the contexts that the gaps of some lines have. 0 stands for any that occurs only once. */
export class Contexts {
  readonly count: number;
  /** By `Context`, for the gap that was last found. */
  readonly found = new Int32Array(Context.Count);
  /** By `Context`: what to add to the number of a string, or of a pattern. */
  private readonly offsets = new Int32Array(Context.Count);
  /** By symbol: its number among the vowels, from 1. A consonant has 0. */
  private readonly vowels: Uint8Array;

  constructor(
    private readonly lines: Lines,
    private readonly repeats: Repeats,
    traits: Uint8Array,
  ) {
    const { firsts } = repeats;
    let [count, vowels] = [1, 0];
    const reserve = (context: Context, first: number, end: number): void => {
      this.offsets[context] = count - first;
      count += end - first;
    };
    for (const context of [Context.Coda, Context.Onset]) reserve(context, -1, firsts[LONGEST_CONTEXT + 1]);
    for (let length = 1; length <= LONGEST_CONTEXT; length++) {
      for (const context of [Context.Left, Context.Right])
        reserve(context + length - 1, firsts[length], firsts[length + 1]);
    }
    BEFORE.forEach((before, kind) =>
      reserve(Context.Across + kind, firsts[before + AFTER[kind]], firsts[before + AFTER[kind] + 1]),
    );
    reserve(Context.Pattern, 0, PATTERNS);
    reserve(Context.Vowels, 0, VOWEL_KINDS ** 2);
    this.count = count;
    this.vowels = traits.map((bits) => (bits & Trait.Vowel ? 1 + (vowels++ % (VOWEL_KINDS - 1)) : 0));
  }

  /** Finds the contexts of the gap before a unit of the line from `start` to `end`, or of the gap at its end. */
  find(next: number, start: number, end: number): void {
    const { found, offsets, vowels } = this;
    const { units, marks } = this.lines;
    const { depths, strings } = this.repeats;
    const room = next < end ? depths[next] : 0;
    for (let length = 1; length <= LONGEST_CONTEXT; length++) {
      const at = next - length;
      const [left, right] = [Context.Left + length - 1, Context.Right + length - 1];
      found[left] = at >= start && depths[at] >= length ? offsets[left] + strings[LONGEST_REPEAT * at + length - 1] : 0;
      found[right] = room >= length ? offsets[right] + strings[LONGEST_REPEAT * next + length - 1] : 0;
    }
    for (let kind = 0; kind < BEFORE.length; kind++) {
      const at = next - BEFORE[kind];
      const length = BEFORE[kind] + AFTER[kind];
      found[Context.Across + kind] =
        at >= start && depths[at] >= length
          ? offsets[Context.Across + kind] + strings[LONGEST_REPEAT * at + length - 1]
          : 0;
    }

    let coda = 0;
    let onset = 0;
    while (coda < LONGEST_CONTEXT && next - coda > start && vowels[units[next - coda - 1]] === 0) coda++;
    while (onset < LONGEST_CONTEXT && next + onset < end && vowels[units[next + onset]] === 0) onset++;
    found[Context.Coda] = next === start ? 0 : this.cluster(Context.Coda, coda);
    found[Context.Onset] = next === end ? 0 : this.cluster(Context.Onset, onset);
    if (next === start || next === end) {
      found[Context.Pattern] = found[Context.Vowels] = 0;
      return;
    }
    const left = Math.max(next - coda - 1, start);
    const right = Math.min(next + onset, end - 1);
    const before = next - 1 > start ? Math.sign(vowels[units[next - 2]]) : 2;
    const after = next + 1 < end ? Math.sign(vowels[units[next + 1]]) : 2;
    const inner = (coda === 0 ? 2 : 0) + (onset === 0 ? 1 : 0);
    const stress = (marks[left] & Mark.Stressed) + (marks[right] & Mark.Stressed ? 1 : 0);
    found[Context.Pattern] = offsets[Context.Pattern] + ((3 * before + after) * 4 + inner) * 4 + stress;
    found[Context.Vowels] = offsets[Context.Vowels] + VOWEL_KINDS * vowels[units[left]] + vowels[units[right]];
  }

  /** A cluster is the string of its length on its side, which is the context that follows it. */
  private cluster(context: Context, length: number): number {
    const { found, offsets } = this;
    if (length === 0) return offsets[context] - 1;
    return found[context + length] && found[context + length] - offsets[context + length] + offsets[context];
  }
}
