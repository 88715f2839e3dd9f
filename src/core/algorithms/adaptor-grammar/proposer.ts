import { doubled } from '../../base/pair-table';
import type { Random } from '../../base/random';
import { type Chance, times } from '../sampling/chance';
import type { Automaton } from './automaton';
import { Entry, massOf } from './cache';
import { Chart } from './chart';
import { FINAL_STATE, Reads, Step, StepBits } from './expansion';
import { NODE_BITS } from './forest';
import { Mass, recordOf, type Seating } from './seating';

/** Draws trees from the grammar that the counts would be if they stood still for the length of a tree. */
export class Proposer {
  /** The body that was last drawn is `items[0..size)`. Its new tables are in the forest, with no customers. */
  items = new Int32Array(256);
  size = 0;
  readonly chart: Chart;

  /** (step, size, position) at the start of each subtree that is still open. */
  private readonly openings: number[] = [];
  /** What the chosen arc reads: a rule or a cache entry, and its length. */
  private read = 0;
  private readLength = 0;
  private readonly stack: number[] = [];
  private visits = new Int32Array(256);
  private visit = 0;

  constructor(
    private readonly seating: Seating,
    private readonly random: Random,
  ) {
    this.chart = new Chart(seating);
  }

  /** Draws a body for `units[start..start + length)`, or returns false if there is none. */
  draw(automaton: Automaton, start: number, length: number): boolean {
    if (!this.chart.fill(automaton, start, length)) return false;
    this.redraw(automaton, start);
    return true;
  }

  /** Draws another body from the chart of the last `draw`. */
  redraw(automaton: Automaton, start: number): void {
    const { starts, items: steps } = automaton.steps;
    this.size = 0;
    for (let state = automaton.start, position = 0; state !== FINAL_STATE;) {
      const arc = this.chooseArc(automaton, state, position, start);
      for (let at = starts[arc]; at < starts[arc + 1]; at++) this.take(steps[at], start + position);
      const reads = automaton.reads[arc];
      if (reads !== Reads.Nothing) {
        this.push(reads === Reads.Unit ? this.read : ~this.chooseTable(this.read));
        position += this.readLength;
      }
      state = automaton.targets[arc];
    }
  }

  /** The probability, up to a constant, that the last `draw` had of giving this node's body. */
  chanceOf(node: number): Chance {
    const { stack } = this;
    const { masses, records, power, cache, forest } = this.seating;
    const { bodies, bodyStarts, bodyEnds, counts, categories, entries } = forest;
    if (this.visits.length < forest.end >> NODE_BITS) this.visits = new Int32Array(forest.previousTables.length);
    const visit = (this.visit = (this.visit + 1) | 0);
    let product = 1;
    for (let owner = node, depth = 0; ; owner = stack[--depth]) {
      for (let at = bodyStarts[owner], end = bodyEnds[owner]; at < end; at++) {
        const item = bodies[at];
        if (item >= 0) {
          const share = masses[item] * masses[records[item] + Mass.PerRule];
          product = times(product, power === 1 ? share : share ** power);
        } else if (counts[~item] > 0) {
          const record = recordOf(records.length, categories[~item]);
          const perEntry = masses[record + Mass.PerEntry];
          const share = (counts[~item] - masses[record + Mass.Discount]) * perEntry;
          // Annealing applies to the choice of an entry, but not to the choice among its tables.
          const heat = power === 1 ? 1 : (cache.masses[massOf(entries[~item])] * perEntry) ** (power - 1);
          product = times(product, share * heat);
        } else {
          // No draw seats two customers at one new table.
          if (this.visits[~item >> NODE_BITS] === visit) return -Infinity;
          this.visits[~item >> NODE_BITS] = visit;
          stack[depth++] = ~item;
        }
      }
      if (depth === 0) return product;
    }
  }

