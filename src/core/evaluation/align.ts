import { errorFrom, InputError, type Problem } from '../base/errors';
import { LIMITS } from '../base/limits';
import { plural, quote } from '../base/wording';
import { type AsidePatterns, lineSplitter } from '../corpus/asides';
import { classify, LINE_END, SPACE, withoutNonPhones } from '../corpus/characters';
import { type Boundaries, type Corpus, spell, utteranceCount } from '../corpus/corpus';
import { refuseDamagedText } from '../corpus/damage';
import { findAsides } from '../corpus/find-asides';
import { forEachLine } from '../corpus/lines';
import { LINE_BREAK } from '../corpus/locate';
import { readCorpus, type Reading } from '../corpus/read';
import type { FoundWords } from '../corpus/segmentation';
import { unguarded } from '../corpus/spellings';
import { isArpabetVowel } from '../corpus/stress';
import { WORD_TAG } from '../corpus/syntax';
import { formatCorpus } from '../corpus/write';

const [LETTER, BLANK, IGNORED] = [1, 2, 3];

/** Lays lines of spaced words over a corpus's utterances, character by character. */
class Aligner {
  readonly boundaries: Boundaries;
  private readonly roles = new Uint8Array(0x10000);
  private readonly decomposed: readonly string[];
  private readonly takesStressAfter: Uint8Array;

  constructor(
    private readonly corpus: Corpus,
    private readonly verbatim: boolean,
  ) {
    this.boundaries = new Uint8Array(corpus.units.length);
    this.decomposed = corpus.symbols.map((symbol) => this.decompose(symbol));
    this.takesStressAfter = Uint8Array.from(corpus.symbols, (symbol) => Number(!verbatim && isArpabetVowel(symbol)));
  }

  isBlank(line: string): boolean {
    for (let at = 0; at < line.length; at++) if (this.roleOf(line.charCodeAt(at)) === LETTER) return false;
    return true;
  }

  /** Returns -1 if the line spells the utterance, or else the column where it stops doing so. */
  align(line: string, utterance: number): number {
    if (this.match(line, utterance, this.corpus.symbols) < 0) return -1;
    const decomposed = this.decompose(line);
    const stop = this.match(decomposed, utterance, this.decomposed);
    if (stop < 0) return -1;
    let column = 0;
    for (let seen = 0; seen < stop; column++) seen += this.decompose(line[column]).length;
    return column;
  }

  private decompose(text: string): string {
    return this.verbatim ? text.normalize('NFD') : unguarded(text);
  }

  private match(line: string, utterance: number, symbols: readonly string[]): number {
    const { units, starts } = this.corpus;
    const { length } = line;
    const end = starts[utterance + 1];
    let at = 0;
    while (at < length && this.roleOf(line.charCodeAt(at)) !== LETTER) at++;
    for (let position = starts[utterance]; position < end; position++) {
      const symbol = symbols[units[position]];
      for (let index = 0; index < symbol.length; at++) {
        if (at === length) return at;
        if (line.charCodeAt(at) === symbol.charCodeAt(index)) index++;
        else if (this.roleOf(line.charCodeAt(at)) !== IGNORED) return at;
      }
      if (this.takesStressAfter[units[position]] && at < length && '012*'.includes(line[at])) {
        if (position + 1 === end || !symbols[units[position + 1]].startsWith(line[at])) at++;
      }
      let cut = 0;
      for (; at < length; at++) {
        const role = this.roleOf(line.charCodeAt(at));
        if (role === LETTER) break;
        if (role === BLANK) cut = 1;
      }
      this.boundaries[position] = cut;
    }
    this.boundaries[end - 1] = 1;
    return at < length ? at : -1;
  }

  private roleOf(code: number): number {
    return this.roles[code] || this.learnRole(code);
  }

  private learnRole(code: number): number {
    const character = String.fromCharCode(code);
    const isIgnored = this.verbatim ? code === 0xfeff : 'ˈˌ'.includes(character) || withoutNonPhones(character) === '';
    const isBlank = classify(code) >= SPACE && classify(code) <= LINE_END;
    return (this.roles[code] = isIgnored ? IGNORED : isBlank ? BLANK : LETTER);
  }
}

