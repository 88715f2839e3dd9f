import { errorAt } from '../../core/base/errors';
import { plural, quote } from '../../core/base/wording';
import { type Unit, utteranceCount } from '../../core/corpus/corpus';
import { forEachLine } from '../../core/corpus/lines';
import { SYLLABLE_END, type Syntax, WORD_END } from '../../core/corpus/syntax';
import { Tokenizer, type Tokens } from '../../core/corpus/tokenizer';
import { type CommonFlags, inform, type Separators, warn } from './flags';

/** Why a line cannot be used. The column is worked out only for the fault that is shown. */
export interface LineFault {
  readonly line: number;
  readonly message: string;
  readonly column: () => number;
}

export interface Rules extends Separators {
  readonly unit: Unit;
  readonly punctuation?: boolean;
}

const PUNCTUATION = /[!-/:-@[-`{-~]/;

/** The column of a line's nth unit. */
export const columnOfUnit = (syntax: Syntax, line: string, unit: number): number =>
  new Tokenizer(syntax).columns(line).starts[unit];

/** The lines that prep rejects, each for the first rule that it breaks. */
export function findFaults(text: string, { corpus, ends }: Tokens, syntax: Syntax, rules: Rules): LineFault[] {
  const { symbols, units, starts } = corpus;
  const isPunctuation = symbols.map((symbol) => !rules.punctuation && PUNCTUATION.test(symbol));
  const hasPunctuation = isPunctuation.includes(true);
  const tags = syntax.separators.map((separator) => separator.text);
  // A word separator that is white space cannot be seen at the end of a line, nor need a syllable's stand before it.
  const wordTag = rules.wordSeparator.trim();
  const checksSyllables =
    rules.unit === 'syllable' || (rules.syllableSeparator !== '' && text.includes(rules.syllableSeparator.trim()));

  /** What is wrong with a line that has the units `start..end`, and at which of them. */
  const check = (line: string, start: number, end: number): [message: string, at?: number] | undefined => {
    if (start === end) return line ? ['This line holds only separators.'] : undefined;
    for (let at = start; hasPunctuation && at < end; at++) {
      if (isPunctuation[units[at]]) return [`${quote(symbols[units[at]])} has punctuation. Allow it with -P.`, at];
    }
    for (const tag of tags) if (line.startsWith(tag)) return ['This line begins with a separator.'];
    if (!line.endsWith(wordTag)) return [`This line does not end with ${quote(wordTag)}.`, end - 1];
    if (!checksSyllables || !wordTag) return undefined;
    let [allEnds, unclosed] = [0, -1];
    for (let at = end - 1; at >= start; at--) {
      allEnds |= ends[at];
      if ((ends[at] & (WORD_END | SYLLABLE_END)) === WORD_END) unclosed = at;
    }
    if (unclosed < 0 || (rules.unit === 'phone' && !(allEnds & SYLLABLE_END))) return undefined;
    return [`A word ends here without ${quote(rules.syllableSeparator)} before its separator.`, unclosed];
  };

  const faults: LineFault[] = [];
  let utterance = 0;
  forEachLine(text, (spelling, line) => {
    const start = starts[utterance];
    if (utterance < utteranceCount(corpus) && corpus.lines[utterance] === line) utterance++;
    const fault = check(spelling.trim(), start, starts[utterance]);
    if (!fault) return;
    const [message, at] = fault;
    faults.push({ line, message, column: () => (at === undefined ? 0 : columnOfUnit(syntax, spelling, at - start)) });
  });
  return faults;
}

/** The lines to drop. Without `tolerant`, the first fault is an error. */
export function tolerate(
  faults: readonly LineFault[],
  flags: CommonFlags & { readonly tolerant?: boolean },
): Set<number> {
  const [{ line, column, message }] = faults;
  if (!flags.tolerant) {
    const advice =
      faults.length > 1 ? `${plural(faults.length, 'line')} fail, and -t drops them.` : '-t drops the line.';
    throw errorAt({ line, column: column() }, `${message} ${advice}`);
  }
  for (const fault of faults) inform(flags, `Dropped line ${fault.line + 1}: ${fault.message}`);
  warn(flags, `Dropped ${plural(faults.length, 'line')}. The first is line ${line + 1}: ${message}`);
  return new Set(faults.map((fault) => fault.line));
}
