import type { HeardUtterance } from './listener';
import type { WordMemory } from './word-memory';
import { END, MOST_SYLLABLES, type WordShapes } from './word-shapes';

/** In units. */
export const LONGEST_WORD = 24;
/** The odds of a word with no syllabic sound. They are not zero, so that "shh" has a reading. */
export const NO_NUCLEUS = 1e-6;

const edgeOf = (end: number, size: number): number => (end - 1) * LONGEST_WORD + size - 1;

/**
 * Every reading of one utterance, weighed by the forward–backward method. An edge is a stretch that may be a word.
 * The forward weights are scaled to sum to 1 at each gap, so that no utterance is too long for them.
 */
export class WordLattice {
  /** By gap, counted in units before it: the factor that the cues give a boundary, and then its probability. */
  odds = new Float64Array(0);
  cuts = new Float64Array(0);
  /** By gap: the forward and backward weight of going on with a word that the last one did not predict. */
  private open = new Float64Array(0);
  private onward = new Float64Array(0);
  /** By edge: its word or -1, its probability out of context, its cues and scaling, and the weights around it. */
  private words = new Int32Array(0);
  private chances = new Float64Array(0);
  private factors = new Float64Array(0);
  private forward = new Float64Array(0);
  private backward = new Float64Array(0);
  private total = 1;
  /** Pairs of edges whose words have followed each other before, in threes: the first, the second, and the habit. */
  private readonly links: number[] = [];
  /** By start: the word that is growing from there. */
  private nodes = new Int32Array(0);
  private syllables = new Int32Array(0);
  private spellings = new Float64Array(0);
  private scales = new Float64Array(0);
  private readonly goesOn = new Float64Array(MOST_SYLLABLES + 1);
  private readonly stops = new Float64Array(MOST_SYLLABLES + 1);

  constructor(
    private readonly memory: WordMemory,
    private readonly shapes: WordShapes,
  ) {}

  /** Makes room for an utterance. Fill in `odds` next. */
  reserve(length: number): void {
    if (length < this.odds.length) return;
    const byGap = (): Float64Array<ArrayBuffer> => new Float64Array(length + 64);
    const byEdge = (): Float64Array<ArrayBuffer> => new Float64Array((length + 64) * LONGEST_WORD);
    [this.odds, this.cuts, this.open, this.onward, this.spellings, this.scales] = Array.from({ length: 6 }, byGap);
    [this.chances, this.factors, this.forward, this.backward] = Array.from({ length: 4 }, byEdge);
    [this.nodes, this.syllables] = [new Int32Array(length + 64), new Int32Array(length + 64)];
    this.words = new Int32Array(this.chances.length);
  }

  weigh(speech: HeardUtterance): void {
    const { length } = speech.units;
    this.links.length = 0;
    this.odds[length] = 1;
    this.open[0] = this.memory.openness(this.memory.pause);
    for (let end = 1; end <= length; end++) {
      this.growWords(speech, end);
      this.stepForward(end);
    }
    this.goBackward(length);
  }

  /** The probability that the units up to `end` close a word of this size. */
  chanceOf(end: number, size: number): number {
    const edge = edgeOf(end, size);
    return (this.forward[edge] * this.backward[edge]) / this.total;
  }

  /** The share of that in which the word before it had not predicted it. */
  unpredictedShare(end: number, size: number): number {
    const edge = edgeOf(end, size);
    return (this.open[end - size] * this.chances[edge] * this.factors[edge]) / this.forward[edge];
  }

  /** Lengthens each word that may end at `end` by its last unit, and sets its edge's word, chance and factor. */
  private growWords(speech: HeardUtterance, end: number): void {
    const { memory, shapes, nodes, syllables, spellings, scales, goesOn, stops } = this;
    const last = end - 1;
    const [unit, isNucleus, notPause] = [speech.units[last], speech.nuclei[last], 1 - memory.chanceOfPause];
    goesOn.fill(0);
    stops.fill(0);
    [syllables[last], spellings[last], scales[last]] = [0, shapes.chance(speech, last, undefined, unit), 1];
    for (let start = last, edge = edgeOf(end, 1); start >= 0 && end - start <= LONGEST_WORD; start--, edge++) {
      const before = syllables[start];
      if (start < last) spellings[start] *= goesOn[before] ||= shapes.chance(speech, last, before, unit);
      if (start === last || nodes[start] >= 0) nodes[start] = memory.words.find(start < last ? nodes[start] : -1, unit);
      const after = (syllables[start] = Math.min(before + isNucleus, MOST_SYLLABLES));
      const shape = spellings[start] * (stops[after] ||= shapes.chance(speech, end, after, END));
      const word = (this.words[edge] = memory.tokensOf(nodes[start]) > 0 ? nodes[start] : -1);
      this.chances[edge] = notPause * memory.chanceOf(word, shape);
      this.factors[edge] = scales[start] * this.odds[end] * (after > 0 ? 1 : NO_NUCLEUS);
    }
  }

  private stepForward(end: number): void {
    const { memory, words, forward, factors, links } = this;
    const sizes = Math.min(end, LONGEST_WORD);
    let sum = 0;
    for (let size = 1, edge = edgeOf(end, 1); size <= sizes; size++, edge++) {
      const [start, word] = [end - size, words[edge]];
      let weight = this.open[start] * this.chances[edge];
      if (word >= 0 && start === 0) weight += memory.habit(memory.pause, word);
      else if (word >= 0) {
        for (let other = edgeOf(start, 1), stop = other + Math.min(start, LONGEST_WORD); other < stop; other++) {
          const habit = words[other] < 0 ? 0 : memory.habit(words[other], word);
          if (habit === 0) continue;
          weight += forward[other] * habit;
          links.push(other, edge, habit);
        }
      }
      sum += forward[edge] = weight * factors[edge];
    }
    let open = 0;
    for (let size = 1, edge = edgeOf(end, 1); size <= sizes; size++, edge++) {
      this.scales[end - size] /= sum;
      factors[edge] /= sum;
      forward[edge] /= sum;
      open += words[edge] < 0 ? forward[edge] : forward[edge] * memory.openness(words[edge]);
    }
    this.open[end] = open;
  }

  private goBackward(length: number): void {
    const { memory, words, forward, backward, factors, links, onward, cuts } = this;
    backward.fill(0, 0, length * LONGEST_WORD);
    onward.fill(0, 0, length);
    onward[length] = memory.chanceOfPause;
    for (let end = length, link = links.length - 3; end > 0; end--) {
      let cut = 0;
      for (let size = 1, edge = edgeOf(end, 1); size <= end && size <= LONGEST_WORD; size++, edge++) {
        const word = words[edge];
        backward[edge] += word < 0 ? onward[end] : onward[end] * memory.openness(word);
        if (end === length && word >= 0) backward[edge] += memory.habit(word, memory.pause);
        onward[end - size] += this.chances[edge] * factors[edge] * backward[edge];
        cut += forward[edge] * backward[edge];
      }
      if (end === length) this.total = cut;
      cuts[end] = Math.min(1, cut / this.total);
      for (; link >= 0 && links[link + 1] >= edgeOf(end, 1); link -= 3) {
        backward[links[link]] += links[link + 2] * factors[links[link + 1]] * backward[links[link + 1]];
      }
    }
  }
}
