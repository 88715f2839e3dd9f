import { errorAt, type Place } from '../../base/errors';
import { LIMITS } from '../../base/limits';
import type { TextFile } from '../../base/text-file';
import { formatCount } from '../../base/wording';
import { countBelow } from '../../corpus/corpus';
import { LINE_BREAK } from '../../corpus/locate';
import type { WordListEntry } from '../../corpus/word-list';
import type { Speaker, ImportTally } from './tally';

/** Stands between the parts of a compound, which are looked up apart but make one word. */
export const JOINT = '\u2060';

/** A labelled stretch of a recording, in seconds. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export interface Interval extends Span {
  /** The 0-based line of its file. */
  readonly line: number;
  /** Whether it has no times of its own, and was given a share of its parent's. */
  readonly isEstimated?: boolean;
}

/** An interval tier of a TextGrid or an ELAN file. */
export interface Tier {
  readonly name: string;
  readonly participant?: string;
  /** In ELAN, the tier that it depends on, and the name of its linguistic type. */
  readonly parent?: Tier;
  readonly type?: string;
  readonly intervals: readonly Interval[];
}

/** An utterance as a phone tier has it. */
export interface PhoneLabels {
  /** The labels of each word, with tabs between. Where the words are not known, each label stands alone. */
  readonly words: readonly string[];
  /** What the word tier calls each of those words. */
  readonly spellings?: readonly string[];
  /** The labels of each word's morphs, likewise. */
  readonly morphs?: readonly (readonly string[] | undefined)[];
  /** The start and the end of each label in turn. */
  readonly times?: readonly number[];
  /** Whether the times owe something to the words, as when a word's time is shared among its phones. */
  readonly dependOnWords?: boolean;
}

export interface Utterance {
  /** The 0-based line where it begins. */
  readonly line: number;
  /** As they are spelled, without punctuation. */
  readonly words: readonly string[];
  /** For each word, its morphs. They need not add up to its spelling. */
  readonly morphs?: readonly (readonly string[] | undefined)[];
  /** The start and the end of each word in turn, where a tier times the words but not their phones. */
  readonly wordTimes?: readonly number[];
  readonly phones?: PhoneLabels;
  /** Whether the words are not known, so that `words` and `phones.words` are only pieces of the utterance. */
  readonly isUnsegmented?: boolean;
  /** Whether the words are written in phones already. */
  readonly isPhonetic?: boolean;
  /** The whole utterance as it is written, if that is more than its words. */
  readonly spelling?: string;
  readonly translation?: string;
  /** Present if it is no utterance, but an entry of a word list. */
  readonly entryKind?: WordListEntry['kind'];
  /** The transcript's own name for it. */
  readonly id?: string;
  readonly speaker?: string;
  /** The speaker as the tally admitted them. */
  readonly admitted?: Speaker;
  readonly language?: string;
  /** All the languages that its transcript declares, the main one first. */
  readonly languages?: readonly string[];
  /** As the transcript names it: a path from the transcript's folder, which may lack its extension. */
  readonly recording?: string;
  /** In seconds. */
  readonly start?: number;
  readonly end?: number;
}

/** What every reader gives. */
export type Transcript = readonly Utterance[];

export interface TranscriptFormat {
  /** What users call it. */
  readonly title: string;
  /** Whether the opening of a text shows it to have this format. */
  readonly isShownBy?: (head: string) => boolean;
  /** The names that stand for the format where the text shows none. */
  readonly names?: RegExp;
  /** Whether it has tiers, of which only those that are used are checked for damage. */
  readonly hasTiers?: boolean;
  readonly read: (text: string, context: ReadContext) => Transcript;
}

export const DEFAULT_PAUSE = 0.2;

export const LABEL_KINDS = ['phones', 'words'] as const;

export interface TranscriptOptions {
  /** Roles and codes, or `adults` (the default), `children` or `all`, with commas between. */
  readonly speakers?: string;
  /** Read CHAT's `%pho` tier in place of the main tier. */
  readonly pho?: boolean;
  /** The column of a table that holds the utterances: its name, or its number if there is no header. */
  readonly column?: string;
  /** Read plain text or a table as a list of words. LIFT and MDF always are. */
  readonly wordList?: boolean;
  /** What the lines of plain text hold besides speech: any of header, ids and speakers, or none. */
  readonly notSpeech?: string;
  /** Each names a tier, or a Toolbox marker, or the writing system of a FLEx text. `none` reads none. */
  readonly wordTier?: string;
  readonly morphTier?: string;
  readonly translationTier?: string;
  readonly phoneTier?: string;
  readonly utteranceTier?: string;
  /** The shortest silence, in seconds, that ends an utterance where no tier marks them. */
  readonly pause?: number;
  /** What a timed list's labels are. By default their length tells. */
  readonly labels?: (typeof LABEL_KINDS)[number];
  /** How many of the units of a list like TIMIT's make a second. */
  readonly sampleRate?: number;
  /** A table with a row for each line of a text: its speaker, translation, recording and times. */
  readonly details?: string | TextFile;
  /** As in `ImportOptions`. Only phones that are taken as written are parted by the reader. */
  readonly phonemizer?: string | TextFile;
}

/** What every reader is handed beside its text. */
export interface ReadContext {
  readonly options: TranscriptOptions;
  readonly tally: ImportTally;
  /** Cuts running text into words. What counts as punctuation depends on the phonemizer. */
  readonly splitWords: (text: string) => string[];
  /** Whether the user has said that the text is in phones already. */
  readonly isInPhones?: boolean;
  /** Whether the phonemizer can take phones in place of spelling, as a profile can. */
  readonly canReadPhones?: boolean;
  /** Whether a line with no space must count as a word, since what is to be written needs words. */
  readonly mustMarkWords?: boolean;
}

/** How CHAT, and tables made from it, write speech that was not understood or not transcribed. */
export const isUnintelligible = (word: string): boolean => /^(?:xx|yyy?|www|XXX)$|xxx/.test(word);

export function refuseOverlong(utterance: string, line: number): void {
  if (utterance.length <= LIMITS.utteranceUnits) return;
  const most = formatCount(LIMITS.utteranceUnits);
  throw errorAt(
    { line, column: 0 },
    `This is longer than the limit of ${most} characters. Put one utterance on each line.`,
  );
}

/** A function from an offset in the text to its line and column. */
export function placesIn(text: string): (offset: number) => Place {
  const breaks = text.matchAll(new RegExp(LINE_BREAK, 'g'));
  const starts = Int32Array.from([0, ...Array.from(breaks, (match) => match.index + match[0].length)]);
  return (offset) => {
    const line = countBelow(starts, offset + 1) - 1;
    return { line, column: offset - starts[line] };
  };
}

/** The `index`th of `count` equal parts of a span. */
export function partOf({ start, end }: Omit<Span, 'text'>, index: number, count: number): Omit<Span, 'text'> {
  const at = (part: number): number => (part === count ? end : start + ((end - start) * part) / count);
  return { start: at(index), end: at(index + 1) };
}

/** A copy of a stretch of a file. V8 keeps the whole text for as long as any slice of 13 characters or more lives. */
export const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

/** Reads seconds, or hours, minutes and seconds with colons between. */
export function secondsIn(text: string): number | undefined {
  if (!/^(?:\d{1,9}:){0,2}\d{1,9}(?:[.,]\d+)?(?:e[-+]?\d\d?)?$/i.test(text)) return undefined;
  const parts = text.replace(',', '.').split(':').map(Number);
  return parts.length === 1 ? parts[0] : Number(parts.reduce((sum, part) => sum * 60 + part).toFixed(6));
}
