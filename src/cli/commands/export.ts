import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { inFile, InputError } from '../../core/base/errors';
import { utteranceEnds } from '../../core/corpus/corpus';
import { readSegmented } from '../../core/evaluation/align';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportOptions,
  type ExportSubject,
  foundWords,
  ownWords,
} from '../../core/formats/export/subject';
import { DEFAULT_TIER_NAME } from '../../core/formats/export/tiers';
import { formatFor, prepareExport, writeExport } from '../../node/export-files';
import { loadCorpus, nameOf, readInput } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { addRunOptions, inputsOf, type RunFlags, runFromFlags } from '../run-options';

interface Flags extends RunFlags, ExportOptions {
  readonly format?: ExportFormat;
  readonly output?: string;
  readonly segmented?: string;
  readonly force?: boolean;
}

/** Any of these asks for a run. */
const RUN_FLAGS = ['algorithm', 'set', 'train', 'known', 'lexicon', 'model'];
/** These only say how a run is made, and alone might be taken for ways to write the corpus's own words. */
const MANNER_FLAGS = ['unit', 'seed', 'vowels', 'syllables', 'level', 'times', 'lines'];

async function subjectFor(path: string, flags: Flags, wantsRun: boolean): Promise<ExportSubject> {
  if (wantsRun) {
    const { reading, run } = await runFromFlags(path, flags);
    return foundWords(reading, run);
  }
  const reading = await loadCorpus(path, flags, flags.sources);
  if (flags.segmented !== undefined) {
    const text = await readInput(flags.segmented);
    return foundWords(
      reading,
      inFile(nameOf(flags.segmented), () => readSegmented(text, reading)),
    );
  }
  if (reading.gold) return inFile(nameOf(path), () => ownWords(reading));
  if (flags.format === 'prepared') return foundWords(reading, { boundaries: utteranceEnds(reading.corpus) });
  throw new InputError(`${nameOf(path)} marks no words. Name an --algorithm to run, or a --segmented file.`);
}

async function run(path: string, flags: Flags, command: Command): Promise<void> {
  const output = flags.output === '-' || flags.output === '/dev/stdout' ? undefined : flags.output;
  const format = flags.format ?? formatFor(output);
  if (path === '-' && flags.segmented === '-') throw new InputError('Only one of the two can be standard input.');
  const given = [path, flags.segmented, flags.sources, ...inputsOf(flags)];
  // A folder for tiers is made if it is not there.
  checkOutputs([format === 'tier' && !/\.(?:textgrid|eaf)$/i.test(output ?? '') ? undefined : output], given);
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
  const wantsRun = RUN_FLAGS.some(isGiven);
  const manner = MANNER_FLAGS.find(isGiven);
  if (manner && !wantsRun) throw new InputError(`--${manner} applies to a run, so name an --algorithm too.`);
  const subject = await subjectFor(path, flags, wantsRun);
  const prepared = prepareExport(subject, format, { ...flags, title: path === '-' ? undefined : basename(path) });
  const { files, notes } = prepared;
  const inputs = given.map((input) => (input === '-' ? '/dev/stdin' : input));
  if (output !== undefined) writeExport(prepared, output, { inputs, force: flags.force });
  else if (files.length === 1) await writeOutput(undefined, files[0].content);
  else throw new InputError(`The words come from ${files.length} files. Name a folder for their copies with -o.`);
  for (const note of notes) tell(note);
}

export function define(command: Command): void {
  const formats = Object.entries(EXPORT_FORMATS).map(([name, { help }]) => `  ${name.padEnd(12)}${help}`);
  command
    .argument('<corpus>', 'a phonemized corpus or an annotation, or - for standard input')
    .addOption(
      new Option('-f, --format <format>', "by default, the output's extension decides").choices(
        Object.keys(EXPORT_FORMATS),
      ),
    )
    .option('-o, --output <file>', 'write here, and not to standard output; a folder, for tiers of several files')
    .addOption(new Option('--segmented <file>', 'export the words of this file, spaced or tagged').conflicts(RUN_FLAGS))
    .option('--sources <file>', 'where the lines came from (default: CORPUS.sources.json)')
    .option('--tier-name <name>', 'what the new tier is called', DEFAULT_TIER_NAME)
    .option('--language <code>', "for FLEx: the words' writing system (default: the transcript's, or qaa)")
    .option('--translation-language <code>', "for FLEx: the translations' writing system (default: en)")
    .addHelpText(
      'after',
      `\nWith no run and no --segmented file, the corpus's own words are exported.\n\nFormats:\n${formats.join('\n')}`,
    )
    .optionsGroup('To export a run:');
  addReadOptions(addRunOptions(command)).action(run);
}
