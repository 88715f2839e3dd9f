import { isEvidence, type Lines, Mark } from '../lines';
import { type Branchings, Side } from './branchings';
import { LONGEST_REPEAT, type Repeats } from './repeats';

/** What can be said of the units on one side of a gap, whatever is believed. */
export const enum Look {
  /** How much likelier than usual they are to stand at that edge of a line. */
  LikeAnEdge,
  Common,
  /** How varied that is which they face elsewhere. */
  Varied,
  /** How much more often than by chance they face the units that they face here. */
  Bound,
  Count,
}
export const LOOKS = 2 * Look.Count;
/** Looks are logarithms, in steps of one over this. Being whole numbers, their sums are exact. */
export const LOOK_STEPS = 16;
/** The units on each side that are looked at. */
const REACH = 3;

/**
 * The company that each repeated string keeps. An affix stands next to a few stems that no line could end or begin
 * with, and a short word next to anything.
 */
export class Neighbours {
  /** By unit, `Side` and `Look`, for the gap after the unit. An edge has zeros. */
  readonly looks: Int8Array;
  /** By string, `Side` and `Look`: the sum over its occurrences. */
  readonly sums: Float32Array;

  constructor(
    private readonly lines: Lines,
    private readonly repeats: Repeats,
    private readonly branchings: Branchings,
  ) {
    const { starts, roles } = lines;
    const { depths, strings, occurrences } = repeats;
    const looks = (this.looks = new Int8Array(LOOKS * lines.units.length));
    const sums = (this.sums = new Float32Array(LOOKS * occurrences.length));
    const counted = [...roles.keys()].filter((line) => isEvidence(roles[line]));
    const edges = this.countEdges(counted);
    for (const line of counted) {
      const [start, end] = [starts[line], starts[line + 1]];
      for (let next = start + 1; next < end; next++)
        if (!(lines.marks[next - 1] & Mark.Edge)) this.look(next, start, end, edges);
      for (let at = start; at < end; at++) {
        for (let index = 0; index < depths[at]; index++) {
          const sum = LOOKS * strings[LONGEST_REPEAT * at + index];
          for (let look = 0; at > 0 && look < Look.Count; look++) sums[sum + look] += looks[LOOKS * (at - 1) + look];
          for (let look = Look.Count; look < LOOKS; look++) sums[sum + look] += looks[LOOKS * (at + index) + look];
        }
      }
    }
  }

  private countEdges(counted: readonly number[]): Edges {
    const { starts, marks } = this.lines;
    const { firsts, depths, strings } = this.repeats;
    const edges = { units: 2, all: 1, byString: new Int32Array(2 * firsts[REACH + 1]) };
    for (const line of counted) {
      for (let at = starts[line]; at < starts[line + 1]; at++) {
        edges.units++;
        edges.all += marks[at] & Mark.Edge;
        for (let index = 0; index < Math.min(depths[at], REACH); index++) {
          const string = strings[LONGEST_REPEAT * at + index];
          edges.byString[2 * string + Side.Before] += marks[at + index] & Mark.Edge;
          edges.byString[2 * string + Side.After] += at === starts[line] ? 1 : marks[at - 1] & Mark.Edge;
        }
      }
    }
    return edges;
  }

  private look(next: number, start: number, end: number, edges: Edges): void {
    const { looks } = this;
    const { depths, strings, occurrences } = this.repeats;
    const rate = edges.all / edges.units;
    let expected = 1 / edges.units;
    for (let side = Side.Before; side <= Side.After; side++) {
      const reach = Math.min(side === Side.Before ? next - start : end - next, REACH);
      let lift = 1;
      let entropy = 2;
      let others = 0;
      for (let length = 1; length <= reach; length++) {
        const at = side === Side.Before ? next - length : next;
        const string = strings[LONGEST_REPEAT * at + length - 1];
        others = depths[at] < length ? 0 : occurrences[string] - 1;
        if (others === 0) break;
        lift = (edges.byString[2 * string + side] + lift) / (others * rate + 1);
        this.branchings.write(scratch, 0, string, 1 - side, others + 1, 0, 0);
        entropy = (others * scratch[0] + 4 * entropy) / (others + 4);
      }
      const first = LOOKS * (next - 1) + side * Look.Count;
      looks[first + Look.LikeAnEdge] = Math.round(LOOK_STEPS * Math.log(lift + 0.1));
      looks[first + Look.Common] = Math.round(
        LOOK_STEPS * 0.6 * Math.log((1500 * (others + 1)) / (edges.units + 1500)),
      );
      looks[first + Look.Varied] = Math.round(LOOK_STEPS * 1.5 * (entropy - 1.7));
      expected *= others;
    }
    const from = Math.max(next - REACH, start);
    const length = Math.min(next + REACH, end) - from;
    const together = depths[from] < length ? 0 : occurrences[strings[LONGEST_REPEAT * from + length - 1]] - 1;
    const bond = Math.round(LOOK_STEPS * (0.7 * Math.log((together + 0.3) / (expected + 0.3)) - 0.7));
    looks[LOOKS * (next - 1) + Look.Bound] = looks[LOOKS * (next - 1) + Look.Count + Look.Bound] = bond;
  }
}

interface Edges {
  units: number;
  all: number;
  /** By short string, and the `Side` of a gap that it stands on: how often that gap is an edge. */
  readonly byString: Int32Array;
}

const scratch = new Float32Array(1);