function describeMismatch(corpus: Corpus, utterance: number, line: string, column: number): string {
  const expected = spell(corpus, corpus.starts[utterance], corpus.starts[utterance + 1]);
  const place = `line ${corpus.lines[utterance] + 1} of the gold`;
  const texts = `${quote(line.trim(), 200)} against ${quote(expected, 200)}`;
  return line.replace(/\s/g, '').normalize() === expected.normalize() && /\s/.test(line[column])
    ? `This cut falls inside a unit of ${place}: ${texts}.`
    : `The text differs from ${place}: ${texts}.`;
}

/**
 * The boundaries that a text of spaced words puts on a corpus. Blank lines are passed over, and so are stress and
 * prosodic marks unless the corpus was read `verbatim`. A line may have the `asides`, and need not.
 */
export function alignWords(text: string, corpus: Corpus, verbatim = false, asides?: AsidePatterns): Boundaries {
  const splitLine = asides && lineSplitter(asides);
  const aligner = new Aligner(corpus, verbatim);
  const problems: Problem[] = [];
  let utterance = 0;
  forEachLine(text, (whole, line) => {
    const spelling = splitLine ? splitLine(whole).speech : whole;
    if (line < (asides?.headerLines ?? 0) || aligner.isBlank(spelling)) return;
    const isCompared = utterance < utteranceCount(corpus) && problems.length < LIMITS.problems;
    const column = isCompared ? aligner.align(spelling, utterance) : -1;
    // A word that was found may look like an id or a question mark.
    if (column >= 0 && (spelling === whole || aligner.align(whole, utterance) >= 0)) {
      const message = describeMismatch(corpus, utterance, spelling, column);
      problems.push({ line, column, length: 1, severity: 'error', message });
    }
    utterance++;
  });
  if (problems.length > 0) refuseDamagedText(text);
  if (utterance !== utteranceCount(corpus)) {
    const counts = `It has ${plural(utterance, 'utterance')}, but the gold has ${utteranceCount(corpus)}.`;
    if (problems.length === 0) throw new InputError(counts);
    // After a missing line every line differs, so only the first difference is worth telling.
    throw errorFrom([{ ...problems[0], message: `${problems[0].message} ${counts}` }]);
  }
  if (problems.length > 0) throw errorFrom(problems);
  return aligner.boundaries;
}

/** As `alignWords`, where the text may have a header, ids, speakers or punctuation, whether the corpus has them or not. */
export function alignSegmented(text: string, { corpus, syntax, asides }: Reading): Boundaries {
  const header = asides?.before.slice(0, syntax.asides?.headerLines ?? 0).map((line) => line.trim());
  const opening = text.split(LINE_BREAK, header?.length ?? 0).map((line) => line.trim());
  const hasHeader = String(opening) === String(header);
  const like = syntax.asides && { ...syntax.asides, headerLines: hasHeader ? opening.length : 0 };
  try {
    return alignWords(text, corpus, false, like);
  } catch (error) {
    const own =
      error instanceof InputError && findAsides(text, [], { layout: 'words', notSeparators: corpus.symbols.join('') });
    if (!own || own.kinds.every((kind) => like?.kinds.includes(kind))) throw error;
    return alignWords(text, corpus, false, own);
  }
}

/** The words of a segmentation from anywhere: spaced words, or tagged text with any morphs that it marks. */
export function readSegmented(text: string, reading: Reading): FoundWords {
  const tagged = text.includes(WORD_TAG) ? readCorpus(text) : undefined;
  if (!tagged?.gold) return { boundaries: alignSegmented(text, reading) };
  const align = (ends: Boundaries): Boundaries => alignWords(formatCorpus(tagged.corpus, ends), reading.corpus);
  const { boundaries, morphemeEnds } = tagged.gold;
  return { boundaries: align(boundaries), ...(morphemeEnds && { morphs: { boundaries: align(morphemeEnds) } }) };
}
