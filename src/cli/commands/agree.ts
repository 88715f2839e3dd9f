import { basename } from 'node:path';
import type { Command } from 'commander';
import { gatherTeam } from '../../core/annotation/team';
import { InputError } from '../../core/base/errors';
import type { ReadOptions } from '../../core/corpus/syntax';
import { describeAgreement, formatAgreementText } from '../../core/pages/describe-agreement';
import { loadCorpus, nameOf } from '../input';
import { addReadOptions } from '../common-options';
import { tell } from '../messages';
import { checkOutputs, writeOutput } from '../output';
import { HTML_HELP } from '../results';

interface Flags extends ReadOptions {
  readonly json?: boolean;
  readonly html?: string;
}

async function agree(first: string, others: readonly string[], flags: Flags): Promise<void> {
  const paths = [first, ...others];
  if (paths.filter((path) => path === '-').length > 1) throw new InputError('Only one file can be standard input.');
  checkOutputs([flags.html], paths);
  const files = [];
  // A report names no folder.
  for (const path of paths) files.push({ name: basename(nameOf(path)), reading: await loadCorpus(path, flags) });
  const page = describeAgreement(gatherTeam(files));
  const text = formatAgreementText(page);
  await writeOutput(undefined, flags.json ? `${JSON.stringify(page.agreement, null, 2)}\n` : text);
  page.notes.forEach(tell);
  if (flags.html === undefined) return;
  const { renderStandalonePage } = await import('../../node/reports/page');
  await writeOutput(flags.html, renderStandalonePage('agreement', 'Agreement', page, text + page.notes.join('\n')));
}

export function define(command: Command): void {
  command
    .argument('<first>', 'an annotation, or any corpus with gold')
    .argument('<others...>', 'more of them, whose lines are matched by their phones')
    .option('--json', 'write JSON, with the figures unrounded')
    .option('--html <file>', HTML_HELP);
  addReadOptions(command).action(agree);
}
