import { type Lines, Mark, Role, SURE } from '../lines';
import { LONGEST_REPEAT, type Repeats } from './repeats';

/** What is summed over the occurrences of a string. An edge is the end of a line, or a pause. */
export const enum StringTally {
  AfterEdge,
  BeforeEdge,
  BetweenEdges,
  // From here on, each occurrence counts as much as it is believed to be so.
  Word,
  Morph,
  OpensWord,
  ClosesWord,
  Unbroken,
  MorphOpeningWord,
  MorphClosingWord,
  MorphAfterEdge,
  MorphBeforeEdge,
  Count,
}

/** The same, over its occurrences in known lines alone. */
export const enum KnownTally {
  Occurrences,
  Word,
  Morph,
  OpensWord,
  ClosesWord,
  Unbroken,
  MorphOpeningWord,
  MorphClosingWord,
  Count,
}

/** All that some lines say of each repeated string. */
export class StringTallies {
  /** By string and `StringTally`. */
  readonly sums: Float32Array;
  /** By string and `KnownTally`. */
  readonly knownSums: Float32Array;
  /** By string: a bit for each `Role` that it has in the word list. */
  readonly listings: Uint8Array;
  /** By length, from 1: what the strings that start at the unit last visited add to each. */
  readonly shares = new Float32Array(StringTally.Count * LONGEST_REPEAT);
  readonly knownShares = new Float32Array(KnownTally.Count * LONGEST_REPEAT);
  private hasKnown = false;

  constructor(
    private readonly lines: Lines,
    private readonly repeats: Repeats,
  ) {
    const count = repeats.occurrences.length;
    this.sums = new Float32Array(StringTally.Count * count);
    this.knownSums = new Float32Array(KnownTally.Count * count);
    this.listings = new Uint8Array(count);
  }

  forgetBeliefs(): void {
    const { sums } = this;
    for (let sum = 0; sum < sums.length; sum += StringTally.Count) {
      for (let tally = StringTally.Word; tally < StringTally.Count; tally++) sums[sum + tally] = 0;
    }
    // Memory that is never written is not taken up.
    if (this.hasKnown) this.knownSums.fill(0);
  }

  count(line: number, sign: number, knowsMorphs: boolean, isFirst: boolean): void {
    const { sums, shares, knownSums, knownShares } = this;
    const { starts, roles } = this.lines;
    const { depths, strings } = this.repeats;
    const isKnown = roles[line] === Role.Known;
    this.hasKnown ||= isKnown;
    const low = isFirst ? 0 : StringTally.Word;
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      this.visit(line, at, knowsMorphs);
      for (let index = 0; index < depths[at]; index++) {
        const string = strings[LONGEST_REPEAT * at + index];
        for (let tally = low; tally < StringTally.Count; tally++)
          sums[StringTally.Count * string + tally] += sign * shares[StringTally.Count * index + tally];
        for (let tally = 0; isKnown && tally < KnownTally.Count; tally++)
          knownSums[KnownTally.Count * string + tally] += sign * knownShares[KnownTally.Count * index + tally];
      }
    }
  }

  /** Counts an entry of the word list. */
  countEntry(line: number): void {
    const { starts, roles } = this.lines;
    const [start, length] = [starts[line], starts[line + 1] - starts[line]];
    if (this.repeats.depths[start] === length)
      this.listings[this.repeats.strings[LONGEST_REPEAT * start + length - 1]] |= 1 << roles[line];
  }

  /** Works out what the strings that start at a unit add. `knownShares` is written only for a known line. */
  visit(line: number, at: number, knowsMorphs: boolean): void {
    const { shares, knownShares } = this;
    const { starts, marks, words, morphs, roles, copies } = this.lines;
    const isFirst = at === starts[line];
    const isKnown = roles[line] === Role.Known;
    const afterEdge = isFirst ? 1 : marks[at - 1] & Mark.Edge;
    const opensWord = isFirst ? 1 : words[at - 1] / SURE;
    const opensMorph = isFirst ? 1 : morphs[at - 1] / SURE;
    const depth = this.repeats.depths[at];
    for (let index = 0, unbroken = 1, oneMorph = 1; index < depth; index++) {
      const last = at + index;
      const beforeEdge = marks[last] & Mark.Edge;
      const closesWord = words[last] / SURE;
      const closesMorph = morphs[last] / SURE;
      const word = opensWord * unbroken * closesWord;
      const morph = opensMorph * oneMorph * closesMorph;
      const morphOpeningWord = opensWord * oneMorph * closesMorph;
      const morphClosingWord = opensMorph * oneMorph * closesWord;
      const share = StringTally.Count * index;
      shares[share + StringTally.AfterEdge] = afterEdge;
      shares[share + StringTally.BeforeEdge] = beforeEdge;
      shares[share + StringTally.BetweenEdges] = afterEdge * beforeEdge * copies[line];
      shares[share + StringTally.Word] = word;
      shares[share + StringTally.Morph] = morph;
      shares[share + StringTally.OpensWord] = opensWord;
      shares[share + StringTally.ClosesWord] = closesWord;
      shares[share + StringTally.Unbroken] = unbroken;
      shares[share + StringTally.MorphOpeningWord] = morphOpeningWord;
      shares[share + StringTally.MorphClosingWord] = morphClosingWord;
      shares[share + StringTally.MorphAfterEdge] = morph * afterEdge;
      shares[share + StringTally.MorphBeforeEdge] = morph * beforeEdge;
      if (isKnown) {
        const known = KnownTally.Count * index;
        knownShares[known + KnownTally.Occurrences] = 1;
        knownShares[known + KnownTally.Word] = word;
        knownShares[known + KnownTally.Morph] = knowsMorphs ? morph : 0;
        knownShares[known + KnownTally.OpensWord] = opensWord;
        knownShares[known + KnownTally.ClosesWord] = closesWord;
        knownShares[known + KnownTally.Unbroken] = unbroken;
        knownShares[known + KnownTally.MorphOpeningWord] = knowsMorphs ? morphOpeningWord : 0;
        knownShares[known + KnownTally.MorphClosingWord] = knowsMorphs ? morphClosingWord : 0;
      }
      unbroken *= 1 - closesWord;
      oneMorph *= 1 - closesMorph;
    }
  }
}
