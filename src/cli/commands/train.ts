import { basename } from 'node:path';
import type { Command } from 'commander';
import { describeSupervision } from '../../core/algorithms/evidence';
import { fitModel } from '../../core/algorithms/model';
import { findAlgorithm } from '../../core/algorithms/registry';
import { plural } from '../../core/base/wording';
import { formatModel } from '../../node/model-file';
import { inWorkers } from '../../workers/pool';
import { nameOf } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { withProgressBar } from '../progress';
import { addFitOptions, inputsOf, resolveFlags, type RunFlags } from '../run-options';

interface Flags extends RunFlags {
  readonly output: string;
}

async function train(path: string, flags: Flags): Promise<void> {
  checkOutputs([flags.output], [path, ...inputsOf(flags)]);
  const { reading, algorithm: id, options } = await resolveFlags(path, flags);
  const algorithm = findAlgorithm(id);
  const names = { ...options.names, train: basename(nameOf(path)) };
  const { model, notes } = await withProgressBar(algorithm.title, (progress) =>
    fitModel(algorithm, reading, { ...options, names }, { parallel: inWorkers(flags.jobs), progress }),
  );
  await writeOutput(flags.output, formatModel(model));
  const supervision = describeSupervision(model.handed);
  tell(`Trained ${algorithm.title} on ${plural(model.utterances, 'utterance')}.`);
  if (supervision) tell(`The model is supervised: it ${supervision}.`);
  [...notes, ...model.notes].forEach(tell);
}

export function define(command: Command): void {
  addFitOptions(command.argument('<corpus>', 'a phonemized corpus to learn from, or - for standard input'))
    .requiredOption('-o, --output <file>', 'write the model here, as NAME.juncture; it holds the words of the corpus')
    .addHelpText('after', '\nUse the model with "juncture segment NEW --model NAME.juncture".');
  addReadOptions(command).action(train);
}
