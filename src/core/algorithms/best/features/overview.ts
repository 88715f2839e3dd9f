import { Role } from '../lines';
import { LONGEST_REPEAT } from '../tallies/repeats';
import { StringTally } from '../tallies/string-tallies';
import type { Tallies } from '../tallies/tallies';

/** Features of the corpus as a whole. Spans are given those before `WordLength`, and gaps all. */
export const enum Overview {
  /** 1 on the first pass, when nothing is believed yet. */
  IsFirstPass,
  Size,
  KnownSize,
  ListCoverage,
  ListPrecision,
  EdgeRate,
  KnowsMorphs,
  HasList,
  WordLength,
  MorphsPerWord,
  KnownExcess,
  ListOpenings,
  ListClosings,
  ShortLines,
  WordsThatRecur,
  WordRepetition,
  UnevenOpenings,
  UnevenClosings,
  MorphsThatRecur,
  EdgeOverlap,
  Count,
}

/** Shorter entries match by chance. */
const TELLING_ENTRY = 3;

/** Each is scaled to lie about between -1 and 1, and held within the range that the weights were fitted on. */
export function overviewOf(tallies: Tallies, isFirstPass: boolean): Float32Array {
  const { units, edges, words, morphs, gaps, cuts, knownGaps, knownCuts, shortLines, middlingLines } = tallies.totals;
  const overview = new Float32Array(Overview.Count);
  const rate = (cuts + 1) / (gaps + 4);
  overview[Overview.IsFirstPass] = Number(isFirstPass);
  overview[Overview.Size] = Math.min(Math.log((units + 100) / 20_000) / 2, 1);
  overview[Overview.KnownSize] = Math.min(Math.log1p(knownGaps / 50) / 4, 1.6);
  overview[Overview.EdgeRate] = Math.log(edges / (units + 1) + 0.005) / 1.5 + 2;
  overview[Overview.WordLength] = 2 * Math.log((units + 4) / (words + 1) / 4);
  overview[Overview.MorphsPerWord] = 2 * Math.log((morphs + 1) / (words + 1));
  overview[Overview.KnownExcess] = 4 * Math.log((knownCuts + 40 * rate) / (knownGaps + 40) / rate);
  overview[Overview.KnowsMorphs] = Number(tallies.knowsMorphs && knownGaps > 0);
  overview[Overview.ShortLines] = 0.7 * Math.log((shortLines + 1) / (middlingLines + 4)) + 0.9;
  describeLexicon(tallies, overview);
  describeList(tallies, overview);
  return overview;
}

/** Rarer morphs say little by where they stand. */
const TELLING_MORPH = 5;

/**
 * Signs of how long the language's words are. Where they have many morphs, few recur, and many morphs keep away from
 * one edge of the lines.
 */
function describeLexicon({ repeats, strings: { sums }, totals }: Tallies, overview: Float32Array): void {
  const { occurrences, firsts } = repeats;
  const edgeRate = totals.edges / (totals.morphs + 1);
  let [recurring, recurringMorphs, squares, openings, closings] = [0, 0, 0, 0, 0];
  for (let string = 0, sum = 0; string < occurrences.length; string++, sum += StringTally.Count) {
    // Such a string is there only because a guest has it too.
    if (occurrences[string] < 2) continue;
    const [word, morph] = [sums[sum + StringTally.Word], sums[sum + StringTally.Morph]];
    recurring += word;
    recurringMorphs += morph;
    squares += word * word;
    if (morph < TELLING_MORPH) continue;
    openings += morph * Math.abs(Math.log((sums[sum + StringTally.MorphAfterEdge] + 1) / (morph * edgeRate + 1)));
    closings += morph * Math.abs(Math.log((sums[sum + StringTally.MorphBeforeEdge] + 1) / (morph * edgeRate + 1)));
  }
  overview[Overview.WordsThatRecur] = Math.max(6 * (recurring / (totals.words + 1) - 0.85), -1.5);
  overview[Overview.WordRepetition] = 0.5 * Math.log(squares / (totals.words + 1) ** 2 + 1e-3) + 2.5;
  overview[Overview.UnevenOpenings] = (3 * openings) / (totals.morphs + 1) - 1.3;
  overview[Overview.UnevenClosings] = (3 * closings) / (totals.morphs + 1) - 1.3;
  overview[Overview.MorphsThatRecur] = Math.min(-Math.log(1.01 - recurringMorphs / (totals.morphs + 1)) - 3, 1.5);

  // Where words are short, most units stand at the edge of one, and so the edges of lines look like the rest.
  const overlaps = [StringTally.AfterEdge, StringTally.BeforeEdge].map((tally) => {
    let overlap = 0;
    for (let string = 0; string < firsts[2]; string++) {
      if (occurrences[string] < 2) continue;
      overlap += Math.min(occurrences[string] / totals.units, sums[StringTally.Count * string + tally] / totals.edges);
    }
    return overlap;
  });
  overview[Overview.EdgeOverlap] = Math.max(6 * (Math.min(...overlaps) - 0.55), -1.5);
}

/** How far the word list's words are borne out by the edges of lines, and by what is believed so far. */
function describeList({ lines, repeats, strings: { sums }, totals }: Tallies, overview: Float32Array): void {
  let [asWords, telling, tellingAsWords, openings, closings] = [0, 0, 0, 0, 0];
  for (let line = 0; line < lines.roles.length; line++) {
    if (lines.roles[line] >= Role.ListedWord) overview[Overview.HasList] = 1;
    const start = lines.starts[line];
    const length = lines.starts[line + 1] - start;
    if (lines.roles[line] !== Role.ListedWord || repeats.depths[start] < length) continue;
    const string = repeats.strings[LONGEST_REPEAT * start + length - 1];
    const sum = StringTally.Count * string;
    asWords += sums[sum + StringTally.Word];
    if (length < TELLING_ENTRY) continue;
    telling += repeats.occurrences[string];
    tellingAsWords += sums[sum + StringTally.Word];
    openings += sums[sum + StringTally.AfterEdge];
    closings += sums[sum + StringTally.BeforeEdge];
  }
  const byChance = (telling * totals.edges) / (totals.words + 1);
  overview[Overview.ListCoverage] = (1.5 * asWords) / (totals.words + 1);
  overview[Overview.ListPrecision] = (1.5 * tellingAsWords) / (telling + 10);
  overview[Overview.ListOpenings] = Math.min(openings / (byChance + 10), 2);
  overview[Overview.ListClosings] = Math.min(closings / (byChance + 10), 2);
}
