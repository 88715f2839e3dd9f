import { Mark } from '../lines';
import { type Batch, GAP_FEATURES } from '../network/batch';
import type { Setting, Stretch } from '../stretch';
import { Side } from '../tallies/branchings';
import type { Tallies } from '../tallies/tallies';
import { Trait } from '../traits';
import { describeBranching } from './branching-features';
import { describeContexts } from './context-features';
import { GapColumn } from './gap-columns';
import { describeSharedTiming, describeTiming } from './timing-features';

/** Writes the features of the gap after each unit of a stretch. `row` is that of its first unit. */
export function addGaps(batch: Batch, setting: Setting, stretch: Stretch, row: number): void {
  const { tallies, overview, timing } = setting;
  const out = batch.gapFeatures;
  const { line, from, to, shift } = stretch;
  const end = tallies.lines.starts[line + 1];
  for (let at = from, first = row * GAP_FEATURES; at < to; at++, first += GAP_FEATURES) {
    const hasNext = at + 1 < end;
    describeContexts(out, first, tallies, line, at + 1);
    describeBranching(out, first, tallies, line, at + 1, Side.After);
    if (hasNext) describeBranching(out, first, tallies, line, at + 1, Side.Before);
    describeSounds(out, first + GapColumn.Sounds, tallies, at, hasNext);
    if (timing && !Number.isNaN(timing.lengthening[at + shift])) {
      describeTiming(out, first + GapColumn.Timing, timing, stretch, at);
      if (hasNext) describeSharedTiming(out, first + GapColumn.SharedTiming, tallies, at + 1);
    }
    out.set(overview, first + GapColumn.Overview);
  }
  describePlaces(out, row * GAP_FEATURES + GapColumn.Place, setting, stretch);
}

const sonority = (traits: number): number => (traits < Trait.Sonority ? 0 : 0.25 * (traits >> 4) - 1.3);

function describeSounds(out: Float32Array, next: number, tallies: Tallies, at: number, hasNext: boolean): void {
  const { units } = tallies.lines;
  const own = tallies.traits[units[at]];
  out[next++] = own & Trait.Vowel ? 0.5 : -0.5;
  out[next++] = sonority(own);
  out[next++] = own & Trait.Long ? 1 : 0;
  out[next++] = own & Trait.Nasal ? 1 : 0;
  out[next++] = own & Trait.Glottal ? 1 : 0;
  if (!hasNext) return;
  const following = tallies.traits[units[at + 1]];
  out[next++] = following & Trait.Vowel ? 0.5 : -0.5;
  out[next++] = sonority(following);
  out[next++] = own & following & Trait.Vowel;
  out[next] = units[at] === units[at + 1] ? 1 : 0;
}

/** How far each gap is from the edge on each side, in units and in vowels. */
function describePlaces(out: Float32Array, first: number, { tallies, timing }: Setting, stretch: Stretch): void {
  const { units, copies, marks } = tallies.lines;
  const { line, from, to, shift } = stretch;
  const isPause = (at: number): boolean => (timing ? timing.pause[at + shift] > 0 : (marks[at] & Mark.Edge) > 0);
  const repeats = 0.5 * Math.log(Math.min(copies[line], 50));
  for (let at = from, distance = 0, vowels = 0; at < to; at++) {
    const next = first + (at - from) * GAP_FEATURES;
    vowels += tallies.traits[units[at]] & Trait.Vowel;
    out[next] = at === to - 1 ? 1 : 0;
    out[next + 1] = repeats;
    out[next + 2] = 3 / (2 + distance++);
    out[next + 3] = 1 / (1 + vowels * vowels);
    if (isPause(at)) distance = vowels = 0;
  }
  for (let at = to - 2, distance = 0, vowels = 0; at >= from; at--) {
    const next = first + (at - from) * GAP_FEATURES;
    vowels += tallies.traits[units[at + 1]] & Trait.Vowel;
    out[next + 4] = 3 / (2 + distance++);
    out[next + 5] = 1 / (1 + vowels * vowels);
    if (isPause(at)) distance = vowels = 0;
  }
}
