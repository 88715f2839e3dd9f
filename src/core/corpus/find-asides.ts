import { splitList } from '../base/list';
import { InputError } from '../base/errors';
import { quote } from '../base/wording';
import { type AsideKind, type AsidePatterns, type Asides, NOT_SPEECH, setAside } from './asides';
import { countHeaderLines, isColumnNames } from './find-header';
import { findOpenings, suspectOpening } from './find-openings';
import { findPunctuation } from './find-punctuation';
import { headOf, LINE_BREAK } from './locate';
import { describeOptions, type ReadOptions, type Separator, WORD_END } from './syntax';

const KINDS = Object.keys(NOT_SPEECH) as AsideKind[];
/** As speech recognizers' transcripts have it: `the cat (utt_001)`. */
const CLOSING_ID = String.raw`\s\((?=[\w.-]{0,80}\d)[\w.-]{2,80}\)\s*$`;
/** The lines that decide. More would only take longer. */
const SAMPLE_LINES = 400;

/** The kinds that an option names, or nothing if they are to be found. */
function parseNotSpeech(option: string | undefined): AsideKind[] | undefined {
  if (splitList(option).length === 0) return undefined;
  const names = splitList(option).filter((name) => name !== 'none');
  const kindOf = (name: string): AsideKind | undefined => KINDS.find((kind) => kind === name || kind === `${name}s`);
  return names.map((name) => {
    const kind = kindOf(name);
    if (kind) return kind;
    throw new InputError(`${quote(name)} cannot be set aside. Name any of ${KINDS.join(', ')}, or none.`, {
      remedies: ['reading'],
    });
  });
}

/**
 * Finds what a text's lines hold besides speech. It refuses a text that may have ids or speakers, unless the options
 * settle it. In a text that `isSpelled`, a title cannot be told by its letters, and punctuation is left in.
 */
export function findAsides(
  text: string,
  separators: readonly Separator[],
  options: Pick<ReadOptions, 'notSpeech' | 'notSeparators' | 'layout'>,
  isSpelled = false,
): AsidePatterns | undefined {
  const named = parseNotSpeech(options.notSpeech);
  const wants = (kind: AsideKind): boolean => named?.includes(kind) ?? true;
  const opening = headOf(text).split(LINE_BREAK);
  const filled = opening.flatMap((line, number) => (/\S/.test(line) ? number : [])).slice(0, SAMPLE_LINES);
  const lines = filled.map((number) => opening[number].trim());
  if (lines.length === 0) return undefined;
  const wordTag = separators.find(({ ends }) => ends === WORD_END)?.text;

  let header = wants('header') && lines.length > 1 && isColumnNames(lines[0]) ? 1 : 0;
  if (wants('header') && header === 0 && !isSpelled) {
    const below = (count: number): string => text.slice(text.indexOf(lines[count - 1]) + lines[count - 1].length);
    header = countHeaderLines(lines, findOpenings(lines, named).rests, below, wordTag);
  }
  // One set of flags serves several files, and a line with the others' tags is no header.
  if (named?.includes('header') && header === 0 && !(wordTag && lines[0].includes(wordTag))) header = 1;
  const { openings, rests } = findOpenings(lines.slice(header), named);
  const closer = new RegExp(CLOSING_ID);
  const closing = wants('ids') && rests.length > 0 && rests.every((rest) => closer.test(rest)) ? CLOSING_ID : undefined;
  const found = { headerLines: header > 0 ? filled[header - 1] + 1 : 0, openings, closing };
  const kindsOf = (more: readonly (AsideKind | false)[]): AsideKind[] => {
    const kinds = [header > 0 && 'header', closing && 'ids', ...openings.map(({ kind }) => kind), ...more];
    return KINDS.filter((kind) => kinds.includes(kind));
  };

  const tags = separators.map((separator) => separator.text);
  const whole = (): string => (kindsOf([]).length > 0 ? setAside(text, { ...found, kinds: [] }).speech : text);
  const exempt = (options.notSeparators ?? '') + tags.filter((tag) => tag.length === 1).join('');
  // An annotation that has lost its header is refused for that.
  const isAnnotated = lines.some((line) => line.endsWith('|?'));
  const punctuation =
    wants('punctuation') && !isSpelled && !isAnnotated
      ? findPunctuation(closing ? rests.map((rest) => rest.replace(closer, '')) : rests, whole, {
          tags,
          wordTag,
          exempt,
          isNamed: !!named,
        })
      : undefined;

  const suspect = named || options.layout ? undefined : suspectOpening(rests);
  if (suspect && !(isSpelled && !rests[0].includes('\t'))) {
    const suggestedOptions = { notSpeech: kindsOf([suspect.kind, !!punctuation && 'punctuation']).join(',') };
    const otherwise = { notSpeech: kindsOf([!!punctuation && 'punctuation']).join(',') || 'none' };
    const what = `Each line seems to begin with ${suspect.kind === 'ids' ? 'an id' : 'a speaker'}, such as ${quote(suspect.example)}.`;
    throw new InputError(
      `${what} If so, pass ${describeOptions(suggestedOptions)}. If it is speech, pass ${describeOptions(otherwise)}.`,
      { suggestedOptions, suspicion: what, remedies: ['reading'] },
    );
  }
  const kinds = kindsOf([!!punctuation && 'punctuation']);
  return kinds.length > 0 ? { ...found, kinds, punctuation } : undefined;
}

/** The id and the speaker in what stood before each line. An annotation keeps only that text. */
export function labelsIn(before: readonly string[]): Pick<Asides, 'kinds' | 'ids' | 'speakers'> {
  const text = before.map((opening) => opening && `${opening}a`).join('\n');
  const patterns = findAsides(text, [], { notSpeech: 'ids,speakers,punctuation' }, true);
  if (!patterns) return { kinds: [] };
  // A final line break keeps the last line, even if it is empty.
  const { kinds, ids, speakers } = setAside(`${text}\n`, patterns).asides;
  return { kinds, ...(ids && { ids }), ...(speakers && { speakers }) };
}
