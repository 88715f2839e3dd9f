import { basename } from 'node:path';
import type { Command } from 'commander';
import { inFile, InputError } from '../../core/base/errors';
import type { Unit } from '../../core/corpus/corpus';
import type { ReadOptions } from '../../core/corpus/syntax';
import { readSegmented } from '../../core/evaluation/align';
import { compareWithGold, evaluateComparison, foundIn } from '../../core/evaluation/evaluate';
import { describeErrors } from '../../core/evaluation/score-text';
import { SCORE_NAMES, type ScoreName } from '../../core/evaluation/scores';
import { describeScope, describeSubject, subjectOf } from '../../core/pages/describe-run';
import { loadCorpus, nameOf, readInput } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { HTML_HELP, writeReport } from '../results';
import { unitOption } from '../run-options';
import { formatScore } from '../wordseg/numbers';

interface Flags extends ReadOptions {
  readonly unit: Unit;
  readonly json?: boolean;
  readonly html?: string;
}

async function evaluate(segmentedPath: string, goldPath: string, flags: Flags): Promise<void> {
  if (segmentedPath === '-' && goldPath === '-') throw new InputError('Only one of the two can be standard input.');
  checkOutputs([flags.html], [segmentedPath, goldPath]);
  const [segmentedName, goldName] = [nameOf(segmentedPath), nameOf(goldPath)];
  const reading = await loadCorpus(goldPath, flags);
  const text = await readInput(segmentedPath);
  const found = foundIn(
    reading,
    inFile(segmentedName, () => readSegmented(text, reading)),
    flags.unit,
  );
  const comparison = inFile(goldName, () => compareWithGold(reading, found));

  const evaluation = evaluateComparison(comparison);
  const line = (name: ScoreName): string =>
    `${name}\t${evaluation[name] === null ? 'n/a' : formatScore(evaluation[name])}`;
  await writeOutput(
    undefined,
    `${flags.json ? JSON.stringify(evaluation, null, 2) : SCORE_NAMES.map(line).join('\n')}\n`,
  );
  for (const note of [...describeErrors(evaluation), describeScope(reading)]) if (note) tell(note);
  if (!found.boundaries.includes(0) && comparison.gold.includes(0))
    tell(
      `Every phone of ${segmentedName} was taken for a word. If its spaces only separate phones, it marks no words to score.`,
    );
  if (flags.html === undefined) return;
  const subject = subjectOf(reading, found);
  await writeReport(
    flags.html,
    describeSubject(basename(segmentedName), basename(goldName), reading, subject),
    subject,
  );
}

export function define(command: Command): void {
  command
    .argument('<segmented>', 'spaced words or tagged text, one utterance a line, or - for standard input')
    .argument('<gold>', 'the same utterances with their true words; the options describe this file')
    .addOption(unitOption('what the adjusted Rand index counts'))
    .option('--json', 'write JSON, with the scores unrounded')
    .option('--html <file>', HTML_HELP);
  addReadOptions(command).action(evaluate);
}
