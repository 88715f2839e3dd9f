import { statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { IMPORT_LAYOUTS, type ImportOptions } from '../../core/formats/import/options';
import { describeImport } from '../../core/formats/import/summary';
import { DEFAULT_PAUSE, LABEL_KINDS } from '../../core/formats/read/transcript';
import { sourcesPathOf } from '../../core/formats/sources/sources';
import { findTranscripts, importTexts, readTextFiles, pathsInOptions, sourcesOutput } from '../../node/import-files';
import { nameOf, readInput } from '../input';
import { wholeNumber } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput, writeOutputs } from '../output';
import { withProgressBar } from '../progress';

interface Flags extends ImportOptions {
  readonly output?: string;
  readonly sources?: string;
  readonly draftProfile?: boolean;
}

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds, such as 0.3.');
}

/** Nothing can lie beside standard output or a device. */
function sourcesBeside(output: string | undefined): string | undefined {
  if (output === undefined || output === '-') return undefined;
  return statSync(output, { throwIfNoEntry: false })?.isFile() === false ? undefined : sourcesPathOf(output);
}

async function run(given: string[], flags: Flags): Promise<void> {
  // Each file leaves its tiers behind as garbage, and V8 would let the heap grow fourfold before it swept them.
  setFlagsFromString('--heap-growing-percent=100');
  const { paths, notes } = findTranscripts(given);
  const sources = flags.draftProfile ? undefined : (flags.sources ?? sourcesBeside(flags.output));
  checkOutputs([flags.output, sources], [...paths, ...pathsInOptions(flags)]);
  const files = readTextFiles(paths.filter((path) => path !== '-'));
  if (paths.includes('-')) files.splice(paths.indexOf('-'), 0, { name: nameOf('-'), text: await readInput('-') });
  if (flags.draftProfile) {
    const { draftProfile } = await import('../../core/formats/phonemize/draft-profile');
    return writeOutput(flags.output, draftProfile(files, flags));
  }
  const imported = await withProgressBar('Importing', (progress) => importTexts(files, flags, notes, progress));
  await writeOutputs([
    { path: flags.output, content: imported.text },
    ...(sources === undefined || imported.summary.isWordList ? [] : [sourcesOutput(sources, imported.sources())]),
  ]);
  tell(describeImport(imported.summary));
}

export function define(command: Command): void {
  command
    .argument(
      '<path...>',
      'CHAT, TextGrid, ELAN, FLEx, Toolbox, CTM, TIMIT, Buckeye, CSV, TSV or text files, folders, or - for standard input',
    )
    .option('-o, --output <file>', 'write the corpus here, and where each line came from in FILE.sources.json')
    .option('--sources <file>', 'write where each line came from here')
    .option('--draft-profile', "write an orthography profile of the transcripts' letters, and no corpus")
    .optionsGroup('What is read:')
    .option('--speakers <list>', 'roles or codes with commas between, or adults, children or all (default: adults)')
    .option('--pho', "CHAT's %pho tier, in place of the main tier")
    .option('--column <name>', "the table's column of utterances, by name or number")
    .option(
      '--word-tier <name>',
      "the tier of words, or the part of its name that all speakers share, or none; in Toolbox, the text's marker",
    )
    .option('--morph-tier <name>', 'the tier or marker of morphs, or none')
    .option('--translation-tier <name>', 'the tier or marker of translations, or none')
    .option('--phone-tier <name>', 'the tier of phones, or none')
    .option('--utterance-tier <name>', 'the tier of utterances, or none')
    .option(
      '--pause <seconds>',
      `the silence that ends an utterance where no tier does (default: ${DEFAULT_PAUSE})`,
      seconds,
    )
    .addOption(
      new Option('--labels <kind>', 'what a timed list has (default: told by their length)').choices(LABEL_KINDS),
    )
    .option('--sample-rate <number>', "how many of a timed list's units make a second (TIMIT: 16000)", wholeNumber(1))
    .option('--details <table>', 'a row for each line of a text or corpus: speaker, translation, recording, times')
    .option('--word-list', 'read plain text or a table as a list of words, as LIFT and MDF are read')
    .option(
      '--not-speech <list>',
      'what lines of plain text hold besides speech: any of header, ids, speakers; or none',
    )
    .option('--skip-unreadable', 'go on without the files that cannot be read')
    .optionsGroup('Spelling to phones:')
    .option('-p, --phonemizer <which>', "an orthography profile's file, cmudict, espeak:LANG, ipa, list or none")
    .option('--pronunciations <file>', 'your own list of words and their phones, which is tried first')
    .option('--fallback <which>', 'a second phonemizer, for the words that the first lacks')
    .option('--profile-column <name>', "the profile's column of phones (default: IPA)")
    .option('--language <code>', 'the language to keep, or to assume where the transcripts lack it; tur folds I to ı')
    .option('--skip-unknown', 'drop utterances with a letter that the profile lacks, and do not fail')
    .optionsGroup('What is written:')
    .addOption(new Option('--layout <layout>', 'of the corpus (default: tagged)').choices(IMPORT_LAYOUTS))
    .option('--syllables', 'mark the syllables of each word, which tell where words end')
    .option('--no-syllables', "leave out even a transcript's own syllable marks")
    .option('--vowels <list>', 'the vowels to syllabify by, with spaces or commas between')
    .option('--no-stress', 'leave out stress marks')
    .action(run);
}
