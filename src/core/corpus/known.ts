import { inFile, InputError } from '../base/errors';
import { formatCount, plural } from '../base/wording';
import { type Corpus, countOnes, type Gold, utteranceCount, utteranceEnds, type UtteranceMask } from './corpus';
import { boundaryCopier, groupByKind, matchLines, type Side } from './match-lines';
import { pickUtterances } from './pick';

/** The utterances of a corpus whose words are given, with their morphs where those are given too. */
export interface Known extends Gold {
  readonly covered: UtteranceMask;
}

/** Any corpus with gold, such as an annotation, whose lines are to be taken as given. */
export interface KnownText extends Side {
  /** For messages. */
  readonly name?: string;
  readonly gold?: Gold;
}

/** Lists a few 0-based lines as people count them. */
export const listLines = (lines: readonly number[], labelOf = (line: number): string => String(line + 1)): string =>
  `${lines.length === 1 ? 'line' : 'lines'} ${lines
    .slice(0, 5)
    .map(labelOf)
    .join(', ')}${lines.length > 5 ? ', …' : ''}`;

/**
 * Lays the gold of `given` over a corpus. Every utterance with the phones of a given line is known. Where such lines
 * differ in their words, each keeps its own, and further repeats take the commonest.
 */
function layOver(side: Side, given: KnownText, mustMatch: boolean): { known?: Known; notes: string[] } {
  const { corpus } = side;
  const { gold } = given;
  if (!gold) throw new InputError('It marks no words, so none of its lines is known.');
  const { kinds, otherKinds, partners } = matchLines(side, given);
  const boundaries = utteranceEnds(corpus);
  const covered = new Uint8Array(utteranceCount(corpus));
  const copy = boundaryCopier(given.corpus, gold.boundaries, corpus, boundaries);
  const morphemeEnds = gold.morphemeEnds && utteranceEnds(corpus);
  const copyMorphs =
    gold.morphemeEnds && morphemeEnds && boundaryCopier(given.corpus, gold.morphemeEnds, corpus, morphemeEnds);
  const hasGold = (line: number): boolean => line >= 0 && gold.covered?.[line] !== 0;
  const groups = groupByKind(kinds);
  const unused: number[] = [];
  let used = 0;

  for (const [kind, all] of groupByKind(otherKinds)) {
    const lines = all.filter(hasGold);
    if (lines.length === 0) continue;
    const usual = commonest(lines, (line) =>
      gold.boundaries.subarray(given.corpus.starts[line], given.corpus.starts[line + 1]).join(''),
    );
    const group = groups.get(kind) ?? [];
    for (const utterance of group) {
      const line = hasGold(partners[utterance]) ? partners[utterance] : usual;
      covered[utterance] = Number(copy(line, utterance));
      if (covered[utterance]) copyMorphs?.(line, utterance);
    }
    if (group.some((utterance) => covered[utterance])) used += lines.length;
    else for (const line of lines) unused.push(given.corpus.lines[line]);
  }

  // A line whose morphs end inside one of the corpus's phones still has its words.
  if (morphemeEnds) for (let at = 0; at < boundaries.length; at++) morphemeEnds[at] |= boundaries[at];
  if (used === 0 && unused.length > 0) {
    if (!mustMatch) return { notes: ['None of the known lines is in it.'] };
    throw new InputError('None of its lines with gold has the phones of a line of the corpus.');
  }
  const notes = [
    used === 0
      ? 'No line of the known file is reviewed yet, so nothing is known.'
      : `The words of ${formatCount(countOnes(covered))} of ${plural(covered.length, 'utterance')} are known: those with the phones of ${plural(used, 'given line')}.`,
  ];
  if (unused.length > 0) {
    const where = listLines(unused.sort((first, second) => first - second));
    notes.push(
      `Not used: ${plural(unused.length, 'known line')} that the corpus lacks, or where a word ends inside one of its phones (${where}).`,
    );
  }
  return { known: used > 0 ? { boundaries, covered, morphemeEnds } : undefined, notes };
}

/** The utterances of a corpus that a text makes known, if any, with notes on how many lines matched. */
export function knownOn(
  side: Side,
  given: KnownText | undefined,
  mustMatch = true,
): { known?: Known; notes: string[] } {
  return given ? inFile(given.name ?? 'The known lines', () => layOver(side, given, mustMatch)) : { notes: [] };
}

/** The known lines of both. Where both have a line, the first holds. */
export function joinKnown({ starts }: Corpus, first: Known | undefined, second: Known | undefined): Known | undefined {
  if (!first || !second) return first ?? second;
  const boundaries = second.boundaries.slice();
  // Morphs are known for all the lines or for none, or a line without them would teach that its words have none.
  const morphemeEnds = first.morphemeEnds && second.morphemeEnds?.slice();
  first.covered.forEach((isKnown, utterance) => {
    if (!isKnown) return;
    const [start, end] = [starts[utterance], starts[utterance + 1]];
    boundaries.set(first.boundaries.subarray(start, end), start);
    if (first.morphemeEnds) morphemeEnds?.set(first.morphemeEnds.subarray(start, end), start);
  });
  return { boundaries, morphemeEnds, covered: first.covered.map((isKnown, at) => isKnown | second.covered[at]) };
}

/** The text with nothing but its lines that have gold, as a model keeps it. */
export function onlyGoldLines({ corpus, syntax, gold }: KnownText): KnownText | undefined {
  if (!gold) return undefined;
  const kept = [...corpus.lines.keys()].filter((utterance) => gold.covered?.[utterance] !== 0);
  if (kept.length === 0) return undefined;
  const picked = pickUtterances(corpus, kept);
  return {
    corpus: picked.corpus,
    syntax: syntax && { delimited: syntax.delimited },
    gold: {
      boundaries: picked.bytesOf(gold.boundaries),
      morphemeEnds: gold.morphemeEnds && picked.bytesOf(gold.morphemeEnds),
    },
  };
}

/** The first item whose key is the most frequent. */
function commonest<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item {
  if (items.length < 3) return items[0];
  const keys = items.map(keyOf);
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const [best] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return items[keys.indexOf(best)];
}
