import { basename } from 'node:path';
import type { Command } from 'commander';
import { compare } from '../../core/corpus/comparison';
import { encodeSegmentation } from '../../core/corpus/segmentation';
import { compareWithGold } from '../../core/evaluation/evaluate';
import { describeEstimate, formatScores } from '../../core/evaluation/score-text';
import { describeVocabulary, vocabularyOf } from '../../core/evaluation/vocabulary';
import { describeRunPage, describeRunScope, subjectOf } from '../../core/pages/describe-run';
import { formatRunJson } from '../../core/pages/run-json';
import { readTextFile } from '../../node/files';
import { nameOf } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { HTML_HELP, writeReport } from '../results';
import { addRunOptions, inputsOf, type RunFlags, runFromFlags } from '../run-options';

interface Flags extends RunFlags {
  readonly output?: string;
  readonly html?: string;
  readonly json?: boolean;
  readonly norms?: string;
}

async function segment(path: string, flags: Flags): Promise<void> {
  checkOutputs([flags.output, flags.html], [path, flags.norms, ...inputsOf(flags)]);
  const norms = flags.norms && { name: basename(flags.norms), text: readTextFile(flags.norms) };
  const { reading, run } = await runFromFlags(path, flags);
  const corpusName = basename(nameOf(path));
  const isCorpus = /\.phon$/i.test(flags.output ?? '');
  await writeOutput(
    flags.output,
    flags.json ? formatRunJson(reading, run, corpusName) : encodeSegmentation(reading, run, { isCorpus }),
  );
  if (reading.gold) tell(formatScores(compare(reading.corpus, reading.gold, run), describeRunScope(reading, run)));
  if (run.estimatedTokenF !== undefined) tell(describeEstimate(run.estimatedTokenF));
  const normed = norms && (await import('../../core/evaluation/norms')).layNorms(norms, reading);
  const vocabulary = normed ? vocabularyOf(compareWithGold(reading, run), normed) : undefined;
  if (vocabulary) tell(describeVocabulary(vocabulary));
  if (flags.html === undefined) return;
  await writeReport(
    flags.html,
    { ...describeRunPage(reading, run, { corpusName }), vocabulary },
    subjectOf(reading, run),
  );
}

export function define(command: Command): void {
  addRunOptions(command.argument('<corpus>', 'a phonemized corpus, or - for standard input'))
    .option('-o, --output <file>', 'write the words here, and not to standard output')
    .option('--json', "write the request, labels, notes, scores and each line's words with their confidences")
    .option('--norms <file>', 'set the words found against this table of how many children know each')
    .option('--html <file>', HTML_HELP);
  addReadOptions(command).action(segment);
}
