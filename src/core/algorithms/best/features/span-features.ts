import { Mark, Role } from '../lines';
import type { Batch } from '../network/batch';
import type { Setting, Stretch } from '../stretch';
import { Side } from '../tallies/branchings';
import { Look, LOOK_STEPS, LOOKS } from '../tallies/neighbours';
import { LONGEST_REPEAT } from '../tallies/repeats';
import { KnownTally, StringTally } from '../tallies/string-tallies';
import type { Tallies } from '../tallies/tallies';
import { Trait } from '../traits';
import { Overview } from './overview';

/** A string that the rest of the corpus takes for a word or a morph less often than this is given no score. */
const LEAST_USE = 0.04;

/** Where each group of features starts in a span's row. Those before `Neighbours` are ratios. */
export const enum SpanColumn {
  /** The first is the span's length. */
  Counted = 1,
  Known = 18,
  Neighbours = 28,
  /** Of the span itself, where it stands. */
  Own = 38,
  Overview = 46,
}

/**
 * Adds to a batch each string of a stretch that may be a word or a morph. `row` is that of its first unit. All counts
 * are of the other occurrences, so a line that was learned from looks just as a new one does.
 */
export function addSpans(batch: Batch, { tallies, overview }: Setting, { line, from, to }: Stretch, row: number): void {
  const { traits, totals, branchings, knowsMorphs } = tallies;
  const { units, starts, marks, roles } = tallies.lines;
  const { depths, strings, occurrences } = tallies.repeats;
  const { sums, shares, knownSums, knownShares, listings } = tallies.strings;
  const { looks, sums: company } = tallies.neighbours;
  const out = batch.spanFeatures;
  const own = roles[line] === Role.Guest ? 0 : 1;
  const ownKnown = roles[line] === Role.Known ? 1 : 0;
  const hasKnown = totals.knownGaps > 0;
  const isFirstPass = overview[Overview.IsFirstPass] > 0.5;
  const edgeRate = (totals.edges + 1) / (totals.units + 2);
  const morphEdgeRate = (totals.edges + 1) / (totals.morphs + 2);

  for (let at = from; at < to; at++) {
    if (own) tallies.strings.visit(line, at, knowsMorphs);
    const longest = Math.min(depths[at], to - at);
    for (let length = 1, vowels = 0, slot = LONGEST_REPEAT * at; length <= longest; length++, slot++) {
      const last = at + length - 1;
      vowels += traits[units[last]] & Trait.Vowel;
      const string = strings[slot];
      const sum = StringTally.Count * string;
      const share = StringTally.Count * (length - 1);
      const word = sums[sum + StringTally.Word] - own * shares[share + StringTally.Word];
      const morph = sums[sum + StringTally.Morph] - own * shares[share + StringTally.Morph];
      const isGiven =
        listings[string] > 0 ||
        (hasKnown &&
          knownSums[KnownTally.Count * string + KnownTally.Word] >
            ownKnown * knownShares[KnownTally.Count * (length - 1) + KnownTally.Word]);
      if (!isGiven && !isFirstPass && word + morph <= LEAST_USE) continue;
      const count = occurrences[string] - own;
      const before =
        at > starts[line] && depths[at - 1] > length ? occurrences[strings[slot - LONGEST_REPEAT + 1]] - own : 0;
      const after = depths[at] > length ? occurrences[strings[slot + 1]] - own : 0;
      // A string that always goes on in the same way is only part of something.
      if (!isGiven && isFirstPass && (before === count || after === count)) continue;

      const first = batch.addSpan(row + last - from, length);
      const afterEdge = sums[sum + StringTally.AfterEdge] - own * shares[share + StringTally.AfterEdge];
      const beforeEdge = sums[sum + StringTally.BeforeEdge] - own * shares[share + StringTally.BeforeEdge];
      let next = first;
      out[next++] = (length * length) / 8;
      out[next++] = (1 + count) / 12;
      out[next++] = (8 * (before + 0.3)) / (count + 1);
      out[next++] = (8 * (after + 0.3)) / (count + 1);
      out[next++] = (afterEdge + 0.5) / (count * edgeRate + 0.5);
      out[next++] = (beforeEdge + 0.5) / (count * edgeRate + 0.5);
      out[next++] = 1 + 3 * (sums[sum + StringTally.BetweenEdges] - own * shares[share + StringTally.BetweenEdges]);
      out[next++] = word + 0.03;
      out[next++] = morph + 0.03;
      out[next++] = (word + 0.05 + 0.003 * count) / (1.003 * count - word + 0.45);
      out[next++] = (morph + 0.05 + 0.003 * count) / (1.003 * count - morph + 0.45);
      for (let tally = StringTally.OpensWord; tally <= StringTally.MorphClosingWord; tally++) {
        const yes = sums[sum + tally] - own * shares[share + tally];
        out[next++] = (yes + 0.3) / ((tally > StringTally.Unbroken ? morph : count) - yes + 0.3);
      }
      // A single unit is always unbroken.
      if (length === 1) out[next - 3] = 0;
      for (let tally = StringTally.MorphAfterEdge; tally <= StringTally.MorphBeforeEdge; tally++)
        out[next++] = (sums[sum + tally] - own * shares[share + tally] + 0.5) / (morph * morphEdgeRate + 0.5);

      while (next < first + SpanColumn.Neighbours) out[next++] = 0;
      if (hasKnown) describeKnown(out, first + SpanColumn.Known, tallies, string, length, ownKnown);

      branchings.write(out, next, string, Side.Before, count, before, own);
      branchings.write(out, next + 1, string, Side.After, count, after, own);
      for (const end = next + 2; next < end; next++) out[next] = 0.7 * out[next] - 0.7;
      const perBefore = 1 / (LOOK_STEPS * (count - afterEdge + 1));
      const perAfter = 1 / (LOOK_STEPS * (count - beforeEdge + 1));
      for (let look = 0; look < Look.Count; look++)
        out[next++] = perBefore * (company[LOOKS * string + look] - (at > 0 ? looks[LOOKS * (at - 1) + look] : 0));
      for (let look = Look.Count; look < LOOKS; look++)
        out[next++] = perAfter * (company[LOOKS * string + look] - looks[LOOKS * last + look]);

      out[next++] = length === 1 ? 1 : 0;
      out[next++] = vowels === 0 ? 1 : 0;
      out[next++] = 0.5 * Math.min(vowels, 5) - 0.5;
      out[next++] = at === starts[line] ? 1 : marks[at - 1] & Mark.Edge;
      out[next++] = marks[last] & Mark.Edge;
      for (let role = Role.ListedWord; role <= Role.ListedAffix; role++)
        out[next++] = 2 * ((listings[string] >> role) & 1);
      for (let feature = 0; feature < Overview.WordLength; feature++) out[next++] = overview[feature];
    }
  }
}

/** How the known lines have a string, if they have it at all. `own` is 1 if the line that is being read is one of them. */
function describeKnown(
  out: Float32Array,
  next: number,
  tallies: Tallies,
  string: number,
  length: number,
  own: number,
): void {
  const { knownSums: sums, knownShares: shares } = tallies.strings;
  const [sum, share] = [KnownTally.Count * string, KnownTally.Count * (length - 1)];
  const count = sums[sum + KnownTally.Occurrences] - own;
  if (count === 0) return;
  const word = sums[sum + KnownTally.Word] - own * shares[share + KnownTally.Word];
  const morph = sums[sum + KnownTally.Morph] - own * shares[share + KnownTally.Morph];
  out[next++] = 1 + 4 * word;
  out[next++] = 1 + 4 * (count - word);
  out[next++] = 1 + 4 * morph;
  for (let tally = KnownTally.OpensWord; tally < KnownTally.Count; tally++) {
    const yes = sums[sum + tally] - own * shares[share + tally];
    out[next++] = (yes + 0.3) / ((tally > KnownTally.Unbroken ? morph : count) - yes + 0.3);
  }
  if (length === 1) out[next - 3] = 0;
}
