import { Role } from '../lines';
import { Side } from '../tallies/branchings';
import { LONGEST_CONTEXT } from '../tallies/contexts';
import { LONGEST_REPEAT } from '../tallies/repeats';
import type { Tallies } from '../tallies/tallies';
import { GapColumn } from './gap-columns';

/** An estimate from a context counts that from the next shorter one as this many occurrences. */
const SMOOTHING = 2;

/** Ever longer strings that have the gap on one side: how likely is what comes there, and how varied elsewhere? */
export function describeBranching(
  out: Float32Array,
  first: number,
  tallies: Tallies,
  line: number,
  next: number,
  side: Side,
): void {
  const { starts, roles } = tallies.lines;
  const { depths, strings, occurrences } = tallies.repeats;
  const [start, end] = [starts[line], starts[line + 1]];
  const own = roles[line] === Role.Guest ? 0 : 1;
  const isAfter = side === Side.After;
  const beyond = isAfter ? next : next - 1;
  const alone = beyond < end && depths[beyond] > 0 ? occurrences[strings[LONGEST_REPEAT * beyond]] - own : 0;
  const chances = first + GapColumn.Chances + side * (LONGEST_CONTEXT + 1);
  let chance = (alone + 0.5) / (tallies.totals.units + 10);
  let entropy = 2.5;
  out[chances] = 20 * chance;
  for (
    let length = 1, column = first + GapColumn.Entropies + side * LONGEST_CONTEXT;
    length <= LONGEST_CONTEXT;
    length++
  ) {
    const at = isAfter ? next - length : next;
    if (at >= start && depths[at] >= length) {
      const string = strings[LONGEST_REPEAT * at + length - 1];
      const count = occurrences[string] - own;
      const from = isAfter ? at : at - 1;
      const alike = depths[from] > length ? occurrences[strings[LONGEST_REPEAT * from + length]] - own : 0;
      tallies.branchings.write(out, column, string, side, count, alike, own);
      entropy = (count * out[column] + SMOOTHING * entropy) / (count + SMOOTHING);
      chance = (alike + SMOOTHING * chance) / (count + SMOOTHING);
    }
    out[column++] = entropy - 2;
    out[chances + length] = 8 * chance + 0.001;
  }
}
