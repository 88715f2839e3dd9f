import { InputError } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { plural } from '../../base/wording';
import type { TranscriptFile } from '../../corpus/details';
import type { Phonemizer } from '../phonemize/phonemizer';
import { phoneSplitter } from '../read/phone-text';
import { readTranscript } from '../read/read-transcript';
import { formatOf, FORMATS } from '../read/registry';
import { ImportTally } from '../read/tally';
import { wordSplitter } from '../read/text';
import type { Utterance } from '../read/transcript';
import { hashFile } from '../sources/sources';
import { CopyFinder } from './copies';
import { languageFilter } from './languages';
import type { ImportOptions } from './options';

export interface AllRead {
  readonly utterances: readonly Utterance[];
  /** For each utterance, the index of its file. */
  readonly fileOf: readonly number[];
  /** The files that could be read, and what a sources file says of each. */
  readonly files: readonly TextFile[];
  readonly described: readonly TranscriptFile[];
  readonly tally: ImportTally;
}

function withOffer({ message, details }: InputError): InputError {
  const offer = 'To go on without the files that cannot be read, pass --skip-unreadable.';
  return new InputError(`${message}\n${offer}`, { ...details, suggestedOptions: { skipUnreadable: 'true' } });
}

/** Reads each file in turn. Each text is asked for once, so that files which are read on demand are not all held. */
export function readAll(
  files: readonly TextFile[],
  options: ImportOptions,
  phonemizer: Phonemizer | undefined,
  progress?: (fraction: number) => void,
): AllRead {
  if (options.details && files.length > 1) throw new InputError('A table of details goes with one text, not several.');
  const tally = new ImportTally(options.speakers);
  const context = {
    options,
    tally,
    splitWords: phonemizer?.isVerbatim ? phoneSplitter() : wordSplitter(phonemizer?.letters),
    isInPhones: phonemizer?.isVerbatim,
    canReadPhones: phonemizer?.readsPhones,
    mustMarkWords: !!(options.syllables || options.vowels) || options.layout === 'words',
  };
  const [utterances, fileOf, described]: [Utterance[], number[], TranscriptFile[]] = [[], [], []];
  const failures = new Map<TextFile, InputError>();
  const copyFinder = new CopyFinder();
  let hasText = false;
  for (const [done, given] of files.entries()) {
    if (done > 0) progress?.(done / files.length);
    try {
      const file = { name: given.name, text: given.text };
      const [format, transcript] = [formatOf(file, options), readTranscript(file, context)];
      if ('hasTiers' in FORMATS[format] && files.length > 1)
        copyFinder.add(given, format, file.text.length, transcript);
      for (const utterance of transcript) {
        utterances.push(utterance);
        fileOf.push(described.length);
      }
      hasText ||= /\S/.test(file.text);
      described.push({ path: file.name, format, hash: hashFile(file.text) });
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      if (!options.skipUnreadable) throw withOffer(error);
      failures.set(given, error);
    }
  }
  if (failures.size === files.length && files.length > 0) throw [...failures.values()][0];
  const copies = copyFinder.find();
  if (failures.size + copies.size > 0) {
    // What was counted of these files must not stay in the summary.
    const rest = readAll(
      files.filter((file) => !failures.has(file) && !copies.has(file)),
      options,
      phonemizer,
      progress,
    );
    for (const { message } of failures.values()) rest.tally.notes.add(`Left out ${message}`);
    const [[copy, original] = []] = copies;
    if (copy && original) {
      const more = copies.size > 1 ? ` and ${plural(copies.size - 1, 'other copy', 'other copies')}` : '';
      rest.tally.notes.add(
        `Passed over ${copy.name}, which has the same speech as ${original.name}${more && `,${more}`}.`,
      );
    }
    return rest;
  }
  if (!hasText) throw new InputError('There is nothing to import: the text is empty.');
  tally.refuseAbsentSpeakers();
  const isWanted = languageFilter(utterances, options.language, phonemizer?.language, options.phonemizer === 'none');
  const wanted = utterances.map(isWanted);
  for (const isKept of wanted) if (!isKept) tally.drop('otherLanguage');
  const kept = <Item>(items: readonly Item[]): Item[] => items.filter((_, at) => wanted[at]);
  return { utterances: kept(utterances), fileOf: kept(fileOf), files, described, tally };
}
