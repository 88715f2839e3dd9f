import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import { countLetters } from './characters';
import { scanText } from './layout';
import { LINE_BREAK } from './locate';
import { describeOptions, type ReadOptions, type Separator, WORD_END } from './syntax';
import { refuseWrappings } from './wrappings';

const countIn = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Where each character is likelier a separator than a phone. Brent's alphabet has `#`, and French has `ə-`. */
const SUSPECTS: Readonly<Record<string, (text: string) => RegExp | false>> = {
  '.': () => /\./g,
  ',': () => /,/g,
  '/': () => /(?<!<)\//g,
  '|': () => /(?<=[^\s|])\||\|(?=[^\s|])/g,
  '-': (text) => !/(?:^|\s)-\S|\S-(?:\s|$)/.test(text) && /-/g,
  _: (text) => !/(?:^|\s)_|_(?:\s|$)/.test(text) && /_/g,
  '+': () => /(?<=[\p{L}\p{M}] ?)\+(?= ?\p{L})/gu,
  $: () => /\$(?=\s*$)/gm,
  '#': (text) => {
    const isFrequent = countIn(text, /#/g) > 0.1 * countIn(text, /\S/g);
    const neverOpensWord = !/^\s*#| #\S/m.test(text);
    return (/\$\s*$/m.test(text) || (isFrequent && neverOpensWord)) && /#/g;
  },
};

interface Suspect {
  readonly character: string;
  readonly count: number;
}

function findSuspects(text: string, exempt: string): Suspect[] {
  const lines = text.split(LINE_BREAK).filter((line) => line.trim() !== '');
  return Object.entries(SUSPECTS).flatMap(([character, patternFor]) => {
    const pattern = text.includes(character) && !exempt.includes(character) && patternFor(text);
    if (!pattern) return [];
    const share = lines.filter((line) => line.search(pattern) >= 0).length / lines.length;
    const count = countIn(text, pattern);
    return share === 1 || (share >= 0.05 && count >= 3) ? [{ character, count }] : [];
  });
}

const USUAL_ROLES: Readonly<Record<string, string>> = { $: 'utteranceSeparator', '+': 'morphemeSeparator' };

/** The more often a separator occurs, the smaller the pieces that it separates. */
function guessRoles(text: string, suspects: readonly Suspect[], hasWordSeparator: boolean): Record<string, string> {
  const roles: Record<string, string> = {};
  for (const { character } of suspects) if (character in USUAL_ROLES) roles[USUAL_ROLES[character]] = character;
  const rest = suspects.filter(({ character }) => !(character in USUAL_ROLES)).sort((a, b) => b.count - a.count);
  const pieces = suspects.reduce((left, { character }) => left.replaceAll(character, ' '), text).split(/\s+/);
  // Even in ARPAbet, many phones are one letter. Few syllables are.
  const arePhones = pieces.filter((piece) => countLetters(piece) === 1).length >= 0.3 * pieces.length;
  const spaces = countIn(text, /\S +(?=\S)/g);
  const spacesEndPhones = arePhones && spaces >= (rest[0]?.count ?? 0);
  const take = (role: string, suspect?: Suspect): void => {
    if (suspect) roles[role] = suspect.character;
  };
  if (arePhones && !spacesEndPhones) take('phoneSeparator', rest.shift());
  const needsWords = !hasWordSeparator && (spacesEndPhones || spaces === 0);
  if (needsWords && rest.at(-1)?.character !== '.') take('wordSeparator', rest.pop());
  take('syllableSeparator', rest.shift());
  return roles;
}

/** Whether spaces are commoner than underscores in the pieces that the separators leave. */
function spacesPhones(head: string, separators: readonly Separator[]): boolean {
  const pieces = separators.reduce((left, separator) => left.replaceAll(separator.text, '\n'), head);
  return countIn(pieces, /\S +(?=\S)/g) >= countIn(pieces, /_/g);
}

/** X-SAMPA's commonest diacritics, as in `k_>`, `n_0` and `t_h`. Few words meet in these ways. */
const SAMPA_DIACRITIC = /(?<=\S)_[<>0]|(?<=[ptkqcbdgsSZxX\\`])_[hwj](?![a-z])/g;

function hasSampaDiacritics(text: string): boolean {
  const count = countIn(text, SAMPA_DIACRITIC);
  return count >= 3 && count > countIn(text, /_/g) / 2;
}

/** Refuses a text that seems to have separators that nobody named, rather than read them as phones. */
export function refuseUnnamedSeparators(head: string, separators: readonly Separator[], options: ReadOptions): void {
  const text = separators.reduce((left, separator) => left.replaceAll(separator.text, ' '), head);
  const wordSeparator = separators.find(({ text, ends }) => ends === WORD_END && head.includes(text));
  refuseWrappings(text, wordSeparator !== undefined, options);
  // Among spaced phones, `_` is X-SAMPA's diacritic if words are tagged already, or if it is written as one.
  const isSampa = wordSeparator
    ? spacesPhones(head, separators)
    : hasSampaDiacritics(text) && scanText(head, separators, options).layout === 'units';
  const suspects = findSuspects(text, (options.notSeparators ?? '') + (isSampa ? '_' : ''));
  if (suspects.length === 0) return;
  const suggestedOptions = guessRoles(text, suspects, wordSeparator !== undefined);
  const characters = suspects.map(({ character }) => character);
  const subject = `${characters.map((character) => quote(character)).join(' and ')} ${suspects.length > 1 ? 'look like separators' : 'looks like a separator'}`;
  const otherwise = describeOptions({ notSeparators: (options.notSeparators ?? '') + characters.join('') });
  throw new InputError(`${subject}. If so, pass ${describeOptions(suggestedOptions)}. If not, pass ${otherwise}.`, {
    suggestedOptions,
    remedies: ['reading'],
  });
}
