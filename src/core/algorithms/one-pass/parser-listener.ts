import type { Random } from '../../base/random';
import type { Hearing, Listener, HeardUtterance } from './listener';
import { type SavedTrie, TallyTrie } from './tally-trie';

export interface ParserParameters {
  readonly percept: number;
  readonly weight: number;
  readonly gain: number;
  readonly forgetting: number;
  readonly interference: number;
  readonly threshold: number;
}

/** The chunks that are still in memory, with their weights. */
export interface ParserMemory {
  readonly chunks: SavedTrie;
}

/** Sums of 0.05 are not exact, and must not decide whether a weight has reached the threshold. */
const rounded = (weight: number): number => Math.round(weight * 1e6) / 1e6;

/**
 * Perruchet and Vinter's (1998) PARSER. Every chunk loses weight at every step, which would be slow to do. So a chunk
 * keeps its credit, and its weight is that less the loss of any chunk of its units since the start.
 */
export class ParserListener implements Listener<ParserMemory> {
  private readonly chunks: TallyTrie;
  private steps = 0;
  /** By unit: how often it has been in a percept. */
  private readonly heard: number[] = [];

  constructor(
    private readonly parameters: ParserParameters,
    private readonly random: Random,
    memory?: ParserMemory,
  ) {
    this.chunks = new TallyTrie(1, memory?.chunks);
  }

  segment({ units }: HeardUtterance, hearing: Hearing, offset: number): void {
    for (let start = 0, end; start < units.length; start = end) {
      end = this.perceive(units, start);
      hearing.boundaries[offset + end - 1] = 1;
      hearing.familiarity[offset + end - 1] = this.weightOf(units, start, end);
    }
  }

  learn({ units }: HeardUtterance): void {
    for (let start = 0; start < units.length;) {
      const edges = [start];
      for (
        let size = 1 + Math.floor(this.random() * this.parameters.percept);
        size > 0 && start < units.length;
        size--
      ) {
        edges.push((start = this.perceive(units, start)));
      }
      this.attend(units, edges);
    }
  }

  score({ units }: HeardUtterance): number {
    return this.weightOf(units, 0, units.length);
  }

  save(): ParserMemory {
    const { firsts, seconds, tallies } = this.chunks.save();
    const kept = new TallyTrie(1);
    const exposures = new Float64Array(firsts.length);
    firsts.forEach((parent, node) => {
      exposures[node] = (exposures[parent] ?? 0) + (this.heard[seconds[node]] ?? 0);
      const weight = rounded(tallies[node] - this.lossOf(exposures[node]));
      if (weight <= 0) return;
      const backwards = [];
      for (let at = node; at >= 0; at = firsts[at]) backwards.push(seconds[at]);
      kept.add(kept.internPath(Int32Array.from(backwards).reverse(), 0, backwards.length), 0, weight);
    });
    return { chunks: kept.save() };
  }

  /** Where the longest chunk ends that can shape perception from `start`. A single unit always can. */
  private perceive(units: Int32Array, start: number): number {
    let longest = start + 1;
    for (let at = start, node = -1, exposure = 0; at < units.length; at++) {
      node = this.chunks.find(node, units[at]);
      if (node < 0) break;
      exposure += this.heard[units[at]] ?? 0;
      const weight = rounded(this.chunks.get(node) - this.lossOf(exposure));
      if (weight > 0 && weight >= this.parameters.threshold) longest = at + 1;
    }
    return longest;
  }

  /** One step: the percept and its parts gain, and all chunks fade. `edges` are where its parts begin and end. */
  private attend(units: Int32Array, edges: readonly number[]): void {
    const { weight, gain, forgetting } = this.parameters;
    const [first, last] = [edges[0], edges[edges.length - 1]];
    const spans = edges.slice(1).map((end, part) => [edges[part], end]);
    if (spans.length > 1) spans.push([first, last]);
    const weights = new Map<number, { weight: number; start: number; end: number }>();
    for (const [start, end] of spans) {
      const node = this.chunks.internPath(units, start, end);
      const [again, before] = [weights.get(node), this.weightOf(units, start, end)];
      const after = again ? again.weight + gain : before > 0 ? before + gain - forgetting : weight;
      weights.set(node, { weight: after, start, end });
    }
    this.steps++;
    for (let at = first; at < last; at++) {
      while (this.heard.length <= units[at]) this.heard.push(0);
      this.heard[units[at]]++;
    }
    for (const [node, { weight, start, end }] of weights) {
      this.chunks.add(node, 0, weight + this.lossOf(this.exposureOf(units, start, end)) - this.chunks.get(node));
    }
  }

  private weightOf(units: Int32Array, start: number, end: number): number {
    const credit = this.chunks.get(this.chunks.findPath(units, start, end));
    return Math.max(0, rounded(credit - this.lossOf(this.exposureOf(units, start, end))));
  }

  private exposureOf(units: Int32Array, start: number, end: number): number {
    let exposure = 0;
    for (let at = start; at < end; at++) exposure += this.heard[units[at]] ?? 0;
    return exposure;
  }

  private lossOf(exposure: number): number {
    return this.parameters.forgetting * this.steps + this.parameters.interference * exposure;
  }
}
