import { askWhereToSave, writeFile } from '../files';
import { announceSaved, inNewWorker } from '../notifications';
import type { Services } from '../services';
import { askWhichLines, confirmSaving, currentRun, filesBehind } from './current-run';

export async function saveSegmentation(services: Services, given?: unknown): Promise<void> {
  const { corpus, shown } = currentRun(services, given);
  const { snapshot, run } = shown;
  await confirmSaving(corpus, shown);
  const only = await askWhichLines(shown);
  const target = await askWhereToSave('Save Segmentation', corpus.uri, `.${run.algorithm}.phon`);
  const found = { boundaries: run.boundaries, morphs: run.morphs };
  const text = await inNewWorker('Saving', (thread) =>
    thread.service('corpus').segmentation(snapshot.reading, found, only),
  );
  await writeFile(target, text, filesBehind(corpus, shown));
  announceSaved(target);
}
