// Lists with a line for each phone or word and its times: NIST's CTM, TIMIT's and Buckeye's.
import { errorAt, InputError } from '../../base/errors';
import { formatCount, quote } from '../../base/wording';
import { forEachLine } from '../../corpus/lines';
import { LINE_BREAK } from '../../corpus/locate';
import { readVoices } from './aligned';
import { LabelList } from './label-list';
import { lookLikeWords } from './labels';
import { remembering } from '../../base/remembering';
import type { Voice } from './pair-tiers';
import { DEFAULT_PAUSE, type Interval, type ReadContext, type Utterance } from './transcript';

const TIME = String.raw`(\d{1,15}(?:[.,]\d*)?(?:e[-+]?\d\d?)?|\.\d+)`;
/** A recording, a channel, a start, a duration and a label, and perhaps a confidence and more. */
const CTM_LINE = new RegExp(
  String.raw`^\s*(\S+)\s+(\w{1,2})\s+${TIME}\s+${TIME}\s+(\S+)(?:\s+(?:[-\d.e]+|NA)(?:\s.*)?)?\s*$`,
  'i',
);
/** A start, an end and a label, which HTK and Audacity write too. */
const TIMIT_LINE = new RegExp(String.raw`^\s*${TIME}\s+${TIME}(?:\s+(\S.*)?)?$`, 'i');
/** An end, a colour and a label. */
const BUCKEYE_LINE = new RegExp(String.raw`^\s*${TIME}\s+-?\d+(?:\s+(\S.*)?)?$`, 'i');

const numberOf = (text: string): number => Number(text.replace(',', '.'));
const isSkipped = (content: string): boolean => /^\s*(?:;;|$)/.test(content);

/** Most lines decide, so that one which is damaged gets an error and does not make the file plain text. */
function mostLines(head: string, fits: (content: string) => boolean): boolean {
  const lines = head.split(LINE_BREAK, 40).filter((content) => !isSkipped(content));
  return 2 * lines.filter(fits).length > lines.length;
}

export const isCtm = (head: string): boolean =>
  mostLines(head, (content) => /[.,]\d/.test(CTM_LINE.exec(content)?.slice(3, 5).join(' ') ?? ''));

export const isTimit = (head: string): boolean =>
  mostLines(head, (content) => {
    const match = TIMIT_LINE.exec(content);
    return !!match?.[3] && numberOf(match[1]) < numberOf(match[2]);
  });

const HEADER_END = /^[ \t]*#[ \t]*$/m;

export function isBuckeye(head: string): boolean {
  const end = HEADER_END.exec(head);
  return !!end && mostLines(head.slice(end.index + end[0].length), (content) => BUCKEYE_LINE.test(content));
}

function holdsWords(intervals: readonly Interval[], { options, tally }: ReadContext): boolean {
  if (options.labels) return options.labels === 'words';
  const areWords = lookLikeWords(intervals);
  if (areWords) tally.notes.add('The labels were read as words. If they are phones, pass --labels phones.');
  return areWords;
}

function voiceOf(intervals: readonly Interval[], areWords: boolean, speaker = ''): Voice {
  const tier = { name: 'labels', intervals };
  return areWords ? { speaker, words: tier } : { speaker, phones: tier };
}

function readList(
  list: LabelList,
  toVoice: (intervals: Interval[]) => Voice,
  context: ReadContext,
  rate = 1,
  recording?: string,
): Utterance[] {
  const utterances: Utterance[] = [];
  for (const intervals of list.stretches(context.options.pause ?? DEFAULT_PAUSE, rate)) {
    for (const utterance of readVoices([toVoice(intervals)], context, recording)) utterances.push(utterance);
  }
  return utterances;
}

export function readCtm(text: string, context: ReadContext): Utterance[] {
  const recordings = new Map<string, Map<string, LabelList>>();
  const labelOf = remembering((label: string) => label);
  const sample: Interval[] = [];
  forEachLine(text, (content, line) => {
    const match = CTM_LINE.exec(content);
    if (!match && isSkipped(content)) return;
    if (!match)
      throw errorAt(
        { line, column: 0 },
        'A line of CTM has a recording, a channel, a start, a duration and a label, as in "rec 1 0.50 0.08 a".',
      );
    const [, recording, channel, from, duration, label] = match;
    const start = numberOf(from);
    // Adding decimals leaves noise in the last digits, which would read as a pause.
    const end = Math.round((start + numberOf(duration)) * 1e7) / 1e7;
    let list = recordings.get(recording)?.get(channel);
    if (!list)
      recordings.set(
        recording,
        (recordings.get(recording) ?? new Map<string, LabelList>()).set(channel, (list = new LabelList())),
      );
    list.add(start, end, labelOf(label), line);
    if (sample.length < 5000) sample.push({ start, end, text: label, line });
  });
  if (sample.length > 0 && sample.every(({ text }) => /^\d+$/.test(text))) {
    throw new InputError(
      "The labels are numbers. Turn them into phones first, as Kaldi's int2sym.pl does with phones.txt.",
    );
  }
  const areWords = holdsWords(sample, context);
  return [...recordings].flatMap(([recording, channels]) => {
    recordings.delete(recording);
    return [...channels]
      .flatMap(([channel, list]) =>
        readList(
          list,
          (intervals) => voiceOf(intervals, areWords, channels.size > 1 ? channel : ''),
          context,
          1,
          recording,
        ),
      )
      .sort((first, second) => (first.start ?? 0) - (second.start ?? 0));
  });
}

