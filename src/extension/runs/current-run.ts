import * as vscode from 'vscode';
import { InputError } from '../../core/base/errors';
import { plural } from '../../core/base/wording';
import { countOnes, type UtteranceMask } from '../../core/corpus/corpus';
import type { OpenCorpus } from '../corpora/open-corpus';
import type { ShownRun } from '../corpora/shown-run';
import { answered, nameOf } from '../files';
import type { Services } from '../services';

/** The run that a command is about: that of the file it was given, or of the one that the user is looking at. */
export function currentRun({ corpora }: Services, given?: unknown): { corpus: OpenCorpus; shown: ShownRun } {
  const uri = given instanceof vscode.Uri ? given : corpora.activeUri;
  const corpus = corpora.get(uri);
  if (corpus?.current) return { corpus, shown: corpus.current };
  throw new InputError(`Segment ${uri ? nameOf(uri) : 'a corpus'} first, with "Juncture: Segment with…".`);
}

/** The corpus that a row of the run list belongs to. */
export const corpusOfRun = ({ corpora }: Services, runId: unknown): OpenCorpus | undefined =>
  corpora.all.find(({ runs, jobs }) => [...runs, ...jobs].some(({ id }) => id === runId));

/** The files that a run was made from, which nothing made from it may overwrite. */
export const filesBehind = (corpus: OpenCorpus, { inputs }: ShownRun): vscode.Uri[] => [
  corpus.uri,
  ...inputs.map(({ uri }) => uri),
];

/** Asks before a result is saved that is unfinished, or no longer that of the text on the screen. */
export async function confirmSaving(corpus: OpenCorpus, shown: ShownRun): Promise<void> {
  const outOfDate = corpus.outOfDate(shown);
  const [message, detail] = outOfDate
    ? ['This run is out of date.', `${outOfDate.sentence} What you save will be of the files as they were.`]
    : ['This run is still going.', 'What you save will be its result so far.'];
  if (outOfDate || shown.state === 'running')
    await answered(vscode.window.showWarningMessage(message, { modal: true, detail }, 'Save Anyway'));
}

/** A run on some lines has words for them all, and the command line writes them all. Gives the selection, if only that is wanted. */
export async function askWhichLines({ selection }: ShownRun): Promise<UtteranceMask | undefined> {
  if (!selection) return undefined;
  const choices = [
    { label: 'All the lines', description: plural(selection.length, 'utterance'), only: undefined },
    { label: 'Only the selected lines', description: plural(countOnes(selection), 'utterance'), only: selection },
  ];
  return (await answered(vscode.window.showQuickPick(choices, { title: 'Which lines should the file have?' }))).only;
}
