import type { Corpus } from './corpus';

export interface Picked {
  /** Its utterances keep their line numbers. It has no stress marks. */
  readonly corpus: Corpus;
  /** Takes the same units from any other bytes by unit, such as boundaries. */
  bytesOf(bytes: Uint8Array): Uint8Array;
}

/** Some utterances of a corpus, in the order given. */
export function pickUtterances(whole: Corpus, picked: readonly number[] | Int32Array): Picked {
  const { symbols, lineCount, starts: origins } = whole;
  const starts = new Int32Array(picked.length + 1);
  picked.forEach((utterance, at) => (starts[at + 1] = starts[at] + origins[utterance + 1] - origins[utterance]));
  const size = starts[picked.length];
  const gather = <Values extends Uint8Array | Int32Array>(values: Values, into: Values): Values => {
    picked.forEach((utterance, at) =>
      into.set(values.subarray(origins[utterance], origins[utterance + 1]), starts[at]),
    );
    return into;
  };
  const lines = Int32Array.from(picked, (utterance) => whole.lines[utterance]);
  return {
    corpus: { symbols, units: gather(whole.units, new Int32Array(size)), starts, lines, lineCount },
    bytesOf: (bytes) => gather(bytes, new Uint8Array(size)),
  };
}
