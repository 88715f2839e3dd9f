import { InputError } from '../../base/errors';
import type { Asides } from '../../corpus/asides';
import { type Boundaries, type Corpus, type Gold, utteranceCount, type UtteranceMask } from '../../corpus/corpus';
import type { CorpusDetails } from '../../corpus/details';
import type { Reading } from '../../corpus/read';
import type { FoundWords } from '../../corpus/segmentation';

export const EXPORT_FORMATS = {
  tier: {
    title: 'Praat or ELAN tiers',
    extension: '',
    help: 'the words on a new tier, in a copy of your file',
  },
  flextext: { title: 'FLEx text', extension: '.flextext', help: 'an interlinear text that FLEx imports' },
  lift: {
    title: 'Lexicon for FLEx (LIFT)',
    extension: '.lift',
    help: 'each distinct word, as an entry with an example',
  },
  lexicon: { title: 'Lexicon (CSV)', extension: '.csv', help: 'each distinct word with its count' },
  vocabulary: { title: 'Vocabulary (CSV)', extension: '.csv', help: 'each true word, with how often it was found' },
  csv: { title: 'Table of words (CSV)', extension: '.csv', help: 'a row for each word, with all that is known of it' },
  jsonl: { title: 'Table of words (JSON Lines)', extension: '.jsonl', help: 'the same rows, for programs' },
  spelled: {
    title: 'Spelled text',
    extension: '.txt',
    help: "words with spaces between them, in the letters of the transcript's profile",
  },
  spaced: { title: 'Spaced text', extension: '.phon', help: 'words with spaces between them' },
  tagged: {
    title: 'Tagged text',
    extension: '.txt',
    help: 'phones with spaces between them, and ;eword after each word',
  },
  prepared: { title: 'Prepared text', extension: '.txt', help: "wordseg's input: spaced units, with no words marked" },
} as const;
export type ExportFormat = keyof typeof EXPORT_FORMATS;

export interface ExportOptions {
  /** What the new tier of words is called. */
  readonly tierName?: string;
  /** For FLEx, the codes of the writing systems of the words and of the translations. */
  readonly language?: string;
  readonly translationLanguage?: string;
  /** What FLEx calls a text that was not imported from a transcript. */
  readonly title?: string;
}

/** A corpus cut into the words that are to be exported. */
export interface ExportSubject {
  readonly corpus: Corpus;
  readonly boundaries: Boundaries;
  /** These include the ends of words. */
  readonly morphemeEnds?: Boundaries;
  readonly confidence?: Float32Array;
  /** Whether an algorithm found the words, and no person has approved them. */
  readonly isFound?: boolean;
  readonly details?: CorpusDetails;
  /** The corpus's own header, ids, speakers and punctuation. */
  readonly asides?: Asides;
  /** What the words are judged by. */
  readonly gold?: Gold;
  /** The utterances to export, if not all. */
  readonly scope?: UtteranceMask;
  /** The utterances whose words a run was given, and so did not find. */
  readonly known?: UtteranceMask;
  /** The lines of an annotation that were accepted in bulk. */
  readonly accepted?: UtteranceMask;
  readonly syllableEnds?: Boundaries;
  /** Whether syllables were the units, as they then are in prepared text. */
  readonly isOnSyllables?: boolean;
}

interface Found extends FoundWords {
  readonly known?: UtteranceMask;
  readonly confidence?: Float32Array;
  readonly syllables?: { readonly ends: Boundaries };
  /** The utterances that it is about, if not all. */
  readonly selection?: UtteranceMask;
}

/** A run or a segmented file. The file's own syllable marks are left out, since they would reveal its gold. */
export function foundWords(
  { corpus, gold, asides, details }: Reading,
  found: Found,
  scope = found.selection,
): ExportSubject {
  const { boundaries, morphs, confidence, syllables, known } = found;
  const units = { morphemeEnds: morphs?.boundaries, syllableEnds: syllables?.ends, isOnSyllables: !!syllables };
  return { corpus, asides, details, gold, boundaries, confidence, scope, known, isFound: true, ...units };
}

/** The words that a corpus or an annotation marks itself. Lines that nobody has segmented have none to export. */
export function ownWords({ corpus, gold, accepted, syllableEnds, asides, details }: Reading): ExportSubject {
  const scope = gold?.covered?.map((isCovered, utterance) => isCovered | (accepted?.[utterance] ?? 0));
  if (!gold || scope?.includes(1) === false) {
    throw new InputError('This corpus marks no words of its own, so segment it first, or export a run of it.');
  }
  const { boundaries, morphemeEnds } = gold;
  return { corpus, asides, details, boundaries, morphemeEnds, scope, accepted, syllableEnds };
}

export const utterancesOf = ({ corpus, scope }: ExportSubject): number[] =>
  Array.from({ length: utteranceCount(corpus) }, (_, utterance) => utterance).filter((at) => !scope || scope[at]);
