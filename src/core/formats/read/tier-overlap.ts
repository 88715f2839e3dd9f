// How the times of two tiers compare.
import { labelled } from './labels';
import { remembering } from '../../base/remembering';
import type { Interval, Tier } from './transcript';

/** Enough of a tier to judge it by. */
const SAMPLE = 2000;

const spokenIn = new WeakMap<Tier, Interval[]>();

/** The intervals of a tier that hold speech, in order of time. */
export function spoken(tier: Tier): Interval[] {
  const isSpeech = remembering((text: string) => !/^\s*(?:<[^\s<>]*>|<<.*>|sil|sp|[#+])\s*$/.test(text));
  if (!spokenIn.has(tier))
    spokenIn.set(
      tier,
      labelled(tier).filter(({ text, start }) => isSpeech(text) && !Number.isNaN(start)),
    );
  return spokenIn.get(tier) ?? [];
}

const lengthOf = (intervals: readonly Interval[]): number =>
  intervals.reduce((sum, { start, end }) => sum + end - start, 0);

export const meanLength = (tier: Tier): number => lengthOf(spoken(tier)) / spoken(tier).length;

/** The share of a tier's edges that a finer tier has too, to the nearest hundredth of a second. */
export function sharedEdges(coarse: Tier, fine: Tier): number {
  const edgesOf = (intervals: readonly Interval[]): number[] =>
    intervals.flatMap(({ start, end }) => [Math.round(start * 100), Math.round(end * 100)]);
  const sample = spoken(coarse).slice(0, SAMPLE);
  const last = sample.at(-1)?.end ?? 0;
  const [wanted, present] = [edgesOf(sample), new Set(edgesOf(spoken(fine).filter(({ start }) => start <= last)))];
  return wanted.filter((edge) => present.has(edge)).length / Math.max(wanted.length, 1);
}

/** Whether two tiers take up the same time, or one has just some of the other's intervals. Two speakers do neither. */
export function coverSameSpeech(first: Tier, second: Tier): boolean {
  const [ones, others] = [spoken(first), spoken(second)];
  let [overlap, alike] = [0, 0];
  for (let one = 0, other = 0; one < ones.length && other < others.length;) {
    const [left, right] = [ones[one], others[other]];
    overlap += Math.max(0, Math.min(left.end, right.end) - Math.max(left.start, right.start));
    if (Math.abs(left.start - right.start) + Math.abs(left.end - right.end) < 0.005) alike++;
    if (left.end <= right.end) one++;
    else other++;
  }
  const [shorter, longer] = [lengthOf(ones), lengthOf(others)].sort((one, other) => one - other);
  return (overlap > 0.8 * shorter && overlap > 0.5 * longer) || alike > 0.8 * Math.min(ones.length, others.length);
}

/** An ELAN tier's parent, grandparent and so on. */
export function ancestorsOf(tier: Tier): Tier[] {
  const ancestors: Tier[] = [];
  for (let next = tier.parent; next && !ancestors.includes(next); next = next.parent) ancestors.push(next);
  return ancestors;
}

/** Whether two ELAN tiers hang from one, or one from the other. */
export const areKin = (first: Tier, second: Tier): boolean =>
  (ancestorsOf(first).at(-1) ?? first) === (ancestorsOf(second).at(-1) ?? second);
