import { InputError } from '../../base/errors';
import { plural } from '../../base/wording';
import { piecesOf, spell } from '../../corpus/corpus';
import { detailsOf, type TranscriptFile } from '../../corpus/details';
import { listLines } from '../../corpus/known';
import { partOf, type Span } from '../read/transcript';
import { spellerOf } from './spelling';
import { type ExportSubject, utterancesOf } from './subject';

export const DEFAULT_TIER_NAME = 'juncture';

/** What one speaker says in one recording. */
export interface SpeakerTiers {
  readonly speaker?: string;
  readonly words: Span[];
  readonly morphs: Span[];
  /** These are there only if the transcript has no tiers of its own. */
  readonly phones: Span[];
  readonly utterances: Span[];
  readonly translations: Span[];
}

export interface TimedRecording {
  readonly transcript: TranscriptFile;
  /** Which of its recordings this is, for a transcript with no tiers. */
  readonly recording?: string;
  readonly speakers: SpeakerTiers[];
}

export const hasTiers = ({ format }: TranscriptFile): boolean => format === 'textgrid' || format === 'elan';

const hasTimes = ({ details }: ExportSubject): boolean => !!details?.end.some((end) => end > 0);

/** A line with a recording of its own may take its time from that. */
export const canBeTimed = (subject: ExportSubject): boolean =>
  hasTimes(subject) || !!subject.details?.recording.some(Boolean);

/** The words and morphs with their times. Where only an utterance's time is known, its phones share it evenly. */
export function timeWords(subject: ExportSubject): { recordings: TimedRecording[]; notes: string[] } {
  const { corpus, boundaries, morphemeEnds, details } = subject;
  if (!details) throw new InputError('A tier needs the sources file that an import writes beside its corpus.');
  if (!hasTimes(subject)) throw new InputError('The transcript gave no times, so the words cannot be put on a tier.');
  const speller = spellerOf(subject);
  const recordings = new Map<string, TimedRecording>();
  const untimed: number[] = [];
  let estimated = 0;
  for (const utterance of utterancesOf(subject)) {
    const [first, stop] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
    const {
      speaker,
      id,
      spelling,
      translation,
      recording: named,
      start = NaN,
      end = NaN,
    } = detailsOf(subject, utterance) ?? {};
    if (!(start <= end)) {
      untimed.push(corpus.lines[utterance]);
      continue;
    }
    const times = Number.isNaN(details.times?.starts[first] ?? NaN) ? undefined : details.times;
    const share = (at: number): Omit<Span, 'text'> => partOf({ start, end }, at - first, stop - first);
    const timed = (from: number, to: number, text: string): Span => ({
      start: times?.starts[from] ?? share(from).start,
      end: times?.ends[to - 1] ?? share(to - 1).end,
      text,
    });
    if (!times) estimated++;
    const transcript = details.files[details.file[utterance]];
    const recording = hasTiers(transcript) ? undefined : named;
    const key = `${details.file[utterance]} ${recording}`;
    const speakers = recordings.get(key)?.speakers ?? [];
    recordings.set(key, { transcript, recording, speakers });
    const own =
      speakers.find((tiers) => tiers.speaker === speaker) ??
      speakers[speakers.push({ speaker, words: [], morphs: [], phones: [], utterances: [], translations: [] }) - 1];
    for (const word of piecesOf(boundaries, first, stop)) own.words.push(timed(...word, speller.spell(...word)));
    for (const morph of morphemeEnds ? piecesOf(morphemeEnds, first, stop) : [])
      own.morphs.push(timed(...morph, speller.spell(...morph)));
    if (hasTiers(transcript)) continue;
    for (let at = first; at < stop && times; at++) own.phones.push(timed(at, at + 1, spell(corpus, at, at + 1)));
    own.utterances.push({ start, end, text: spelling ?? id ?? `${corpus.lines[utterance] + 1}` });
    if (translation) own.translations.push({ start, end, text: translation });
  }

  if (recordings.size === 0) throw new InputError('None of the lines to export has times, so there is no tier.');
  const notes = [
    untimed.length > 0 &&
      `Left out ${plural(untimed.length, 'line')} with no times, edited since the import or not aligned: ${listLines(untimed)}.`,
    estimated > 0 &&
      `In ${plural(estimated, 'line')} the phones have no times, so the words were spread evenly over the utterance.`,
  ];
  return { recordings: [...recordings.values()], notes: notes.filter((note) => note !== false) };
}

export interface NewTier {
  readonly name: string;
  readonly speaker?: string;
  readonly spans: readonly Span[];
}

/** The tiers that have anything on them, under names that are not `taken`. An import knows morphs by their name. */
export function nameTiers(speakers: readonly SpeakerTiers[], base: string, taken: ReadonlySet<string>): NewTier[] {
  for (let copy = 1; ; copy++) {
    const name = copy > 1 ? `${base}-${copy}` : base;
    const tiers = speakers.flatMap(({ speaker, words, morphs, phones, utterances, translations }) => {
      const named = [
        ['utterances', utterances],
        ['translation', translations],
        [name, words],
        [`${name}-morphs`, morphs],
        ['phones', phones],
      ] as const;
      return named.map(([stem, spans]) => ({
        name: speaker ? `${stem}@${speaker}` : stem,
        speaker,
        spans,
        isOurs: spans === words || spans === morphs,
      }));
    });
    if (!tiers.some(({ name, isOurs }) => isOurs && taken.has(name)))
      return tiers.filter(({ spans }) => spans.length > 0);
  }
}

/** Words in order, within `start..end`, none overlapping. One that is left no time shares its neighbour's interval. */
export function inSequence(words: readonly Span[], start: number, end: number): Span[] {
  const sequence: Span[] = [];
  let waiting = '';
  for (const word of words.toSorted((first, second) => first.start - second.start)) {
    const [from, to] = [Math.max(word.start, sequence.at(-1)?.end ?? start), Math.min(word.end, end)];
    waiting += waiting ? ` ${word.text}` : word.text;
    if (from >= to) continue;
    sequence.push({ start: from, end: to, text: waiting });
    waiting = '';
  }
  const last = waiting ? sequence.pop() : undefined;
  return last ? [...sequence, { ...last, text: `${last.text} ${waiting}` }] : sequence;
}
