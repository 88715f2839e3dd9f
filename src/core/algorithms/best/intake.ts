import { type Corpus, utteranceCount } from '../../corpus/corpus';
import type { Known } from '../../corpus/known';
import { kindsOf } from '../../corpus/match-lines';
import { STRESS_MARKS } from '../../corpus/stress';
import type { WordList, WordListEntry } from '../../corpus/word-list';
import { closeLine, emptyLines, type Lines, Mark, markOfLengthening, Role, SURE } from './lines';
import type { Timing } from './timing';

/** What is believed of a gap before the first pass. */
const FIRST_WORD_BELIEF = Math.round(SURE / 5);
const FIRST_MORPH_BELIEF = Math.round(SURE / 3);

/** Every utterance of a corpus, at the same positions, with nothing believed yet. */
export function linesOf(corpus: Corpus, timing?: Timing, known?: Known): Lines {
  const { units, starts, stress } = corpus;
  const lines = {
    units,
    starts,
    marks: new Uint8Array(units.length),
    words: new Uint8Array(units.length).fill(FIRST_WORD_BELIEF),
    morphs: new Uint8Array(units.length).fill(FIRST_MORPH_BELIEF),
    roles: new Uint8Array(utteranceCount(corpus)).fill(Role.Guessed),
    copies: new Int32Array(utteranceCount(corpus)).fill(1),
  };
  for (let at = 0; (stress ?? timing) && at < units.length; at++) {
    if (stress && STRESS_MARKS[stress[at]].level === 'primary') lines.marks[at] |= Mark.Stressed;
    if (timing) lines.marks[at] |= markOfLengthening(timing.lengthening[at]) | (timing.pause[at] > 0 ? Mark.Edge : 0);
  }
  for (let line = 0; line < lines.roles.length; line++) {
    if (known?.covered[line]) makeKnown(lines, line, known, starts[line]);
    closeLine(lines, starts[line + 1]);
  }
  return lines;
}

/** Gives a line the boundaries that `known` has from `origin` on. */
export function makeKnown(lines: Lines, line: number, { boundaries, morphemeEnds }: Known, origin: number): void {
  lines.roles[line] = Role.Known;
  for (let at = lines.starts[line], from = origin; at < lines.starts[line + 1]; at++, from++) {
    lines.words[at] = SURE * boundaries[from];
    lines.morphs[at] = Math.max(lines.words[at], morphemeEnds ? SURE * morphemeEnds[from] : lines.morphs[at]);
  }
}

/**
 * One line for each run of units, since copies are no independent evidence: the first that is known, or else the
 * first. It is told how many it stands for.
 */
export function distinctLines(lines: Lines): number[] {
  const [kinds] = kindsOf(lines);
  const chosen: number[] = [];
  const copies = new Int32Array(kinds.length);
  kinds.forEach((kind, line) => {
    if (copies[kind]++ === 0 || lines.roles[line] > lines.roles[chosen[kind]]) chosen[kind] = line;
  });
  chosen.forEach((line, kind) => (lines.copies[line] = copies[kind]));
  return chosen;
}

/** As many of the lines as have about so many units, in order: the known ones first, and then some from all over. */
export function sampleOf({ starts, roles }: Lines, lines: readonly number[], units: number): number[] {
  const lengthOf = (line: number): number => starts[line + 1] - starts[line];
  const sample: number[] = [];
  let room = units;
  for (const role of [Role.Known, Role.Guessed]) {
    const eligible = lines.filter((line) => roles[line] === role);
    const share = room / eligible.reduce((sum, line) => sum + lengthOf(line), 0);
    let credit = 0;
    for (const line of eligible) {
      // A line's own length must not decide, or the sample would lack the short lines that teach the most.
      const isTaken = credit >= 0 && room > 0;
      credit += share * lengthOf(line);
      if (!isTaken) continue;
      sample.push(line);
      credit -= lengthOf(line);
      room -= lengthOf(line);
    }
  }
  return sample.sort((first, second) => first - second);
}

const roleOf = ({ kind }: WordListEntry): Role =>
  kind === 'word' ? Role.ListedWord : kind === 'stem' ? Role.ListedStem : Role.ListedAffix;

/** No syllable has more phones. */
const LONGEST_UNIT = 8;

/** The fewest units that spell some phones, or none if they cannot be spelled. A unit may be a whole syllable. */
function unitsOf(phones: readonly string[], ids: ReadonlyMap<string, number>): number[] {
  const plain = phones.map((phone) => ids.get(phone.normalize()) ?? -1);
  if (!plain.includes(-1)) return plain;
  const ways: (number[] | undefined)[] = [[]];
  for (let end = 1; end <= phones.length; end++) {
    for (let start = Math.max(end - LONGEST_UNIT, 0); start < end; start++) {
      const [before, unit] = [ways[start], ids.get(phones.slice(start, end).join('').normalize())];
      if (before && unit !== undefined && before.length + 1 < (ways[end]?.length ?? Infinity))
        ways[end] = [...before, unit];
    }
  }
  return ways[phones.length] ?? [];
}

/** The entries that can be spelled with the symbols, each once. */
export function listedLines(list: WordList | undefined, symbols: readonly string[]): Lines {
  const ids = new Map(symbols.map((symbol, id) => [symbol.normalize(), id]));
  const entries = new Map<string, { units: number[]; role: Role }>();
  for (const entry of list?.entries ?? []) {
    const units = unitsOf(entry.phones, ids);
    if (units.length === 0) continue;
    entries.set(`${roleOf(entry)} ${units.join()}`, { units, role: roleOf(entry) });
  }
  const all = [...entries.values()];
  const lines = emptyLines(
    all.length,
    all.reduce((sum, { units }) => sum + units.length, 0),
  );
  all.forEach(({ units, role }, line) => {
    lines.units.set(units, lines.starts[line]);
    lines.starts[line + 1] = lines.starts[line] + units.length;
    lines.roles[line] = role;
  });
  return lines;
}
