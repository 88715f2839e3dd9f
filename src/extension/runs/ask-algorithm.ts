import * as vscode from 'vscode';
import type { Algorithm } from '../../core/algorithms/algorithm';
import { answered } from '../files';
import { plainText } from '../notifications';
import type { Services } from '../services';
import { describeWait } from './pace';

/** What each algorithm is for, under the heading that it is listed under. Any other is a strategy, told by its summary. */
const PURPOSES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  'most accurate': { best: 'To get the words right, in any language.' },
  'models of infants': {
    online: 'To model an infant who hears each utterance once. It is the most accurate of these.',
    phocus: 'To compare with the standard one-pass model, which has only a list of words.',
    parser: 'To model artificial languages, on syllables, with chunks that strengthen and fade.',
  },
  'quick looks': {
    dibs: 'For a first look, from pairs of phones alone.',
    cues: 'To see how much each cue tells about word edges, and to weigh them yourself.',
  },
  'ideal learners': {
    ag: 'To learn words with a grammar of collocations, or your own.',
    bigram: 'To learn words that each depend on the one before.',
  },
  strategies: {
    puddle: 'To learn from whole utterances, and cut out those that were heard before.',
    rytting: 'To repeat Rytting (2004): cut after the phones that often end utterances.',
    'ftp-absolute': 'To cut where the next unit is less predictable than on average.',
    'ftp-relative': 'To cut where the next unit is less predictable than on either side.',
    'btp-absolute': 'To cut where the unit before is less predictable than on average.',
    'btp-relative': 'To cut where the unit before is less predictable than on either side.',
    'mi-absolute': 'To cut where two units go together less than on average.',
    'mi-relative': 'To cut where two units go together less than on either side.',
  },
  baselines: {
    utterance: 'To see what never cutting scores.',
    random: 'To see what cutting by chance scores.',
  },
  'your own model': {
    outside: 'To judge a model of your own, from a file with its score for each gap.',
  },
};
const OTHERS = 'strategies';

/** Lists algorithms by what they are for, each with how long it should take on a corpus of this many phones. */
export async function askForAlgorithm(
  services: Services,
  choices: readonly Algorithm[],
  corpus: { readonly name: string; readonly phones: number },
): Promise<string> {
  const itemOf = ({ id, title, summary }: Algorithm, purpose = summary): vscode.QuickPickItem & { id: string } => ({
    id,
    label: title,
    description: `${describeWait(services, id, corpus.phones)} · ${id}`,
    detail: purpose,
  });
  const hasPurpose = ({ id }: Algorithm): boolean => Object.values(PURPOSES).some((group) => id in group);
  const groups = Object.entries(PURPOSES).map(([heading, purposes]) => ({
    heading,
    items: choices
      .filter((each) => each.id in purposes || (heading === OTHERS && !hasPurpose(each)))
      .map((each) => itemOf(each, purposes[each.id])),
  }));
  const items = groups.flatMap(({ heading, items }) =>
    items.length > 0 ? [{ id: '', label: heading, kind: vscode.QuickPickItemKind.Separator }, ...items] : [],
  );
  const question = { title: plainText(`Segment ${corpus.name} with…`), matchOnDescription: true };
  return (await answered(vscode.window.showQuickPick(items, question))).id;
}
