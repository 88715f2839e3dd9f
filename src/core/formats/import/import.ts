import { errorAt, inFile, InputError } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import { fileNameOf, type TextFile } from '../../base/text-file';
import { formatCount, plural } from '../../base/wording';
import { loadPhonemizer } from '../phonemize/choose';
import type { Espeak } from '../phonemize/espeak';
import { withoutJoints } from '../phonemize/phonemizer';
import type { Utterance } from '../read/transcript';
import type { Phonemizing, Sources } from '../sources/sources';
import { formatEntries } from '../word-lists/entries';
import { writeLines } from './corpus-text';
import type { ImportOptions } from './options';
import { readAll } from './read-all';
import { describeLines, type KeptUtterance } from './records';
import { describeImport, describeLetters, type ImportSummary } from './summary';
import { findUnknownLetters, findUnknownWords } from './unknown';
import { gatherWords } from './vocabulary';
import { type CorpusWord, detailWords } from './words';

/** Its summary tells why, and so what the user can mend. */
export class NothingKept extends InputError {
  constructor(readonly summary: ImportSummary) {
    super(`There is nothing to import.\n${describeImport(summary)}`);
  }
}

export interface Imported {
  /** The corpus, one utterance a line. For a word list, a CSV table with a header and a row for each entry. */
  readonly text: string;
  readonly summary: ImportSummary;
  /** The phonemizer that was taken, if the options named none. */
  readonly assumed?: string;
  /** Where each line came from. Files are named as they were given. */
  sources(): Sources;
  /** The words of a line of the corpus, as they were spelled. */
  spellingOf(line: number): string;
}

/** Nothing is guessed: only phones, and transcripts that say they are English, need no choice. */
function defaultPhonemizer(utterances: readonly Utterance[], options: ImportOptions): string | undefined {
  const { language, pronunciations, fallback } = options;
  const hasPhones = ({ phones, isPhonetic }: Utterance): boolean => !!phones || !!isPhonetic;
  if (utterances.every(hasPhones)) return 'ipa';
  const isEnglish = (utterance: Utterance): boolean =>
    /^(?:eng?|english)\b/i.test(language ?? utterance.language ?? '');
  if (utterances.every(isEnglish)) return 'cmudict';
  if (pronunciations ?? fallback) return undefined;
  throw new InputError(
    'Choose how spelling becomes phones with --phonemizer: an orthography profile, cmudict, espeak:LANG, ' +
      'ipa if the text is in phones already, or none to keep the spelling.',
    { suggestedOptions: { phonemizer: 'none' } },
  );
}

/** A file is kept whole, so that a word list can go through it wherever the corpus has moved. */
function describePhonemizing(options: ImportOptions, assumed?: string): Phonemizing {
  const { phonemizer: given = assumed, profileColumn, language, stress } = options;
  const [phonemizer, fallback, pronunciations] = [given, options.fallback, options.pronunciations].map((choice) =>
    typeof choice === 'object' ? { name: fileNameOf(choice.name), text: choice.text } : choice,
  );
  return { phonemizer, fallback, pronunciations, profileColumn, language, stress };
}

function commonLanguage(kept: readonly KeptUtterance[]): string | undefined {
  const { language } = kept[0].utterance;
  return kept.every(({ utterance }) => utterance.language === language) ? language : undefined;
}

const isHeard = ({ phones }: CorpusWord): boolean => phones?.length !== 0;

/** The path of a transcript's recording, given what the transcript calls it, if it names one. */
export type FindRecording = (transcript: string, named: string | undefined) => string | undefined;

/** About this share of an import's time goes to reading its files. */
const READING_SHARE = 0.7;

