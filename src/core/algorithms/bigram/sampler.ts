import type { Random } from '../../base/random';
import { type Boundaries, type Corpus, utteranceCount, utteranceEnds } from '../../corpus/corpus';
import { longestUtterance } from '../../corpus/lines';
import { hastingsOdds } from '../sampling/chance';
import { VisitingOrder } from '../sampling/draws';
import { type Hyperparameters, logSeating, resampleHyperparameters } from '../sampling/pitman-yor';
import { drawReach, isLong } from '../sampling/windows';
import { Annealer } from './annealer';
import { Franchise } from './franchise';
import { BigramLattice } from './lattice';
import type { Restaurants } from './restaurants';
import { logSpellings, resampleSpelling } from './spelling';
import { Stretch, wordEnd } from './stretch';
import { moveTypes } from './type-moves';

export interface SamplerSettings {
  readonly shared: Readonly<Hyperparameters>;
  /** Absent for the unigram model. */
  readonly following?: Readonly<Hyperparameters>;
  /** How far a step may move a concentration, relative to its value. With 0 the hyperparameters are fixed. */
  readonly stepSize: number;
  /** The chance of a cut in each gap at the start. */
  readonly initialCuts: number;
  readonly window: number;
  /** Before this sweep, the chain also joins and splits whole word types. */
  readonly searchSweeps: number;
}

export const CONCENTRATIONS = { minimum: 1e-6, maximum: 1e9 } as const;

/** With these every word asks the shared restaurant, whatever came before it. */
const ALWAYS_NEW: Hyperparameters = { discount: 0, concentration: 1e30 };
/** The chance of a word's ending at each unit, until the first sweep has learned it. */
const FIRST_ENDING = 0.2;
const SEARCH_EVERY = 2;
const HYPERPARAMETER_TURNS = 10;

/** A Markov chain over the words of a corpus, which resamples an utterance, or a window of a long one, at a time. */
export class BigramSampler {
  readonly franchise: Franchise;
  readonly boundaries: Boundaries;
  private readonly lattice: BigramLattice;
  private readonly proposal: Boundaries;
  private readonly old: Stretch;
  private readonly proposed: Stretch;
  private readonly order: VisitingOrder;
  private sweeps = 0;

  constructor(
    private readonly corpus: Corpus,
    private readonly settings: SamplerSettings,
    private readonly random: Random,
  ) {
    const { symbols, starts } = corpus;
    const { window, initialCuts } = settings;
    const spelling = new Float64Array(symbols.length + 1).fill((1 - FIRST_ENDING) / symbols.length);
    spelling[symbols.length] = FIRST_ENDING;
    const franchise = (this.franchise = new Franchise(settings.shared, settings.following ?? ALWAYS_NEW, spelling));
    const boundaries = (this.boundaries = utteranceEnds(corpus));
    this.lattice = new BigramLattice(franchise, longestUtterance(corpus));
    this.proposal = utteranceEnds(corpus);
    this.old = new Stretch(franchise, corpus, random);
    this.proposed = new Stretch(franchise, corpus, random);
    this.order = new VisitingOrder(utteranceCount(corpus));
    for (let at = 0; at < boundaries.length; at++) boundaries[at] |= Number(random() < initialCuts);
    this.order.forEach((utterance) => {
      const [start, end] = [starts[utterance], starts[utterance + 1]];
      // A window can end only at a boundary.
      if (isLong(end - start, window))
        for (let at = start + window; at < end; at += drawReach(window, random)) boundaries[at] = 1;
      this.old.read(boundaries, utterance, start, end).seat();
      franchise.settle(true);
    });
  }

  sweep(temperature: number): void {
    const { franchise, lattice, random, settings } = this;
    if (lattice.annealer.power !== 1 / temperature) lattice.annealer = new Annealer(1 / temperature);
    this.order.shuffle(random);
    this.order.forEach((utterance) => this.resample(utterance));
    franchise.tidy();
    resampleSpelling(franchise, random);
    this.resampleLevel(franchise.shared);
    if (settings.following) this.resampleLevel(franchise.following);
    if (++this.sweeps < settings.searchSweeps && this.sweeps % SEARCH_EVERY === 0)
      moveTypes(franchise, this.corpus, this.boundaries, this.old);
  }

  /** Of the words and their seating together, given the hyperparameters and the units' probabilities. */
  logProbability(): number {
    const { shared, following } = this.franchise;
    const [words, bigrams] = [shared, following].map((level) => logSeating(level.summary(), level.hyperparameters));
    return logSpellings(this.franchise) + words + bigrams;
  }

  /** Under flat priors. A discount of 0 stays 0. */
  private resampleLevel(level: Restaurants): void {
    const { hyperparameters } = level;
    const { stepSize: step } = this.settings;
    if (step === 0) return;
    const concentration = { shape: 1, scale: Infinity, ...CONCENTRATIONS };
    const discount = hyperparameters.discount > 0 ? { alpha: 1, beta: 1 } : undefined;
    const priors = { concentration, discount, step, turns: HYPERPARAMETER_TURNS };
    Object.assign(hyperparameters, resampleHyperparameters(level.summary(), hyperparameters, priors, this.random));
  }

  private resample(utterance: number): void {
    const { window } = this.settings;
    const start = this.corpus.starts[utterance];
    const end = this.corpus.starts[utterance + 1];
    if (!isLong(end - start, window)) return this.redraw(utterance, start, end, end - start);
    for (let from = start, to; from < end; from = to) {
      const reach = drawReach(window, this.random);
      to = wordEnd(this.boundaries, Math.min(from + reach, end) - 1);
      this.redraw(utterance, from, to, reach);
    }
  }

  /**
   * The lattice holds the counts fixed, whereas in the model each word of an utterance raises the chances of those
   * after it. Metropolis-Hastings makes up the difference.
   */
  private redraw(utterance: number, start: number, end: number, reach: number): void {
    const { franchise, lattice, old, proposed, boundaries, proposal, random } = this;
    const oldChance = old.read(boundaries, utterance, start, end).unseat();
    lattice.fill(this.corpus.units, start, end, old.before, reach);
    lattice.draw(random, proposal, old.after);
    let differs = 0;
    for (let at = start; at < end; at++) differs |= boundaries[at] ^ proposal[at];
    const back = differs ? old.weigh() : 1;
    const forth = differs ? proposed.read(proposal, utterance, start, end, old).weigh() : 1;
    const odds = hastingsOdds(oldChance, (differs ? proposed : old).seat(), back, forth, 1);

    const isAccepted = odds >= 1 || random() < lattice.annealer.raise(odds);
    franchise.settle(isAccepted);
    if (isAccepted) for (let at = start; at < end; at++) boundaries[at] = proposal[at];
  }
}
