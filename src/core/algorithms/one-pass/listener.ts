import { type Boundaries, type Corpus, utteranceCount } from '../../corpus/corpus';

/** One utterance. A listener is handed nothing else, so it cannot look ahead. */
export interface HeardUtterance {
  readonly units: Int32Array;
  /** A byte per unit: 1 for a syllabic sound. */
  readonly nuclei: Uint8Array;
}

/** What a listener made of some speech, with a value for each unit. */
export interface Hearing {
  readonly boundaries: Boundaries;
  readonly confidence: Float32Array;
  /** At the last unit of each word: its count or weight before this utterance. */
  readonly familiarity: Float32Array;
  /** The factor by which cues other than words favoured a boundary, for a listener that has such cues. */
  readonly cueOdds: Float32Array;
}

/** A learner that hears each utterance once. */
export interface Listener<Learned> {
  /** Writes its findings from `offset` on, and learns nothing. */
  segment(speech: HeardUtterance, hearing: Hearing, offset: number): void;
  /** Learns from the utterance that it has just segmented. */
  learn(speech: HeardUtterance): void;
  /** How much the speech is like one word: zero or more. */
  score(speech: HeardUtterance): number;
  save(): Learned;
}

export function speechOf({ units, starts }: Corpus, nuclei: Uint8Array, utterance: number): HeardUtterance {
  const [start, end] = [starts[utterance], starts[utterance + 1]];
  return { units: units.subarray(start, end), nuclei: nuclei.subarray(start, end) };
}

/** Segments each utterance in turn, and learns from it if `isLearning`. */
export function listen(
  listener: Listener<unknown>,
  corpus: Corpus,
  nuclei: Uint8Array,
  isLearning: boolean,
  progress?: (fraction: number) => void,
): Hearing {
  const { length } = corpus.units;
  const hearing = {
    boundaries: new Uint8Array(length),
    confidence: new Float32Array(length),
    familiarity: new Float32Array(length),
    cueOdds: new Float32Array(length),
  };
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const speech = speechOf(corpus, nuclei, utterance);
    listener.segment(speech, hearing, corpus.starts[utterance]);
    const last = corpus.starts[utterance + 1] - 1;
    hearing.boundaries[last] = hearing.confidence[last] = 1;
    if (isLearning) listener.learn(speech);
    if (utterance % 4096 === 0) progress?.(last / length);
  }
  return hearing;
}
