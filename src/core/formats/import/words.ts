import { plural } from '../../base/wording';
import type { Phonemizer, Pronunciation } from '../phonemize/phonemizer';
import type { Utterance } from '../read/transcript';
import { placeMorphs } from './morphs';
import type { WordType } from './vocabulary';

/** A word as the corpus will have it. Words that are alike in all of this are one object. */
export interface CorpusWord extends Pronunciation {
  /** Empty for a phone that belongs to no known word. */
  readonly spelling: string;
  /** For a word from a phone tier, how many phones each label gave. */
  readonly sizes?: readonly number[];
}

type Gather = (utterances: readonly Utterance[]) => Promise<{ sentences: WordType[][] }>;

/** The morphs of an utterance's words, in the same terms as the words that the phonemizer is given. */
const morphsOf = ({ phones, morphs }: Utterance, phonemizer: Phonemizer): Utterance['morphs'] =>
  phones && phonemizer.readsPhones ? phones.morphs : morphs;

/** An utterance whose words are the morphs of one word, to be pronounced as that word was. */
const asUtterance = (utterance: Utterance, morphs: readonly string[]): Utterance => ({
  ...utterance,
  words: morphs,
  phones: utterance.phones && { words: morphs },
});

/** Gives each word the spelling that a word tier has for it, and the ends of its morphs. */
export async function detailWords(
  utterances: readonly Utterance[],
  sentences: readonly (readonly WordType[])[],
  phonemizer: Phonemizer,
  gather: Gather,
  note: (sentence: string) => void,
): Promise<(readonly CorpusWord[])[]> {
  type Variant = { -readonly [Key in keyof CorpusWord]: CorpusWord[Key] } & { count: number };
  const variants = new Map<WordType, Map<string, Variant>>();
  const analysed: Variant[] = [];
  const analyses: Utterance[] = [];
  let [unanalysed, hasMorphs] = [0, false];
  const words = sentences.map((sentence, index) => {
    const utterance = utterances[index];
    const [labels, morphs] = [phonemizer.readsPhones && utterance.phones, morphsOf(utterance, phonemizer)];
    hasMorphs ||= !!morphs;
    if (!morphs && !utterance.isUnsegmented) unanalysed += sentence.length;
    if (!labels && !morphs) return sentence;
    return sentence.map((entry, at) => {
      const [spelling, parts] = [labels ? (labels.spellings?.[at] ?? '') : entry.spelling, morphs?.[at]];
      if (morphs && !parts) unanalysed++;
      const key = parts && parts.length > 1 ? `${spelling}\n${parts.join('\n')}` : spelling;
      if (!variants.has(entry)) variants.set(entry, new Map());
      let variant = variants.get(entry)?.get(key);
      if (!variant) {
        variant = { ...entry, spelling, count: 0 };
        variants.get(entry)?.set(key, variant);
        if (parts && parts.length > 1) analyses[analysed.push(variant) - 1] = asUtterance(utterance, parts);
      }
      variant.count++;
      return variant;
    });
  });
  let inexact = 0;
  (analyses.length > 0 ? (await gather(analyses)).sentences : []).forEach((morphs, index) => {
    const variant = analysed[index];
    const { ends, isExact } = placeMorphs(
      variant.phones ?? [],
      morphs.map(({ phones }) => phones ?? []),
    );
    variant.morphEnds = ends;
    if (!isExact) inexact += variant.count;
  });
  if (inexact > 0) {
    note(
      `In ${plural(inexact, 'word')} the morphs do not add up to the word, and their ends were put where they fit best.`,
    );
  }
  if (hasMorphs && unanalysed > 0)
    note(`No morphs are given for ${plural(unanalysed, 'word')}, and each counts as one morph.`);
  return words;
}
