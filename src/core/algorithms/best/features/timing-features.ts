import { lengtheningOf } from '../lines';
import type { Stretch } from '../stretch';
import { Context } from '../tallies/contexts';
import { GapTally, SHARE_OF } from '../tallies/gap-tallies';
import type { Tallies } from '../tallies/tallies';
import type { Timing } from '../timing';

/** How many units on each side give the rate of speech. */
const RATE_REACH = 5;

const bounded = (value: number): number => Math.min(Math.max(value || 0, -4), 4);

/** The units on each side of the gap after a unit, and any pause in it. */
export function describeTiming(
  out: Float32Array,
  next: number,
  timing: Timing,
  { from, to, shift }: Stretch,
  at: number,
): void {
  const { lengthening, length, pause } = timing;
  const own = at + shift;
  let rate = 0;
  const last = Math.min(at + RATE_REACH, to - 1);
  for (let other = Math.max(at + 1 - RATE_REACH, from); other <= last; other++)
    rate += bounded(lengthening[other + shift]);
  out[next++] = 0.5;
  out[next++] = 0.7 * bounded(lengthening[own]);
  out[next++] = at + 1 < to ? 0.7 * bounded(lengthening[own + 1]) : 0;
  out[next++] = bounded(length[own]);
  out[next++] = rate / (2 * RATE_REACH);
  out[next++] = pause[own] > 0 ? 2 : 0;
  out[next] = pause[own] > 0 ? Math.log(1 + 10 * Math.min(pause[own], 2)) : 0;
}

/** The contexts whose units' usual lengths are told, and those whose lengths are compared at cuts and elsewhere. */
const AVERAGED = [
  Context.Left + 1,
  Context.Left + 2,
  Context.Right + 1,
  Context.Right + 2,
  Context.Across,
  Context.Across + 3,
];
const COMPARED = [Context.Left, Context.Right, Context.Pattern, Context.Pattern];
/** A mean at cuts, or elsewhere, starts from that of both as if it had been seen so many times. */
const SMOOTHING = 5;

/** One duration says little, and all those in a context say more. It reads the gap that `describeContexts` last did. */
export function describeSharedTiming(out: Float32Array, at: number, { gaps, lines }: Tallies, next: number): void {
  const { sums, share } = gaps;
  const { found } = gaps.contexts;
  for (const context of AVERAGED) {
    const sum = GapTally.Count * found[context];
    const own = sum === 0 ? 0 : SHARE_OF[context];
    const inner =
      sums[sum + GapTally.Gaps] - sums[sum + GapTally.Edges] - share[own + GapTally.Gaps] + share[own + GapTally.Edges];
    out[at++] = (1.5 * (sums[sum + GapTally.Before] - share[own + GapTally.Before])) / (inner + 2);
    out[at++] = (1.5 * (sums[sum + GapTally.After] - share[own + GapTally.After])) / (inner + 2);
  }
  for (let kind = 0; kind < COMPARED.length; kind++) {
    const side = kind & 1;
    const sum = GapTally.Count * found[COMPARED[kind]];
    const own = sum === 0 ? 0 : SHARE_OF[COMPARED[kind]];
    const inner =
      sums[sum + GapTally.Gaps] - sums[sum + GapTally.Edges] - share[own + GapTally.Gaps] + share[own + GapTally.Edges];
    const cuts = sums[sum + GapTally.Words] - share[own + GapTally.Words];
    const all = sums[sum + GapTally.Before + side] - share[own + GapTally.Before + side];
    const atCuts = sums[sum + GapTally.BeforeCut + side] - share[own + GapTally.BeforeCut + side];
    const mean = all / (inner + 1);
    const ifCut = (atCuts + SMOOTHING * mean) / (cuts + SMOOTHING);
    const ifNot = (all - atCuts + SMOOTHING * mean) / (inner - cuts + SMOOTHING);
    out[at++] = 2 * (ifCut - ifNot);
    out[at++] = 2 * (ifCut - ifNot) * (lengtheningOf(lines.marks[next - 1 + side]) - (ifCut + ifNot) / 2);
  }
}
