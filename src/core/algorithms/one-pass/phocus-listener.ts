import type { Hearing, Listener, HeardUtterance } from './listener';
import { type SavedTrie, TallyTrie } from './tally-trie';

export interface PhocusMemory {
  readonly words: SavedTrie;
  readonly sounds: SavedTrie;
  readonly totals: { tokens: number; types: number; sounds: number };
}

/** No longer word is remembered, and no longer run of consonants is cut. Either would make the search quadratic. */
const LONGEST = 100;

function longestRun(nuclei: Uint8Array): number {
  let [longest, run] = [0, 0];
  for (const isNucleus of nuclei) longest = Math.max(longest, (run = isNucleus ? 0 : run + 1));
  return longest;
}

/**
 * Venkataraman's (2001) unigram model. A known word has its share of the tokens and types so far. A new word has the
 * types' share, times the probability of its sounds and of its end. Costs are negative logarithms.
 */
export class PhocusListener implements Listener<PhocusMemory> {
  private readonly words: TallyTrie;
  private readonly sounds: TallyTrie;
  private readonly totals: PhocusMemory['totals'];
  /** Where the words of the last utterance end, from its last to its first. */
  private ends: number[] = [];

  constructor(
    private readonly needsNucleus: boolean,
    memory?: PhocusMemory,
  ) {
    this.words = new TallyTrie(1, memory?.words);
    this.sounds = new TallyTrie(1, memory?.sounds);
    this.totals = { tokens: 0, types: 0, sounds: 0, ...memory?.totals };
  }

  segment(speech: HeardUtterance, hearing: Hearing, offset: number): void {
    const { length } = speech.units;
    this.ends = [length];
    if (!this.isPossible(speech) || (this.needsNucleus && longestRun(speech.nuclei) > LONGEST)) return;
    const spelled = this.spellingCosts(speech.units);
    const novelty = this.noveltyCost();
    const { edges, firstEdge, openFrom } = this.listWords(speech, spelled, novelty);

    // Past `openFrom`, a word is new wherever it ends. Its cost is then a part for its start plus a part for its end,
    // so the best start is a running minimum, and the search is linear however long a word may be.
    const before = new Array<number>(length + 2).fill(Infinity);
    const opened = before.slice();
    const after = before.slice();
    const closed = before.slice();
    const uncut = before.slice();
    const startOf = new Array<number>(length + 2).fill(0);
    const openedAt = startOf.slice();
    before[0] = 0;
    for (let at = 0; at <= length; at++) {
      if (at > 0 && opened[at - 1] <= opened[at]) [opened[at], openedAt[at]] = [opened[at - 1], openedAt[at - 1]];
      if (opened[at] + spelled[at] <= before[at]) [before[at], startOf[at]] = [opened[at] + spelled[at], openedAt[at]];
      if (at === length) break;
      for (let edge = firstEdge[at], end = at + 1; edge < firstEdge[at + 1]; edge++, end++) {
        if (before[at] + edges[edge] < before[end]) [before[end], startOf[end]] = [before[at] + edges[edge], at];
      }
      const opening = before[at] + novelty - spelled[at];
      if (opening < opened[openFrom[at]]) [opened[openFrom[at]], openedAt[openFrom[at]]] = [opening, at];
    }

    // Backwards, for the cost of the best reading that leaves each gap uncut.
    [after[length], closed[length]] = [0, spelled[length]];
    for (let at = length - 1; at >= 0; at--) {
      let rest = novelty - spelled[at] + closed[openFrom[at]];
      for (let end = openFrom[at] - 1; end > at; end--) {
        uncut[end] = Math.min(uncut[end], before[at] + rest);
        rest = Math.min(rest, edges[firstEdge[at] + end - at - 1] + after[end]);
      }
      after[at] = rest;
      closed[at] = Math.min(closed[at + 1], spelled[at] + rest);
      uncut[at] = Math.min(uncut[at], opened[at] + closed[at + 1]);
    }
    for (let at = 1; at < length; at++) {
      hearing.confidence[offset + at - 1] = 1 / (1 + Math.exp(before[at] + after[at] - uncut[at]));
    }

    this.ends = [];
    for (let end = length; end > 0; end = startOf[end]) {
      this.ends.push(end);
      hearing.boundaries[offset + end - 1] = 1;
      hearing.familiarity[offset + end - 1] = this.words.get(this.words.findPath(speech.units, startOf[end], end));
    }
  }

  learn({ units, nuclei }: HeardUtterance): void {
    const { words, sounds, totals } = this;
    if (this.needsNucleus && !nuclei.includes(1)) return;
    this.ends.forEach((end, index) => {
      const start = this.ends[index + 1] ?? 0;
      const isNew = end - start > LONGEST ? 1 : words.count(words.internPath(units, start, end), 0, 1);
      totals.types += isNew;
      totals.tokens++;
      if (!isNew) return;
      for (let at = start; at < end; at++) sounds.add(sounds.intern(-1, units[at]), 0, 1);
      totals.sounds += end - start;
    });
  }

  score(speech: HeardUtterance): number {
    const { units } = speech;
    const count = this.words.get(this.words.findPath(units, 0, units.length));
    if (count > 0) return count / (this.totals.tokens + this.totals.types);
    return this.isPossible(speech) ? Math.exp(-this.noveltyCost() - this.spellingCosts(units)[units.length]) : 0;
  }

  save(): PhocusMemory {
    return { words: this.words.save(), sounds: this.sounds.save(), totals: { ...this.totals } };
  }

  /** False if every reading has the probability zero. A sound gets none before it is heard: that would look ahead. */
  private isPossible({ units, nuclei }: HeardUtterance): boolean {
    return (!this.needsNucleus || nuclei.includes(1)) && units.every((unit) => this.sounds.find(-1, unit) >= 0);
  }

  /** The cost of each prefix of the units. Sounds are counted in the word types, and a word's end is one of them. */
  private spellingCosts(units: Int32Array): number[] {
    const { sounds, totals } = this;
    const costs = [0];
    for (const unit of units) {
      costs.push(
        costs[costs.length - 1] - Math.log(sounds.get(sounds.find(-1, unit)) / (totals.sounds + totals.types)),
      );
    }
    return costs;
  }

  /** The cost of a word's being new, and of its end, given that it is not empty. */
  private noveltyCost(): number {
    const { tokens, types, sounds } = this.totals;
    return -Math.log((types / (tokens + types)) * (types / sounds));
  }

  /** For each start, the cost of a word of each length, as far as it may be known or may lack a syllabic sound. */
  private listWords(
    { units, nuclei }: HeardUtterance,
    spelled: readonly number[],
    novelty: number,
  ): { edges: number[]; firstEdge: number[]; openFrom: number[] } {
    const { words } = this;
    const all = this.totals.tokens + this.totals.types;
    const [edges, firstEdge, openFrom]: number[][] = [[], [0], []];
    for (let start = 0; start < units.length; start++) {
      let [end, node, isAllowed] = [start + 1, -1, !this.needsNucleus];
      for (; end <= units.length; end++) {
        if (end === start + 1 || node >= 0) node = words.find(node, units[end - 1]);
        isAllowed ||= nuclei[end - 1] === 1;
        if (node < 0 && isAllowed) break;
        const count = words.get(node);
        const asNew = isAllowed ? novelty + spelled[end] - spelled[start] : Infinity;
        edges.push(count > 0 ? -Math.log(count / all) : asNew);
      }
      firstEdge.push(edges.length);
      openFrom.push(end);
    }
    return { edges, firstEdge, openFrom };
  }
}
