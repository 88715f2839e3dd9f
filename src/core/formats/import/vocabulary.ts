import { SYLLABLE_TAG } from '../../corpus/syntax';
import { type Casing, casingOf, type Phonemizer, type Pronunciation, tidyPhones } from '../phonemize/phonemizer';
import type { Utterance } from '../read/transcript';

/** A distinct word. All that is done to a word is done once, here, however often it occurs. */
export interface WordType extends Pronunciation {
  /** For a word from a phone tier, its labels with tabs between. */
  readonly spelling: string;
  count: number;
  /** The index of the first utterance that has it. */
  readonly first: number;
  /** Absent if the word is unknown. */
  phones?: readonly string[];
  missing?: readonly string[];
  /** For a word from a phone tier, how many phones each label gave. */
  sizes?: readonly number[];
}

type Note = (sentence: string) => void;

async function pronounceLabels(entries: readonly WordType[], phonemizer: Phonemizer, note: Note): Promise<void> {
  const labelsOf = (entry: WordType): string[] => entry.spelling.split('\t');
  const pieces = [...new Set(entries.flatMap((entry) => entry.spelling.split(/\s+/)))].filter(
    (piece) => piece !== SYLLABLE_TAG,
  );
  // A label is one phone, in whatever alphabet. Its bars are X-SAMPA's clicks, not prosody.
  const said: Pronunciation[] = phonemizer.isVerbatim
    ? pieces.map((piece) => ({ phones: tidyPhones([piece.replaceAll('|\\', 'ǀ\\')]) }))
    : await phonemizer.pronounce(pieces, 'exact', note);
  const known = new Map(pieces.map((piece, index) => [piece, said[index]]));
  known.set(SYLLABLE_TAG, { phones: [] });
  for (const entry of entries) {
    const labels = labelsOf(entry).map((label) => label.split(' ').map((piece) => known.get(piece) ?? {}));
    const missing = labels.flat().flatMap((piece) => piece.missing ?? []);
    const phones = labels.map((label) => label.flatMap((piece) => piece.phones ?? []));
    if (missing.length > 0) entry.missing = missing;
    else Object.assign(entry, { phones: phones.flat(), sizes: phones.map(({ length }) => length) });
    if (!entry.spelling.includes(SYLLABLE_TAG)) continue;
    const syllableEnds = labelsOf(entry).flatMap((label, at) =>
      label === SYLLABLE_TAG ? phones.slice(0, at).flat().length : [],
    );
    Object.assign(entry, { syllableEnds });
  }
}

/** Each utterance's words as entries, and all the entries, pronounced. With no phonemizer they are only gathered. */
export async function gatherWords(
  utterances: readonly Utterance[],
  phonemizer: Phonemizer | undefined,
  language: string | undefined,
  note: Note,
): Promise<{ sentences: WordType[][]; entries: WordType[] }> {
  const groups = new Map<Casing | 'labels' | undefined, Map<string, WordType>>();
  const sentences = utterances.map((utterance, first) => {
    const labels = phonemizer?.readsPhones ? utterance.phones : undefined;
    const words = labels?.words ?? utterance.words;
    // Only a profile reads two languages' capitals. The others are asked once, for all the words.
    const own = phonemizer?.readsPhones ? utterance.language : undefined;
    const kind = labels ? 'labels' : utterance.isPhonetic ? 'exact' : casingOf(language ?? own);
    const group = groups.get(kind) ?? new Map<string, WordType>();
    groups.set(kind, group);
    return words.map((spelling) => {
      let entry = group.get(spelling);
      if (!entry) group.set(spelling, (entry = { spelling, count: 0, first, phones: undefined }));
      entry.count++;
      return entry;
    });
  });
  for (const [kind, group] of groups) {
    const entries = [...group.values()];
    if (!phonemizer) continue;
    if (kind === 'labels') await pronounceLabels(entries, phonemizer, note);
    else {
      const said = await phonemizer.pronounce([...group.keys()], kind, note);
      entries.forEach((entry, index) => Object.assign(entry, said[index]));
    }
  }
  return { sentences, entries: [...groups.values()].flatMap((group) => [...group.values()]) };
}
