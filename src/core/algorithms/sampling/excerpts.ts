import { formatCount } from '../../base/wording';
import type { Corpus } from '../../corpus/corpus';
import type { Known } from '../../corpus/known';
import { pickUtterances } from '../../corpus/pick';
import type { Parameter } from '../parameters';
import { chainRandom, shuffle } from './draws';

export type ExcerptSize = number | 'all';

export const EXCERPT = {
  type: 'integer',
  default: 'all',
  keywords: ['all'],
  minimum: 1,
  maximum: 1_000_000_000,
  help: 'In a corpus of more units than this, each chain learns from this many, in lines drawn at random, and then segments the whole.',
} as const satisfies Parameter;

/** The units in each chain's excerpt, unless the chains are to sample the whole corpus. */
export const excerptSizeFor = (corpus: Corpus, size: ExcerptSize): number | undefined =>
  size !== 'all' && corpus.units.length > size ? size : undefined;

export const describeExcerpts = (size: number): string =>
  `Each chain learned from about ${formatCount(size)} units, in lines drawn at random. With excerpt=all, it learns from every line.`;

/** What a chain learns from. */
export interface Excerpt {
  readonly corpus: Corpus;
  readonly known?: Known;
}

/** No chain has this number, so dealing takes no chain's random numbers. */
const DEALER = 1 << 20;

/**
 * Deals the lines to the chains like cards, so that no two share a line until all are dealt. The known lines go to
 * every chain besides, since they are counted once and never resampled.
 */
export function dealExcerpts({ corpus, known }: Excerpt, size: number, chains: number, seed: number): Excerpt[] {
  const { starts } = corpus;
  const all = Int32Array.from(corpus.lines.keys());
  const given = all.filter((utterance) => known?.covered[utterance]);
  const deck = all.filter((utterance) => !known?.covered[utterance]);
  shuffle(deck, chainRandom(seed, DEALER));
  let top = 0;
  return Array.from({ length: chains }, () => {
    const hand: number[] = [];
    for (let units = 0; units < size && hand.length < deck.length; top = (top + 1) % deck.length) {
      hand.push(deck[top]);
      units += starts[deck[top] + 1] - starts[deck[top]];
    }
    const chosen = Int32Array.from([...given, ...hand]).sort();
    const picked = pickUtterances(corpus, chosen);
    return {
      corpus: picked.corpus,
      known: known && {
        boundaries: picked.bytesOf(known.boundaries),
        covered: Uint8Array.from(chosen, (utterance) => known.covered[utterance]),
      },
    };
  });
}
