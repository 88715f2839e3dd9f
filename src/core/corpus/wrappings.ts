import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import { countLetters } from './characters';
import { LINE_BREAK } from './locate';
import { describeOptions, type ReadOptions } from './syntax';

/** A long token that is frequent among short ones, such as WORD_BOUNDARY, is a tag. */
export function findTag(text: string): string | undefined {
  const tokens = text.match(/\S+/g) ?? [];
  const distinct = new Set(tokens);
  const isTag = (token: string): boolean =>
    token === ';' || /^<.*>$/.test(token) || (token.length > 3 && countLetters(token) > 3);
  let tag: string | undefined;
  for (const token of distinct) {
    if (!isTag(token)) continue;
    if (tag !== undefined) return undefined;
    tag = token;
  }
  if (!tag || tokens.filter((token) => token === tag).length < Math.max(2, 0.1 * tokens.length)) return undefined;
  // A toy language may have one long word, but not beside a whole inventory of short ones.
  return /^[A-Z_<;]/.test(tag) || distinct.size > 15 ? tag : undefined;
}

/** Every line has the same columns, and they are not words of spaced phones. */
function isTable(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.split('\t'));
  if (rows.length < 5 || !rows.every(({ length }) => length === rows[0].length && length > 1)) return false;
  const hasWords = (cell: string): boolean =>
    cell.includes(' ') && cell.split(' ').some((token) => countLetters(token) > 3);
  if (rows.every(([first]) => !first.includes(' '))) return rows.some((cells) => cells.at(-1)?.includes(' '));
  return rows.filter((cells) => cells.some(hasWords)).length > rows.length / 2;
}

/** Refuses a text whose lines hold something besides their utterances, which would otherwise pass for phones. */
export function refuseWrappings(text: string, isTagged: boolean, { layout, notSeparators = '' }: ReadOptions): void {
  const lines = text.split(LINE_BREAK).flatMap((line) => line.trim() || []);
  const otherwise = (characters: string): string => describeOptions({ notSeparators: notSeparators + characters });
  const tag = isTagged ? undefined : findTag(text);
  if (tag !== undefined && !notSeparators.includes(tag)) {
    const suggestedOptions = { wordSeparator: tag };
    const message = `${quote(tag)} looks like a separator. If so, pass ${describeOptions(suggestedOptions)}. If not, pass ${otherwise(tag)}.`;
    throw new InputError(message, { suggestedOptions, remedies: ['reading'] });
  }
  if (lines.some((line) => line.endsWith('|?'))) {
    throw new InputError('This looks like an annotation that has lost its first line. Put back ";juncture version=1".');
  }
  const brackets = ['[]', '//', '""'].find(
    ([open, close]) =>
      !notSeparators.includes(open) &&
      lines.length > 0 &&
      lines.every((line) => line.startsWith(open) && line.endsWith(close)),
  );
  if (brackets) {
    throw new InputError(
      `Every line is enclosed in ${brackets[0]}…${brackets[1]}. Remove those, or if they are phones pass ${otherwise(brackets)}.`,
      { remedies: ['reading'] },
    );
  }
  if (!layout && isTable(lines)) {
    throw new InputError(
      'Every line has the same columns, so this looks like a table. Import its column of phones with the ipa phonemizer. If it is a corpus, name its layout.',
      { remedies: ['import', 'reading'] },
    );
  }
}