  /** If rounding leaves some of the mass over, the last possible arc takes it. */
  private chooseArc(automaton: Automaton, state: number, position: number, start: number): number {
    const { chart } = this;
    const { cells, arcWeights, length } = chart;
    const { stateCount, firstArcs, targets, reads } = automaton;
    const row = position * stateCount;
    const first = firstArcs[state];
    const total = cells[row + state];
    // Lists often leave no choice, as at the end of an utterance.
    if (reads[first] === Reads.Nothing && arcWeights[first] * cells[row + targets[first]] === total) return first;
    let mass = this.random() * total;
    let chosen = -1;
    for (let arc = first, last = firstArcs[state + 1]; arc < last; arc++) {
      const next = row + targets[arc];
      if (reads[arc] === Reads.Nothing) {
        if (cells[next] === 0) continue;
        chosen = arc;
        if ((mass -= arcWeights[arc] * cells[next]) < 0) break;
      } else if (position === length) {
        continue;
      } else if (reads[arc] === Reads.Cached) {
        const { entries, masses } = this.seating.cache;
        const category = automaton.categories[arc];
        for (let entry = chart.longest[position]; entry !== 0; entry = entries[entry + Entry.Next]) {
          const span = entries[entry + Entry.Length];
          if (entries[entry + Entry.Category] !== category || position + span > length) continue;
          const rest = cells[next + span * stateCount];
          if (rest === 0 || masses[massOf(entry)] === 0) continue;
          chosen = arc;
          this.read = entry;
          this.readLength = span;
          const weight = chart.weigh(masses[massOf(entry)], position, position + span);
          if ((mass -= arcWeights[arc] * weight * rest) < 0) return arc;
        }
      } else if (cells[next + stateCount] > 0) {
        const { starts, items } = automaton.unitArcs;
        const symbol = this.seating.units[start + position];
        for (let at = starts[symbol]; at < starts[symbol + 1]; at += 4) {
          if (items[at + 2] !== arc) continue;
          chosen = arc;
          this.read = items[at + 3];
          this.readLength = 1;
          const weight = chart.weigh(this.seating.masses[this.read], position, position + 1);
          if ((mass -= arcWeights[arc] * weight * cells[next + stateCount]) < 0) return arc;
        }
      }
    }
    return chosen;
  }

  private chooseTable(entry: number): number {
    const { cache, forest, discounts } = this.seating;
    let table = cache.entries[entry + Entry.FirstTable];
    if (cache.entries[entry + Entry.Tables] === 1) return table;
    const discount = discounts[cache.entries[entry + Entry.Category]];
    let mass = this.random() * cache.masses[massOf(entry)];
    const { counts, nextTables } = forest;
    for (let left = cache.entries[entry + Entry.Tables]; left > 1 && (mass -= counts[table] - discount) >= 0; left--) {
      table = nextTables[table];
    }
    return table;
  }

  private take(step: number, position: number): void {
    const { openings } = this;
    const kind = step & StepBits.Kind;
    if (kind === Step.Rule) this.push(step >> StepBits.Shift);
    else if (kind === Step.Wrap) this.wrap(step, position);
    else if (kind !== Step.Close) openings.push(step, this.size, position);
    else {
      let opening: number;
      do {
        opening = openings[openings.length - 3];
        if ((opening & StepBits.Kind) !== Step.OpenBare) this.wrap(opening, position);
        openings.pop();
        openings.pop();
        openings.pop();
      } while ((opening & StepBits.Kind) === Step.OpenLast);
    }
  }

  /** Moves all since the latest opening into a new table, of the step's category. */
  private wrap(step: number, end: number): void {
    const { openings } = this;
    const from = openings[openings.length - 2];
    const start = openings[openings.length - 1];
    const table = this.seating.forest.add(step >> StepBits.Shift, start, end - start, this.items, from, this.size);
    this.size = from;
    this.push(~table);
  }

  private push(item: number): void {
    if (this.size === this.items.length) this.items = doubled(this.items);
    this.items[this.size++] = item;
  }
}
