/** Where each group of features starts in a gap's row. Those before `Entropies` are ratios. */
export const enum GapColumn {
  /** Each `Context` has one of each `ContextFeature`. */
  Contexts = 0,
  Chances = 119,
  Entropies = 132,
  Facings = 140,
  Sounds = 150,
  Place = 159,
  Timing = 165,
  SharedTiming = 172,
  Overview = 192,
}

/** How often a context occurs, and the odds of each kind of boundary in it. */
export const enum ContextFeature {
  Occurrences,
  Edge,
  Word,
  Morph,
  RareWord,
  KnownWord,
  ListedWord,
  Count,
}
