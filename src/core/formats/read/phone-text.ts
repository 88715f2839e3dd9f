// Lines and cells that are in phones already, which are read as the lines of a corpus would be.
import { InputError } from '../../base/errors';
import { spellPhones } from '../../corpus/annotation-text';
import { describeAsides } from '../../corpus/asides';
import { isEjectiveAt } from '../../corpus/characters';
import { utteranceCount } from '../../corpus/corpus';
import { findPunctuation } from '../../corpus/find-punctuation';
import { scanText } from '../../corpus/layout';
import { headOf } from '../../corpus/locate';
import { readCorpus, type Reading } from '../../corpus/read';
import { describeOptions, SYLLABLE_TAG, WORD_TAG } from '../../corpus/syntax';
import { findTag } from '../../corpus/wrappings';
import type { ReadContext, Utterance } from './transcript';

export type LineSpeech = Pick<Utterance, 'words' | 'phones' | 'isUnsegmented'>;

/**
 * A function that cuts phonetic text into words. Inside a word, a dot, ? and ! are never punctuation. `phones` are the
 * signs that are phones at a word's edge too.
 */
export function phoneSplitter(phones = ''): (text: string) => string[] {
  const free = (marks: string): string => [...marks].filter((mark) => !phones.includes(mark)).join('');
  const [brackets, ending] = [
    new RegExp(`[${free('()')}]|(?!\\u200C)\\p{Cf}`, 'gu'),
    new RegExp(`[${free('?!')}.'’‘\`´_-]{1,20}$`, 'u'),
  ];
  const trim = (word: string): string => {
    const end = word.search(ending);
    const isEjective = end > 0 && isEjectiveAt(word.replaceAll("'", '’'), end);
    return (end < 0 ? word : word.slice(0, end + Number(isEjective))).replace(/^[.:'’‘`´_¿¡-]+/, '');
  };
  const known = new Map<string, string[]>();
  const split = (token: string): string[] =>
    token
      .replace(brackets, '')
      .replace(/(?<=\p{L}\p{M}*)\+(?=\p{L})/gu, '')
      .split(/[,;/|‖[\]"“”„«»…–—。、]|\.{2,}/)
      .flatMap((word) => trim(word) || []);
  return (text) =>
    // eslint-disable-next-line no-control-regex -- Ctrl-Z ends files that came from DOS
    (text.match(/[^\s\x1A\x85]+/g) ?? []).flatMap((token) => {
      if (!known.has(token)) known.set(token, split(token));
      return known.get(token) ?? [];
    });
}

/** Brent's alphabet has ( and ) for vowels. Elsewhere they enclose what is doubtful. */
const isBrents = (text: string): boolean =>
  /^[\s#%&()*3679ADEGILMNOQRSTUWZa-ik-pr-wyz~.,?!]*$/.test(text) &&
  (/[#%&*3679A-Z~]/.test(text) || /[()]/.test(text.replace(/\([^()\s]+\)/g, '')));

/** Lines of words whose phones run together. */
export function phoneticWords(lines: readonly string[]): (line: string) => string[] {
  const text = lines.join('\n');
  const how = { tags: [], exempt: '', isNamed: false };
  const pattern = findPunctuation(headOf(text).split('\n'), () => text, how);
  const punctuation = pattern && new RegExp(pattern, 'gu');
  const glottals = [...'?!'].filter((mark) => new RegExp(`[${mark}]\\p{L}`, 'u').test(text)).join('');
  const splitWords = phoneSplitter(glottals + (isBrents(text) ? '()' : ''));
  return (line) => splitWords(punctuation ? line.replace(punctuation, ' ') : line);
}

/** Fewer pieces than this may be words of one letter, unless the user has called them phones. */
const LEAST_PIECES = 50;

/** Whether tags end the words of a text, or spaces its phones. */
function isDelimited(head: string, { isInPhones, canReadPhones }: ReadContext): boolean {
  if (head.includes(WORD_TAG) || /\bWORD_BOUNDARY\b/.test(head)) return true;
  if (!isInPhones && !(canReadPhones && (head.match(/\S+/g)?.length ?? 0) >= LEAST_PIECES)) return false;
  try {
    const tag = findTag(head);
    return scanText(tag ? head.replaceAll(tag, ' ') : head, [], {}).syntax.delimited;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Nobody can be asked what the separators are, so they are taken for what they seem, and the summary says so. */
function readGuessing(text: string, { tally }: ReadContext): Reading {
  const options = /\bWORD_BOUNDARY\b/.test(text) ? { wordSeparator: 'WORD_BOUNDARY' } : {};
  try {
    return readCorpus(text, options);
  } catch (error) {
    const guess = error instanceof InputError ? error.details.suggestedOptions : undefined;
    if (!guess) throw error;
    tally.notes.add(`The phones were read as a corpus would be with ${describeOptions(guess)}.`);
    return readCorpus(text, { ...options, ...guess });
  }
}

function speechOf({ corpus, gold, syllableEnds }: Reading, utterance: number): LineSpeech {
  const phones = spellPhones(corpus, utterance).map((phone) => phone.replace(' ', ''));
  if (!gold || gold.covered?.[utterance] === 0)
    return { words: phones, phones: { words: phones }, isUnsegmented: true };
  const words: string[][][] = [[[]]];
  phones.forEach((phone, index) => {
    const [at, morphs] = [corpus.starts[utterance] + index, words[words.length - 1]];
    morphs[morphs.length - 1].push(phone, ...(syllableEnds?.[at] && !gold.boundaries[at] ? [SYLLABLE_TAG] : []));
    if (gold.boundaries[at]) words.push([[]]);
    else if (gold.morphemeEnds?.[at]) morphs.push([]);
  });
  const morphs = words.slice(0, -1).map((word) => word.map((labels) => labels.join('\t')));
  const labels = morphs.map((word) => word.join('\t'));
  const spellings = labels.map((word) => word.replaceAll(SYLLABLE_TAG, '').replaceAll('\t', ''));
  return { words: spellings, phones: { words: labels, spellings, morphs: gold.morphemeEnds && morphs } };
}

/** For each line its phones, if the text has tags or spaced phones. Errors are located by `lines`, which may have holes. */
export function readDelimited(lines: readonly string[], context: ReadContext): (LineSpeech | undefined)[] | undefined {
  const head = lines.slice(0, 500).join('\n');
  if (!isDelimited(head, context)) return undefined;
  const reading = readGuessing(lines.join('\n'), context);
  if (reading.asides)
    context.tally.notes.add(`Among the phones, ${describeAsides(reading.asides.kinds)} had to be set aside.`);
  const speech: LineSpeech[] = [];
  for (let utterance = 0; utterance < utteranceCount(reading.corpus); utterance++)
    speech[reading.corpus.lines[utterance]] = speechOf(reading, utterance);
  return speech;
}
