import type { Corpus } from '../corpus/corpus';
import type { ApplyInput, ItemScore, Segmentation } from './algorithm';

function alone(corpus: Corpus, utterance: number): Corpus {
  const [start, end] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
  return {
    ...corpus,
    units: corpus.units.slice(start, end),
    stress: corpus.stress?.slice(start, end),
    starts: Int32Array.of(0, end - start),
    lines: Int32Array.of(0),
    lineCount: 1,
  };
}

const MEANING =
  'the probability that it is left whole when heard alone: the product, over its gaps, of 1 − P(boundary)';

type Apply<Values, Learned> = (input: ApplyInput<Values, Learned>) => Segmentation | Promise<Segmentation>;

const chancesIn = ({ lines, starts }: Corpus, { boundaries, confidence }: Segmentation): number[] =>
  Array.from(lines, (_, item) =>
    [...(confidence ?? boundaries).subarray(starts[item], starts[item + 1] - 1)].reduce(
      (chance, cut) => chance * (1 - cut),
      1,
    ),
  );

/** The score of an item for an algorithm that judges gaps, and keeps no list of words. */
export const uncutChance = <Values, Learned>(apply: Apply<Values, Learned>): ItemScore<Values, Learned> => ({
  meaning: MEANING,
  async score(input) {
    const scores = [];
    // One at a time, since an algorithm may count in the text that it is applied to.
    for (let item = 0; item < input.corpus.lines.length; item++) {
      const corpus = alone(input.corpus, item);
      scores.push(...chancesIn(corpus, await apply({ ...input, corpus })));
    }
    return scores;
  },
});

/** The same for one that takes long to get ready, and whose confidence in a line does not depend on the other lines. */
export const uncutChanceAtOnce = <Values, Learned>(apply: Apply<Values, Learned>): ItemScore<Values, Learned> => ({
  meaning: MEANING,
  score: async (input) => chancesIn(input.corpus, await apply(input)),
});
