import { splitList } from '../../base/list';
import { errorAt, InputError } from '../../base/errors';
import { escapePattern } from '../../base/pattern';
import { quote } from '../../base/wording';
import { refuseDamagedText } from '../../corpus/damage';
import { LINE_BREAK } from '../../corpus/locate';
import { splitPhones } from '../../corpus/tokenizer';
import { columnKey, delimiterOf, findColumn, findHeader, readRows, type TextRow } from '../read/rows';

/** A row of an orthography profile. */
export interface ProfileRule {
  readonly line: number;
  readonly grapheme: string;
  /** Among them, `+` ends a morph and a dot ends a syllable. */
  readonly phones: readonly string[];
  /** Whether the grapheme was written with ^ before it. */
  readonly opensWord: boolean;
  /** Sticky, and of no width: they are tried where the grapheme starts, and where it ends. */
  readonly left?: RegExp;
  readonly right?: RegExp;
}

const NAMES = {
  grapheme: ['grapheme', 'graphemes', 'orth', 'orthography', 'letter', 'spelling'],
  phones: ['ipa', 'phon', 'phone', 'phones', 'phoneme', 'phonemes', 'replacement', 'mapping'],
  left: ['left', 'left context'],
  right: ['right', 'right context'],
  class: ['class'],
};
const NOT_PHONES = /^(?:|frequency|count|codepoints?|unicodename|examples?|comments?|notes?|class|(?:left|right).*)$/;

/** Decomposed, but for İ, whose small letter is the plain i. */
export const decompose = (text: string): string => text.normalize('NFD').replaceAll('I\u0307', 'İ');

/** A context is a regular expression in which a class's name stands for its graphemes, and # for the word's edge. */
function compileContext(source: string, side: 'left' | 'right', classes: Map<string, string[]>, line: number): RegExp {
  const refuse = (why: string): InputError => errorAt({ line, column: 0 }, `The context ${quote(source)} ${why}.`);
  // Repetition within repetition can take exponential time.
  if (/\)[*+{]/.test(source) || source.split(/[*+{]/).length > 4) throw refuse('repeats a group, or too much');
  const names = [...classes.keys()].sort((first, second) => second.length - first.length).map(escapePattern);
  const pieces = new RegExp([/\\[pP]\{\w+\}|\\.|\[[^\]]*\]|#/.source, ...names].join('|'), 'g');
  const pattern = decompose(source).replace(pieces, (piece) => {
    if (piece === '#') return side === 'left' ? '^' : '$';
    // Decomposing has taken apart the accented letters of a set such as [eé].
    const isAccentedSet = /^\[[^^\\-]*\]$/.test(piece) && /\p{M}/u.test(piece);
    const members = isAccentedSet ? piece.slice(1, -1).match(/\P{M}\p{M}*/gu) : classes.get(piece);
    return members ? `(?:${members.map(escapePattern).join('|')})` : piece;
  });
  try {
    new RegExp(pattern, 'u');
    return new RegExp(side === 'left' ? `(?<=(?:${pattern})\\p{M}*)` : `(?=${pattern})`, 'uy');
  } catch {
    throw refuse('is not a regular expression');
  }
}

function rowsOf(text: string): TextRow[] {
  if (delimiterOf(text)) return readRows(text);
  return text.split(LINE_BREAK).flatMap((content, line) => {
    const cells = /^\s*(\S+)(.*)/.exec(content)?.slice(1);
    return cells ? { line, cells: cells.map((cell) => cell.trim()).filter(Boolean) } : [];
  });
}

/** With no column of phones, each grapheme is its own phone. */
function phoneColumn(header: TextRow, graphemes: number, wanted?: string): number {
  const named = findColumn(header, wanted ? [wanted] : NAMES.phones);
  if (named >= 0) return named;
  if (wanted) throw new InputError(`No column is named ${quote(wanted)}. There are ${header.cells.join(', ')}.`);
  const other = header.cells.findIndex((name, index) => index !== graphemes && !NOT_PHONES.test(columnKey(name)));
  return other >= 0 ? other : graphemes;
}

/** In CLDF's notation, `u/w` is a /w/ that the source writes as u, and `_` parts a compound. */
function readSegments(cell: string): string[] {
  return cell
    .split(/\s+/)
    .map((segment) => (segment === '_' ? '+' : segment.replace(/^[^/]+\//, '')))
    .filter((phone) => phone !== '' && phone !== 'NULL' && phone !== '∅');
}

/** Reads an orthography profile (Moran & Cysouw 2018) or an Epitran map, as TSV or CSV, with a header or without. */
export function readProfileRules(source: string, column?: string): { rules: ProfileRule[]; isEpitran: boolean } {
  // Profiles that were drafted from field data list its typing slips, backspaces among them.
  const text = source.replace(/^\uFEFF|[\b]/g, (mark) => (mark === '\b' ? '␈' : ''));
  refuseDamagedText(text);
  const rows = rowsOf(text);
  const at = findHeader(rows, NAMES.grapheme);
  const header = rows[at] as TextRow | undefined;
  if (!header && column) throw new InputError(`The profile has no header, so no column is named ${quote(column)}.`);
  const find = (names: string[]): number => (header ? findColumn(header, names) : -1);
  const [graphemes, left, right, kind] = [
    Math.max(find(NAMES.grapheme), 0),
    ...[NAMES.left, NAMES.right, NAMES.class].map(find),
  ];
  const phones = header ? phoneColumn(header, graphemes, column) : rows.some(({ cells }) => cells[1]) ? 1 : 0;
  const body = rows.slice(at + 1).filter(({ cells }) => cells[graphemes] && !/^#\s*\S+\s/.test(cells[0]));
  if (body.length === 0) throw new InputError('The profile lists no graphemes.');

  const classes = new Map<string, string[]>();
  for (const { cells } of body) {
    for (const name of splitList(cells[kind])) {
      classes.set(decompose(name), [...(classes.get(decompose(name)) ?? []), decompose(cells[graphemes])]);
    }
  }
  const isEpitran = !!header && findColumn(header, ['orth']) === graphemes && findColumn(header, ['phon']) === phones;
  const rules = body.map(({ line, cells }) => {
    // Profiles made for CLDF write the edges of a word into the grapheme: ^a and a$.
    const [, opens, grapheme, closes] = /^(\^(?=.))?(.+?)(\$)?$/s.exec(cells[graphemes]) ?? [];
    const [before, after] = [opens ?? cells[left], closes ?? cells[right]];
    const spoken = phones === graphemes ? grapheme : (cells[phones] ?? '');
    return {
      line,
      grapheme: decompose(grapheme),
      // Epitran puts no spaces between phones.
      phones: isEpitran ? readSegments(spoken).flatMap(splitPhones) : readSegments(spoken),
      opensWord: opens !== undefined,
      left: before ? compileContext(before, 'left', classes, line) : undefined,
      right: after ? compileContext(after, 'right', classes, line) : undefined,
    };
  });
  return { rules, isEpitran };
}
