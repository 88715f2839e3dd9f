import { inFile } from '../../core/base/errors';
import type { TextFile } from '../../core/base/text-file';
import type { Comparison } from '../../core/corpus/comparison';
import { layNorms } from '../../core/evaluation/norms';
import { type Vocabulary, vocabularyOf } from '../../core/evaluation/vocabulary';
import type { ExperimentResults } from '../../core/experiments/experiment';
import { parseExperimentFile } from '../../core/experiments/file';
import { readItems } from '../../core/experiments/items';
import { type ArtificialLanguage, type LanguageDesign, makeLanguage } from '../../core/experiments/language';
import type { ProbeResult } from '../../core/experiments/probe';
import { simulate } from '../../core/experiments/simulate';
import { readLanguageWords } from '../../core/experiments/words';
import { readCorpusFile } from '../../node/corpus-file';
import { type Participant, probeParticipants, type ProbeRequest } from '../../node/probe';
import { inWorkers } from '../pool';

export { renderExperiment as render } from '../../node/reports/experiment-report';

type Progress = (fraction: number) => void;

export const language = (words: TextFile, design: Omit<LanguageDesign, 'words'>): ArtificialLanguage =>
  inFile(words.name, () => makeLanguage({ ...design, words: readLanguageWords(words.text) }));

export const probe = (
  sources: readonly Participant[],
  items: TextFile,
  request: ProbeRequest,
  progress: Progress,
): Promise<ProbeResult> =>
  probeParticipants(
    sources,
    inFile(items.name, () => readItems(items.text)),
    request,
    {
      readCorpus: (path) => readCorpusFile(path),
      host: { parallel: inWorkers(), progress },
    },
  );

export const experiment = (file: TextFile, progress: Progress): Promise<ExperimentResults> =>
  simulate(
    inFile(file.name, () => parseExperimentFile(file.text)),
    { parallel: inWorkers(), progress },
  );

export const vocabulary = (
  norms: TextFile,
  reading: Parameters<typeof layNorms>[1],
  comparison: Comparison,
): Vocabulary => vocabularyOf(comparison, layNorms(norms, reading));
