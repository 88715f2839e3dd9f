import { splitList } from '../../base/list';
import { InputError } from '../../base/errors';
import { type Corpus, type Gold, utteranceCount, utteranceEnds } from '../../corpus/corpus';
import { splitStress } from '../../corpus/stress';

/** By unit: how often it occurs, how often something ends with it, and the unsmoothed share of the two. */
export interface FinalCounts {
  readonly tokens: Int32Array;
  readonly finals: Int32Array;
  readonly shares: Float64Array;
}

/** The ends of the gold words where there is gold, for P(#|S), and else those of the utterances, for P($|S). */
export function countEndings(corpus: Corpus, gold?: Gold): FinalCounts {
  const { symbols, units, starts } = corpus;
  const ends = gold?.boundaries ?? utteranceEnds(corpus);
  const [tokens, finals] = [new Int32Array(symbols.length), new Int32Array(symbols.length)];
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    if (gold?.covered && !gold.covered[utterance]) continue;
    for (let at = starts[utterance]; at < starts[utterance + 1]; at++) {
      tokens[units[at]]++;
      finals[units[at]] += ends[at];
    }
  }
  return { tokens, finals, shares: Float64Array.from(finals, (count, unit) => count / Math.max(tokens[unit], 1)) };
}

/** Loans, names and broken-off words end a few utterances with segments that end no ordinary word. */
const COVERAGE = 0.98;

/** By unit: 1 if the list has it. Undefined if the list is empty. */
export function listedFinals({ symbols }: Corpus, list: string): Uint8Array | undefined {
  const listed = splitList(list).map((name) => splitStress(name).phone.normalize());
  if (listed.length === 0) return undefined;
  return Uint8Array.from(symbols, (symbol) => Number(listed.includes(symbol.normalize())));
}

/** By unit: 1 if a word may end with it. They are those listed, or else the fewest that end nearly all utterances. */
export function possibleFinals(training: Corpus, list: string): Uint8Array {
  const isListed = listedFinals(training, list);
  if (isListed?.includes(1)) return isListed;
  if (isListed) throw new InputError(`None of the listed final segments (${list.trim()}) is in the corpus.`);
  const { finals } = countEndings(training);
  let left = COVERAGE * utteranceCount(training);
  const rarest = finals.toSorted().findLast((count) => (left -= count) <= 0) ?? 1;
  return Uint8Array.from(finals, (count) => Number(count >= rarest));
}
