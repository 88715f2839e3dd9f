import { SpanTable } from '../base/span-table';
import { numberAfter } from './combine';
import { type Boundaries, type Corpus } from './corpus';
import { hasTies, narrowed, unguarded } from './spellings';
import type { Syntax } from './syntax';

export interface Side {
  readonly corpus: Corpus;
  readonly syntax?: Pick<Syntax, 'delimited'>;
}

/** How the utterances of another file lie on those of a corpus. */
export interface Match {
  /** For each utterance of the corpus and of the other, a number that those with the same phones share. */
  readonly kinds: Int32Array;
  readonly otherKinds: Int32Array;
  /** For each utterance of the corpus, the one of the other that stands for it, or -1. None stands for two. */
  readonly partners: Int32Array;
}

/** How to spell two corpora's phones alike. Where both write tie bars, `t͡ʃ` is not `t` and then `ʃ`. */
function spellingFor(corpus: Corpus, other: Corpus): (symbol: string) => string {
  const keepsTies = hasTies(corpus.symbols) && hasTies(other.symbols);
  return (symbol) => (keepsTies ? narrowed(symbol.normalize('NFD')) : unguarded(symbol) || symbol);
}

/** The same utterances with each UTF-16 unit of their decomposed spelling as a unit. */
function spelledOut(
  { symbols, units, starts }: Corpus,
  spell: (symbol: string) => string,
): Pick<Corpus, 'units' | 'starts'> {
  const spellings = symbols.map(spell);
  const letters = new Int32Array(units.reduce((sum, unit) => sum + spellings[unit].length, 0));
  const letterStarts = new Int32Array(starts.length);
  for (let utterance = 0, size = 0; utterance < starts.length - 1; letterStarts[++utterance] = size) {
    for (let at = starts[utterance]; at < starts[utterance + 1]; at++) {
      const spelling = spellings[units[at]];
      for (let index = 0; index < spelling.length; index++) letters[size++] = spelling.charCodeAt(index);
    }
  }
  return { units: letters, starts: letterStarts };
}

/** Numbers the distinct utterances of some corpora over the same symbols. */
export function kindsOf(...corpora: Pick<Corpus, 'units' | 'starts'>[]): Int32Array[] {
  const all = new Int32Array(corpora.reduce((sum, { units }) => sum + units.length, 0));
  const table = new SpanTable(all);
  let offset = 0;
  return corpora.map(({ units, starts }) => {
    all.set(units, offset);
    const kinds = starts.subarray(1).map((end, utterance) => table.add(offset + starts[utterance], offset + end));
    offset += units.length;
    return kinds;
  });
}

/** The utterances of each kind, in order. */
export function groupByKind(kinds: Int32Array): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  kinds.forEach((kind, utterance) => groups.get(kind)?.push(utterance) ?? groups.set(kind, [utterance]));
  return groups;
}

/** Pairs the lines that occur once, then their neighbours, so that an excerpt finds its own place. Then the rest. */
function pairUp(kinds: Int32Array, otherKinds: Int32Array): Int32Array {
  const partners = new Int32Array(kinds.length).fill(-1);
  const isTaken = new Uint8Array(otherKinds.length);
  const pair = (utterance: number, other: number): void => {
    if (partners[utterance] !== -1 || isTaken[other] !== 0 || kinds[utterance] !== otherKinds[other]) return;
    partners[utterance] = other;
    isTaken[other] = 1;
  };
  const [groups, otherGroups] = [groupByKind(kinds), groupByKind(otherKinds)];
  // Where both have a line equally often, its repeats pair in order.
  for (const [kind, others] of otherGroups) {
    const group = groups.get(kind);
    if (group?.length === others.length) group.forEach((utterance, order) => pair(utterance, others[order]));
  }
  for (let at = 0; at < kinds.length; at++) if (partners[at] >= 0) pair(at + 1, partners[at] + 1);
  for (let at = kinds.length - 1; at > 0; at--) if (partners[at] >= 0) pair(at - 1, partners[at] - 1);
  for (const [kind, others] of otherGroups) {
    const free = groups.get(kind)?.filter((utterance) => partners[utterance] < 0) ?? [];
    others.filter((other) => !isTaken[other]).forEach((other, order) => pair(free[order], other));
  }
  return partners;
}

/**
 * Matches lines by their phones, stress aside. Where either file runs its phones together it cannot say whether `tʃ`
 * is one phone or two, so lines match by their spelling.
 */
export function matchLines(side: Side, other: Side): Match {
  const spell = spellingFor(side.corpus, other.corpus);
  const [kinds, otherKinds] =
    side.syntax?.delimited && other.syntax?.delimited
      ? kindsOf(side.corpus, numberAfter(side.corpus.symbols, other.corpus))
      : kindsOf(spelledOut(side.corpus, spell), spelledOut(other.corpus, spell));
  return { kinds, otherKinds, partners: pairUp(kinds, otherKinds) };
}

/**
 * Gives the function that copies the boundaries of one of the other's utterances onto a matching one of the corpus.
 * That returns false, and copies nothing, if a word would end inside a phone.
 */
export function boundaryCopier(
  other: Corpus,
  otherBoundaries: Boundaries,
  corpus: Corpus,
  boundaries: Boundaries,
): (from: number, to: number) => boolean {
  const spell = spellingFor(corpus, other);
  const lengthsOf = ({ symbols }: Corpus): number[] => symbols.map((symbol) => spell(symbol).length);
  const [otherLengths, lengths] = [lengthsOf(other), lengthsOf(corpus)];
  const cuts = new Uint8Array(corpus.units.length);
  return (from, to) => {
    const [start, end] = [corpus.starts[to], corpus.starts[to + 1]];
    cuts.fill(0, start, end);
    // How many letters of the other's line have been passed beyond those of the corpus's.
    let lead = 0;
    for (let at = other.starts[from], next = start; at < other.starts[from + 1]; at++) {
      lead += otherLengths[other.units[at]];
      while (lead > 0 && next < end) lead -= lengths[corpus.units[next++]];
      if (!otherBoundaries[at]) continue;
      if (lead !== 0) return false;
      cuts[next - 1] = 1;
    }
    boundaries.set(cuts.subarray(start, end), start);
    return true;
  };
}
