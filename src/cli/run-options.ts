import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Algorithm } from '../core/algorithms/algorithm';
import { findAlgorithm } from '../core/algorithms/registry';
import type { ResolvedRequest, RunRequest } from '../core/algorithms/request';
import { type Run, runAlgorithm } from '../core/algorithms/run';
import { describeRun } from '../core/algorithms/run-title';
import { parseLineRanges, RUN_SETTINGS } from '../core/algorithms/settings';
import type { Reading } from '../core/corpus/read';
import type { ReadOptions } from '../core/corpus/syntax';
import { parseVowels } from '../core/corpus/vowels';
import { pathsIn, resolveRequest } from '../node/resolve-request';
import { inWorkers } from '../workers/pool';
import { loadCorpus } from './input';
import { wholeNumber } from './common-options';
import { tell } from './messages';
import { withProgressBar } from './progress';

export interface RunFlags extends ReadOptions, Omit<RunRequest, 'parameters' | 'vowels' | 'lines'> {
  /** The corpus's sources file, if it is not beside it. */
  readonly sources?: string;
  readonly set?: Readonly<Record<string, string>>;
  readonly vowels?: string;
  readonly lines?: string;
  readonly jobs?: number;
}

function addSetting(text: string, settings: Record<string, string> = {}): Record<string, string> {
  const match = /^([^=]+)=([^]*)$/.exec(text);
  if (!match) throw new InvalidArgumentError('It must have the form key=value.');
  return { ...settings, [match[1].trim()]: match[2] };
}

const choiceOption = (flags: string, name: 'unit' | 'level' | 'syllables', help: string): Option =>
  new Option(flags, help).choices(RUN_SETTINGS[name].choices);

export const unitOption = (help: string): Option => choiceOption('-u, --unit <unit>', 'unit', help).default('phone');

export const syllablesOption = (): Option =>
  choiceOption(
    '--syllables <how>',
    'syllables',
    "found passes over the file's syllable marks, which reveal word edges",
  );

/** Adds the flags that shape what is learned. None has a default here, since a saved model brings its own. */
export function addFitOptions(command: Command): Command {
  return command
    .option('-a, --algorithm <id>', 'one of those that "juncture algorithms" lists (default: dibs)')
    .option('--set <key=value>', "set one of the algorithm's parameters; may be repeated", addSetting)
    .option('--known <file>', 'for best and ag: keep the words of its lines, learn from them, and score the rest')
    .option('--lexicon <file>', 'for best, and dibs with type=lexical: a word list or a dictionary to learn from')
    .addOption(choiceOption('--level <level>', 'level', 'for best: morphs finds those inside the words too'))
    .option('--no-times', "pass over the phones' pauses and durations, which best uses where the corpus has them")
    .addOption(choiceOption('-u, --unit <unit>', 'unit', 'what the algorithm works on; phones by default'))
    .addOption(syllablesOption())
    .option('--seed <n>', 'the random seed (default: 1)', wholeNumber(0))
    .option('--vowels <list>', 'the vowels, with spaces or commas between, in place of those assumed')
    .option('-j, --jobs <n>', 'the most threads to use (default: all cores); changes no result', wholeNumber(1));
}

/** Adds the flags whose values make up `RunFlags`, but for those of reading. */
export function addRunOptions(command: Command): Command {
  return addFitOptions(command)
    .option('--train <file>', 'learn from this corpus, and not from the one that is segmented')
    .option('--model <file>', 'learn nothing, and apply this model from "juncture train"')
    .option('--lines <ranges>', 'score only these lines, such as 1-100,250; the whole corpus is still segmented');
}

export function requestOf(flags: RunFlags): RunRequest {
  const { algorithm, model, train, known, lexicon, unit, level, seed, syllables } = flags;
  return {
    ...{ algorithm, model, train, known, lexicon, unit, level, seed, syllables },
    parameters: flags.set,
    vowels: parseVowels(flags.vowels),
    lines: flags.lines === undefined ? undefined : parseLineRanges(flags.lines),
    times: flags.times ? undefined : flags.times,
  };
}

/** The files that the flags name, which no output may overwrite. */
export const inputsOf = (flags: RunFlags): string[] => pathsIn(requestOf(flags));

/**
 * `--layout` describes the main corpus, since a tagged file often trains for an unsegmented one. It carries over only
 * where nothing else could tell: to spaced syllables that need no gold, and to known lines that would have no words.
 */
async function loadOther(path: string, role: 'train' | 'known', needsGold: boolean, flags: RunFlags): Promise<Reading> {
  if (flags.layout === 'units' && !needsGold) return loadCorpus(path, flags);
  const detected = await loadCorpus(path, { ...flags, layout: undefined });
  return role === 'known' && !detected.gold && flags.layout === 'words' ? loadCorpus(path, flags) : detected;
}

/** Reads a corpus and all else that the flags name, telling standard error how. */
export async function resolveFlags(path: string, flags: RunFlags): Promise<ResolvedRequest & { reading: Reading }> {
  let reading: Promise<Reading> | undefined;
  const corpus = (): Promise<Reading> => (reading ??= loadCorpus(path, flags, flags.sources));
  const resolved = await resolveRequest(requestOf(flags), {
    corpus,
    path: path === '-' ? undefined : path,
    readCorpus: (other, role, needsGold) => loadOther(other, role, needsGold, flags),
  });
  return { ...resolved, reading: await corpus() };
}

/** Reads a corpus and runs the algorithm that the flags name, telling standard error what was done. */
export async function runFromFlags(
  path: string,
  flags: RunFlags,
): Promise<{ algorithm: Algorithm; reading: Reading; run: Run }> {
  const { reading, algorithm: id, options } = await resolveFlags(path, flags);
  const algorithm = findAlgorithm(id);
  const run = await withProgressBar(algorithm.title, (progress) =>
    runAlgorithm(algorithm, reading, options, { parallel: inWorkers(flags.jobs), progress }),
  );
  tell(`Segmented with ${describeRun(algorithm, run)}${run.supervised ? `: it ${run.supervised}` : ''}.`);
  run.notes.forEach(tell);
  return { algorithm, reading, run };
}
