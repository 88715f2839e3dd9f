import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { findAlgorithm } from '../core/algorithms/registry';
import type { RunRequest } from '../core/algorithms/request';
import { parseLineRanges } from '../core/algorithms/settings';
import { InputError } from '../core/base/errors';
import { splitList } from '../core/base/list';
import { quote } from '../core/base/wording';
import { LEVELS, UNITS } from '../core/corpus/corpus';
import type { ReadOptions } from '../core/corpus/syntax';
import { SCORE_NAMES } from '../core/evaluation/scores';
import { PAPER_ALGORITHMS } from '../core/study/presets';
import { type AlgorithmEntry, asAlgorithmEntry, asCorpusEntry, PRESETS, type Study } from '../core/study/study';
import { wholeNumber } from './common-options';
import { syllablesOption } from './run-options';

interface Setting {
  readonly id: string;
  readonly name: string;
  readonly value: string;
}

export interface StudyFlags
  extends
    ReadOptions,
    Pick<Study, 'preset' | 'seeds' | 'score' | 'syllables' | 'times'>,
    Pick<RunRequest, 'unit' | 'level' | 'train' | 'known' | 'lexicon' | 'vowels' | 'lines'> {
  readonly algorithms?: string[];
  readonly model?: string[];
  readonly set?: Setting[];
}

function addSetting(text: string, settings: Setting[] = []): Setting[] {
  const [, id, name, value] = /^([^.=]+)\.([^=]+)=([^]*)$/.exec(text) ?? [];
  if (!id) throw new InvalidArgumentError('It must have the form algorithm.key=value.');
  return [...settings, { id, name, value }];
}

function addToList(text: string, items: string[] = []): string[] {
  if (splitList(text).length === 0) throw new InvalidArgumentError('The list is empty.');
  return [...items, ...splitList(text)];
}

/** A path on the command line starts from the working folder, and one in a study file from that file's. */
const fromHere = (path: string): string => resolve(path);

export const addStudyOptions = (command: Command): Command =>
  command
    .option('-a, --algorithms <ids>', 'with commas between (default: the eleven of Loukatou et al.)', addToList)
    .option('--model <file>', 'compare this saved model too; may be repeated', (path, paths: string[] = []) => [
      ...paths,
      fromHere(path),
    ])
    .option('--set <algorithm.key=value>', "set one algorithm's parameter; may be repeated", addSetting)
    .addOption(new Option('--preset <name>', "start from wordseg's documented defaults").choices(PRESETS))
    .option('--seeds <n>', 'run random algorithms with seeds 1 to n (default: 1)', wholeNumber(1))
    .addOption(new Option('-u, --unit <unit>', 'what the algorithms work on (default: phone)').choices(UNITS))
    .addOption(syllablesOption())
    .option('--vowels <list>', 'the vowels, with spaces or commas between, in place of those assumed', addToList)
    .addOption(
      new Option('--level <level>', 'morphs asks for those too, of the algorithms that find them').choices(LEVELS),
    )
    .option('--no-times', "pass over the phones' pauses and durations")
    .option('--train <file>', 'learn from this corpus, and not from those that are scored', fromHere)
    .option('--known <file>', 'give these lines to the algorithms that can use them, and score none on them', fromHere)
    .option('--lexicon <file>', 'give this word list to the algorithms that can use one', fromHere)
    .option('--lines <ranges>', 'score only these lines of each corpus, such as 1-100,250', parseLineRanges)
    .addOption(new Option('--score <name>', 'for the tables (default: token_recall)').choices(SCORE_NAMES));

/** An algorithm that both name keeps the file's settings. */
function chooseAlgorithms({ algorithms }: Study, ids: string[] | undefined, models: string[]): AlgorithmEntry[] {
  const listed = (algorithms ?? (models.length > 0 ? [] : PAPER_ALGORITHMS)).map(asAlgorithmEntry);
  const named = ids?.flatMap<AlgorithmEntry>((id) =>
    listed.some((entry) => entry.id === id) ? listed.filter((entry) => entry.id === id) : { id },
  );
  return [...(named ?? listed), ...models.map((model) => ({ model }))];
}

/** Flags win over a study file. */
export function withFlags(study: Study, flags: StudyFlags): Study {
  const { algorithms: ids, model = [], set = [], unit, level, syllables, times, ...others } = flags;
  const { preset = study.preset, seeds = study.seeds, score = study.score, ...ofCorpora } = others;
  const chosen = chooseAlgorithms(study, ids, model);
  const stray = set.find(({ id }) => !chosen.some((entry) => entry.id === id && !entry.model));
  if (stray) throw new InputError(`--set names ${quote(stray.id)}, which is not in this study.`);
  const algorithms = chosen.map((entry): AlgorithmEntry => {
    const applying = { ...entry, ...(times === false && { times: undefined }) };
    if (entry.model !== undefined) return applying;
    const { parameters, levels = ['words'] } = findAlgorithm(entry.id ?? '');
    const settings = set
      .filter(({ id }) => id === entry.id)
      .map(({ name, value }) => [name, parameters[name]?.type === 'file' && value ? fromHere(value) : value]);
    return {
      ...applying,
      parameters: { ...entry.parameters, ...Object.fromEntries(settings) },
      unit: unit ?? entry.unit,
      syllables: syllables ?? entry.syllables,
      level: level && levels.includes(level) ? level : entry.level,
    };
  });
  if (level && !algorithms.some((entry) => entry.level === level))
    throw new InputError(`No algorithm of this study finds ${level}. Use best.`);
  const corpora = study.corpora.map((entry) => ({ ...asCorpusEntry(entry), ...ofCorpora }));
  return { ...study, corpora, algorithms, preset, seeds, score, times: times === false ? times : study.times };
}
