import type { Random } from '../../base/random';
import { Annealer } from './annealer';
import { EDGE, type Franchise } from './franchise';

/** Weights are multiplied by this when all that are pending have fallen below its inverse. */
const BOOST = 1e100;

/**
 * Draws the words of an utterance under fixed counts, by filtering forward and sampling backward. A known word is an
 * arc of its own. Unknown words all predict the next word alike, so those that end at one place are a single state,
 * and the time is linear in the utterance.
 */
export class BigramLattice {
  annealer = new Annealer(1);
  /** Where the last `fill` began and ended. */
  private start = 0;
  private end = 0;
  /** By place: the weight of the paths on which an unknown word ends there. */
  private readonly unknown: Float64Array;
  /** By place: the weight that reaches it inside words that have left the trie, their ending included. */
  private readonly inside: Float64Array;
  /** By place: the weight of all paths to it, each times its chance of asking the shared restaurant next. */
  private readonly backoffs: Float64Array;
  private readonly boosts: Float64Array;
  /** By place: the probability of spelling the unit after it. */
  private readonly spellings: Float64Array;
  /** By place: the last arc that ends there, or -1. */
  private readonly lastArcs: Int32Array;
  /** By arc. */
  private readonly arcWords: number[] = [];
  private readonly arcStarts: number[] = [];
  private readonly arcWeights: number[] = [];
  private readonly arcBackoffs: number[] = [];
  /** An arc's weight with the word that was drawn after it. */
  private readonly arcChances: number[] = [];
  private readonly earlierArcs: number[] = [];
  private arcCount = 0;

  constructor(
    private readonly franchise: Franchise,
    longest: number,
  ) {
    [this.unknown, this.inside, this.backoffs, this.boosts, this.spellings] = [0, 1, 2, 3, 4].map(
      () => new Float64Array(longest + 2),
    );
    this.lastArcs = new Int32Array(longest + 2);
  }

  /** Weighs the ways to cut `units[start..end)` after the word `before`. Only the last word may end at `reach` or later. */
  fill(units: Int32Array, start: number, end: number, before = EDGE, reach = end - start): void {
    this.start = start;
    this.end = end;
    this.filter(units, start, end - start, before, reach);
  }

  /** Draws boundaries for the last `fill` into the same places of `boundaries`, given the word `after` them. */
  draw(random: Random, boundaries: Uint8Array, after = EDGE): Uint8Array {
    const { start, end } = this;
    for (let at = start; at < end; at++) boundaries[at] = 0;
    for (let place = end - start, next = this.franchise.unigram(after) > 0 ? after : -1; place > 0;) {
      boundaries[start + place - 1] = 1;
      const arc = this.drawArc(place, next, random);
      next = arc < 0 ? -1 : this.arcWords[arc];
      place = arc < 0 ? this.drawUnknownStart(place, random) : this.arcStarts[arc];
    }
    return boundaries;
  }

  private anneal(weight: number): number {
    return this.annealer.raise(weight);
  }

  /** The weight of a new table in the shared restaurant, and of its word's ending. */
  private freshWeight(): number {
    const { shared, spelling } = this.franchise;
    return this.anneal(shared.opening(0) * shared.share(0) * spelling[spelling.length - 1]);
  }

  private addArc(start: number, end: number, word: number, weight: number): void {
    const arc = this.arcCount++;
    this.arcWords[arc] = word;
    this.arcStarts[arc] = start;
    this.arcWeights[arc] = weight;
    this.arcBackoffs[arc] = this.arcChances[arc] = 0;
    this.earlierArcs[arc] = this.lastArcs[end];
    this.lastArcs[end] = arc;
  }

