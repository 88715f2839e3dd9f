import type { Command } from 'commander';
import { offerForce } from './output';
import { expandPatterns } from './patterns';

export interface Subcommand {
  /** `words` are those that follow the command's name. */
  define(command: Command, words: readonly string[]): void | Promise<void>;
}

/** Lists all the subcommands, but loads only the one that the words name, to keep start-up short. */
export async function addSubcommands(
  parent: Command,
  summaries: Readonly<Record<string, string>>,
  words: readonly string[],
  load: (name: string) => Promise<Subcommand>,
): Promise<Command | undefined> {
  parent.enablePositionalOptions();
  const [wanted, ...rest] = words[0] === 'help' ? words.slice(1) : words;
  for (const [name, summary] of Object.entries(summaries)) parent.command(name).description(summary);
  const command = parent.commands.find((candidate) => candidate.name() === wanted);
  if (!command) return undefined;
  await (await load(wanted)).define(command, rest);
  offerForce(command);
  await expandPatterns(command, rest);
  return command;
}
