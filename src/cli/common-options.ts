import { type Command, InvalidArgumentError, Option } from 'commander';
import { LAYOUTS } from '../core/corpus/syntax';

/** Adds the flags whose values make up `ReadOptions`. */
export function addReadOptions(command: Command): Command {
  return command
    .optionsGroup('How the corpus is read:')
    .addOption(new Option('--layout <layout>', 'in place of the one that the file shows').choices(LAYOUTS))
    .option('--word-separator <text>', 'ends a word (default: ";eword")')
    .option('--syllable-separator <text>', 'ends a syllable (default: ";esyll")')
    .option('--morpheme-separator <text>', 'ends a morpheme (default: ";emorph")')
    .option('--phone-separator <text>', 'ends a phone, where spaces do not')
    .option('--utterance-separator <text>', 'ends an utterance, as the end of a line does')
    .option('--not-separators <characters>', 'characters that only look like separators')
    .option('--not-speech <list>', 'what lines hold besides speech: any of header, ids, speakers, punctuation; or none')
    .optionsGroup('Options:');
}

/** A parser for a flag that takes a whole number. */
export const wholeNumber =
  (minimum: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= minimum) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, at least ${minimum}.`);
  };