  private filter(units: Int32Array, offset: number, length: number, before: number, cutsBelow: number): void {
    const { unknown, inside, backoffs, boosts, spellings, lastArcs, arcWords, arcWeights, earlierArcs } = this;
    const { trie, following, spelling } = this.franchise;
    const { dishCustomers } = this.franchise.shared;
    const fresh = this.freshWeight();
    for (let place = 0; place <= length; place++) {
      unknown[place] = inside[place] = 0;
      lastArcs[place] = -1;
    }
    for (let place = 0; place < length; place++) spellings[place] = this.anneal(spelling[units[offset + place]]);
    this.arcCount = 0;
    this.addArc(0, 0, before, 1);
    let reach = 0;
    for (let place = 0; place < length; place++) {
      let backoff = unknown[place];
      for (let arc = lastArcs[place]; arc >= 0; arc = earlierArcs[arc]) {
        backoff +=
          arcWeights[arc] *
          (this.arcBackoffs[arc] = this.anneal(following.opening(arcWords[arc]) * following.share(arcWords[arc])));
      }
      boosts[place] = backoff < 1 / BOOST ? this.boost(place, reach) : 1;
      backoffs[place] = backoff *= place < cutsBelow ? boosts[place] : 0;

      let spelled = backoff * fresh;
      let end = place + 1;
      for (let node = -1; end <= length && place < cutsBelow; end++) {
        spelled *= spellings[end - 1];
        node = trie.find(node, units[offset + end - 1]);
        if (node < 0) break;
        if (dishCustomers[node + 1] === 0 && following.customers[node + 1] === 0) unknown[end] += spelled;
        else this.addArc(place, end, node + 1, this.weighKnown(place, node + 1));
      }
      if (end <= length) inside[end] += spelled;
      reach = Math.max(reach, Math.min(end, length));
      inside[place + 1] += inside[place] * spellings[place];
      unknown[place + 1] += inside[place + 1];
    }
    boosts[length] = 1;
  }

  /** The weight of the paths to `place` that go on with a known word. */
  private weighKnown(place: number, word: number): number {
    const { arcWords, arcWeights, earlierArcs } = this;
    const { following } = this.franchise;
    const unigram = this.franchise.unigram(word);
    const annealed = this.anneal(unigram);
    let weight = this.backoffs[place] * annealed;
    for (let arc = this.lastArcs[place]; arc >= 0; arc = earlierArcs[arc]) {
      const seen = this.franchise.seen(arcWords[arc], word);
      if (seen === 0) continue;
      const share = following.share(arcWords[arc]);
      const counted = following.opening(arcWords[arc]) * unigram * share;
      weight += arcWeights[arc] * (this.anneal(counted + seen * share) - this.arcBackoffs[arc] * annealed);
    }
    return weight;
  }

  /** Keeps a long utterance from underflowing. Gives the factor by which the weights from `place` on were raised. */
  private boost(place: number, reach: number): number {
    const { unknown, inside, lastArcs, arcWeights, earlierArcs } = this;
    let total = 0;
    for (let end = place; end <= reach; end++) {
      total += unknown[end] + inside[end];
      for (let arc = lastArcs[end]; arc >= 0; arc = earlierArcs[arc]) total += arcWeights[arc];
    }
    if (total >= 1 / BOOST) return 1;
    for (let end = place; end <= reach; end++) {
      unknown[end] *= BOOST;
      inside[end] *= BOOST;
      for (let arc = lastArcs[end]; arc >= 0; arc = earlierArcs[arc]) arcWeights[arc] *= BOOST;
    }
    return BOOST;
  }

  /** The arc that ends at `place` before the word `next`. For either, -1 is an unknown word. */
  private drawArc(place: number, next: number, random: Random): number {
    const { arcWords, arcWeights, earlierArcs, arcChances: chances } = this;
    const { following } = this.franchise;
    // An unknown word's own probability is the same after every arc, so any number will do for it.
    const unigram = next < 0 ? 1 : this.franchise.unigram(next);
    let total = this.unknown[place] * this.anneal(unigram);
    for (let arc = this.lastArcs[place]; arc >= 0; arc = earlierArcs[arc]) {
      const word = arcWords[arc];
      const seen = next < 0 ? 0 : this.franchise.seen(word, next);
      total += chances[arc] =
        arcWeights[arc] * this.anneal((seen + following.opening(word) * unigram) * following.share(word));
    }
    let point = random() * total;
    let arc = this.lastArcs[place];
    while (arc >= 0 && (point -= chances[arc]) >= 0) arc = earlierArcs[arc];
    return arc;
  }

  private drawUnknownStart(end: number, random: Random): number {
    const { backoffs, boosts, arcStarts, earlierArcs } = this;
    let point = random() * this.unknown[end];
    let spelled = this.freshWeight();
    // Arcs were added from the longest, so their list runs from the shortest.
    let known = this.lastArcs[end];
    for (let start = end - 1; start > 0; start--) {
      spelled *= boosts[start + 1] * this.spellings[start];
      if (known >= 0 && arcStarts[known] === start) known = earlierArcs[known];
      else if ((point -= backoffs[start] * spelled) < 0) return start;
    }
    return 0;
  }
}
