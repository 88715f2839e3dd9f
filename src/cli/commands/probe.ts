import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { inFile, InputError } from '../../core/base/errors';
import { readItems } from '../../core/experiments/items';
import { type ChoiceRule, RULE_NAMES } from '../../core/experiments/choice';
import { describeChoices, describeMethod } from '../../core/experiments/probe-report';
import { probeAsCsv } from '../../core/experiments/results-csv';
import { probeParticipants } from '../../node/probe';
import { renderExperiment } from '../../node/reports/experiment-report';
import { inWorkers } from '../../workers/pool';
import { CorpusSeries, nameOf, readInput } from '../input';
import { addReadOptions, wholeNumber } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutputs } from '../output';
import { withProgressBar } from '../progress';
import { addFitOptions, inputsOf, requestOf, type RunFlags } from '../run-options';

interface Flags extends RunFlags {
  readonly rule?: ChoiceRule;
  readonly participants?: number;
  readonly json?: boolean;
  readonly output?: string;
  readonly html?: string;
}

async function probe(paths: string[], flags: Flags): Promise<void> {
  if (paths.length < 2) throw new InputError('Give a model, and then a table of items.');
  const [sources, itemsPath] = [paths.slice(0, -1), paths[paths.length - 1]];
  checkOutputs([flags.output, flags.html], [...paths, ...inputsOf(flags)]);
  const text = await readInput(itemsPath);
  const items = inFile(nameOf(itemsPath), () => readItems(text));
  const request = { ...requestOf(flags), rule: flags.rule, participants: flags.participants };
  const corpora = new CorpusSeries(flags);
  const result = await withProgressBar('Probing', (progress) =>
    probeParticipants(sources, items, request, {
      readCorpus: (path) => corpora.load(path),
      host: { parallel: inWorkers(flags.jobs), progress },
    }),
  );
  corpora.tellOfTheRest();
  const page = { probe: result, itemsName: basename(nameOf(itemsPath)) };
  await writeOutputs([
    { path: flags.output, content: flags.json ? `${JSON.stringify(result, null, 2)}\n` : probeAsCsv(result) },
    ...(flags.html === undefined ? [] : [{ path: flags.html, content: await renderExperiment(page, 'html') }]),
  ]);
  [...describeMethod(result), ...result.notes, ...describeChoices(result)].forEach(tell);
}

export function define(command: Command): void {
  command
    .usage('[options] <model...> <items>')
    .argument(
      '<files...>',
      'saved models, one for each participant, and last a table with a column item, or columns word and foil',
    )
    .addOption(
      new Option('--rule <rule>', 'choose in proportion to the scores (the default), or always the higher').choices(
        RULE_NAMES,
      ),
    )
    .option('--json', 'write JSON, and not CSV')
    .option('-o, --output <file>', 'write here, and not to standard output')
    .option('--html <file>', 'also write a page that needs no other file')
    .optionsGroup('With --algorithm, give corpora in place of models, and each is learned from first:')
    .option('--participants <n>', 'how many learners hear each corpus, each with the next seed', wholeNumber(1));
  addReadOptions(addFitOptions(command)).action(probe);
}
