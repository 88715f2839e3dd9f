import type { Command } from 'commander';
import { puddle } from '../../core/algorithms/counting/puddle';
import { resolveParameters } from '../../core/algorithms/parameters';
import { InputError } from '../../core/base/errors';
import { plural } from '../../core/base/wording';
import { utteranceCount } from '../../core/corpus/corpus';
import { wholeNumber } from '../common-options';
import { inputArgument } from './flags';
import { loadInputs, segmentAndWrite, type SegmenterFlags } from './run';

interface Flags extends SegmenterFlags {
  readonly nfolds?: string;
  readonly window?: string;
  readonly byFrequency?: boolean;
}

async function segment(path: string, flags: Flags): Promise<void> {
  if (flags.trainFile !== undefined && (flags.nfolds ?? flags.njobs) !== undefined) {
    throw new InputError('--train-file cannot be used with --nfolds or --njobs.');
  }
  const given = { window: flags.window, folds: flags.nfolds, 'by-frequency': flags.byFrequency };
  const parameters = resolveParameters(puddle, given);
  const { source, train } = await loadInputs(path, flags);
  const utterances = utteranceCount(source.corpus);
  if (!train && utterances < Number(parameters.folds)) {
    throw new InputError(`${plural(utterances, 'utterance')} cannot make ${parameters.folds} folds. Lower --nfolds.`);
  }
  await segmentAndWrite(puddle, source, { parameters, train }, flags);
}

export function define(command: Command): void {
  command
    .addArgument(inputArgument('prepared'))
    .option('-T, --train-file <file>', 'learn from this prepared text, and no more from the input')
    .option('-f, --nfolds <n>', 'segment this many blocks, each after hearing the others (default: 5)')
    .option('-j, --njobs <n>', 'changes no result', wholeNumber(1))
    .option('-w, --window <n>', "the units that make a word's beginning or ending (default: 2)")
    .option('-F, --by-frequency', 'prefer the most frequent known word to the shortest')
    .action(segment);
}
