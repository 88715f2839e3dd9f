import { type Command, Option } from 'commander';
import { rytting } from '../../core/algorithms/cues/algorithms';
import { CueLearner } from '../../core/algorithms/cues/learner';
import { WRITABLE_CUES, writeCue } from '../../core/algorithms/cues/machine-text';
import { conditionsAsTsv, formatCueTables } from '../../core/algorithms/cues/table-text';
import { cueTables, type PaperOptions } from '../../core/algorithms/cues/tables';
import { prepareMaterial } from '../../core/algorithms/material';
import { resolveParameter } from '../../core/algorithms/parameters';
import { InputError } from '../../core/base/errors';
import type { Unit } from '../../core/corpus/corpus';
import type { ReadOptions } from '../../core/corpus/syntax';
import { parseVowels } from '../../core/corpus/vowels';
import { loadCorpus, nameOf } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { withProgressBar } from '../progress';
import { unitOption } from '../run-options';

interface Flags extends ReadOptions, PaperOptions {
  readonly train?: string;
  readonly unit: Unit;
  readonly vowels?: string;
  readonly tsv?: boolean;
  readonly machine?: (typeof WRITABLE_CUES)[number];
  readonly symbols?: string;
  readonly output?: string;
}

async function cues(path: string, flags: Flags): Promise<void> {
  if (flags.symbols !== undefined && !flags.machine) throw new InputError('--symbols needs --machine.');
  checkOutputs([flags.output, flags.symbols], [path, flags.train]);
  const reading = await loadCorpus(path, flags);
  const train = flags.train === undefined ? undefined : await loadCorpus(flags.train, { ...flags, layout: undefined });
  const material = prepareMaterial(reading, train, flags.unit, parseVowels(flags.vowels));
  if (flags.machine) {
    const { machine, symbols } = writeCue(CueLearner.of(material, flags.unit), flags.machine, flags.finals);
    material.notes.forEach(tell);
    if (flags.symbols !== undefined) await writeOutput(flags.symbols, symbols);
    return writeOutput(flags.output, machine);
  }
  if (flags.tsv && !reading.gold) throw new InputError(`${nameOf(path)} marks no words, so there is nothing to score.`);
  const tables = await withProgressBar('Tables', async (progress) => cueTables(material, flags.unit, flags, progress));
  [...material.notes, ...tables.notes].forEach(tell);
  await writeOutput(flags.output, flags.tsv ? conditionsAsTsv(tables.conditions) : formatCueTables(tables));
}

/** A flag that takes what the algorithm's parameter of the same name does. */
function parameterOption(flags: string, help: string): Option {
  const option = new Option(flags, help).conflicts(['paper', 'machine']);
  const parameter = rytting.parameters[option.attributeName()];
  return option.argParser((text) => resolveParameter(`--${option.name()}`, parameter, text));
}

export function define(command: Command): void {
  command
    .argument('<test>', 'a phonemized corpus with its words marked, or - for standard input')
    .option('--train <file>', 'learn from this corpus, and not from the test corpus')
    .option('--paper', "use the paper's biases and its seven final segments")
    .addOption(parameterOption('--bias <cost>', 'the cost of a boundary, or "gold" to fit it to the training gold'))
    .addOption(
      parameterOption('--word-length <phones>', 'fit the bias to this, or to an "estimate" (default: 4)').conflicts(
        'bias',
      ),
    )
    .option('--finals <list>', 'the segments that can end a word (default: those that end 98% of utterances)')
    .addOption(unitOption('what the machines work on'))
    .option('--vowels <list>', 'the vowels, with spaces or commas between, in place of those assumed')
    .option('--tsv', 'write the counts behind the tables as tab-separated values')
    .addOption(
      new Option('--machine <cue>', 'write this cue in AT&T text format, and no tables')
        .choices(WRITABLE_CUES)
        .conflicts(['tsv', 'paper']),
    )
    .option('--symbols <file>', "write that machine's symbol table here")
    .option('-o, --output <file>', 'write here, and not to standard output');
  addReadOptions(command).action(cues);
}
