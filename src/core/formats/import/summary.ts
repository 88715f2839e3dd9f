import { formatCount, plural } from '../../base/wording';
import {
  describeSpeaker,
  DROP_REASONS,
  type DropReason,
  type Omission,
  OMISSIONS,
  type SpeakerCount,
  type TierRole,
} from '../read/tally';

/** A word or a letter that could not be pronounced, with the 0-based place where it first occurs. */
export interface Unknown {
  readonly text: string;
  readonly count: number;
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

export interface ImportSummary {
  readonly files: number;
  /** Absent if the words were left as they are spelled. */
  readonly phonemizer?: string;
  /** If so, its entries are counted as utterances. */
  readonly isWordList?: boolean;
  readonly utterances: number;
  readonly words: number;
  /** How many of the utterances have no words marked. */
  readonly unsegmented?: number;
  /** How many have each kind of detail. */
  readonly details?: Readonly<Record<'morphs' | 'times' | 'translations' | 'recordings', number>>;
  readonly dropped: Partial<Record<DropReason, number>>;
  readonly omitted: Partial<Record<Omission, number>>;
  readonly speakers: readonly SpeakerCount[];
  /** The names of the tiers, markers or writing systems that were read. */
  readonly tiers?: Partial<Record<TierRole, readonly string[]>>;
  /** The most frequent first. */
  readonly unknownWords: readonly Unknown[];
  readonly unknownLetters: readonly Unknown[];
  readonly notes: readonly string[];
}

const describeFirstPlace = ({ file, line, column }: Unknown): string =>
  `${file}, line ${line + 1}${column === undefined ? '' : `, column ${column + 1}`}`;

export const describeLetters = (letters: readonly Unknown[]): string[] =>
  letters.map((letter) => `  ${letter.text}  ${plural(letter.count, 'time')}, first in ${describeFirstPlace(letter)}`);

/** Each reason why utterances were dropped, with their number, the commonest first. */
export const dropsOf = ({ dropped }: Pick<ImportSummary, 'dropped'>): [string, number][] =>
  Object.entries(dropped)
    .map(([reason, count]): [string, number] => [DROP_REASONS[reason as DropReason], count])
    .sort((first, second) => second[1] - first[1]);

export function describeOmissions({ omitted }: ImportSummary): string[] {
  const counts = Object.entries(omitted).map(([what, count]) => {
    const [one, many] = OMISSIONS[what as Omission];
    return plural(count, one, many);
  });
  return counts.length > 0 ? [`Left out of utterances: ${counts.join(', ')}.`] : [];
}

export function describeKept({ utterances, words, unsegmented, files, phonemizer, isWordList }: ImportSummary): string {
  const others = unsegmented ? `, and ${plural(unsegmented, 'utterance')} with no words marked` : '';
  const marked = unsegmented === utterances ? 'no words marked' : plural(words, 'word') + others;
  const what = isWordList ? plural(utterances, 'entry', 'entries') : `${plural(utterances, 'utterance')} (${marked})`;
  const kept = `${what} from ${plural(files, 'file')}`;
  return `Kept ${kept}${phonemizer ? `, with ${phonemizer}` : ''}.`;
}

/** What came in beside the words and phones. */
export function describeDetails({ details, utterances, isWordList }: ImportSummary): string[] {
  if (isWordList)
    return details?.translations ? [`There are glosses for ${plural(details.translations, 'entry', 'entries')}.`] : [];
  const kinds = Object.entries(details ?? {}).flatMap(([kind, count]) =>
    count === 0 ? [] : count === utterances ? kind : `${kind} (for ${formatCount(count)})`,
  );
  return kinds.length > 0 ? [`Also kept: ${kinds.join(', ')}.`] : [];
}

/** All that was kept and dropped, as lines for a terminal. */
export function describeImport(summary: ImportSummary): string {
  const { speakers, unknownWords, unknownLetters, notes } = summary;
  const drops = dropsOf(summary);
  const total = drops.reduce((sum, [, count]) => sum + count, 0);
  const countFor = ({ isKept, kept, utterances }: SpeakerCount): string =>
    `${isKept && kept < utterances ? `${formatCount(kept)} of ` : ''}${formatCount(utterances)}`;
  const listSpeakers = (title: string, isKept: boolean): string[] => {
    const listed = speakers.filter((speaker) => speaker.isKept === isKept && (speaker.code !== '' || !isKept));
    const counts = listed.map((speaker) => `${describeSpeaker(speaker)}: ${countFor(speaker)}`);
    return listed.length > 0 ? [`${title}: ${counts.join('; ')}.`] : [];
  };
  const words = unknownWords.map(({ text, count }) => (count > 1 ? `${text} (${formatCount(count)})` : text));
  return [
    describeKept(summary),
    `Dropped ${summary.isWordList ? plural(total, 'entry', 'entries') : plural(total, 'utterance')}${total > 0 ? ':' : '.'}`,
    ...drops.map(([reason, count]) => `  ${formatCount(count).padStart(formatCount(total).length)} ${reason}`),
    ...describeDetails(summary),
    ...describeOmissions(summary),
    ...listSpeakers('Speakers kept', true),
    ...listSpeakers('Speakers dropped', false),
    ...(words.length > 0 ? [`${plural(words.length, 'unknown word')}: ${words.join(', ')}`] : []),
    ...(unknownLetters.length > 0 ? ['Letters that the profile lacks:', ...describeLetters(unknownLetters)] : []),
    ...notes,
  ].join('\n');
}
