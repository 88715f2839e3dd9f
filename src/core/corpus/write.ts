import type { Asides } from './asides';
import { type Boundaries, type Corpus, utteranceCount, type UtteranceMask } from './corpus';
import { restoreAsides } from './restore-asides';
import { STRESS_MARKS } from './stress';

/** What is written after a unit, by the largest thing that it ends. */
export interface Endings {
  readonly unit: string;
  readonly syllable: string;
  readonly word: string;
  readonly utterance: string;
}

export const SPACED_WORDS: Endings = { unit: '', syllable: '', word: ' ', utterance: '' };

export interface CorpusTextOptions {
  readonly endings?: Endings;
  readonly syllableEnds?: Boundaries;
  /** By default blank lines are kept, so that line n stays line n. */
  readonly dropBlankLines?: boolean;
  /** The header, ids, speakers and punctuation to write again. */
  readonly asides?: Asides;
  /** The utterances to write, if not all. No blank line or header is written then. */
  readonly only?: UtteranceMask;
}

/** Each symbol, under each stress mark, with each of the four endings, in UTF-8. */
interface Pieces {
  readonly lengths: Int32Array;
  /** Each piece's first four bytes, which for most is all of it. */
  readonly heads: Int32Array;
  /** All the pieces, end to end. */
  readonly bytes: DataView;
  readonly starts: Int32Array;
}

function encodePieces({ symbols, stress }: Corpus, endings: Endings): Pieces {
  const marks = stress ? STRESS_MARKS : STRESS_MARKS.slice(0, 1);
  const tails = [endings.unit, endings.syllable, endings.word, `${endings.utterance}\n`];
  const encoder = new TextEncoder();
  const pieces = marks.flatMap(({ before, after }) =>
    symbols.flatMap((symbol) => tails.map((tail) => encoder.encode(before + symbol + after + tail))),
  );
  const lengths = Int32Array.from(pieces, (piece) => piece.length);
  let size = 0;
  const starts = lengths.map((length) => (size += length) - length);
  const joined = new Uint8Array(size + 4);
  pieces.forEach((piece, index) => joined.set(piece, starts[index]));
  const bytes = new DataView(joined.buffer);
  return { lengths, heads: starts.map((start) => bytes.getInt32(start, true)), bytes, starts };
}

function encodeSpeech(corpus: Corpus, boundaries: Boundaries, options: CorpusTextOptions): Uint8Array {
  const { symbols, units, starts, lines, lineCount, stress } = corpus;
  const { syllableEnds, dropBlankLines } = options;
  const { lengths, heads, bytes, starts: pieceStarts } = encodePieces(corpus, options.endings ?? SPACED_WORDS);
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  let output = new Uint8Array(4 * units.length + lineCount + 1024);
  let target = new DataView(output.buffer);
  let size = 0;
  let line = 0;
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const last = starts[utterance + 1] - 1;
    const mostNeeded = size + (last + 1 - starts[utterance]) * longest + lineCount + 4;
    if (mostNeeded > output.length) {
      const larger = new Uint8Array(mostNeeded + output.length);
      larger.set(output.subarray(0, size));
      output = larger;
      target = new DataView(output.buffer);
    }
    if (!dropBlankLines) for (; line < lines[utterance]; line++) output[size++] = 10;
    line = lines[utterance] + 1;
    for (let at = starts[utterance]; at <= last; at++) {
      // No branch may depend on the boundaries, which cannot be predicted.
      const isWordEnd = boundaries[at];
      const ending = (3 * +(at === last)) | (isWordEnd << 1) | (syllableEnds ? syllableEnds[at] & ~isWordEnd : 0);
      const piece = ((stress ? stress[at] * symbols.length + units[at] : units[at]) << 2) | ending;
      const length = lengths[piece];
      // Four bytes at a time. The next piece overwrites the excess.
      target.setInt32(size, heads[piece], true);
      for (let done = 4; done < length; done += 4) {
        target.setInt32(size + done, bytes.getInt32(pieceStarts[piece] + done, true), true);
      }
      size += length;
    }
  }
  if (!dropBlankLines) for (; line < lineCount; line++) output[size++] = 10;
  return output.subarray(0, size);
}

/** A corpus as UTF-8 text, one utterance a line, with its stress marks. By default, as spaced words. */
export function encodeCorpus(corpus: Corpus, boundaries: Boundaries, options: CorpusTextOptions = {}): Uint8Array {
  const { asides, only, dropBlankLines, endings = SPACED_WORDS } = options;
  if (!asides && !only) return encodeSpeech(corpus, boundaries, options);
  const speech = new TextDecoder().decode(encodeSpeech(corpus, boundaries, { ...options, dropBlankLines: true }));
  const all = speech.split('\n', utteranceCount(corpus));
  const lines = asides ? restoreAsides(all, asides, corpus, boundaries, endings.word) : all;
  const written: string[] = [];
  const keepsAllLines = !only && !dropBlankLines;
  const fillUpTo = (end: number, after: number): void => {
    for (let line = after + 1; keepsAllLines && line < end; line++)
      written.push((asides?.before[line] ?? '') + (asides?.after[line] ?? ''));
  };
  lines.forEach((text, utterance) => {
    fillUpTo(corpus.lines[utterance], corpus.lines[utterance - 1] ?? -1);
    if (!only || only[utterance]) written.push(text);
  });
  fillUpTo(corpus.lineCount, corpus.lines[lines.length - 1]);
  return new TextEncoder().encode(`${written.join('\n')}\n`);
}

export const formatCorpus = (corpus: Corpus, boundaries: Boundaries, options?: CorpusTextOptions): string =>
  new TextDecoder().decode(encodeCorpus(corpus, boundaries, options));
