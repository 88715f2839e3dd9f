import { type Corpus, utteranceCount } from '../../corpus/corpus';

/** Why a line is there. The last three are the entries of a word list. */
export const enum Role {
  /** It is to be segmented, and is no evidence about any other. */
  Guest,
  Guessed,
  Known,
  ListedWord,
  ListedStem,
  ListedAffix,
}

export const enum Mark {
  /** The line ends after this unit, or a pause follows it. */
  Edge = 1,
  Stressed = 2,
}

/** The other six bits of a mark say how much longer than usual the unit lasts, in eighths of a standard deviation. */
export const markOfLengthening = (deviations: number): number =>
  (Math.round(Math.min(Math.max(8 * deviations, -31), 31)) & 63) << 2;
export const lengtheningOf = (mark: number): number => ((mark << 24) >> 26) / 8;

/** The belief in a boundary that is certain. */
export const SURE = 255;

/** Whether a line is speech that the others learn from. */
export const isEvidence = (role: Role): boolean => role === Role.Guessed || role === Role.Known;

/** Lines of speech, with what is believed of their boundaries. */
export interface Lines extends Pick<Corpus, 'units' | 'starts'> {
  /** By unit: bits of `Mark`. */
  readonly marks: Uint8Array;
  /** By unit, from 0 to `SURE`: the belief that a word ends after it, and that a morph or a word does. */
  readonly words: Uint8Array;
  readonly morphs: Uint8Array;
  /** By line: its `Role`, and how many lines of the corpus it stands for. */
  readonly roles: Uint8Array;
  readonly copies: Int32Array;
}

export function emptyLines(lines: number, units: number): Lines {
  return {
    units: new Int32Array(units),
    starts: new Int32Array(lines + 1),
    marks: new Uint8Array(units),
    words: new Uint8Array(units),
    morphs: new Uint8Array(units),
    roles: new Uint8Array(lines),
    copies: new Int32Array(lines).fill(1),
  };
}

export function joinLines(...parts: readonly Lines[]): Lines {
  const total = (size: (part: Lines) => number): number => parts.reduce((sum, part) => sum + size(part), 0);
  const joined = emptyLines(
    total(utteranceCount),
    total(({ units }) => units.length),
  );
  let [line, at] = [0, 0];
  for (const part of parts) {
    for (const key of ['units', 'marks', 'words', 'morphs'] as const) joined[key].set(part[key], at);
    for (const key of ['roles', 'copies'] as const) joined[key].set(part[key], line);
    for (let next = 1; next < part.starts.length; next++) joined.starts[++line] = at + part.starts[next];
    at += part.units.length;
  }
  return joined;
}

/** The chosen lines, in the order given. Each is cut off at `longest` units. */
export function pickLines(from: Lines, chosen: readonly number[], longest = Infinity): Lines {
  const lengthOf = (line: number): number => Math.min(from.starts[line + 1] - from.starts[line], longest);
  const picked = emptyLines(
    chosen.length,
    chosen.reduce((sum, line) => sum + lengthOf(line), 0),
  );
  let to = 0;
  chosen.forEach((line, index) => {
    for (let at = from.starts[line], end = at + lengthOf(line); at < end; at++, to++) {
      picked.units[to] = from.units[at];
      picked.marks[to] = from.marks[at];
      picked.words[to] = from.words[at];
      picked.morphs[to] = from.morphs[at];
    }
    closeLine(picked, to);
    picked.starts[index + 1] = to;
    picked.roles[index] = from.roles[line];
    picked.copies[index] = from.copies[line];
  });
  return picked;
}

export function closeLine({ marks, words, morphs }: Lines, end: number): void {
  marks[end - 1] |= Mark.Edge;
  words[end - 1] = morphs[end - 1] = SURE;
}
