// What the labels of tiers and timed lists mean, beside words and phones.
import { errorAt } from '../../base/errors';
import { remembering } from '../../base/remembering';
import { quote } from '../../base/wording';
import { isDamaged } from '../../corpus/damage';
import { type Interval, refuseOverlong, type Span, type Tier } from './transcript';

const PAUSE = /^(?:|<p:?>|<sil>|<eps>|<pause>|<\/?s>|!sil|h#)$/i;
/** These are words in some languages, so on a word tier they are pauses only if they have no phones. */
const BARE_PAUSE = /^(?:sil|sp|pau|epi|[#_+])$/i;
/** Brackets, and the capitals in which Buckeye and Kaldi name what is not speech. */
const LABEL = /^(?:<.*>|\[.*\]|\{.+\}|(?:VOC)?NOISE|LAUGH|IVER(?:\W.*)?|NSN|nsn)$/s;
const UNCLEAR = /^(?:<<ui>.*|<unk>|<oov>|\[unk\]|spn)$/is;
const UNCLEAR_PHONE = /^(?:UNKNOWN|EXCLUDE|CUTOFF|ERROR)$/;
const WORD_LIKE = /(?:[\p{Ll}\p{Lu}\p{Lo}][\p{M}\p{Lm}]*){3}|\p{Script=Han}/u;
const PLACE_IN_WORD = /_[BIES]$/;

export const isPause = (text: string): boolean => PAUSE.test(text) || BARE_PAUSE.test(text);
export const isBarePause = (text: string): boolean => BARE_PAUSE.test(text) || /^(?:\p{P}|[+|])+$/u.test(text);
export const isLabel = (text: string): boolean => LABEL.test(text);
export const isUnclear = (text: string): boolean => UNCLEAR.test(text);
export const isUnclearPhone = (text: string): boolean => UNCLEAR.test(text) || UNCLEAR_PHONE.test(text);

/** Keys that were pressed while typing leave these in labels, where no program shows them. */
// eslint-disable-next-line no-control-regex -- they are what is looked for
const INVISIBLE = /[\0-\x08\x0E-\x1F\x7F]/g;

const tidy = (text: string): string => text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();

/** The intervals that are not plainly pauses, as they are written, in order of time. */
export function labelled({ intervals }: Tier): Interval[] {
  const isSpoken = remembering((text: string) => !PAUSE.test(text.trim()));
  const kept = intervals.filter(({ text }) => isSpoken(text));
  const isSorted = kept.every(({ start }, at) => at === 0 || start >= kept[at - 1].start);
  return isSorted ? kept : kept.sort((first, second) => first.start - second.start);
}

/** Checks a tier that is about to be used, and gives its labelled intervals. `respell` gives '' to leave one out. */
export function inOrder(tier: Tier, respell = (text: string): string => text): Interval[] {
  const tidied = remembering((text: string) => (isDamaged(tidy(text)) ? undefined : respell(tidy(text))));
  const kept: Interval[] = [];
  for (const interval of labelled(tier)) {
    const { start, end, line } = interval;
    if (!(start <= end && Number.isFinite(end - start))) {
      throw errorAt({ line, column: 0 }, `This annotation on ${quote(tier.name)} has no valid time.`);
    }
    refuseOverlong(interval.text, line);
    const text = tidied(interval.text);
    if (text === undefined) {
      throw errorAt({ line, column: 0 }, 'This label has bytes that are not UTF-8. Save the original file as UTF-8.');
    }
    if (text !== '') kept.push(text === interval.text ? interval : { ...interval, text });
  }
  return kept;
}

/** A phone tier's intervals, without its pauses. */
export function phonesOf(tier: Tier): Interval[] {
  // Kaldi writes each phone's place in its word, which would hand the gold to the algorithms.
  const mayBeKaldi = remembering((text: string) => {
    const label = text.trim();
    return PLACE_IN_WORD.test(label) || isPause(label) || isUnclearPhone(label) || isLabel(label);
  });
  const tellsPlace = tier.intervals.every(({ text }) => mayBeKaldi(text));
  return inOrder(tier, (text) => {
    const label = tellsPlace ? text.replace(PLACE_IN_WORD, '') : text;
    return isPause(label) ? '' : label;
  });
}

/** Whether labels are words rather than phones. Hardly a phone in any alphabet takes three letters. */
export function lookLikeWords(intervals: readonly Span[]): boolean {
  const counts = new Map<string, number>();
  for (const { text } of intervals.slice(0, 5000)) counts.set(text, (counts.get(text) ?? 0) + 1);
  let [all, long] = [0, 0];
  for (const [text, count] of counts) {
    const pieces =
      isLabel(text) || isUnclearPhone(text)
        ? []
        : text
            .replace(/_\S*/g, '')
            .split(/\s+/)
            .filter((piece) => !isPause(piece));
    all += count * pieces.length;
    long += count * pieces.filter((piece) => WORD_LIKE.test(piece)).length;
  }
  return long > 0.4 * all;
}

/** For each of the `parts`, the index of the whole that holds its middle, or -1. Both lists are in order of time. */
export function holders(parts: readonly Span[], wholes: readonly Span[]): Int32Array {
  const holder = new Int32Array(parts.length);
  for (let part = 0, at = 0; part < parts.length; part++) {
    const middle = (parts[part].start + parts[part].end) / 2;
    while (at < wholes.length && wholes[at].end <= middle) at++;
    holder[part] = at < wholes.length && wholes[at].start <= middle ? at : -1;
  }
  return holder;
}