/** How many of a list's units make a second. The length of its labels tells, since the usual units lie far apart. */
function rateOf(intervals: readonly Interval[], { options, tally }: ReadContext): number {
  const { sampleRate } = options;
  if (sampleRate !== undefined && !(sampleRate > 0 && Number.isFinite(sampleRate)))
    throw new InputError('The sample rate must be a number such as 16000.');
  if (sampleRate) return sampleRate;
  const lengths = Float64Array.from(intervals, ({ start, end }) => end - start).sort();
  const usual = lengths[lengths.length >> 1];
  if (!(usual >= 15)) return 1;
  const rate = usual < 300 ? 1000 : usual < 100_000 ? 16_000 : 10_000_000;
  tally.notes.add(`Times were read as ${formatCount(rate)} to the second. --sample-rate changes that.`);
  return rate;
}

export function readTimit(text: string, context: ReadContext): Utterance[] {
  const list = new LabelList();
  // HTK puts a score, and perhaps a word, after the label.
  const labelOf = remembering((label: string) => label.replace(/(?<=^\S+)\s+-?\d+\.\d+(?:\s.*)?$/, '').trim());
  forEachLine(text, (content, line) => {
    const match = TIMIT_LINE.exec(content);
    if (!match && isSkipped(content)) return;
    if (!match)
      throw errorAt(
        { line, column: 0 },
        `Each line should have a start, an end and a label, as in "0 1600 k", not ${quote(content.trim(), 30)}.`,
      );
    const [start, end] = [numberOf(match[1]), numberOf(match[2])];
    if (end < start) throw errorAt({ line, column: 0 }, 'This label ends before it starts.');
    // Nothing says where one recording ends, so lists that were joined would be shuffled together.
    if (start < (list.starts.at(-1) ?? 0))
      throw errorAt({ line, column: 0 }, 'The times go back here. Keep each recording in a file of its own.');
    list.add(start, end, labelOf(match[3] ?? ''), line);
  });
  const sample = list.slice();
  const [rate, areWords] = [rateOf(sample, context), holdsWords(sample, context)];
  // TIMIT's .TXT has a whole sentence for a label.
  const hasSentences = sample.filter(({ text }) => /\S\s+\S/.test(text)).length > sample.length / 2;
  const toVoice = (intervals: Interval[]): Voice => {
    const voice = voiceOf(intervals, areWords);
    return hasSentences ? { ...voice, utterances: voice.words } : voice;
  };
  return readList(list, toVoice, context, rate);
}

/** The interviewer's turns and other events end an utterance, as a pause does. Speech during a laugh is no event. */
const isEvent = (label: string): boolean =>
  /^(?:<?(?:SIL|IVER|(?:VOC)?NOISE|LAUGH)(?:>|\b.*)|\{.*\})\s*$/.test(label) &&
  !/^<(?:LAUGH|(?:VOC)?NOISE)-/.test(label);

/** A .phones file has a phone for a label. A .words file has the word, its usual phones and those that were heard. */
export function readBuckeye(text: string, context: ReadContext): Utterance[] {
  const list = new LabelList();
  const heard = new Map<number, string>();
  const fieldsOf = remembering((fields: string) => {
    const [label, , phones] = fields.split(';') as [string, string?, string?];
    return isEvent(label) ? null : { label: label.trim().replace(/\+1$/, ''), phones };
  });
  let [start, isHeader] = [0, HEADER_END.test(text)];
  forEachLine(text, (content, line) => {
    const match = isHeader ? undefined : BUCKEYE_LINE.exec(content);
    if (isHeader || isSkipped(content)) return void (isHeader &&= !HEADER_END.test(content));
    if (!match)
      throw errorAt(
        { line, column: 0 },
        `Each line should have a time, a colour and a label, as in "0.25 122 k", not ${quote(content.trim(), 30)}.`,
      );
    // A few times in the corpus itself lie a little before the last.
    const end = Math.max(start, numberOf(match[1]));
    if (end - numberOf(match[1]) > 1)
      throw errorAt({ line, column: 0 }, 'The times go back here. Keep each recording in a file of its own.');
    const fields = fieldsOf(match[2] ?? '');
    if (fields) list.add(start, end, fields.label, line);
    if (fields?.phones !== undefined) heard.set(line, fields.phones);
    start = end;
  });
  const areWords = heard.size > 0 || holdsWords(list.slice(), context);
  const toVoice = (words: Interval[]): Voice => {
    const intervals = heard.size > 0 && words.map((word) => ({ ...word, text: heard.get(word.line) ?? '' }));
    return { ...voiceOf(words, areWords), ...(intervals && { phones: { name: 'phones', intervals } }) };
  };
  return readList(list, toVoice, context);
}
