import type { Command } from 'commander';
import { inFile, InputError } from '../../core/base/errors';
import { describeReading, readCorpus } from '../../core/corpus/read';
import type { ReadOptions } from '../../core/corpus/syntax';
import { nameOf, readInput } from '../input';
import { addReadOptions } from '../common-options';
import { describeProblem, tell } from '../messages';
import { writeOutput } from '../output';

async function check(path: string, options: ReadOptions): Promise<void> {
  const name = nameOf(path);
  const text = await readInput(path);
  try {
    const reading = inFile(name, () => readCorpus(text, options));
    await writeOutput(undefined, `Read ${name} as ${describeReading(reading)}.\n`);
    reading.warnings.forEach((problem) => tell(describeProblem(name, problem)));
  } catch (error) {
    if (!(error instanceof InputError) || !error.details.problems) throw error;
    error.details.problems.forEach((problem) => tell(describeProblem(name, problem)));
    process.exitCode = 1;
  }
}

export function define(command: Command): void {
  addReadOptions(command.argument('<corpus>', 'a phonemized corpus, or - for standard input')).action(check);
}
