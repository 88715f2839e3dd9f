import { type Lines, Role } from '../lines';

/** Longer strings are not counted. */
export const LONGEST_REPEAT = 16;

/** Every string that occurs twice or more in some lines, with a number of its own. */
export interface Repeats {
  /** By length: the number of its first string. Shorter strings come first, and the last entry is how many there are. */
  readonly firsts: Int32Array;
  /** By string: how often the speech has it, guests aside. */
  readonly occurrences: Int32Array;
  /** By unit: the length of the longest repeated string that starts there. */
  readonly depths: Uint8Array;
  /** The string of some length that starts at a unit is at `LONGEST_REPEAT * unit + length - 1`. */
  readonly strings: Int32Array;
}

const TEACHES = 1;
const IS_SPEECH = 2;

/**
 * Parts the places where a string occurs by the unit that follows, and so on down, in time linear in the occurrences.
 * A string that only guests have, or only the word list, can tell nothing and is left out.
 */
export function findRepeats({ units, starts, roles }: Lines, symbols: number): Repeats {
  const depths = new Uint8Array(units.length);
  const strings = new Int32Array(LONGEST_REPEAT * units.length);
  const room = new Uint8Array(units.length);
  const kinds = new Uint8Array(units.length);
  /** The places of one string form a list, which ends with -1. */
  const next = new Int32Array(units.length);
  roles.forEach((role, line) => {
    const kind = (role === Role.Guest ? 0 : TEACHES) | (role >= Role.ListedWord ? 0 : IS_SPEECH);
    for (let at = starts[line], end = starts[line + 1]; at < end; at++) {
      room[at] = Math.min(end - at, LONGEST_REPEAT);
      kinds[at] = kind;
      next[at] = at - 1;
    }
  });

  const heads = new Int32Array(symbols).fill(-1);
  const kindsOfUnit = new Uint8Array(symbols);
  const seen = new Int32Array(symbols);
  const pending = [units.length - 1, 0];
  const firsts = new Int32Array(LONGEST_REPEAT + 2);
  while (pending.length > 0) {
    const length = pending.pop() as number;
    let branches = 0;
    for (let at = pending.pop() as number, following; at >= 0; at = following) {
      following = next[at];
      if (length > 0) strings[LONGEST_REPEAT * at + length - 1] = firsts[length + 1];
      depths[at] = length;
      if (room[at] === length) continue;
      const unit = units[at + length];
      if (heads[unit] < 0) seen[branches++] = unit;
      next[at] = heads[unit];
      heads[unit] = at;
      kindsOfUnit[unit] |= kinds[at];
    }
    if (length > 0) firsts[length + 1]++;
    while (branches > 0) {
      const unit = seen[--branches];
      if (next[heads[unit]] >= 0 && kindsOfUnit[unit] === (TEACHES | IS_SPEECH)) pending.push(heads[unit], length + 1);
      heads[unit] = -1;
      kindsOfUnit[unit] = 0;
    }
  }

  for (let length = 1; length <= LONGEST_REPEAT; length++) firsts[length + 1] += firsts[length];
  const occurrences = new Int32Array(firsts[LONGEST_REPEAT + 1]);
  for (let at = 0; at < units.length; at++) {
    const counts = kinds[at] === (TEACHES | IS_SPEECH) ? 1 : 0;
    for (let length = 1, slot = LONGEST_REPEAT * at; length <= depths[at]; length++, slot++)
      occurrences[(strings[slot] += firsts[length])] += counts;
  }
  return { firsts, occurrences, depths, strings };
}
