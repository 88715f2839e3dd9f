import { type Chance, times } from '../sampling/chance';
import { Cache, Entry, ENTRY_BITS, massOf } from './cache';
import { Forest, NODE_BITS, NODE_SIZE } from './forest';
import type { NormalForm } from './normal-form';

/** The fields of a category's record in `Seating.masses`. The records come after one mass for each rule. */
export const enum Mass {
  /** The sum of its rules' masses. */
  Rules,
  /** Its customers, plus the concentration. */
  All,
  /** The mass of a new table: a discount for each table, plus the concentration. */
  New,
  Discount,
  /** What turns the mass of a rule, or of a cache entry, into the proposal's probability. */
  PerRule,
  PerEntry,
  Size,
}

export const recordOf = (ruleCount: number, category: number): number => ruleCount + Mass.Size * category;

/** A smaller pseudo-count would be rounded away when uses are added to it. */
const LEAST_PRIOR = 1e-8;

/** The state of a chain: its trees, and the counts of rules, tables and customers that they add up to. */
export class Seating {
  readonly forest = new Forest();
  cache: Cache;
  readonly masses: Float64Array;
  /** By category. After a change, call `reweigh`. */
  readonly discounts: Float64Array;
  readonly concentrations: Float64Array;
  /** By category. */
  readonly customers: Int32Array;
  readonly tables: Int32Array;
  /** By rule: its mass before any use, and its parent's record. */
  readonly priors: Float64Array;
  readonly records: Int32Array;
  /** What one use adds to a rule's mass: 0 if rule probabilities are fixed. */
  readonly learning: number;
  /** One over the temperature. */
  power = 1;

  private readonly stack: number[] = [];
  private nodeLimit = 0;

  constructor(
    { rules, discounts, concentrations }: NormalForm,
    readonly units: Int32Array,
    learnsRules: boolean,
  ) {
    this.cache = new Cache(units);
    this.discounts = Float64Array.from(discounts);
    this.concentrations = Float64Array.from(concentrations);
    this.customers = new Int32Array(discounts.length);
    this.tables = new Int32Array(discounts.length);
    this.priors = Float64Array.from(rules, ({ weight }) => (learnsRules ? Math.max(weight, LEAST_PRIOR) : weight));
    this.records = Int32Array.from(rules, ({ parent }) => recordOf(rules.length, parent));
    this.learning = Number(learnsRules);
    this.masses = new Float64Array(recordOf(rules.length, discounts.length));
    this.masses.set(this.priors);
    this.priors.forEach((prior, rule) => (this.masses[this.records[rule] + Mass.Rules] += prior));
    this.reweigh();
  }

  /** Counts a node's body, and gives its probability given all else that is counted. */
  seat(node: number): Chance {
    return this.count(node, 1);
  }

  /** The inverse of `seat`, with the same result. Tables that empty keep their bodies until `tidy`. */
  unseat(node: number): Chance {
    return this.count(node, -1);
  }

  /** Seats saved customers at the forest's nodes, all of which are tables, and counts saved uses of the rules. */
  restore(customers: Int32Array, uses: Int32Array): void {
    const { forest, cache, masses, records, learning } = this;
    customers.forEach((count, number) => {
      const table = number << NODE_BITS;
      const category = forest.categories[table];
      this.customers[category] += forest.counts[table] = count;
      this.tables[category]++;
      if (this.discounts[category] === 1) return;
      const entry = this.open(table);
      cache.entries[entry + Entry.Customers] += count;
    });
    uses.forEach((count, rule) => {
      masses[rule] += learning * count;
      masses[records[rule] + Mass.Rules] += learning * count;
    });
    this.reweigh();
  }

  reweigh(): void {
    this.discounts.forEach((discount, category) => {
      this.masses[recordOf(this.priors.length, category) + Mass.Discount] = discount;
      this.weighCategory(category);
    });
    for (let entry = 1 << ENTRY_BITS; entry < this.cache.end; entry += 1 << ENTRY_BITS) this.weighEntry(entry);
  }

  weighEntry(entry: number): void {
    const { entries, masses } = this.cache;
    const discount = this.discounts[entries[entry + Entry.Category]];
    masses[massOf(entry)] = entries[entry + Entry.Customers] - discount * entries[entry + Entry.Tables];
  }

  /** Drops empty tables and their strings, once there are many. No proposal may be pending. */
  tidy(): void {
    const { forest } = this;
    if (!forest.isCluttered) return;
    forest.collect();
    if (this.cache.nodeCount <= this.nodeLimit) return this.repoint(this.cache.prune());
    this.cache = new Cache(this.units);
    this.refillCache();
    // A new trie makes every position find its way again, which is worth it only for a good many nodes.
    this.nodeLimit = 2 * this.cache.nodeCount + this.units.length / 8;
  }

