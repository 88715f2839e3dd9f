import type { Command } from 'commander';
import { errorAt, InputError } from '../../core/base/errors';
import { quote } from '../../core/base/wording';
import { spell, utteranceCount } from '../../core/corpus/corpus';
import { refuseDamagedText } from '../../core/corpus/damage';
import { boundariesAt } from '../../core/corpus/gold';
import { LINE_BREAK } from '../../core/corpus/locate';
import { listedOnsets, syllabify } from '../../core/corpus/syllables';
import { WORD_END } from '../../core/corpus/syntax';
import { Tokenizer } from '../../core/corpus/tokenizer';
import { encodeCorpus, type Endings } from '../../core/corpus/write';
import { checkOutputs, writeOutput } from '../output';
import { addSeparatorOptions, type CommonFlags, type Separators, warn, withFilesAfterInput } from './flags';
import { columnOfUnit, type LineFault, tolerate } from './line-faults';
import { load, scan, syntaxOf } from './texts';

interface Flags extends CommonFlags, Separators {
  readonly strip?: boolean;
  readonly tolerant?: boolean;
  readonly fillingVowel?: boolean;
}

interface Lists {
  readonly onsets: readonly string[];
  readonly vowels: readonly string[];
}

function readList(text: string): string[] {
  refuseDamagedText(text);
  const entries = text.split(LINE_BREAK).flatMap((line) => line.replace(/\s/g, '').normalize() || []);
  if (entries.length === 0) throw new InputError('The list is empty.');
  return entries;
}

function endingsOf({ strip, syllableSeparator: syllable, wordSeparator: word }: Flags, phone: string): Endings {
  if (strip) return { unit: phone, syllable, word, utterance: '' };
  return { unit: phone, syllable: phone + syllable, word: phone + syllable + word, utterance: phone + syllable + word };
}

/** Syllabifies lines that all have phone separators (`delimited`), or that all lack them. */
function syllabifyLines(
  lines: readonly string[],
  delimited: boolean,
  lists: Lists,
  flags: Flags,
): { bytes: Uint8Array; faults: LineFault[] } {
  const syntax = { ...syntaxOf(flags), delimited };
  const tokens = scan(lines.join('\n'), new Tokenizer(syntax));
  const { corpus } = tokens;
  const { units, starts } = corpus;
  const symbols = corpus.symbols.map((symbol) => symbol.normalize());
  const [vowels, allOnsets] = [new Set(lists.vowels), lists.onsets.join(' ')];
  const isDiphthong = (symbol: string): boolean => [...symbol].every((letter) => vowels.has(letter));
  const isVowel = Uint8Array.from(symbols, (symbol) => Number(vowels.has(symbol) || isDiphthong(symbol)));
  const unlisted = symbols.filter((symbol, id) => !isVowel[id] && !allOnsets.includes(symbol));
  if (unlisted.length > 0) warn(flags, `In neither list, and so taken for codas: ${quote(unlisted.join(' '), 200)}.`);
  const words = boundariesAt(tokens, WORD_END);
  const onsets = listedOnsets(corpus, lists.onsets);

  const faults: LineFault[] = [];
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    for (let start = starts[utterance], end; start < starts[utterance + 1]; start = end) {
      let vowel = start;
      for (end = start + 1; !words[end - 1];) end++;
      while (vowel < end && !isVowel[units[vowel]]) vowel++;
      const lacksVowel = vowel === end;
      if (lacksVowel ? flags.fillingVowel : onsets.longestStart(units, start, vowel) === start) continue;
      const [line, unit, word] = [corpus.lines[utterance], start - starts[utterance], quote(spell(corpus, start, end))];
      const message = lacksVowel
        ? `${word} has no vowel. With -f it is one syllable.`
        : `The onset of ${word} is not listed: ${quote(spell(corpus, start, vowel))}.`;
      faults.push({ line, message, column: () => columnOfUnit(syntax, lines[line], unit) });
      break;
    }
  }
  const endings = endingsOf(flags, delimited ? flags.phoneSeparator : '');
  const syllableEnds = syllabify(corpus, isVowel, onsets, words);
  return { bytes: encodeCorpus({ ...corpus, lineCount: lines.length }, words, { endings, syllableEnds }), faults };
}

function syllabifyText(text: string, lists: Lists, flags: Flags): string | Uint8Array {
  const lines = text.split(text.includes('\r') ? LINE_BREAK : '\n');
  if (lines.at(-1) === '') lines.pop();
  const tag = flags.syllableSeparator.trim() || flags.syllableSeparator;
  const marked = lines.findIndex((line) => line.trim().includes(tag));
  if (marked >= 0) {
    throw errorAt({ line: marked, column: lines[marked].indexOf(tag) }, 'This text has syllable separators already.');
  }
  const separator = flags.phoneSeparator.trim();
  const hasPhones = (line: string): boolean => (separator ? line.includes(separator) : /\S\s+\S/.test(line));
  const kinds = lines.map((line) => (line.trim() === '' ? undefined : flags.phoneSeparator !== '' && hasPhones(line)));
  const present = [true, false].filter((kind) => kinds.includes(kind));
  if (present.length === 0) throw new InputError('The text is empty: it has no utterances.');
  const only = (kind: boolean): string[] => lines.map((line, index) => (kinds[index] === kind ? line : ''));
  const parts = present.map((kind) => syllabifyLines(only(kind), kind, lists, flags));
  const faults = parts.flatMap((part) => part.faults).sort((first, second) => first.line - second.line);
  if (parts.length === 1 && faults.length === 0) return parts[0].bytes;

  const dropped = faults.length > 0 ? tolerate(faults, flags) : new Set();
  const [first, second] = parts.map(({ bytes }) => new TextDecoder().decode(bytes).split('\n'));
  return lines.map((_, line) => (dropped.has(line) ? '' : `${first[line] || (second?.[line] ?? '')}\n`)).join('');
}

async function syll([path, onsetsPath, vowelsPath]: string[], flags: Flags): Promise<void> {
  checkOutputs([flags.output], [path, onsetsPath, vowelsPath]);
  if (flags.syllableSeparator === '') throw new InputError('syll needs a syllable separator.');
  const lists = { onsets: await load(onsetsPath, readList), vowels: await load(vowelsPath, readList) };
  await writeOutput(flags.output, await load(path, (text) => syllabifyText(text, lists, flags)));
}

export function define(command: Command): void {
  const files = {
    input: 'text with word separators (default: standard input)',
    onsets: 'the clusters that may begin a syllable, one a line',
    vowels: 'the vowels, one a line',
  };
  withFilesAfterInput(command, files, syll)
    .option('-S, --strip', 'leave out the last separator of each syllable, word and line')
    .option('-t, --tolerant', 'drop the lines that cannot be syllabified')
    .option('-f, --filling-vowel', 'take a word with no vowel for one syllable');
  addSeparatorOptions(command);
}
