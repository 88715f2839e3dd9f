import type { Unit } from '../../corpus/corpus';
import { type GapCueMemory, GapCues } from './gap-cues';
import type { Hearing, Listener, HeardUtterance } from './listener';
import type { SavedTrie } from './tally-trie';
import { LONGEST_WORD, NO_NUCLEUS, WordLattice } from './word-lattice';
import { type SavedWords, WordMemory } from './word-memory';
import { WordShapes } from './word-shapes';

/** A word or a pair that is less likely than this leaves no trace. */
const LEAST_CHANCE = 0.01;

export interface OnlineMemory {
  readonly lexicon: SavedWords;
  readonly shapes: SavedTrie;
  readonly cues: GapCueMemory;
}

/** Weighs every reading by its words and by the cues at its cuts, then learns each word as far as it was likely. */
export class OnlineListener implements Listener<OnlineMemory> {
  private readonly lexicon: WordMemory;
  private readonly shapes: WordShapes;
  private readonly cues: GapCues;
  private readonly lattice: WordLattice;

  constructor(unit: Unit, memory?: OnlineMemory) {
    this.lexicon = new WordMemory(memory?.lexicon);
    this.shapes = new WordShapes(unit, memory?.shapes);
    this.cues = new GapCues(unit, memory?.cues);
    this.lattice = new WordLattice(this.lexicon, this.shapes);
  }

  segment(speech: HeardUtterance, hearing: Hearing, offset: number): void {
    const { lattice, lexicon } = this;
    const { units } = speech;
    lattice.reserve(units.length);
    this.cues.weigh(units, lattice.odds);
    lattice.weigh(speech);
    for (let start = 0, end = 1; end <= units.length; end++) {
      const at = offset + end - 1;
      hearing.cueOdds[at] = lattice.odds[end];
      hearing.confidence[at] = lattice.cuts[end];
      if (hearing.confidence[at] <= 0.5) continue;
      hearing.boundaries[at] = 1;
      hearing.familiarity[at] = lexicon.tokensOf(lexicon.words.findPath(units, start, end));
      start = end;
    }
  }

  learn(speech: HeardUtterance): void {
    const { lattice, lexicon } = this;
    const { units } = speech;
    // By gap: the likely words that end there, each followed by its share of that boundary.
    const endings: number[][] = [[lexicon.pause, 1]];
    for (let end = 1; end <= units.length; end++) {
      endings.push([]);
      for (let size = 1; size <= end && size <= LONGEST_WORD && lattice.cuts[end] > LEAST_CHANCE; size++) {
        const chance = lattice.chanceOf(end, size);
        if (!(chance > LEAST_CHANCE)) continue;
        const word = lexicon.words.internPath(units, end - size, end);
        const novelty = lexicon.addWord(
          word,
          chance,
          chance * lattice.unpredictedShare(end, size),
          end === units.length,
        );
        if (novelty > LEAST_CHANCE) this.shapes.learn(speech, end - size, end, novelty);
        const earlier = endings[end - size];
        for (let at = 0; at < earlier.length; at += 2) {
          if (chance * earlier[at + 1] > LEAST_CHANCE) lexicon.addPair(earlier[at], word, chance * earlier[at + 1]);
        }
        if (end === units.length) lexicon.addPair(word, lexicon.pause, chance);
        endings[end].push(word, chance / lattice.cuts[end]);
      }
    }
    this.cues.learn(units.length);
  }

  score(speech: HeardUtterance): number {
    const word = this.lexicon.words.findPath(speech.units, 0, speech.units.length);
    return this.lexicon.chanceOf(word, this.shapes.chanceOfWord(speech)) * (speech.nuclei.includes(1) ? 1 : NO_NUCLEUS);
  }

  save(): OnlineMemory {
    return { lexicon: this.lexicon.save(), shapes: this.shapes.save(), cues: this.cues.save() };
  }
}
