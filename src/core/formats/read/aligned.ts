import { InputError } from '../../base/errors';
import { holders, inOrder, isLabel, isUnclear } from './labels';
import { remembering } from '../../base/remembering';
import { tidyMorphs } from './morph-line';
import { pairTiers, type Voice } from './pair-tiers';
import { isSpeakerCode } from './tier-names';
import {
  DEFAULT_PAUSE,
  type Interval,
  isUnintelligible,
  type PhoneLabels,
  type ReadContext,
  type Tier,
  type Utterance,
} from './transcript';
import { type Piece, type VoiceWords, wordsOfVoice } from './voice-words';

/** Pieces make one utterance if one interval of the utterance tier holds them, or if none does and no pause parts them. */
function group(pieces: readonly Piece[], holder: Int32Array, pause: number): Piece[][] {
  const groups: Piece[][] = [];
  let [first, lastEnd] = [0, NaN];
  pieces.forEach((piece, index) => {
    // The tolerance keeps a pause of exactly the limit from depending on rounding.
    const followsPause = piece.start - lastEnd > Math.max(pause - 1e-9, 1e-9);
    if (index > 0 && (holder[index] !== holder[index - 1] || (holder[index] < 0 && followsPause))) {
      groups.push(pieces.slice(first, index));
      first = index;
    }
    lastEnd = piece.end;
  });
  return pieces.length > 0 ? [...groups, pieces.slice(first)] : [];
}

/** Gives what a tier says of each of some stretches of time, which are asked about in order. */
function textsOn(tier: Tier | undefined): (start: number, end: number) => string | undefined {
  const intervals = tier ? inOrder(tier) : [];
  let first = 0;
  return (start, end) => {
    while (first < intervals.length && intervals[first].end <= start) first++;
    let text: string | undefined;
    for (let at = first; at < intervals.length && intervals[at].start < end; at++) {
      const other = intervals[at];
      const overlap = Math.min(end, other.end) - Math.max(start, other.start);
      if (2 * overlap > Math.min(end - start, other.end - other.start))
        text = text ? `${text} ${other.text}` : other.text;
    }
    return text;
  };
}

const joined = (labels: readonly Interval[]): string => labels.map(({ text }) => text).join('\t');

/** The labels of each morph of a word. A phone that no morph holds goes with the one before. */
function labelsOfMorphs(phones: readonly Interval[], morphs: readonly Interval[]): string[] {
  const holder = holders(phones, morphs);
  const labels: string[] = [];
  phones.forEach(({ text }, at) => {
    if (at === 0 || (holder[at] >= 0 && holder[at] !== holder[at - 1])) labels.push(text);
    else labels[labels.length - 1] += `\t${text}`;
  });
  return labels;
}

function phoneLabelsOf(
  speech: readonly Piece[],
  voice: Voice,
  { phones, morphs, hasWordLabels }: VoiceWords,
  shared: (labels: string) => string,
): PhoneLabels {
  const own = speech.map(({ firstPhone, phoneEnd }) => phones.slice(firstPhone, phoneEnd));
  const times: number[] = [];
  let isShared = hasWordLabels;
  for (const labels of own) {
    for (const { start, end, text, isEstimated } of labels) {
      times.push(start, end);
      isShared ||= !!isEstimated || text.includes(' ');
    }
  }
  // Where the word tier had phones left out, the gap that they leave would show the edge of a word.
  const hasGap = !!voice.words && speech[speech.length - 1].phoneEnd - speech[0].firstPhone > times.length / 2;
  const morphsOf = ({ firstMorph, morphEnd }: Piece, word: number): string[] | undefined => {
    const held = morphs.slice(firstMorph, morphEnd);
    if (held.length === 0) return undefined;
    // Morphs that merely share their word's time say nothing of its phones, but their spelling does.
    return held.some(({ isEstimated }) => isEstimated) || hasWordLabels
      ? tidyMorphs(held.map(({ text }) => text))?.map((morph) => (morph.match(/\P{M}\p{M}*\p{Lm}*/gu) ?? []).join('\t'))
      : labelsOfMorphs(own[word], held);
  };
  return {
    words: own.map((labels) => shared(joined(labels))),
    spellings: voice.words && speech.map(({ text }) => text),
    morphs: voice.morphs && speech.map(morphsOf),
    times: times.slice(),
    dependOnWords: isShared || hasGap,
  };
}

