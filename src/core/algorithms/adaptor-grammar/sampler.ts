import type { Random } from '../../base/random';
import type { Known } from '../../corpus/known';
import { type Chance, hastingsOdds } from '../sampling/chance';
import { shuffle } from '../sampling/draws';
import { type Automaton, compile } from './automaton';
import { Entry, massOf } from './cache';
import { ROOT } from './forest';
import type { NormalForm } from './normal-form';
import { Proposer } from './proposer';
import { Reseating } from './reseating';
import { Seating } from './seating';

export interface SamplerOptions {
  /** Whether rule weights are Dirichlet pseudo-counts, or else fixed. */
  readonly learnsRules: boolean;
  /** Without the Metropolis-Hastings correction every proposal is taken, and samples are only approximate. */
  readonly hastings: boolean;
}

type Parser = (category: number, start: number, end: number, visit: (node: number) => void) => boolean;

/** The moves of a Markov chain over the trees of an adaptor grammar (Johnson & Goldwater 2009). */
export class Sampler {
  readonly seating: Seating;
  private readonly proposer: Proposer;
  private readonly reseating: Reseating;
  private readonly automata: (Automaton | undefined)[];
  private readonly single = new Int32Array(1);

  constructor(
    private readonly form: NormalForm,
    units: Int32Array,
    private readonly options: SamplerOptions,
    private readonly random: Random,
  ) {
    this.seating = new Seating(form, units, options.learnsRules);
    this.proposer = new Proposer(this.seating, random);
    this.reseating = new Reseating(this.seating);
    this.automata = form.discounts.map(() => undefined);
  }

  /** Draws a tree of a category over `units[start..end)`, without counting it. Gives its node, or -1 if there is none. */
  draw(category: number, start: number, end: number): number {
    const { proposer } = this;
    if (!proposer.draw(this.automaton(category), start, end - start)) return -1;
    return this.seating.forest.add(category, start, end - start, proposer.items, 0, proposer.size);
  }

  /** The probability that a category derives `units[start..end)`, with the counts held fixed. */
  chanceOfText(category: number, start: number, end: number): number {
    const { chart } = this.proposer;
    const automaton = this.automaton(category);
    return chart.fill(automaton, start, end - start) ? chart.total(automaton) : 0;
  }

  /** Counts a tree that was just drawn, and keeps it as a root. */
  plant(node: number): void {
    this.seating.forest.counts[node] = ROOT;
    this.seating.seat(node);
  }

  /** Counts each word of a segmented stretch as a root of the first category that derives it, and gives the roots. */
  plantWords(categories: readonly number[], start: number, boundaries: Uint8Array): number[] {
    const roots: number[] = [];
    for (let first = 0, end = 1; end <= boundaries.length; end++) {
      if (!boundaries[end - 1]) continue;
      let root = -1;
      for (const category of categories) if (root < 0) root = this.draw(category, start + first, start + end);
      if (root >= 0) this.plant(roots[roots.push(root) - 1]);
      first = end;
    }
    return roots;
  }

  /** Counts the words of the known utterances. */
  plantKnown(categories: readonly number[], starts: Int32Array, { covered, boundaries }: Known): void {
    covered.forEach((isKnown, utterance) => {
      if (isKnown)
        this.plantWords(categories, starts[utterance], boundaries.subarray(starts[utterance], starts[utterance + 1]));
    });
  }

  /** Gives a function that draws trees, shows each to `visit` and forgets it, or returns false if there are none. */
  parser(random: Random, draws = 1): Parser {
    const proposer = new Proposer(this.seating, random);
    const { forest } = this.seating;
    return (category, start, end, visit) =>
      forest.withoutTrace(() => {
        if (!proposer.draw(this.automaton(category), start, end - start)) return false;
        for (let drawn = 1; ; drawn++) {
          visit(forest.add(category, start, end - start, proposer.items, 0, proposer.size));
          if (drawn === draws) return true;
          proposer.redraw(this.automaton(category), start);
        }
      });
  }

  uproot(node: number): void {
    this.seating.unseat(node);
    this.seating.forest.counts[node] = 0;
  }

  /**
   * Resamples `roots[from..to)`, which have the same text. Taking out one of two equal trees leaves the same counts as
   * taking out the other, so they share a chart for as long as the draws change nothing.
   */
  resampleTwins(roots: Int32Array, from: number, to: number): void {
    const { seating, proposer } = this;
    const { forest } = seating;
    for (let next = from; next < to; next++) {
      seating.tidy();
      const automaton = this.automaton(forest.categories[roots[next]]);
      const start = forest.starts[roots[next]];
      const oldChance = seating.unseat(roots[next]);
      const isDrawn = proposer.draw(automaton, start, forest.lengths[roots[next]]);
      while (isDrawn && next + 1 < to && this.isLastDraw(roots[next]) && this.isLastDraw(roots[next + 1])) {
        proposer.redraw(automaton, start);
        next++;
      }
      this.decide(roots[next], oldChance, isDrawn, false);
    }
  }

