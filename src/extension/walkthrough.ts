import * as vscode from 'vscode';
import { answered, uriOfTab } from './files';
import type { Services } from './services';

/** There is a walkthrough for each kind of user. */
export async function openWalkthrough({ context: { extension } }: Services): Promise<void> {
  const walkthroughs: { id: string; title: string; description: string }[] =
    extension.packageJSON.contributes.walkthroughs;
  const items = walkthroughs.map(({ id, title, description }) => ({ id, label: title, detail: description }));
  const { id } = await answered(vscode.window.showQuickPick(items, { title: 'What would you like to do?' }));
  await vscode.commands.executeCommand('workbench.action.openWalkthrough', `${extension.id}#${id}`);
}

/** The argument that the walkthroughs' buttons in package.json pass to their commands. */
export const FROM_WALKTHROUGH = 'walkthrough';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

/**
 * Moves the focus to the user's text, or else to a group beside the walkthrough. A question gives the focus back to
 * where it was as Enter goes down. In a step, the release of that key selects the step, which then takes the focus
 * from whatever the command has opened. VS Code's own `toSide` moves it only while the walkthrough is wide.
 */
export async function leaveWalkthrough(): Promise<void> {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  // A walkthrough's tab has no input.
  if (!activeTabGroup.activeTab || activeTabGroup.activeTab.input) return;
  const column = all.find(({ activeTab }) => uriOfTab(activeTab))?.viewColumn;
  // Focusing a group that does not exist makes it.
  const ordinal = ORDINALS[(column ?? activeTabGroup.viewColumn + 1) - 1] ?? 'Last';
  await vscode.commands.executeCommand(`workbench.action.focus${ordinal}EditorGroup`);
}
