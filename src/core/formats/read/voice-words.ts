import { isSyllable } from '../../corpus/layout';
import { splitPhones } from '../../corpus/tokenizer';
import { holders, inOrder, isBarePause, isLabel, isUnclear, isUnclearPhone, phonesOf } from './labels';
import { remembering } from '../../base/remembering';
import type { Voice } from './pair-tiers';
import type { Interval, ReadContext } from './transcript';

/** A word with its phones and morphs, or a phone that belongs to no known word. */
export interface Piece extends Interval {
  readonly kind: 'speech' | 'label' | 'unclear';
  /** Its stretch of the voice's phones and of its morphs. */
  readonly firstPhone: number;
  readonly phoneEnd: number;
  readonly firstMorph: number;
  readonly morphEnd: number;
}

export interface VoiceWords {
  readonly pieces: readonly Piece[];
  readonly phones: readonly Interval[];
  readonly morphs: readonly Interval[];
  /** Whether the phone tier has one label for each word, so that its times are those of the words. */
  readonly hasWordLabels: boolean;
}

const kindOfPhone = (text: string): Piece['kind'] =>
  isUnclearPhone(text) ? 'unclear' : isLabel(text) ? 'label' : 'speech';

function pieceOf(
  { start, end, text, line, isEstimated }: Interval,
  kind: Piece['kind'],
  firstPhone: number,
  phoneEnd: number,
  firstMorph = 0,
  morphEnd = 0,
): Piece {
  return { start, end, text, line, isEstimated, kind, firstPhone, phoneEnd, firstMorph, morphEnd };
}

/** Gives a function from each whole in turn to its stretch of the parts. */
function stretches(
  parts: readonly Interval[],
  wholes: readonly Interval[],
): { of: (whole: number) => [number, number]; strays: number } {
  const holder = holders(parts, wholes);
  let at = 0;
  const of = (whole: number): [number, number] => {
    while (at < holder.length && holder[at] < whole) at++;
    const first = at;
    while (holder[at] === whole) at++;
    return [first, at];
  };
  return { of, strays: holder.reduce((count, whole) => count + Number(whole < 0), 0) };
}

export function wordsOfVoice(voice: Voice, { options, tally }: ReadContext): VoiceWords {
  const kindOf = remembering(kindOfPhone);
  const labels = voice.phones ? phonesOf(voice.phones) : [];
  if (!voice.words) {
    const pieces = labels.map((phone, at) => pieceOf(phone, kindOf(phone.text), at, at + 1));
    return { pieces, phones: labels, morphs: [], hasWordLabels: false };
  }
  const words = inOrder(voice.words);
  const phones = labels.filter(({ text }) => kindOf(text) !== 'label');
  const morphs = voice.morphs ? inOrder(voice.morphs) : [];
  const [phonesIn, morphsIn] = [stretches(phones, words), stretches(morphs, words)];
  tally.omit('strayPhone', phonesIn.strays);
  const judge = remembering((text: string) => ({
    isPause: isBarePause(text),
    isLabel: isLabel(text),
    isUnclear: isUnclear(text),
  }));
  const pieces: Piece[] = [];
  let [withPhones, withOne] = [0, 0];
  words.forEach((word, index) => {
    const [first, end] = phonesIn.of(index);
    const verdict = judge(word.text);
    if (first === end && verdict.isPause) return;
    // A whole sentence may begin and end with a bracket.
    let kind: Piece['kind'] = verdict.isUnclear
      ? 'unclear'
      : verdict.isLabel && voice.words !== voice.utterances
        ? 'label'
        : 'speech';
    for (let at = first; at < end && kind === 'speech'; at++) kind = kindOf(phones[at].text);
    withPhones += Number(end > first);
    withOne += Number(end === first + 1);
    pieces.push(pieceOf(word, kind, first, end, ...morphsIn.of(index)));
  });
  const hasWordLabels = withOne >= 0.9 * withPhones;
  // A profile parts such a label by its own rules.
  const isSplitHere =
    hasWordLabels &&
    (options.phonemizer ?? 'ipa') === 'ipa' &&
    !phones.some(({ text }) => text.includes(' ')) &&
    phones.some(({ text }) => isSyllable(text));
  const spaced = remembering((text: string) => splitPhones(text.replaceAll(':', 'ː')).join(' '));
  return {
    pieces,
    phones: isSplitHere ? phones.map((phone) => ({ ...phone, text: spaced(phone.text) })) : phones,
    morphs,
    hasWordLabels,
  };
}
