import { basename } from 'node:path';
import type { Command } from 'commander';
import { formatStatistics, statisticsJson } from '../../core/corpus/statistics-text';
import type { ReadOptions } from '../../core/corpus/syntax';
import { parseVowels } from '../../core/corpus/vowels';
import { statsPage } from '../../workers/services/statistics';
import { loadCorpus, nameOf } from '../input';
import { addReadOptions } from '../common-options';
import { checkOutputs, writeOutput } from '../output';

interface Flags extends ReadOptions {
  readonly json?: boolean;
  readonly vowels?: string;
  readonly output?: string;
  readonly html?: string;
}

async function stats(path: string, flags: Flags): Promise<void> {
  checkOutputs([flags.output, flags.html], [path]);
  const reading = await loadCorpus(path, flags);
  const page = statsPage(basename(nameOf(path)), reading, parseVowels(flags.vowels));
  await writeOutput(
    flags.output,
    flags.json ? statisticsJson(page.statistics) : formatStatistics(page.statistics, page.unit),
  );
  if (flags.html === undefined) return;
  const { renderStatsReport } = await import('../../node/reports/stats-report');
  await writeOutput(flags.html, renderStatsReport(page));
}

export function define(command: Command): void {
  command
    .argument('<corpus>', 'a phonemized corpus, or - for standard input')
    .option('--json', 'write JSON, with unrounded figures')
    .option('--vowels <list>', 'the vowels, with spaces or commas between, in place of those assumed')
    .option('-o, --output <file>', 'write here, and not to standard output')
    .option('--html <file>', 'also write a page that needs no other file');
  addReadOptions(command).action(stats);
}