/** What ACLEW and other users of CHAT's codes write in a sentence beside its words. */
const CHAT_CODES = /\[[^[\]]*\]|[&+][^\s<>[]*|@[\w:]+|[<>]|(?<!\S)0[^\s<>[]*/g;
const BRACKETS = /<<[^<>]*>[^<>]*>|<[^<>]*>|\[[^[\]]*\]|\{[^{}]*\}/g;

type Spelled = Pick<Utterance, 'words' | 'morphs' | 'wordTimes'> & {
  readonly labels: number;
  readonly isClear: boolean;
};

function spell(speech: readonly Piece[], voice: Voice, { morphs }: VoiceWords, { splitWords }: ReadContext): Spelled {
  if (!voice.words) return { words: [], labels: 0, isClear: true };
  if (voice.words === voice.utterances) {
    const text = speech.map((piece) => piece.text).join(' ');
    const isCoded = isSpeakerCode(voice.words.name);
    const labels = (!isCoded && text.match(BRACKETS)?.filter(isLabel)) || [];
    const words = splitWords(isCoded ? text.replace(CHAT_CODES, '') : text.replace(BRACKETS, ' '));
    return { words, labels: labels.length, isClear: !labels.some(isUnclear) };
  }
  const split = speech.map(({ text }) => splitWords(text));
  const words = split.flat();
  const isOneEach = words.length === speech.length && split.every(({ length }) => length === 1);
  const isTimed = isOneEach && !voice.phones && !speech.some(({ isEstimated }) => isEstimated);
  const morphsOf = ({ firstMorph, morphEnd }: Piece, at: number): (string[] | undefined)[] =>
    split[at].map(() =>
      split[at].length === 1
        ? tidyMorphs(
            morphs.slice(firstMorph, morphEnd).map(({ text }) => text),
            splitWords,
          )
        : undefined,
    );
  return {
    words: words.slice(),
    morphs: voice.morphs && speech.flatMap(morphsOf),
    wordTimes: isTimed ? speech.flatMap(({ start, end }) => [start, end]) : undefined,
    labels: 0,
    isClear: true,
  };
}

function readVoice(
  voice: Voice,
  lacksPhones: boolean,
  held: Map<Tier, Uint8Array>,
  context: ReadContext,
  recording?: string,
): Utterance[] {
  const { options, tally } = context;
  const read = wordsOfVoice(voice, context);
  const holder = holders(read.pieces, voice.utterances ? inOrder(voice.utterances) : []);
  const isHeld = voice.utterances && held.get(voice.utterances);
  if (isHeld) for (const index of holder) isHeld[index] = 1;
  // All the tokens of a word can keep one text of its labels.
  const shared = remembering((labels: string) => labels);
  const speaker = { code: voice.speaker, role: voice.role };
  const [spellingOf, translationOf, idOf] = [voice.spellings, voice.translations, voice.ids].map(textsOn);

  return group(read.pieces, holder, options.pause ?? DEFAULT_PAUSE).flatMap((all): Utterance | [] => {
    if (voice.isLeftOut) return (tally.drop('noWordTier'), []);
    if (!tally.admits(speaker, lacksPhones)) return [];
    const speech = all.filter(({ kind }) => kind === 'speech');
    const { words, morphs, wordTimes, labels, isClear } = spell(speech, voice, read, context);
    if (!isClear || all.some(({ kind }) => kind === 'unclear') || words.some(isUnintelligible))
      tally.drop('unintelligible');
    else if (voice.phones ? speech.length === 0 : words.length === 0) tally.drop('empty');
    else if (voice.phones && speech.some(({ firstPhone, phoneEnd }) => firstPhone === phoneEnd)) tally.drop('noPhones');
    else {
      tally.omit('label', all.length - speech.length + labels);
      const [{ line, start }, { end }] = [speech[0], speech[speech.length - 1]];
      const written = voice.words === voice.utterances && voice.words ? speech[0].text : spellingOf(start, end);
      // Utterance tiers are often just numbered.
      const isId =
        !!written && voice.words !== voice.utterances && /^[^\s\d]*[\d._-]*\d$/.test(written) && written !== words[0];
      return {
        line,
        words,
        morphs,
        wordTimes,
        phones: voice.phones && phoneLabelsOf(speech, voice, read, shared),
        isUnsegmented: !voice.words,
        isPhonetic: voice.isPhonetic,
        spelling: isId ? undefined : written,
        translation: translationOf(start, end),
        id: idOf(start, end) ?? (isId ? written : undefined),
        speaker: voice.speaker || undefined,
        admitted: speaker,
        recording,
        start,
        end,
      };
    }
    return [];
  });
}

/** The utterances of some speakers' tiers, in the order in which they begin. */
export function readVoices(voices: readonly Voice[], context: ReadContext, recording?: string): Utterance[] {
  const { pause = DEFAULT_PAUSE } = context.options;
  if (!Number.isFinite(pause) || pause < 0) throw new InputError('The pause must be a number of seconds, such as 0.3.');
  const hasPhones = voices.some(({ phones, isLeftOut }) => phones && !isLeftOut);
  const marked = [
    ...new Set(voices.flatMap(({ utterances, words }) => (utterances && utterances !== words ? utterances : []))),
  ];
  const intervals = marked.map((tier) => inOrder(tier));
  const held = new Map(marked.map((tier, at) => [tier, new Uint8Array(intervals[at].length)]));
  const utterances = voices.flatMap((voice) => readVoice(voice, hasPhones && !voice.phones, held, context, recording));
  marked.forEach((tier, at) => {
    const isHeld = held.get(tier);
    intervals[at].forEach(
      ({ text }, index) =>
        !isHeld?.[index] && !isLabel(text) && !/^(?:sil|sp|[#_+])$/i.test(text) && context.tally.drop('noWordTier'),
    );
  });
  return utterances.sort((first, second) => (first.start ?? 0) - (second.start ?? 0));
}

export function readAligned(tiers: readonly Tier[], context: ReadContext, recording?: string): Utterance[] {
  const voices = pairTiers(tiers, context);
  for (const { words, morphs, phones, utterances, translations } of voices.filter(({ isLeftOut }) => !isLeftOut)) {
    context.tally.readTiers({
      wordTier: words?.name,
      morphTier: morphs?.name,
      phoneTier: phones?.name,
      utteranceTier: utterances?.name,
      translationTier: translations?.name,
    });
  }
  return readVoices(voices, context, recording);
}
