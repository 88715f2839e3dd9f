// Each function of the library, with what its arguments must be. The options of a run are checked with its request.
import { rytting } from '../core/algorithms/cues/algorithms';
import { resolveParameter } from '../core/algorithms/parameters';
import { UNITS } from '../core/corpus/corpus';
import * as details from '../core/corpus/details';
import * as read from '../core/corpus/read';
import * as statistics from '../core/corpus/statistics';
import { LAYOUTS, type ReadOptions } from '../core/corpus/syntax';
import * as language from '../core/experiments/language';
import { EXPORT_FORMATS, type ExportOptions } from '../core/formats/export/subject';
import { IMPORT_LAYOUTS, type ImportOptions } from '../core/formats/import/options';
import * as summary from '../core/formats/import/summary';
import { LABEL_KINDS } from '../core/formats/read/transcript';
import * as corpusFile from '../node/corpus-file';
import * as importing from '../node/import-files';
import * as wordLists from '../node/word-list-file';
import * as studying from '../workers/study/run-study';
import * as analysing from './analysing';
import {
  atLeast,
  callback,
  type Check,
  checked,
  checkedAsync,
  eachValue,
  flag,
  has,
  is,
  isPath,
  isText,
  listOf,
  object,
  oneOf,
  optional,
  optionsOf,
  path,
  text,
  wholeNumber,
} from './checks';
import * as exporting from './exporting';
import * as experimenting from './experiments';
import * as models from './models';
import * as segmenting from './segmenting';

const isRun = (value: unknown): boolean =>
  has(value, 'corpusHash', 'algorithm') && value.boundaries instanceof Uint8Array;

const reading = is(
  'one that readCorpus or readCorpusFile gave',
  (value) => has(value, 'corpus') && has(value.corpus, 'symbols') && ArrayBuffer.isView(value.corpus.units),
);
const run = is('one that segment gave', isRun);
const unit = oneOf(UNITS);
const file = is(
  'a name, a path or { name, text }',
  (value) => isPath(value) || (has(value) && isText(value.name) && isText(value.text)),
);
const ryttingParameter =
  (parameter: string): Check =>
  (value, name) =>
    void resolveParameter(name, rytting.parameters[parameter], value);

const readOptions = optionsOf<ReadOptions>({
  layout: oneOf(LAYOUTS),
  phoneSeparator: text,
  syllableSeparator: text,
  morphemeSeparator: text,
  wordSeparator: text,
  utteranceSeparator: text,
  notSeparators: text,
  notSpeech: text,
});

const importOptions = optionsOf<ImportOptions>({
  speakers: text,
  pho: flag,
  column: text,
  wordList: flag,
  wordTier: text,
  morphTier: text,
  translationTier: text,
  phoneTier: text,
  utteranceTier: text,
  pause: atLeast(0),
  labels: oneOf(LABEL_KINDS),
  sampleRate: atLeast(1),
  details: file,
  phonemizer: file,
  fallback: file,
  pronunciations: file,
  profileColumn: text,
  language: text,
  notSpeech: text,
  skipUnknown: flag,
  skipUnreadable: flag,
  layout: oneOf(IMPORT_LAYOUTS),
  syllables: flag,
  vowels: text,
  stress: flag,
});

const exportOptions = { tierName: text, language: text, translationLanguage: text, title: text };

export const readCorpus = checked(read.readCorpus, { text, options: readOptions });
export const readCorpusFile = checked(corpusFile.readCorpusFile, { path, options: readOptions });
export const describeReading = checked(read.describeReading, { reading });

export const segment = checkedAsync(segmenting.segment, { reading, options: optional(object) });
export const train = checkedAsync(models.train, { reading, options: optional(object) });
export const loadModel = checkedAsync(models.loadModel, { path });
export const saveModel = checked(models.saveModel, {
  model: is('one that train or loadModel gave, or the model of a run', (value) => has(value, 'learned', 'request')),
  path,
  options: optionsOf({ force: flag }),
});

export const formatWords = checked(segmenting.formatWords, { reading, run });
export const explain = checked(segmenting.explain, { reading, run, position: wholeNumber(0) });
export const htmlReport = checked(segmenting.htmlReport, { reading, run, name: optional(text) });
export const evaluate = checked(segmenting.evaluate, {
  reading,
  segmentation: is('a run, or a text of words', (value) => isText(value) || isRun(value)),
  unit: optional(unit),
});

export const corpusStatistics = checked(statistics.corpusStatistics, {
  reading,
  vowels: optional(listOf('phones, such as ["a", "i"]', isText)),
});
export const agreement = checked(analysing.agreement, { annotations: eachValue(reading) });
export const exportText = checked(exporting.exportText, {
  reading,
  format: oneOf(Object.keys(EXPORT_FORMATS).filter((format) => format !== 'tier')),
  run: optional(run),
  options: optionsOf<ExportOptions>(exportOptions),
});
export const exportFiles = checked(exporting.exportFiles, {
  reading,
  path,
  options: optionsOf<exporting.ExportFilesOptions>({
    ...exportOptions,
    format: oneOf(Object.keys(EXPORT_FORMATS)),
    run,
    force: flag,
  }),
});
export const ryttingTables = checked(analysing.ryttingTables, {
  reading,
  options: optionsOf<NonNullable<Parameters<typeof analysing.ryttingTables>[1]>>({
    train: reading,
    unit,
    paper: flag,
    bias: ryttingParameter('bias'),
    wordLength: ryttingParameter('wordLength'),
    finals: text,
  }),
});

export const importFiles = checkedAsync(importing.importFiles, {
  paths: listOf('paths', isPath),
  options: importOptions,
});
export const loadWordList = checkedAsync(wordLists.loadWordList, { path, reading, corpusPath: optional(path) });
export const saveImport = checked(importing.saveImport, {
  import: is('one that importFiles gave', (value) => has(value, 'text', 'sources')),
  path,
  options: optionsOf({ force: flag }),
});
export const detailsOf = checked(details.detailsOf, { reading, utterance: wholeNumber(0) });
export const describeImport = checked(summary.describeImport, {
  summary: is('the summary that importFiles gave', (value) => has(value, 'dropped', 'speakers', 'notes')),
});

export const runStudy = checkedAsync(studying.runStudy, {
  study: object,
  options: optionsOf<studying.StudyOptions>(
    {
      out: path,
      folder: path,
      texts: eachValue(text),
      threads: wholeNumber(1),
      signal: is('an AbortSignal', (value) => value instanceof AbortSignal),
      onProgress: callback,
    },
    ['out'],
  ),
});

export const learningCurve = checked(experimenting.learningCurve, { reading, run });
export const compareWithNorms = checked(experimenting.compareWithNorms, { reading, run, norms: file });
export const makeLanguage = checked(language.makeLanguage, { design: object });
export const probe = checkedAsync(experimenting.probe, {
  model: is('a model, a reading, a path or a list of them', (value) =>
    [value].flat().every((each) => isPath(each) || has(each)),
  ),
  items: is('the path of a table, or a list of items', (value) => isPath(value) || Array.isArray(value)),
  options: optional(object),
});
export const runExperiment = checkedAsync(experimenting.runExperiment, {
  experiment: is("an object, a path or an example's name", (value) => isPath(value) || has(value)),
  options: optionsOf<segmenting.HostOptions>({ threads: wholeNumber(1), signal: object, onProgress: callback }),
});
