import { type Command, InvalidArgumentError } from 'commander';
import { inFile, InputError } from '../../core/base/errors';
import { splitList } from '../../core/base/list';
import { plural } from '../../core/base/wording';
import { type LanguageDesign, makeLanguage, pairsAsCsv } from '../../core/experiments/language';
import { readLanguageWords } from '../../core/experiments/words';
import { languageFiles } from '../../node/language-files';
import { nameOf, readInput } from '../input';
import { wholeNumber } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutputs } from '../output';

interface Flags extends Omit<LanguageDesign, 'words'> {
  readonly output?: string;
  readonly items?: string;
  readonly force?: boolean;
}

function parseLengths(text: string): number[] {
  if (splitList(text).length === 0) throw new InvalidArgumentError('It must be a number, or a list such as 2,3,4.');
  return splitList(text).map(wholeNumber(1));
}

async function language(
  path: string,
  { output, items, tokens, sentence, repeats, foils, seed, participants }: Flags,
): Promise<void> {
  const text = await readInput(path);
  const design = { tokens, sentence, repeats, foils, seed, participants };
  const made = inFile(nameOf(path), () => makeLanguage({ ...design, words: readLanguageWords(text) }));
  const isToFile = output !== undefined && output !== '-';
  if (!isToFile && made.texts.length > 1)
    throw new InputError('Each participant gets a file, so name them with --output.');
  const outputs = isToFile
    ? languageFiles(made, output, items)
    : [
        { path: undefined, content: made.texts[0] },
        ...(items ? [{ path: items, content: pairsAsCsv(made.pairs) }] : []),
      ];
  checkOutputs(
    outputs.map(({ path }) => path),
    [path],
  );
  await writeOutputs(outputs);
  made.notes.forEach(tell);
  const paths = outputs.map(({ path }) => path);
  if (isToFile)
    tell(
      `Wrote ${paths[0]}${paths.length > 2 ? ` to ${paths.at(-2)}` : ''}, and ${plural(made.pairs.length, 'test pair')} in ${paths.at(-1)}.`,
    );
}

export function define(command: Command): void {
  command
    .argument('<words>', 'a word on each line, such as "tu pi ro", with or without a frequency; - for standard input')
    .option(
      '--tokens <n>',
      'the words to be heard in all (default: the sum of the frequencies, or 100 for each word)',
      wholeNumber(1),
    )
    .option(
      '--sentence <lengths>',
      'the words in a sentence, or a list to draw from (default: one unbroken stream)',
      parseLengths,
    )
    .option('--repeats', 'let a word follow itself')
    .option('--foils <n>', 'the most part-words, and non-words, to pair with each word (default: 5)', wholeNumber(1))
    .option('--seed <n>', 'the random seed (default: 1)', wholeNumber(0))
    .option('--participants <n>', 'write this many numbered files, each with its own order of words', wholeNumber(1))
    .option('-o, --output <file>', 'write the language here, as NAME.phon, and not to standard output')
    .option('--items <file>', 'write the test pairs here (default: NAME.items.csv, beside the output)')
    .action(language);
}
