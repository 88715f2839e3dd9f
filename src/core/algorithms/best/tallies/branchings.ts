import { isEvidence, type Lines } from '../lines';
import { LONGEST_REPEAT, type Repeats } from './repeats';

export const enum Side {
  Before,
  After,
}

const TABLED = 4096;
const LOGS = Float64Array.from({ length: TABLED + 1 }, (_, count) => Math.log(count || 1));

/** How many ways there are to go on from each repeated string, forwards and backwards. */
export class Branchings {
  /** By string and `Side`: the sum of n log n over the counts of the units there. */
  private readonly sums: Float32Array;

  constructor({ starts, roles }: Lines, { depths, strings, occurrences }: Repeats) {
    const sums = (this.sums = new Float32Array(2 * occurrences.length));
    // Each of a longer string's n occurrences adds log n to the two strings that are one unit shorter.
    roles.forEach((role, line) => {
      if (!isEvidence(role)) return;
      for (let at = starts[line]; at < starts[line + 1]; at++) {
        for (let length = 2, slot = LONGEST_REPEAT * at + 1; length <= depths[at]; length++, slot++) {
          const count = occurrences[strings[slot]];
          const log = count < TABLED ? LOGS[count] : Math.log(count);
          sums[2 * strings[slot + LONGEST_REPEAT - 1] + Side.Before] += log;
          sums[2 * strings[slot - 1] + Side.After] += log;
        }
      }
    });
  }

  /**
   * Writes the entropy of the unit on one side of a string's `others` occurrences, where each edge of a line counts as
   * a unit of its own. If `own` is 1, the tallies have one more, which goes on as `alike` of the others do.
   */
  write(out: Float32Array, at: number, string: number, side: Side, others: number, alike: number, own: number): void {
    if (others < 2) {
      out[at] = 0;
      return;
    }
    const growth = alike < TABLED ? (alike + 1) * LOGS[alike + 1] - alike * LOGS[alike] : Math.log(alike + 0.5) + 1;
    out[at] =
      (others < TABLED ? LOGS[others] : Math.log(others)) - (this.sums[2 * string + side] - own * growth) / others;
  }
}
