import type { Corpus } from '../../corpus/corpus';
import type { Habits } from './habits';
import type { Lines } from './lines';
import type { Tallies } from './tallies/tallies';
import type { Timing } from './timing';

/** A line, or a part of a long one. Positions are those of the tallied lines, and ends are exclusive. */
export interface Stretch {
  readonly line: number;
  readonly from: number;
  readonly to: number;
  /** The part whose result counts. Parts of one line overlap, since little can be seen at their ends. */
  readonly keptFrom: number;
  readonly keptTo: number;
  /** The utterance of the corpus that it stands for, and what to add to a position to have the same unit there. */
  readonly utterance: number;
  readonly shift: number;
}

/** No longer stretch is taken up at once. */
export const LONGEST_STRETCH = 256;
const MARGIN = 24;

export function stretchesOf({ starts }: Lines, line: number, corpus: Corpus, utterance: number): Stretch[] {
  const [first, end] = [starts[line], starts[line + 1]];
  const parts = end - first <= LONGEST_STRETCH ? 1 : Math.ceil((end - first) / (LONGEST_STRETCH - 2 * MARGIN));
  const edge = (part: number): number => first + Math.floor((part * (end - first)) / parts);
  const stretches: Stretch[] = [];
  for (let part = 0; part < parts; part++) {
    const [keptFrom, keptTo] = [edge(part), edge(part + 1)];
    const [from, to] = [Math.max(keptFrom - MARGIN, first), Math.min(keptTo + MARGIN, end)];
    stretches.push({ line, from, to, keptFrom, keptTo, utterance, shift: corpus.starts[utterance] - first });
  }
  return stretches;
}

/** All that a stretch is read in the light of. */
export interface Setting {
  readonly tallies: Tallies;
  readonly overview: Float32Array;
  readonly timing?: Timing;
  readonly habits?: Habits;
}