/** Makes a phonemized corpus from transcripts. */
export async function importTranscripts(
  given: readonly TextFile[],
  options: ImportOptions = {},
  espeak?: Espeak,
  findRecording: FindRecording = (_, named) => named,
  progress?: (fraction: number) => void,
): Promise<Imported> {
  let phonemizer = await loadPhonemizer(options, espeak);
  if (options.pho && phonemizer && !phonemizer.readsPhones)
    throw new InputError('The %pho tier is in phones already: use them as written (ipa), or a profile.');
  const { utterances, fileOf, files, described, tally } = readAll(given, options, phonemizer, (fraction) =>
    progress?.(READING_SHARE * fraction),
  );
  const isWordList = described.some(({ format }) => format === 'wordList');
  if (isWordList && !described.every(({ format }) => format === 'wordList'))
    throw new InputError('Some of these files are word lists and others are transcripts. Import them apart.');
  const note = (sentence: string): void => void tally.notes.add(sentence);
  const assumed = options.phonemizer === undefined ? defaultPhonemizer(utterances, options) : undefined;
  if (assumed) phonemizer = await loadPhonemizer({ ...options, phonemizer: assumed }, espeak);

  if (!phonemizer?.readsPhones && utterances.some(({ words, phones }) => phones && words.length === 0)) {
    throw new InputError(
      'This has phones and no spelling. Take them as they are written (ipa), or map them with a profile.',
    );
  }
  const { sentences, entries } = await gatherWords(utterances, phonemizer, options.language, note);
  const originOf = (index: number): { file: TextFile; line: number } => ({
    file: files[fileOf[index]],
    line: utterances[index].line,
  });
  const unknownLetters = findUnknownLetters(entries, originOf);
  if (unknownLetters.length > 0 && !options.skipUnknown) {
    const problem = `${phonemizer?.name} lacks ${plural(unknownLetters.length, 'letter')}.`;
    const remedy = 'Add them to it, or drop their utterances with --skip-unknown.';
    throw new InputError([`${problem} ${remedy}`, ...describeLetters(unknownLetters)].join('\n'));
  }

  const usable = sentences.flatMap((sentence, index) => {
    if (phonemizer && sentence.some(({ phones }) => !phones)) {
      tally.drop(sentence.some(({ missing }) => missing) ? 'unknownLetter' : 'unknownWord');
    } else if (!sentence.some(isHeard)) tally.drop('empty');
    else return index;
    return [];
  });
  const pick = <Item>(items: readonly Item[]): Item[] => usable.map((index) => items[index]);
  // What the phonemizer has to say of morphs, it has said of their words.
  const gather = (morphs: readonly Utterance[]): ReturnType<typeof gatherWords> =>
    gatherWords(morphs, phonemizer, options.language, () => {});
  const words = phonemizer
    ? await detailWords(pick(utterances), pick(sentences), phonemizer, gather, note)
    : pick(sentences);
  const kept = usable.map((index, at): KeptUtterance => ({
    utterance: utterances[index],
    file: fileOf[index],
    words: words[at],
  }));
  for (const { utterance } of kept) tally.keep(utterance.admitted);
  const spoken = kept.map(({ utterance: { line, isUnsegmented }, file, words }) => {
    if (words.reduce((sum, { phones }) => sum + (phones?.length ?? 0), 0) > LIMITS.utteranceUnits) {
      const message = `This utterance is longer than the limit of ${formatCount(LIMITS.utteranceUnits)} phones.`;
      inFile(files[file].name, () => {
        throw errorAt({ line, column: 0 }, message);
      });
    }
    const heard = words.every(isHeard) ? words : words.filter(isHeard);
    if (!isUnsegmented) tally.omit('silentWord', words.length - heard.length);
    return { words: heard, isUnsegmented };
  });

  const count = (has: (line: KeptUtterance) => unknown): number =>
    kept.reduce((sum, line) => sum + (has(line) ? 1 : 0), 0);
  const summarize = (): ImportSummary => ({
    files: files.length,
    phonemizer: phonemizer?.name,
    ...(isWordList && { isWordList }),
    utterances: kept.length,
    words: spoken.reduce((sum, { words, isUnsegmented }) => sum + (isUnsegmented ? 0 : words.length), 0),
    unsegmented: spoken.filter(({ isUnsegmented }) => isUnsegmented).length,
    details: {
      morphs:
        phonemizer && options.layout !== 'words'
          ? count(({ utterance: { morphs, phones } }) => morphs ?? phones?.morphs)
          : 0,
      times: count(({ utterance }) => utterance.end !== undefined),
      translations: count(({ utterance }) => utterance.translation),
      recordings: count(({ utterance, file }) => utterance.recording ?? findRecording(files[file].name, undefined)),
    },
    dropped: tally.dropped,
    omitted: tally.omitted,
    speakers: tally.speakers,
    tiers: tally.tiers,
    unknownWords: phonemizer ? findUnknownWords(entries, originOf) : [],
    unknownLetters,
    notes: [...tally.notes],
  });
  if (kept.length === 0) throw new NothingKept(summarize());
  const wordsOf = (line: number): string => withoutJoints(kept[line].utterance.words.join(' ')).normalize();
  const { lines, written } = isWordList
    ? { lines: [formatEntries(kept, !!phonemizer, options.stress).slice(0, -1)], written: undefined }
    : phonemizer
      ? writeLines(spoken, phonemizer, options, note)
      : { lines: kept.map((_, line) => wordsOf(line)), written: undefined };
  const sources = (): Sources => ({
    phonemizing: describePhonemizing({ ...options, language: options.language ?? commonLanguage(kept) }, assumed),
    files: described,
    ...describeLines(kept, written, (file, named) => findRecording(files[file].name, named)),
  });
  return { text: `${lines.join('\n')}\n`, summary: summarize(), assumed, sources, spellingOf: wordsOf };
}
