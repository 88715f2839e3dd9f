import { doubled, PairTable } from '../../base/pair-table';

/** The count of a node that is a root, such as an utterance, and no table. */
export const ROOT = -1;

/** A node is the index of its record, and its number is that index shifted right by this much. */
export const NODE_BITS = 3;
export const NODE_SIZE = 1 << NODE_BITS;

/**
 * All the trees of a chain. A node is a root or a table: a stretch of the corpus, with the body that derives it.
 * A body lists the rules that it uses and, as complements (~), the tables that it sits at, in the order of the text.
 */
export class Forest {
  /** The index after the last node. */
  end = 0;
  /** By node. They are views of one array, so that a node's fields lie together, and are replaced as it grows. */
  categories = new Int32Array(256 * NODE_SIZE);
  starts = this.categories.subarray(1);
  lengths = this.categories.subarray(2);
  /** The customers at a table. A node with none is garbage, or a proposal. */
  counts = this.categories.subarray(3);
  bodyStarts = this.categories.subarray(4);
  bodyEnds = this.categories.subarray(5);
  /** A table's entry in the cache, or 0, and the next in the ring of that entry's tables. */
  entries = this.categories.subarray(6);
  nextTables = this.categories.subarray(7);
  /** By node number. */
  previousTables = new Int32Array(256);
  bodies = new Int32Array(1024);

  private used = 0;
  private collectAt = 1024;
  private spare = new Int32Array(0);
  /** A stack of the nodes that can be used again. */
  private free = new Int32Array(256);
  private freeCount = 0;

  /** A node with no customers, whose body is `items[from..to)`. */
  add(category: number, start: number, length: number, items: Int32Array, from: number, to: number): number {
    const node = this.freeCount > 0 ? this.free[--this.freeCount] : (this.end += NODE_SIZE) - NODE_SIZE;
    if (this.end === this.categories.length) this.grow();
    while (this.used + to - from > this.bodies.length) this.bodies = doubled(this.bodies);
    const { bodies } = this;
    let used = (this.bodyStarts[node] = this.used);
    for (let at = from; at < to; at++) bodies[used++] = items[at];
    this.used = this.bodyEnds[node] = used;
    this.categories[node] = category;
    this.starts[node] = start;
    this.lengths[node] = length;
    this.entries[node] = 0;
    return node;
  }

  /** Gives `node` the body of `donor`. */
  graft(node: number, donor: number): void {
    this.bodyStarts[node] = this.bodyStarts[donor];
    this.bodyEnds[node] = this.bodyEnds[donor];
  }

  /** Frees the tables below a node that have no customers, so that the next draw reuses memory that is at hand. */
  freeBelow(node: number): void {
    const { bodies, bodyStarts, bodyEnds, counts, lengths, free } = this;
    for (let owner = node, next = this.freeCount; ; owner = free[next++]) {
      for (let at = bodyStarts[owner], end = bodyEnds[owner]; at < end; at++) {
        const table = ~bodies[at];
        if (table >= 0 && counts[table] === 0 && lengths[table] > 0) this.release(table);
      }
      if (next === this.freeCount) return;
    }
  }

  /** Frees one node. Having no length marks it as free. */
  release(node: number): void {
    this.lengths[node] = 0;
    this.free[this.freeCount++] = node;
  }

  /** Frees one of the nodes that were added last, with its body's room. All of them must be taken back together. */
  takeBack(node: number): void {
    this.used -= this.bodyEnds[node] - this.bodyStarts[node];
    this.release(node);
  }

  /** A category's tables that have at least so many customers. */
  tablesOf(category: number, least: number): Int32Array {
    const { categories, counts, end } = this;
    const tables = new Int32Array((end >> NODE_BITS) + 1);
    let size = 0;
    // No branch, since none could be predicted.
    for (let node = 0; node < end; node += NODE_SIZE) {
      tables[size] = node;
      size += +(categories[node] === category) & +(counts[node] >= least);
    }
    return tables.subarray(0, size);
  }

  /** Whether a node's body is `items[from..to)`. */
  hasBody(node: number, items: Int32Array, from: number, to: number): boolean {
    const { bodies } = this;
    const offset = this.bodyStarts[node] - from;
    if (this.bodyEnds[node] - to !== offset) return false;
    for (let at = from; at < to; at++) if (bodies[at + offset] !== items[at]) return false;
    return true;
  }

  /** Makes the bodies of the nodes from `first` on, which have just been added, share their equal tables. */
  share(first: number, canShare: (category: number) => boolean): void {
    const { bodies, categories } = this;
    const paths = new PairTable();
    const tableAt: number[] = [];
    const twins = Int32Array.from({ length: this.end >> NODE_BITS }, (_, number) => number << NODE_BITS);
    for (let node = first; node < this.end; node += NODE_SIZE) {
      const [start, end] = [this.bodyStarts[node], this.bodyEnds[node]];
      for (let at = start; at < end; at++) if (bodies[at] < 0) bodies[at] = ~twins[~bodies[at] >> NODE_BITS];
      if (!canShare(categories[node])) continue;
      let path = ~categories[node];
      for (let at = start; at < end; at++) path = paths.intern(path, bodies[at]);
      twins[node >> NODE_BITS] = tableAt[path] ??= node;
    }
  }

  /** Runs `work`, and then forgets the nodes that it added. */
  withoutTrace<Result>(work: () => Result): Result {
    const { end, used, freeCount } = this;
    this.freeCount = 0;
    const result = work();
    this.end = end;
    this.used = used;
    this.freeCount = freeCount;
    return result;
  }

  get isCluttered(): boolean {
    return this.used > this.collectAt;
  }

  /** Frees the nodes that have no customers. The others keep their numbers. */
  collect(): void {
    const { bodies, counts, bodyStarts, bodyEnds } = this;
    const packed = this.spare.length === bodies.length ? this.spare : new Int32Array(bodies.length);
    let used = 0;
    this.freeCount = 0;
    while (this.end > 0 && counts[this.end - NODE_SIZE] === 0) this.end -= NODE_SIZE;
    for (let node = this.end - NODE_SIZE; node >= 0; node -= NODE_SIZE) {
      if (counts[node] === 0) {
        this.release(node);
        continue;
      }
      const start = used;
      for (let at = bodyStarts[node]; at < bodyEnds[node]; at++) packed[used++] = bodies[at];
      bodyStarts[node] = start;
      bodyEnds[node] = used;
    }
    this.spare = bodies;
    this.bodies = packed;
    this.used = used;
    this.collectAt = 2 * used + 1024;
  }

  private grow(): void {
    this.free = doubled(this.free);
    this.categories = doubled(this.categories);
    [this.starts, this.lengths, this.counts, this.bodyStarts, this.bodyEnds, this.entries, this.nextTables] = [
      1, 2, 3, 4, 5, 6, 7,
    ].map((field) => this.categories.subarray(field));
    this.previousTables = doubled(this.previousTables);
  }
}
