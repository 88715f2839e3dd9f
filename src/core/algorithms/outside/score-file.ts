import { errorAt, InputError } from '../../base/errors';
import { plural, quote } from '../../base/wording';
import { type Corpus, spell, utteranceCount } from '../../corpus/corpus';
import { withoutNonPhones } from '../../corpus/characters';
import { LINE_BREAK } from '../../corpus/locate';
import { unguarded } from '../../corpus/spellings';
import { splitStress } from '../../corpus/stress';

/** One utterance of a file of scores. */
interface ScoredLine {
  readonly line: number;
  readonly text: string;
  /** Its units joined, in the form in which they are compared with the corpus's. */
  readonly key: string;
}

const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
/** R writes quotes around a text. */
const fieldsOf = (text: string): string[] => text.replace(/^\s*"(.*)"\s*$/, '$1').match(/\S+/g) ?? [];
const phonesOf = (line: string): string[] => fieldsOf(line.split('\t', 1)[0]);

function keyMaker(): (unit: string) => string {
  const keys = new Map<string, string>();
  return (unit) => {
    if (!keys.has(unit)) keys.set(unit, unguarded(splitStress(withoutNonPhones(unit)).phone));
    return keys.get(unit) ?? '';
  };
}

function readLines(text: string, keyOf: (unit: string) => string): ScoredLine[] {
  return text.split(LINE_BREAK).flatMap((text, line) => {
    if (text.trim() === '') return [];
    if (!text.includes('\t') && fieldsOf(text).length > 1)
      throw errorAt({ line, column: 0 }, 'A line must have its phones, then a tab, then a score for each gap.');
    return { line, text, key: phonesOf(text).map(keyOf).join('') };
  });
}

/** The first place from which the file has all the corpus's utterances in a row. It may hold other corpora too. */
function locate(lines: readonly ScoredLine[], keys: readonly string[], corpus: Corpus): number {
  let [best, longest] = [0, -1];
  for (let first = 0; first < lines.length && lines.length - first > longest; first++) {
    let length = 0;
    while (length < keys.length && lines[first + length]?.key === keys[length]) length++;
    if (length === keys.length) return first;
    if (length > longest) [best, longest] = [first, length];
  }
  const at = Math.max(longest, 0);
  const wanted = `line ${corpus.lines[at] + 1} of the corpus, ${quote(spell(corpus, corpus.starts[at], corpus.starts[at + 1]))}`;
  const found = lines[best + at];
  if (!found) throw new InputError(`It ends before ${wanted}. It needs a line for each utterance.`);
  const phones = quote(phonesOf(found.text).join(''));
  throw errorAt({ line: found.line, column: 0 }, `It has ${phones} where it should have ${wanted}.`);
}

/** A line's scores, by the number of characters of its key that come before each. */
function readScores({ line, text }: ScoredLine, keyOf: (unit: string) => string): Map<number, number> {
  const tab = `${text}\t`.indexOf('\t');
  const [units, scores] = [fieldsOf(text.slice(0, tab)), fieldsOf(text.slice(tab))];
  const bad = scores.find((score) => !NUMBER.test(score) || !Number.isFinite(Number(score)));
  if (bad !== undefined) {
    const message = `${quote(bad)} is not a finite number. Write scores as 0.25 or -1e3, with spaces between them.`;
    throw errorAt({ line, column: text.indexOf(bad, tab) }, message, bad.length);
  }
  // A score for each unit could be meant for the gap before it or after it, and a wrong guess would shift every cut.
  if (scores.length !== units.length - 1) {
    const counts = `${plural(units.length, 'unit')}, and so ${plural(units.length - 1, 'gap')}, but ${plural(scores.length, 'score')}`;
    throw errorAt({ line, column: tab + 1 }, `This line has ${counts}. Give none for the utterance's start or end.`);
  }
  let offset = 0;
  return new Map(scores.map((score, gap) => [(offset += keyOf(units[gap]).length), Number(score)]));
}

/** The score of the gap after each unit of the corpus. It is NaN where the file has no gap, and at an utterance's end. */
export function scoresOnto(corpus: Corpus, text: string): Float64Array {
  const { units, starts } = corpus;
  const keyOf = keyMaker();
  const symbols = corpus.symbols.map(keyOf);
  const keys = Array.from({ length: utteranceCount(corpus) }, (_, utterance) =>
    Array.from(units.subarray(starts[utterance], starts[utterance + 1]), (unit) => symbols[unit]).join(''),
  );
  const lines = readLines(text, keyOf);
  const first = locate(lines, keys, corpus);
  const scores = new Float64Array(units.length).fill(NaN);
  for (let utterance = 0; utterance < keys.length; utterance++) {
    const byOffset = readScores(lines[first + utterance], keyOf);
    for (let at = starts[utterance], offset = 0; at < starts[utterance + 1] - 1; at++) {
      scores[at] = byOffset.get((offset += symbols[units[at]].length)) ?? NaN;
    }
  }
  return scores;
}
