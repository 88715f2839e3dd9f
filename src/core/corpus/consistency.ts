// One layout is chosen for a whole file. These checks find the lines that would be misread under it.
import { errorAt, InputError, type Problem } from '../base/errors';
import { LIMITS } from '../base/limits';
import { type Corpus, countOnes, spell, type Gold, utteranceCount } from './corpus';
import { isKnownPhone, MOST_PHONES, type Scan } from './layout';
import { SYLLABLE_END, WORD_END } from './syntax';

/** With fewer lines than this, nothing can be said to be unusual. */
const LEAST_LINES = 20;
/** Lines that are shorter than this on average may well be single words. */
const LEAST_UNITS_IN_UTTERANCES = 7;

/** The utterances that pass a test on their units, from the first, up to a number. */
export function findUtterances(
  { starts }: Corpus,
  passes: (start: number, end: number, utterance: number) => boolean,
  most: number = LIMITS.problems,
): number[] {
  const found = [];
  for (let utterance = 0; utterance < starts.length - 1 && found.length < most; utterance++) {
    if (passes(starts[utterance], starts[utterance + 1], utterance)) found.push(utterance);
  }
  return found;
}

export const warningsAt = ({ lines }: Corpus, utterances: readonly number[], message: string): Problem[] =>
  utterances.map((utterance) => ({ line: lines[utterance], column: 0, length: 1, severity: 'warning', message }));

/** A space, tab or bar in only a few lines is a slip, and no gold. Gives those lines, if that is so. */
export function findStraySeparators({ corpus, ends, wordBits, layout }: Scan): number[] {
  const lines = utteranceCount(corpus);
  if (!wordBits || lines < LEAST_LINES || (layout === 'tagged' && wordBits === WORD_END)) return [];
  if (corpus.units.length < LEAST_UNITS_IN_UTTERANCES * lines) return [];
  // Bars that close lines show that someone has begun to segment the file.
  if (layout === 'tagged' && ends[corpus.starts[1] - 1] & wordBits) return [];
  const most = Math.ceil(0.05 * lines);
  const marked = findUtterances(
    corpus,
    (start, end) => ends.subarray(start, end - 1).some((bits) => bits & wordBits),
    most + 1,
  );
  return marked.length > most ? [] : marked;
}

/** Where syllable marks close words, a line without any was never syllabified. Its words would pass for syllables. */
export function findUnsyllabified({ corpus, ends }: Scan): number[] {
  const isMarked = (start: number, end: number): boolean =>
    ends.subarray(start, end).some((bits) => bits & SYLLABLE_END);
  const marked = findUtterances(corpus, isMarked);
  const closed = marked.filter((utterance) => ends[corpus.starts[utterance + 1] - 1] & SYLLABLE_END);
  return closed.length > marked.length / 2
    ? findUtterances(corpus, (start, end) => end - start > 1 && !isMarked(start, end))
    : [];
}

/** Refuses files of two layouts that were joined. */
function refuseMixture({ corpus, layout }: Scan, { boundaries, covered }: Gold): void {
  const { units, starts, symbols } = corpus;
  let odd: number[] = [];
  if (layout === 'words') {
    // Where the units are characters and not phones, a line of words of one unit is nothing odd.
    if (symbols.length > MOST_PHONES) return;
    const isSpacedPhones = (start: number, end: number): boolean => {
      if (end - start < 10 || countOnes(boundaries, start, end) < 0.8 * (end - start)) return false;
      for (let at = start, first = start; at < end; at++) {
        if (!boundaries[at]) continue;
        if (at > first && !isKnownPhone(spell(corpus, first, at + 1))) return false;
        first = at + 1;
      }
      return true;
    };
    odd = findUtterances(corpus, isSpacedPhones);
    if (odd.length > utteranceCount(corpus) * 0.9) return;
  } else if (covered) {
    const isTaggedPhone = new Uint8Array(symbols.length);
    covered.forEach((isTagged, utterance) => {
      if (isTagged && starts[utterance + 1] - starts[utterance] > 1)
        units.subarray(starts[utterance], starts[utterance + 1]).forEach((unit) => (isTaggedPhone[unit] = 1));
    });
    const isSpacedWords = (start: number, end: number): boolean =>
      units.subarray(start, end).filter((unit) => !isTaggedPhone[unit] && symbols[unit].length > 1).length >
      (end - start) / 2;
    odd = findUtterances(corpus, isSpacedWords);
  }
  if (odd.length < 10) return;
  const message =
    'Spaces seem to separate phones in some lines and words in others, such as this one. Give all lines one layout. ' +
    'If it is meant as it stands, name the layout.';
  const error = errorAt({ line: corpus.lines[odd[0]], column: 0 }, message);
  throw new InputError(error.message, { ...error.details, remedies: ['reading'] });
}

export function refuseInconsistency(scan: Scan, gold: Gold | undefined): void {
  if (gold && utteranceCount(scan.corpus) >= LEAST_LINES) refuseMixture(scan, gold);
}