  /** Resamples a part of a long line. `amend` may change the drawn body's rules, and says whether it is allowed. */
  resampleWindow(node: number, amend: (items: Int32Array, size: number) => boolean): void {
    const { seating, proposer } = this;
    const { categories, starts, lengths } = seating.forest;
    const oldChance = seating.unseat(node);
    const isDrawn = proposer.draw(this.automaton(categories[node]), starts[node], lengths[node]);
    this.decide(node, oldChance, isDrawn && (amend(proposer.items, proposer.size) || !this.options.hastings), false);
  }

  /**
   * Resamples the trees at shared tables, which changes each for all its customers at once. A table with one customer
   * is redrawn whenever the tree that holds it is, so it needs a turn of its own only to share with others in that tree.
   */
  resampleLabels(alsoUnshared = false): void {
    const { seating } = this;
    const { forest } = seating;
    const least = alsoUnshared ? 1 : 2;
    seating.discounts.forEach((discount, category) => {
      if (discount === 1 || seating.tables[category] === 0 || !this.automaton(category).isAmbiguous) return;
      const tables = forest.tablesOf(category, least);
      shuffle(tables, this.random);
      for (const table of tables) {
        // A recursive category's tables can lose customers on the way.
        if (forest.counts[table] < least || forest.categories[table] !== category) continue;
        seating.tidy();
        this.resample(table, true);
        this.reseatRepeats(table);
      }
    });
  }

  private automaton(category: number): Automaton {
    return (this.automata[category] ??= compile(this.form, category));
  }

  private resample(node: number, isTable: boolean): void {
    const { seating, proposer } = this;
    const { forest } = seating;
    const category = forest.categories[node];
    const oldChance = seating.unseat(node);
    // With its own string out of the cache, a table's category can only be drawn as one new table.
    if (isTable) seating.cache.masses[massOf(forest.entries[node])] = 0;
    const drawn = proposer.draw(this.automaton(category), forest.starts[node], forest.lengths[node]);
    if (isTable) seating.weighEntry(forest.entries[node]);
    this.decide(node, oldChance, drawn, isTable);
  }

  private isLastDraw(node: number): boolean {
    return this.seating.forest.hasBody(node, this.proposer.items, 0, this.proposer.size);
  }

  /** Counts a node again, with the body that was just drawn for it if that is accepted. */
  private decide(node: number, oldChance: Chance, isDrawn: boolean, isTable: boolean): void {
    const { seating, proposer, reseating } = this;
    const { forest } = seating;
    if (!isDrawn || this.isLastDraw(node)) return void seating.seat(node);
    const proposal = isTable
      ? ~proposer.items[0]
      : forest.add(forest.categories[node], 0, 0, proposer.items, 0, proposer.size);
    if (reseating.absorbs(node, proposal)) {
      reseating.swap();
      const chance = seating.seat(node);
      if (!reseating.movesAny || this.accepts(oldChance, chance, reseating.odds, 1)) return;
      seating.unseat(node);
      reseating.swap();
      seating.seat(node);
    } else {
      const back = proposer.chanceOf(node);
      const forth = proposer.chanceOf(proposal);
      if (this.accepts(oldChance, seating.seat(proposal), back, forth)) {
        forest.freeBelow(node);
        forest.graft(node, proposal);
      } else {
        seating.unseat(proposal);
        seating.seat(node);
        forest.freeBelow(proposal);
      }
      forest.release(proposal);
    }
  }

  /** The Metropolis-Hastings test, from the chances of the two trees under the model, and of drawing each. */
  private accepts(former: Chance, proposed: Chance, back: Chance, forth: Chance): boolean {
    return !this.options.hastings || this.random() < hastingsOdds(former, proposed, back, forth, this.seating.power);
  }

  /**
   * A string that occurs twice in one body and nowhere else can never be drawn at a single table, so its customers
   * are also moved one by one. That leaves the condition as it was, which keeps the chain exact.
   */
  reseatRepeats(node: number): void {
    const { forest, cache } = this.seating;
    const start = forest.bodyStarts[node];
    const end = forest.bodyEnds[node];
    for (let at = start; at < end; at++) {
      const { bodies, entries } = forest;
      if (bodies[at] >= 0) continue;
      const entry = entries[~bodies[at]];
      let elsewhere = cache.entries[entry + Entry.Customers];
      if (elsewhere < 2 || elsewhere > end - start) continue;
      for (let other = start; other < end; other++)
        if (bodies[other] < 0 && entries[~bodies[other]] === entry) elsewhere--;
      if (elsewhere > 0) continue;
      const table = ~bodies[at];
      this.single[0] = ~table;
      const customer = forest.add(
        forest.categories[table],
        forest.starts[table],
        forest.lengths[table],
        this.single,
        0,
        1,
      );
      this.resample(customer, false);
      forest.bodies[at] = forest.bodies[forest.bodyStarts[customer]];
    }
  }
}
