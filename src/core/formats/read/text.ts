import { describeAsides, setAside } from '../../corpus/asides';
import { findAsides } from '../../corpus/find-asides';
import { LINE_BREAK } from '../../corpus/locate';
import { phoneticWords, readDelimited, type LineSpeech } from './phone-text';
import type { Speaker } from './tally';
import { isUnintelligible, JOINT, type ReadContext, refuseOverlong, type Utterance } from './transcript';

export const APOSTROPHES = "'’‘ʼ`´";

/** Punctuation, but for the marks that are read aloud, which must not vanish unnoticed. */
const PUNCTUATION = /(?![&%@#*\\‿])[\p{P}|`´]/u;

/**
 * A function that cuts running text into words, without their punctuation. Apostrophes and hyphens stay inside
 * words. `letters` are the characters that an orthography spells with, which are never punctuation.
 */
export function wordSplitter(letters = ''): (text: string) => string[] {
  const spellsWithApostrophe = [...APOSTROPHES].some((apostrophe) => letters.includes(apostrophe));
  const staysInWord = (mark: string, before: string, after: string): boolean => {
    if (!PUNCTUATION.test(mark) || letters.includes(mark)) return true;
    if (APOSTROPHES.includes(mark) && spellsWithApostrophe) return true;
    if (/[.,:]/.test(mark)) return /\d\d/.test(before + after);
    return `${APOSTROPHES}-‐‑·`.includes(mark) && /^[\p{L}\p{M}\p{N}]{2}$/u.test(before + after);
  };
  const split = (token: string): string[] =>
    [...token.replace(/(?!\u200C)\p{Cf}/gu, '')]
      .map((mark, at, marks) => (staysInWord(mark, marks[at - 1] ?? '', marks[at + 1] ?? '') ? mark : ' '))
      .join('')
      .replace(/(?<=[\p{L}\p{M}])\+(?=\p{L})/gu, letters.includes('+') ? '+' : JOINT)
      .replace(/[’‘]/g, (curly) => (letters.includes(curly) ? curly : "'"))
      .split(' ')
      .filter((word) => word !== '');

  const known = new Map<string, string[]>();
  return (text) => {
    const words: string[] = [];
    // eslint-disable-next-line no-control-regex -- Ctrl-Z ends files that came from DOS
    for (const token of text.match(/[^\s\x1A\x85]+/g) ?? []) {
      let pieces = known.get(token);
      if (!pieces) known.set(token, (pieces = split(token)));
      for (const piece of pieces) words.push(piece);
    }
    return words;
  };
}

/** A function from a line's number to its speech, or to nothing if it is dropped. `lines` may have holes. */
export function speechReader(lines: readonly string[], context: ReadContext): (line: number) => LineSpeech | undefined {
  const { tally, isInPhones, mustMarkWords } = context;
  const delimited = readDelimited(lines, context);
  const splitWords = isInPhones && !delimited ? phoneticWords(lines) : context.splitWords;
  const isUnspaced = isInPhones && !mustMarkWords && !lines.some((line) => splitWords(line).length > 1);
  return (line) => {
    if (!delimited) refuseOverlong(lines[line], line);
    const speech = delimited ? delimited[line] : { words: splitWords(lines[line]), isUnsegmented: isUnspaced };
    if (!speech?.words.length) tally.drop('empty');
    else if (speech.words.some(isUnintelligible)) tally.drop('unintelligible');
    else return speech;
    return undefined;
  };
}

/** Plain text, one utterance a line, which may open with an id or a speaker. */
export function readPlainText(text: string, context: ReadContext): Utterance[] {
  const { options, tally } = context;
  const patterns = findAsides(text, [], { notSpeech: options.notSpeech }, true);
  const { speech: rest, asides } = patterns ? setAside(text, patterns) : { speech: text, asides: undefined };
  if (asides)
    tally.notes.add(`The lines have ${describeAsides(asides.kinds)}. To read them as speech, pass --not-speech none.`);
  const lines = rest.split(LINE_BREAK);
  const readSpeech = speechReader(lines, context);
  const speakers = new Map<string, Speaker>();
  return lines.flatMap((content, line) => {
    const [id, code] = [asides?.ids?.[line], asides?.speakers?.[line]];
    if (content.trim() === '') return [];
    if (code !== undefined) {
      const speaker = speakers.get(code) ?? { code };
      speakers.set(code, speaker);
      if (!tally.admits(speaker)) return [];
    }
    const speech = readSpeech(line);
    return speech
      ? {
          line,
          ...speech,
          spelling: content.trim(),
          id,
          speaker: code,
          admitted: code === undefined ? undefined : speakers.get(code),
        }
      : [];
  });
}
