import { NODE_BITS } from './forest';
import type { Seating } from './seating';

/**
 * Most draws give a node the tree that it had, and differ at most in which tables of an entry they sit at. Such a draw
 * is made in place, which leaves no garbage and needs no search of the cache.
 */
export class Reseating {
  /** The odds of drawing the old seats against drawing the new. */
  odds = 1;
  /** (place in the forest's bodies, item) for each seat that differs. */
  private readonly seats: number[] = [];
  private seatsEnd = 0;
  /** (old table, drawn table) for those with no customers, in the order in which they are compared. */
  private readonly pairs: number[] = [];
  private visits = new Int32Array(256);
  private visit = 0;

  constructor(private readonly seating: Seating) {}

  get movesAny(): boolean {
    return this.seatsEnd > 0;
  }

  /** Whether the draw is of that kind, in which case it is forgotten but for its seats. `node` must be unseated. */
  absorbs(node: number, drawn: number): boolean {
    const { seats, pairs } = this;
    const { discounts, forest } = this.seating;
    const { bodies, bodyStarts, bodyEnds, counts, entries, categories } = forest;
    if (this.visits.length < forest.end >> NODE_BITS) this.visits = new Int32Array(forest.previousTables.length);
    const visit = (this.visit = (this.visit + 1) | 0);
    pairs[0] = node;
    pairs[1] = drawn;
    let odds = 1;
    let seatsEnd = 0;
    let pairsEnd = 2;
    for (let pair = 0; pair < pairsEnd; pair += 2) {
      const end = bodyEnds[pairs[pair]];
      const offset = bodyEnds[pairs[pair + 1]] - end;
      let at = bodyStarts[pairs[pair]];
      if (bodyStarts[pairs[pair + 1]] - at !== offset) return false;
      for (; at < end; at++) {
        const former = ~bodies[at];
        const other = ~bodies[at + offset];
        if (former === other) continue;
        if (former < 0 || other < 0 || categories[former] !== categories[other]) return false;
        if (counts[former] > 0) {
          if (entries[former] !== entries[other]) return false;
          const discount = discounts[categories[former]];
          odds *= (counts[former] - discount) / (counts[other] - discount);
          seats[seatsEnd++] = at;
          seats[seatsEnd++] = ~other;
        } else {
          // No draw seats two customers at one new table.
          if (counts[other] > 0 || this.visits[former >> NODE_BITS] === visit) return false;
          this.visits[former >> NODE_BITS] = visit;
          pairs[pairsEnd++] = former;
          pairs[pairsEnd++] = other;
        }
      }
    }
    if (!(odds > 0 && odds < Infinity)) return false;
    for (let pair = 1; pair < pairsEnd; pair += 2) forest.takeBack(pairs[pair]);
    this.odds = odds;
    this.seatsEnd = seatsEnd;
    return true;
  }

  /** Exchanges the old seats and the new. */
  swap(): void {
    const { seats } = this;
    const { bodies } = this.seating.forest;
    for (let at = 0; at < this.seatsEnd; at += 2) {
      const item = bodies[seats[at]];
      bodies[seats[at]] = seats[at + 1];
      seats[at + 1] = item;
    }
  }
}
