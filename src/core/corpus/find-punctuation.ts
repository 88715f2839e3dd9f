import { escapePattern } from '../base/pattern';
import { countLetters } from './characters';
import { isKnownPhone } from './layout';
import { splitStress } from './stress';

const FINAL_MARKS = '.?!,…؟।';
/** No alphabet has these for phones or for separators. */
const QUOTES = '¿¡«»“”„';
/** Full-width signs are also how an import guards phones that look like punctuation. */
const CHINESE_MARKS = '。？！';

function isPhone(token: string): boolean {
  const { phone } = splitStress(token.replace(/(?<=.)[.,?!]+$/, ''));
  return countLetters(phone) === 1 || isKnownPhone(phone);
}

/**
 * A pattern for the marks that are punctuation in a text. A mark is punctuation if it only ever ends lines, or only
 * ever stands as a word, since ? and ! are phones in some alphabets. `whole` gives all the lines that `lines` begin.
 */
export function findPunctuation(
  lines: readonly string[],
  whole: () => string,
  { tags, wordTag, exempt, isNamed }: { tags: readonly string[]; wordTag?: string; exempt: string; isNamed: boolean },
): string | undefined {
  const head = lines.join('\n');
  const known = FINAL_MARKS + (/[\p{sc=Han}\p{sc=Hiragana}]/u.test(head) ? CHINESE_MARKS : '');
  const marks = [...known].filter((mark) => !exempt.includes(mark));
  const quotes = [...QUOTES].filter((mark) => head.includes(mark) && !exempt.includes(mark)).join('');
  if (!quotes && !marks.some((mark) => head.includes(mark))) return undefined;
  const anyTag = tags.map((tag) => `|${escapePattern(tag)}`).join('');
  const tail = `(?=(?:[ \\t${marks.join('')}${quotes}]${anyTag}){0,20}$)`;
  const finals = new RegExp(`[${marks.join('')}]${tail}`, 'gmu');
  if (!isNamed && !quotes && head.search(finals) < 0) return undefined;

  const text = whole();
  const inside = text.replace(finals, ' ').replace(new RegExp(`[${quotes}]`, 'g'), ' ');
  const tokens = tags.reduce((left, tag) => left.replaceAll(tag, ' '), head).match(/\S+/g) ?? [];
  const letters = tokens.filter((token) => /[\p{L}\p{N}]/u.test(token));
  const isSpaced = letters.filter(isPhone).length >= 0.8 * letters.length;
  // Among spaced phones, only tags show that a mark is a word of its own.
  const edge = wordTag ? escapePattern(wordTag) : isSpaced ? '(?!)' : '\\s';
  const alone = (set: string): string => `(?<=(?:^|${edge})[ \\t]{0,20})[${set}]{1,9}(?=[ \\t]{0,20}(?:${edge}|$))`;
  const closingWord = (set: string): string => `[${set}]{1,9}(?=\\s|$${anyTag})`;
  const onlyAs = (pattern: string, mark: string): boolean =>
    !inside.replace(new RegExp(pattern, 'gmu'), ' ').includes(mark);

  const present = marks.filter((mark) => text.includes(mark));
  const ending = present.filter((mark) => !inside.includes(mark)).join('') + quotes;
  const others = present.filter((mark) => !ending.includes(mark) && (isNamed || FINAL_MARKS.includes(mark)));
  // No alphabet has a comma for a phone, but among spaced phones it may be what separates words.
  const mayClose = (mark: string): boolean =>
    isNamed || (mark === ',' ? !!wordTag || !isSpaced : !isSpaced && !'?!'.includes(mark));
  const closing = others.filter((mark) => mayClose(mark) && onlyAs(closingWord(marks.join('')), mark)).join('');
  const standing = others.filter((mark) => !closing.includes(mark) && onlyAs(alone(marks.join('')), mark)).join('');
  const phones = others.filter((mark) => !(closing + standing).includes(mark) && '?!'.includes(mark));
  const last = phones.filter((mark) => !new RegExp(alone(mark), 'mu').test(inside)).join('');
  const patterns = [
    ending && `[${ending}]{1,9}`,
    closing && closingWord(closing + ending),
    standing && alone(standing + ending),
    last && `(?<=(?:${edge})[ \\t]{0,20})[${last}](?=(?:[ \\t]${anyTag}){0,20}$)`,
  ];
  const pattern = patterns.filter(Boolean).join('|');
  return pattern && new RegExp(pattern, 'mu').test(text) ? pattern : undefined;
}