  private repoint(moved: Int32Array): void {
    const { counts, entries, end } = this.forest;
    for (let table = 0; table < end; table += NODE_SIZE)
      if (counts[table] > 0) entries[table] = moved[entries[table] >> ENTRY_BITS];
  }

  private refillCache(): void {
    const { counts, entries, end } = this.forest;
    for (let table = 0; table < end; table += NODE_SIZE) {
      if (counts[table] <= 0 || entries[table] === 0) continue;
      entries[table] = 0;
      const entry = this.open(table);
      this.cache.entries[entry + Entry.Customers] += counts[table];
      this.weighEntry(entry);
    }
  }

  private weighCategory(category: number): void {
    const record = recordOf(this.priors.length, category);
    const concentration = this.concentrations[category];
    this.masses[record + Mass.All] = this.customers[category] + concentration;
    this.masses[record + Mass.New] = this.tables[category] * this.discounts[category] + concentration;
  }

  /** The process is exchangeable, so the order in which a tree's parts come or go does not matter. */
  private count(node: number, change: number): Chance {
    const { stack, masses, records, customers } = this;
    const { bodies, bodyStarts, bodyEnds, counts, categories, entries } = this.forest;
    const ruleCount = records.length;
    const learned = change * this.learning;
    // Probabilities are those of the counts without the part in question: before it comes, or after it goes.
    const gone = change >> 1;
    const unlearned = learned >> 1;
    let product = 1;
    for (let owner = node, depth = 0; ; owner = stack[--depth]) {
      for (let at = bodyStarts[owner], end = bodyEnds[owner]; at < end; at++) {
        const item = bodies[at];
        if (item >= 0) {
          const total = records[item] + Mass.Rules;
          product = times(product, (masses[item] + unlearned) / (masses[total] + unlearned));
          masses[item] += learned;
          masses[total] += learned;
        } else {
          const table = ~item;
          const category = categories[table];
          const others = counts[table] + gone;
          counts[table] += change;
          if (others > 0) {
            const { cache } = this;
            const record = recordOf(ruleCount, category);
            product = times(product, (others - masses[record + Mass.Discount]) / (masses[record + Mass.All] + gone));
            masses[record + Mass.All] += change;
            customers[category] += change;
            cache.entries[entries[table] + Entry.Customers] += change;
            cache.masses[massOf(entries[table])] += change;
          } else {
            product = times(product, this.countTable(table, category, change));
            stack[depth++] = table;
          }
        }
      }
      if (depth === 0) return product;
    }
  }

  /** Counts a table's only customer, and gives the probability of a new table without it. */
  private countTable(table: number, category: number, change: number): number {
    const { masses } = this;
    const record = recordOf(this.priors.length, category);
    const before = masses[record + Mass.New] / masses[record + Mass.All];
    this.customers[category] += change;
    this.tables[category] += change;
    this.weighCategory(category);
    if (this.discounts[category] < 1) {
      const entry = change > 0 ? this.open(table) : this.close(table);
      this.cache.entries[entry + Entry.Customers] += change;
      this.weighEntry(entry);
    }
    return change > 0 ? before : masses[record + Mass.New] / masses[record + Mass.All];
  }

  /** Lists a table last in its entry, so that the old and crowded ones are found first. */
  private open(table: number): number {
    const { cache } = this;
    const { entries, nextTables, previousTables, categories, starts, lengths } = this.forest;
    entries[table] ||= cache.entryFor(starts[table], starts[table] + lengths[table], categories[table]);
    const entry = entries[table];
    if (cache.entries[entry + Entry.Tables]++ === 0) {
      cache.entries[entry + Entry.FirstTable] = previousTables[table >> NODE_BITS] = table;
    }
    const first = cache.entries[entry + Entry.FirstTable];
    const last = previousTables[first >> NODE_BITS];
    nextTables[last] = previousTables[first >> NODE_BITS] = table;
    previousTables[table >> NODE_BITS] = last;
    nextTables[table] = first;
    return entry;
  }

  private close(table: number): number {
    const { cache } = this;
    const { entries, nextTables, previousTables } = this.forest;
    const entry = entries[table];
    nextTables[previousTables[table >> NODE_BITS]] = nextTables[table];
    previousTables[nextTables[table] >> NODE_BITS] = previousTables[table >> NODE_BITS];
    if (cache.entries[entry + Entry.FirstTable] === table) cache.entries[entry + Entry.FirstTable] = nextTables[table];
    cache.entries[entry + Entry.Tables]--;
    return entry;
  }
}
