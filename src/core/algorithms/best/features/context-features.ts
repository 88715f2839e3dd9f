import { Context } from '../tallies/contexts';
import { GapTally, SHARE_OF } from '../tallies/gap-tallies';
import type { Tallies } from '../tallies/tallies';
import { ContextFeature, GapColumn } from './gap-columns';

/** The broader context that each one's estimates start from. The corpus as a whole comes last. */
const BROADER = Uint8Array.from({ length: Context.Count }, (_, context) => {
  if (
    [Context.Coda, Context.Left, Context.Onset, Context.Right, Context.Across].includes(context) ||
    context >= Context.Pattern
  )
    return Context.Count;
  return context > Context.Across && context < Context.Pattern - 1 ? Context.Across : context - 1;
});
/** Common contexts have their counts divided by more, so that all features lie about 0. */
const USUAL_COUNT = Float64Array.of(1000, 400, 40, 8, 3, 1000, 400, 40, 8, 3, 40, 8, 8, 3, 2, 1000, 200);

/** By context: its estimates of an edge's lift, and of the chance of a word's end, a morph's, and a rare word's. */
const estimates = new Float64Array(4 * (Context.Count + 1));

/**
 * Describes a gap by what the other gaps with each of its contexts are like. So a line that was learned from looks just
 * as a new one does. `next` is the unit after it.
 */
export function describeContexts(out: Float32Array, first: number, tallies: Tallies, line: number, next: number): void {
  const { totals, gaps } = tallies;
  const { sums, share } = gaps;
  const { found } = gaps.contexts;
  const edgeRate = (totals.edges + 1) / (totals.units + 2);
  const allInner = totals.units - totals.edges + 4;
  estimates[4 * Context.Count] = 1;
  estimates[4 * Context.Count + 1] = Math.max(totals.words - totals.edges + 1, 1) / allInner;
  estimates[4 * Context.Count + 2] = Math.max(totals.morphs - totals.edges + 1, 1) / allInner;
  estimates[4 * Context.Count + 3] = (totals.words + 1) / (totals.units + 4);
  gaps.visit(line, next);
  // At the end of a line, there are only the contexts on the left.
  const contexts = next < tallies.lines.starts[line + 1] ? Context.Count : Context.Onset;
  for (let context = 0, at = first + GapColumn.Contexts; context < contexts; context++, at += ContextFeature.Count) {
    const sum = GapTally.Count * found[context];
    const own = sum === 0 ? 0 : SHARE_OF[context];
    const broader = 4 * BROADER[context];
    const count = sums[sum + GapTally.Gaps] - share[own + GapTally.Gaps];
    const edges = sums[sum + GapTally.Edges] - share[own + GapTally.Edges];
    const perInner = 1 / (count - edges + 1);
    const lift = (edges + 0.5 * estimates[broader]) / (count * edgeRate + 0.5);
    const word = (sums[sum + GapTally.Words] - share[own + GapTally.Words] + estimates[broader + 1]) * perInner;
    const morph = (sums[sum + GapTally.Morphs] - share[own + GapTally.Morphs] + estimates[broader + 2]) * perInner;
    const rare =
      (sums[sum + GapTally.RareWords] - share[own + GapTally.RareWords] + estimates[broader + 3]) /
      (sums[sum + GapTally.Rare] - share[own + GapTally.Rare] + 1);
    estimates[4 * context] = lift;
    estimates[4 * context + 1] = word;
    estimates[4 * context + 2] = morph;
    estimates[4 * context + 3] = rare;
    out[at + ContextFeature.Occurrences] = (1 + count) / USUAL_COUNT[context];
    out[at + ContextFeature.Edge] = context < Context.Across ? lift + 0.02 : (lift + 0.1) / 1.1;
    out[at + ContextFeature.Word] = (3 * word + 0.01) / (1.003 - word);
    out[at + ContextFeature.Morph] = (3 * morph + 0.01) / (1.003 - morph);
    out[at + ContextFeature.RareWord] = (3 * rare + 0.01) / (1.003 - rare);
    const known = sums[sum + GapTally.Known] - share[own + GapTally.Known];
    const knownWords = sums[sum + GapTally.KnownWords] - share[own + GapTally.KnownWords];
    if (known > 0) out[at + ContextFeature.KnownWord] = (knownWords + 0.3) / (known - knownWords + 0.3);
    const listed = sums[sum + GapTally.Listed];
    if (listed > 0)
      out[at + ContextFeature.ListedWord] =
        (sums[sum + GapTally.ListedEnds] + 0.5) / (listed - sums[sum + GapTally.ListedEnds] + 0.5);
    if (context < Context.Across)
      out[first + GapColumn.Facings + context] =
        (sums[sum + GapTally.Facing] - share[own + GapTally.Facing]) * perInner;
  }
}
