import * as vscode from 'vscode';
import type { CommandTable } from './command-table';
import { TABLES } from './commands';
import { showError } from './notifications';
import type { Services } from './services';
import { FROM_WALKTHROUGH, leaveWalkthrough } from './walkthrough';

export function registerCommands(services: Services): vscode.Disposable {
  return vscode.Disposable.from(
    ...TABLES.flatMap((table: CommandTable) => Object.entries(table)).map(([name, { load }]) =>
      vscode.commands.registerCommand(`juncture.${name}`, async (...args: never[]) => {
        try {
          if (args[0] === FROM_WALKTHROUGH) {
            args.shift();
            await leaveWalkthrough();
          }
          const command = await load();
          await command(services, ...args);
        } catch (error) {
          // The message is not awaited: a command is over before its notification is dismissed.
          void showError(error);
        }
      }),
    ),
  );
}
