import { vocabularyOfRun } from '../experiments/vocabulary';
import { askWhereToSave, writeFile } from '../files';
import { announceSaved, inNewWorker } from '../notifications';
import type { Services } from '../services';
import { confirmSaving, currentRun, filesBehind } from './current-run';
import { runPageOf, subjectOfShown } from './run-queries';

export async function saveReport(services: Services, given?: unknown): Promise<void> {
  const { corpus, shown } = currentRun(services, given);
  const [page, subject] = [runPageOf(corpus, shown), subjectOfShown(shown, corpus.view.rival)];
  // Norms that have since been moved should not keep the rest from being saved.
  const vocabulary = await vocabularyOfRun(services, corpus).catch(() => null);
  await confirmSaving(corpus, shown);
  const title = 'Save Report (it holds the text of the corpus)';
  const target = await askWhereToSave(title, corpus.uri, `.${shown.run.algorithm}.html`);
  const html = await inNewWorker('Writing the report', (thread) =>
    thread.about('diagnostics', subject).report({ ...page, vocabulary }),
  );
  await writeFile(target, html, filesBehind(corpus, shown));
  announceSaved(target);
}
