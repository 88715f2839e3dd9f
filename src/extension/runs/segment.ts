import * as vscode from 'vscode';
import { findAlgorithm } from '../../core/algorithms/registry';
import type { RunRequest } from '../../core/algorithms/request';
import { InputError } from '../../core/base/errors';
import type { ScoredRun } from '../../core/pages/score-run';
import { Cancelled } from '../../workers/thread';
import type { ReadingWishes } from '../corpora/corpora';
import type { OpenCorpus } from '../corpora/open-corpus';
import type { ShownRun } from '../corpora/shown-run';
import { documentOf, nameOf, uriOfPath } from '../files';
import { inform, withProgress } from '../notifications';
import type { Services } from '../services';
import { keepSmall } from './keep-small';
import { recordPace } from './pace';
import { recut } from './recut';
import { readFilesOf, stampFilesOf } from './request-files';
import { showRunPanel } from './run-panel';

export interface SegmentWishes extends ReadingWishes {
  /** Paints the result without opening the run's panel. */
  readonly withoutPanel?: boolean;
  /** The id of a run that this one takes the place of, as when a slider is moved. */
  readonly replacing?: number;
}

let nextId = 1;

/** Shows a run that was made elsewhere, as by a study. */
export async function showStoredRun(
  services: Services,
  corpus: OpenCorpus,
  stored: ScoredRun & Pick<ShownRun, 'snapshot' | 'request' | 'isOfPart'>,
): Promise<ShownRun> {
  const inputs = await stampFilesOf(services, stored.request);
  if (corpus.isClosed) throw new Cancelled();
  const shown = { ...stored, id: nextId++, selection: stored.run.selection, inputs, state: 'done' } as const;
  corpus.show(shown);
  showRunPanel(services, corpus);
  return shown;
}

const titleFor = ({ model, algorithm = 'dibs' }: RunRequest): string =>
  model === undefined ? findAlgorithm(algorithm).title : nameOf(uriOfPath(model));

async function offerToShow(runId: number, message: string): Promise<void> {
  if (await inform(message, 'Show')) await vscode.commands.executeCommand('juncture.showRun', runId);
}

/** Reads a corpus, segments it in a worker and shows the result. Stopping a sampler keeps its result so far. */
export async function segment(
  services: Services,
  uri: vscode.Uri,
  request: RunRequest,
  { withoutPanel, replacing, ...wishes }: SegmentWishes = {},
): Promise<ShownRun> {
  const title = titleFor(request);
  const { corpus, snapshot } = await services.corpora.read(uri, wishes);
  const id = replacing ?? nextId++;
  const inputs = await stampFilesOf(services, request);
  const looking = services.corpora.active;
  let latest: ShownRun | undefined;
  const show = (scored: ScoredRun, state: ShownRun['state']): ShownRun => {
    if (corpus.isClosed) throw new Cancelled();
    const isFirst = latest === undefined;
    latest = { ...scored, id, request, snapshot, selection: scored.run.selection, inputs, state };
    corpus.put(latest);
    if (!isFirst || withoutPanel) return latest;
    // The user may have turned to another run or another file while they waited.
    const isAwaited =
      corpus.current === latest && (wishes.inBackground || [corpus, looking].includes(services.corpora.active));
    if (isAwaited) showRunPanel(services, corpus);
    else void offerToShow(id, `${title} has ${state === 'done' ? 'finished' : 'a first result for'} ${corpus.name}.`);
    return latest;
  };
  return corpus.inThread((thread) =>
    corpus.during({ id, title, request, snapshot, thread }, async () => {
      try {
        const files = await readFilesOf(services, request, thread);
        const path = corpus.uri.scheme === 'file' ? corpus.uri.fsPath : undefined;
        const started = performance.now();
        const scored = await withProgress(`Segmenting ${corpus.name} with ${title}`, thread, (progress) =>
          thread.service('runs').segment({ reading: snapshot.reading, path, request, files }, (update) => {
            if (typeof update === 'number') progress(update);
            else if (!corpus.isClosed) show(update, 'running');
          }),
        );
        recordPace(services, request, scored, performance.now() - started);
        [scored.run, scored.run.morphs].forEach(keepSmall);
        return show(scored, 'done');
      } catch (error) {
        const kept = latest && corpus.runs.includes(latest) && show(latest, 'stopped');
        if (kept && error instanceof Cancelled) return kept;
        throw error;
      }
    }),
  );
}

/** A run's request for the text as it is now, in which its lines may have moved. */
function requestAgain(corpus: OpenCorpus, { request, snapshot, isOfPart }: ShownRun): RunRequest {
  if (isOfPart)
    throw new InputError('This run saw only the part of the corpus that its study chose. Run the study again.');
  const document = documentOf(corpus.uri);
  if (!request.lines || !document) return request;
  const lines = snapshot.linesNow(request.lines, document.lineCount);
  if (lines.length === 0) throw new InputError('The lines that were selected for this run are gone. Select others.');
  return { ...request, lines };
}

/** Repeats a run as it was asked for, read and cut, whatever is selected or set now. */
export async function repeat(
  services: Services,
  corpus: OpenCorpus,
  shown: ShownRun,
  options = shown.snapshot.options,
): Promise<void> {
  const again = await segment(services, corpus.uri, requestAgain(corpus, shown), { options });
  if (shown.recut && again === corpus.current) corpus.put(recut(again, shown.recut.threshold));
}
