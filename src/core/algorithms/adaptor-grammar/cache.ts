import { doubled, PairTable } from '../../base/pair-table';

/** The fields of an entry's record. An entry is the index of its record, and 0 is none. */
export const enum Entry {
  /** The next entry whose string is a prefix of this one's, or is the same. */
  Next,
  Length,
  Category,
  Customers,
  Tables,
  FirstTable,
}
/** An entry's number is its index shifted right by this much. */
export const ENTRY_BITS = 3;
/** An entry's index in `Cache.masses`, which is the end of its record. */
export const massOf = (entry: number): number => (entry >> 1) + 3;

/** The fields of a trie node's record. A node is the index of its record, and the root is 0. */
const enum Node {
  /** The longest entry that is a prefix of the node's string. */
  Head,
  LastChild,
  Sibling,
  Depth,
  Size,
}

/**
 * The cached strings of all categories, in one trie. An entry is a string of one category, with all its tables.
 * Each position of the corpus remembers how far it got in the trie, and each entry links to its longest prefix, so
 * listing the entries that start at a position seldom takes a look-up.
 */
export class Cache {
  entries = new Int32Array(1024);
  /** The same bytes. An entry's mass is its customers, less a discount for each table. */
  masses = new Float64Array(this.entries.buffer);
  /** The index after the last entry. */
  end = 1 << ENTRY_BITS;

  private readonly edges = new PairTable();
  /** By entry number. */
  private entryNodes = new Int32Array(1024 >> ENTRY_BITS);
  private nodes = new Int32Array(1024);
  /** By position: the deepest node that it reached, and what was then that node's last child. */
  private readonly reached: Int32Array;
  private readonly stack: number[] = [];

  constructor(private readonly units: Int32Array) {
    this.reached = new Int32Array(2 * units.length);
  }

  get nodeCount(): number {
    return this.edges.size;
  }

  /** The longest entry that the units from `position` on start with. */
  longestAt(position: number): number {
    const { reached, nodes } = this;
    const node = reached[2 * position];
    const isCurrent = nodes[node + Node.LastChild] === reached[2 * position + 1];
    return nodes[(isCurrent ? node : this.descend(position)) + Node.Head];
  }

  /** A category's entry for `units[start..end)`, which is made if there is none. */
  entryFor(start: number, end: number, category: number): number {
    const { entries } = this;
    // The chart has just been through this list, which is far quicker to reach than the trie.
    for (
      let entry = this.longestAt(start);
      entries[entry + Entry.Length] >= end - start;
      entry = entries[entry + Entry.Next]
    ) {
      if (entries[entry + Entry.Length] === end - start && entries[entry + Entry.Category] === category) return entry;
    }
    return this.addEntry(this.nodeOf(start, end), category);
  }

  /** The trie's node for `units[start..end)`. */
  private nodeOf(start: number, end: number): number {
    const { edges, units } = this;
    let node = this.descend(start);
    while (this.nodes[node + Node.Depth] > end - start) node = edges.firsts[node / Node.Size - 1];
    for (let at = start + this.nodes[node + Node.Depth]; at < end; at++) {
      const child = (edges.intern(node, units[at]) + 1) * Node.Size;
      if (child === this.nodes.length) this.nodes = doubled(this.nodes);
      const { nodes } = this;
      nodes[child + Node.Head] = nodes[node + Node.Head];
      nodes[child + Node.Sibling] = nodes[node + Node.LastChild];
      nodes[child + Node.Depth] = at + 1 - start;
      node = nodes[node + Node.LastChild] = child;
    }
    return node;
  }

