import { mix } from './mix';
import { doubled } from './pair-table';

/** Numbers the distinct stretches of one array 0, 1, 2… in the order they are first seen, and counts them. */
export class SpanTable {
  size = 0;
  /** By id: where the stretch was first seen (the end is exclusive), and how often. Longer than `size`. */
  starts = new Int32Array(256);
  ends = new Int32Array(256);
  counts = new Int32Array(256);
  private hashes = new Int32Array(256);
  /** Open addressing, at most half full. A slot holds an id plus one. */
  private slots = new Int32Array(512);
  private shift = 32 - 9;

  constructor(private readonly values: Int32Array) {}

  /** Counts one occurrence of `values[start..end)`, and returns its id. */
  add(start: number, end: number): number {
    const { values, slots } = this;
    let hash = 0;
    for (let at = start; at < end; at++) hash = mix(hash, values[at]);
    for (let slot = hash >>> this.shift; ; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot] - 1;
      if (id < 0) return this.insert(slot, hash, start, end);
      if (this.hashes[id] === hash && this.equals(id, start, end)) {
        this.counts[id]++;
        return id;
      }
    }
  }

  private equals(id: number, start: number, end: number): boolean {
    const { values } = this;
    const offset = this.starts[id] - start;
    if (this.ends[id] - end !== offset) return false;
    for (let at = start; at < end; at++) if (values[at] !== values[at + offset]) return false;
    return true;
  }

  private insert(slot: number, hash: number, start: number, end: number): number {
    const id = this.size++;
    this.starts[id] = start;
    this.ends[id] = end;
    this.counts[id] = 1;
    this.hashes[id] = hash;
    this.slots[slot] = id + 1;
    if (this.size === this.starts.length) this.grow();
    return id;
  }

  private grow(): void {
    this.starts = doubled(this.starts);
    this.ends = doubled(this.ends);
    this.counts = doubled(this.counts);
    this.hashes = doubled(this.hashes);
    const slots = (this.slots = new Int32Array(2 * this.slots.length));
    this.shift--;
    for (let id = 0; id < this.size; id++) {
      let slot = this.hashes[id] >>> this.shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = id + 1;
    }
  }
}
