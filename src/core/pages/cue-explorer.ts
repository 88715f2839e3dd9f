import type { CueName } from '../algorithms/cues/catalogue';
import { Composer } from '../algorithms/cues/composer';
import { CueLearner } from '../algorithms/cues/learner';
import { chooseBias, segmentWith, type CueSettings } from '../algorithms/cues/segmenter';
import { type CueTables, cueTables, type FinalSegment, rankFinals, type PaperOptions } from '../algorithms/cues/tables';
import type { MarkedCorpus } from '../algorithms/inventory';
import { type Material, prepareMaterial } from '../algorithms/material';
import { fScore } from '../base/tally';
import { compare } from '../corpus/comparison';
import type { Boundaries, Unit } from '../corpus/corpus';
import { ontoPhones } from '../corpus/syllables';
import { tallyTokens } from '../evaluation/scores';
import type { LatticeAtCursor, Worth } from './cues';
import { type LatticeQuery, viewLattice } from './lattice-view';

export interface Exploration {
  readonly source: MarkedCorpus;
  readonly train?: MarkedCorpus;
  readonly unit: Unit;
  readonly seed: number;
  readonly vowels?: readonly string[];
}

/** Answers the questions of the page about one corpus, learning each cue only once. */
export class Explorer {
  private readonly material: Material;
  private readonly learner: CueLearner;
  private last?: { readonly key: string; readonly boundaries: Boundaries };

  constructor(private readonly exploration: Exploration) {
    const { source, train, unit, vowels } = exploration;
    this.material = prepareMaterial(source, train, unit, vowels);
    this.learner = CueLearner.of(this.material, unit);
  }

  tables(options: PaperOptions): CueTables {
    return cueTables(this.material, this.exploration.unit, options);
  }

  ranking({ finals }: Pick<CueSettings, 'finals'>): FinalSegment[] {
    return rankFinals(this.learner.training, finals);
  }

  lattice(query: LatticeQuery & { readonly parameters: CueSettings }): LatticeAtCursor {
    return viewLattice(new Composer(this.learner, query.parameters), this.material.test, query);
  }

  /** Compares the cue at this weight with its absence, with the rest as it is and the bias fitted anew to each. */
  worth({ parameters, name, weight }: { parameters: CueSettings; name: CueName; weight: number }): Worth {
    const { corpus, gold } = this.exploration.source;
    // One of the two is the same for every cue that is asked about.
    const key = JSON.stringify(parameters);
    if (this.last?.key !== key) this.last = { key, boundaries: this.segment(parameters) };
    const asItIs = this.last.boundaries;
    const [without, having] = [0, weight].map((value) =>
      value === parameters[name] ? asItIs : this.segment({ ...parameters, [name]: value }),
    );
    const [before, after] = [without, having].map(
      (boundaries) => gold && fScore(tallyTokens(compare(corpus, gold, { boundaries }))),
    );
    return {
      gain: typeof before === 'number' && typeof after === 'number' ? after - before : null,
      gapsChanged: having.reduce((sum, isCut, at) => sum + (isCut ^ without[at]), 0),
    };
  }

  /** Boundaries per phone. */
  private segment(parameters: CueSettings): Boundaries {
    const { corpus, gold, syllableEnds } = this.material.test;
    const composer = new Composer(this.learner, parameters);
    const { bias } = chooseBias(this.learner, composer, parameters);
    const job = { corpus, bias, seed: this.exploration.seed, counted: parameters.count ? gold : undefined };
    const { boundaries } = segmentWith(composer, job);
    return syllableEnds ? ontoPhones(boundaries, syllableEnds, new Uint8Array(syllableEnds.length)) : boundaries;
  }
}
