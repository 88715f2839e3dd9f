import type { Random } from '../../base/random';
import { addGaps } from './features/gap-features';
import { addSpans } from './features/span-features';
import type { Habits } from './habits';
import { type Errors, Lattice, Level, type Placement } from './lattice';
import { SURE } from './lines';
import { Batch } from './network/batch';
import { LEVEL_SCORES, Network, type Scores, SpanOutput } from './network/network';
import type { Setting, Stretch } from './stretch';
import { Trait } from './traits';

/** Networks of one shape, whose scores are averaged. Their weights are in thousandths. */
export interface Committee {
  readonly width: number;
  readonly networks: readonly (readonly number[])[];
}

/** Takes stretches through some networks, many at a time, and gives the lattices of each under their mean scores. */
export class Reader {
  readonly batch = new Batch();
  readonly networks: Network[];
  /** They hold the stretch that is being visited. */
  readonly words = new Lattice(this.batch, Level.Words);
  readonly morphs = new Lattice(this.batch, Level.Morphs);
  private readonly sums: Scores;
  private readonly errors: Errors;

  constructor({ width, networks }: Committee) {
    this.networks = networks.map((thousandths) => {
      const network = new Network(this.batch, width);
      thousandths.forEach((weight, at) => (network.weights[at] = weight / 1000));
      return network;
    });
    const { gaps, spans } = this.networks[0].scores;
    const { arena } = this.batch;
    this.sums = { gaps: arena.allocate(gaps.length), spans: arena.allocate(spans.length), scale: 1 };
    this.errors = { gapErrors: arena.allocate(gaps.length), spanErrors: arena.allocate(spans.length) };
  }

  /** Adds a stretch to the batch. */
  add(setting: Setting, stretch: Stretch): Placement {
    const { batch } = this;
    const { lines, traits } = setting.tallies;
    const { from, to } = stretch;
    const row = batch.open(to - from);
    const firstSpan = batch.spans;
    addSpans(batch, setting, stretch, row);
    addGaps(batch, setting, stretch, row);
    for (let at = from; at < to; at++) batch.isVowel[row + at - from] = traits[lines.units[at]] & Trait.Vowel;
    return { row, length: to - from, firstSpan, endSpan: batch.spans };
  }

  /** Visits each stretch in order, while the lattices hold it. */
  read(
    setting: Setting,
    stretches: readonly Stretch[],
    visit: (stretch: Stretch) => void,
    networks: readonly Network[] = this.networks,
    wantsMorphs = true,
  ): void {
    for (let next = 0; next < stretches.length;) {
      const first = next;
      const placements: Placement[] = [];
      this.batch.clear();
      do placements.push(this.add(setting, stretches[next++]));
      while (next < stretches.length && this.batch.hasRoom(stretches[next].to - stretches[next].from));
      this.batch.close();
      const scores = this.score(networks);
      placements.forEach((placement, index) => {
        setting.habits?.adjust(this.batch, scores, setting.tallies.lines, stretches[first + index], placement);
        this.words.solve(placement, scores);
        if (wantsMorphs) this.morphs.solve(placement, scores);
        visit(stretches[first + index]);
      });
    }
  }

  /** Mends the habits by one stretch of a known line. */
  study(setting: Setting, habits: Habits, stretch: Stretch, random: Random): void {
    const { batch, errors } = this;
    const { lines, knowsMorphs } = setting.tallies;
    batch.clear();
    const placement = this.add(setting, stretch);
    batch.close();
    const scores = this.score(this.networks);
    habits.adjust(batch, scores, lines, stretch, placement, random);
    errors.gapErrors.fill(0, 0, 2 * LEVEL_SCORES * batch.rows);
    errors.spanErrors.fill(0, 0, SpanOutput.Count * batch.spans);
    for (const level of knowsMorphs ? (['words', 'morphs'] as const) : (['words'] as const)) {
      this[level].solve(placement, scores);
      this[level].blame(placement, (offset) => lines[level][stretch.from + offset] === SURE, errors, 1);
    }
    habits.mend(errors);
  }

  private score(networks: readonly Network[]): Scores {
    const { sums, batch } = this;
    const sizes = { gaps: 2 * LEVEL_SCORES * batch.rows, spans: SpanOutput.Count * batch.spans };
    for (const kind of ['gaps', 'spans'] as const) sums[kind].fill(0, 0, sizes[kind]);
    for (const network of networks) {
      const scores = network.run();
      for (const kind of ['gaps', 'spans'] as const) {
        batch.arena.kernels.addRows(sums[kind].byteOffset, 0, scores[kind].byteOffset, 0, 1, sizes[kind]);
      }
    }
    return { ...sums, scale: 1 / networks.length };
  }
}
