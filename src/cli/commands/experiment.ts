import type { Command } from 'commander';
import { splitList } from '../../core/base/list';
import { EXAMPLES } from '../../core/experiments/experiment';
import { experimentAsText } from '../../core/experiments/experiment-report';
import { checkExperiment } from '../../core/experiments/file';
import { simulate } from '../../core/experiments/simulate';
import { readExperimentFile } from '../../node/experiment-file';
import { renderExperiment } from '../../node/reports/experiment-report';
import { inWorkers } from '../../workers/pool';
import { wholeNumber } from '../common-options';
import { checkOutputs, writeOutputs } from '../output';
import { withProgressBar } from '../progress';

interface Flags {
  readonly algorithms?: string;
  readonly participants?: number;
  readonly seed?: number;
  readonly json?: boolean;
  readonly output?: string;
  readonly html?: string;
  readonly svg?: string;
}

async function experiment(path: string, flags: Flags): Promise<void> {
  checkOutputs([flags.output, flags.html, flags.svg], [path]);
  const given = readExperimentFile(path);
  const { participants = given.participants, seed = given.seed } = flags;
  const algorithms = flags.algorithms === undefined ? given.algorithms : splitList(flags.algorithms);
  const design = checkExperiment({ ...given, algorithms, participants, seed });
  const results = await withProgressBar('Simulating', (progress) =>
    simulate(design, { parallel: inWorkers(), progress }),
  );
  const files = (['csv', 'html', 'svg'] as const).flatMap((format) => {
    const path = flags[format === 'csv' ? 'output' : format];
    return path === undefined
      ? []
      : renderExperiment({ experiment: results }, format).then((content) => ({ path, content }));
  });
  const summary = flags.json ? `${JSON.stringify(results, null, 2)}\n` : experimentAsText(results);
  await writeOutputs([...(flags.output === '-' ? [] : [{ content: summary }]), ...(await Promise.all(files))]);
}

export function define(command: Command): void {
  command
    .argument('<file>', `an experiment file, or the name of an example: ${Object.keys(EXAMPLES).join(', ')}`)
    .option('-a, --algorithms <ids>', "in place of the file's, with commas between")
    .option('--participants <n>', "in each condition, in place of the file's number", wholeNumber(1))
    .option('--seed <n>', "in place of the file's random seed", wholeNumber(0))
    .option('--json', 'print JSON, and not a table')
    .option('-o, --output <file>', 'also write the results as CSV, unrounded')
    .option('--html <file>', 'also write a page with the plot, which needs no other file')
    .option('--svg <file>', 'also write the plot alone')
    .action(experiment);
}