  private addEntry(node: number, category: number): number {
    const head = this.nodes[node + Node.Head];
    const entry = this.end;
    this.end += 1 << ENTRY_BITS;
    if (this.end > this.entries.length) this.grow();
    const { entries } = this;
    entries[entry + Entry.Length] = this.nodes[node + Node.Depth];
    entries[entry + Entry.Category] = category;
    this.entryNodes[entry >> ENTRY_BITS] = node;
    if (this.entryNodes[head >> ENTRY_BITS] === node) {
      entries[entry + Entry.Next] = entries[head + Entry.Next];
      entries[head + Entry.Next] = entry;
    } else {
      entries[entry + Entry.Next] = head;
      this.interpose(node, head, entry);
    }
    return entry;
  }

  /** Drops the entries that have no tables. Gives each former entry's new index, by its former number. */
  prune(): Int32Array {
    // Each loop has a method of its own, since the engine compiles a long loop before it has seen what follows.
    this.clearHeads();
    const moved = new Int32Array(this.end >> ENTRY_BITS);
    const end = this.pack(moved);
    this.entries.fill(0, end, this.end);
    this.end = end;
    this.inheritHeads();
    return moved;
  }

  private clearHeads(): void {
    const { nodes } = this;
    for (let id = this.edges.size; id > 0; id--) nodes[id * Node.Size + Node.Head] = 0;
  }

  /** Moves the entries with tables to the front, links each to the others of its node, and gives their end. */
  private pack(moved: Int32Array): number {
    const { entries, nodes, entryNodes } = this;
    let end = 1 << ENTRY_BITS;
    for (let entry = end; entry < this.end; entry += 1 << ENTRY_BITS) {
      if (entries[entry + Entry.Tables] === 0) continue;
      for (let field = Entry.Length; field < 1 << ENTRY_BITS; field++) entries[end + field] = entries[entry + field];
      entryNodes[end >> ENTRY_BITS] = entryNodes[entry >> ENTRY_BITS];
      const head = entryNodes[end >> ENTRY_BITS] + Node.Head;
      entries[end + Entry.Next] = nodes[head];
      nodes[head] = moved[entry >> ENTRY_BITS] = end;
      end += 1 << ENTRY_BITS;
    }
    return end;
  }

  /** Parents come before their children. */
  private inheritHeads(): void {
    const { nodes, edges } = this;
    for (let id = 1; id <= edges.size; id++) {
      const inherited = nodes[edges.firsts[id - 1] + Node.Head];
      if (nodes[id * Node.Size + Node.Head] === 0) nodes[id * Node.Size + Node.Head] = inherited;
      else this.relink(id * Node.Size, 0, inherited);
    }
  }

  private descend(position: number): number {
    const { reached, nodes, edges, units } = this;
    let node = reached[2 * position];
    for (let at = position + nodes[node + Node.Depth]; at < units.length && nodes[node + Node.LastChild] !== 0; at++) {
      const edge = edges.find(node, units[at]);
      if (edge < 0) break;
      node = (edge + 1) * Node.Size;
    }
    reached[2 * position + 1] = nodes[node + Node.LastChild];
    return (reached[2 * position] = node);
  }

  /** Puts a node's first entry between its former head and all that lie below the node. */
  private interpose(top: number, former: number, entry: number): void {
    const { nodes, stack } = this;
    stack[0] = top;
    for (let depth = 1; depth > 0;) {
      const node = stack[--depth];
      if (nodes[node + Node.Head] !== former) {
        this.relink(node, former, entry);
        continue;
      }
      nodes[node + Node.Head] = entry;
      for (let child = nodes[node + Node.LastChild]; child !== 0; child = nodes[child + Node.Sibling])
        stack[depth++] = child;
    }
  }

  private relink(node: number, former: number, entry: number): void {
    const { entries } = this;
    let last = this.nodes[node + Node.Head];
    while (entries[last + Entry.Next] !== former) last = entries[last + Entry.Next];
    entries[last + Entry.Next] = entry;
  }

  private grow(): void {
    this.entries = doubled(this.entries);
    this.masses = new Float64Array(this.entries.buffer);
    this.entryNodes = doubled(this.entryNodes);
  }
}
