import { dirname, relative, sep } from 'node:path';
import * as vscode from 'vscode';
import type { ScoreName } from '../../core/evaluation/scores';
import { PAPER_ALGORITHMS } from '../../core/study/presets';
import { asCorpusEntry, type Study, STUDY_FILE_VERSION } from '../../core/study/study';
import type { StudyState } from '../../workers/services/study';
import { askWhereToSave, showFile, writeFile } from '../files';
import { announceSaved, inNewWorker } from '../notifications';

/** What a study's files are named after: its one corpus or study file, or else the comparison of several. */
const namesake = ([first, ...others]: readonly vscode.Uri[]): vscode.Uri =>
  others.length > 0 ? vscode.Uri.joinPath(first, '..', 'comparison') : first;

/** Saves the report where the user wants it, under the score that the page shows. */
export async function saveReport(state: StudyState, score: ScoreName, subjects: readonly vscode.Uri[]): Promise<void> {
  const target = await askWhereToSave(
    'Name a folder for the report, its tables and its charts',
    namesake(subjects),
    '-report',
  );
  await inNewWorker('Saving the report', (thread) => thread.service('study').saveReport(state, score, target.fsPath));
  announceSaved(vscode.Uri.joinPath(target, 'report.html'));
}

/** Writes the study as a file, in which the user can choose other algorithms, seeds and samples. */
export async function saveStudyFile(study: Study, subjects: readonly vscode.Uri[]): Promise<void> {
  const target = await askWhereToSave('Save as a study file', namesake(subjects), '.study.json');
  const entries = study.corpora.map(asCorpusEntry);
  const corpora = entries.map((entry) => ({
    ...entry,
    path: relative(dirname(target.fsPath), entry.path).replaceAll(sep, '/'),
  }));
  const contents = { version: STUDY_FILE_VERSION, corpora, algorithms: PAPER_ALGORITHMS, seeds: 1 };
  await writeFile(
    target,
    `${JSON.stringify(contents, undefined, 2)}\n`,
    entries.map(({ path }) => vscode.Uri.file(path)),
  );
  await showFile(target);
}
