import * as vscode from 'vscode';
import { formatPercent } from '../../core/base/wording';
import type { OpenCorpus } from '../corpora/open-corpus';
import { type ShownRun, titleOf } from '../corpora/shown-run';
import type { Services } from '../services';
import { ListView, type ListRow } from './list-view';

function rowOf(corpus: OpenCorpus, shown: ShownRun): ListRow<number> {
  const { id, tokenF, run, state, names, snapshot } = shown;
  const isRival = shown === corpus.view.rival;
  const outOfDate = corpus.outOfDate(shown);
  const score =
    tokenF === undefined
      ? run.estimatedTokenF && `F ≈ ${Math.round(100 * run.estimatedTokenF)}`
      : `F ${formatPercent(tokenF)}`;
  const icon = shown === corpus.current ? 'eye' : isRival ? 'git-compare' : outOfDate ? 'history' : 'blank';
  const settings = Object.values(names.settings).join(', ');
  return {
    key: id,
    label: corpus.labelOf(shown),
    description: [score, outOfDate?.brief, run.selection && 'selection', isRival && 'compared']
      .filter(Boolean)
      .join(' · '),
    tooltip: [titleOf(shown), score, outOfDate?.sentence, settings, `Read as ${snapshot.description}.`]
      .filter(Boolean)
      .join('\n\n'),
    iconPath: new vscode.ThemeIcon(state === 'running' ? 'sync~spin' : icon),
    contextValue: corpus.rivals.includes(shown) ? 'rival' : 'run',
    command: { command: 'juncture.showRun', title: 'Show Run', arguments: [id] },
  };
}

function rowsOf(corpus: OpenCorpus): ListRow<number>[] {
  const starting = corpus.jobs
    .filter((job) => !corpus.runs.some(({ id }) => id === job.id))
    .map(({ id, title }) => ({
      key: id,
      label: title,
      description: 'working…',
      iconPath: new vscode.ThemeIcon('sync~spin'),
    }));
  return [...corpus.runs.map((shown) => rowOf(corpus, shown)), ...starting].reverse();
}

/** Lists the runs on the corpus in front, the latest first. */
export function registerRunsView({ corpora }: Services): vscode.Disposable {
  const list = new ListView<number>('runs');
  const update = (): void => list.show(corpora.active ? rowsOf(corpora.active) : [], corpora.active?.name);
  return vscode.Disposable.from(list, corpora.onDidChange(update));
}
