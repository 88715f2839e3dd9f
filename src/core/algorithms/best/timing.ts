import type { Corpus } from '../../corpus/corpus';
import type { PhoneTimes } from '../../corpus/times';

/** How long each symbol usually lasts, in logarithms of seconds. */
export interface Pace {
  readonly means: Float32Array;
  /** For a symbol that was never timed. */
  readonly overall: number;
  /** The standard deviation about the means. */
  readonly spread: number;
}

/** By unit. All are NaN where the unit has no time. */
export interface Timing {
  /** How much longer it lasts than its symbol does, in standard deviations. */
  readonly lengthening: Float32Array;
  /** How much longer it lasts than all units do, as a logarithm. */
  readonly length: Float32Array;
  /** The seconds of silence before the next unit of its line. */
  readonly pause: Float32Array;
}

/** A shorter silence is rounding, or the closure of a stop. */
export const SHORTEST_PAUSE = 0.05;
const SHORTEST_PHONE = 0.01;
/** A symbol's mean starts from the overall one, as if that had been seen so many times. */
const SMOOTHING = 3;
/** Times that were spread evenly have no spread to divide by. */
const LEAST_SPREAD = 0.15;

const logDuration = ({ starts, ends }: PhoneTimes, at: number): number =>
  Math.log(Math.max(ends[at] - starts[at], SHORTEST_PHONE));

/** Nothing if no unit has a time. */
export function paceOf({ units, symbols }: Corpus, times: PhoneTimes): Pace | undefined {
  const [sums, counts] = [new Float64Array(symbols.length), new Float64Array(symbols.length)];
  let [timed, sum, squares] = [0, 0, 0];
  for (let at = 0; at < units.length; at++) {
    const duration = logDuration(times, at);
    if (!Number.isFinite(duration)) continue;
    sums[units[at]] += duration;
    counts[units[at]]++;
    timed++;
    sum += duration;
    squares += duration * duration;
  }
  if (timed === 0) return undefined;
  const overall = sum / timed;
  const means = Float32Array.from(sums, (own, unit) => (own + SMOOTHING * overall) / (counts[unit] + SMOOTHING));
  means.forEach((mean, unit) => (squares += mean * (counts[unit] * mean - 2 * sums[unit])));
  return { means, overall, spread: Math.sqrt(Math.max(squares / timed, LEAST_SPREAD ** 2)) };
}

export function timingOf({ units, starts }: Corpus, times: PhoneTimes, { means, overall, spread }: Pace): Timing {
  const [lengthening, length, pause] = [0, 0, 0].map(() => new Float32Array(units.length).fill(NaN));
  for (let at = 0, line = 0; at < units.length; at++) {
    if (at === starts[line + 1]) line++;
    const duration = logDuration(times, at);
    if (!Number.isFinite(duration)) continue;
    lengthening[at] = (duration - (means[units[at]] ?? overall)) / spread;
    length[at] = duration - overall;
    const silence = at + 1 < starts[line + 1] ? times.starts[at + 1] - times.ends[at] : 0;
    pause[at] = silence >= SHORTEST_PAUSE ? silence : 0;
  }
  return { lengthening, length, pause };
}
