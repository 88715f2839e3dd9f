import { describeValue } from '../algorithms/parameters';
import { findAlgorithm } from '../algorithms/registry';
import type { Run } from '../algorithms/run';
import { describeRun } from '../algorithms/run-title';
import { describeLineRanges } from '../algorithms/settings';
import { fScore } from '../base/tally';
import { compare } from '../corpus/comparison';
import type { Reading } from '../corpus/read';
import { tallyTokens } from '../evaluation/scores';

/** A run with what the editor's lists and status bar say of it. */
export interface ScoredRun {
  readonly run: Run;
  /** Absent if no line is scored, and null where it is undefined. */
  readonly tokenF?: number | null;
  /** The same for the morphs, against the gold's. */
  readonly morphF?: number | null;
  readonly names: {
    readonly title: string;
    readonly algorithm: string;
    /** Every setting in words, by its name. Two runs' settings differ just where these do. */
    readonly settings: Readonly<Record<string, string>>;
  };
}

function describeEachSetting({ request, seed }: Run): Record<string, string> {
  const { parameters, unit, level, syllables, times, vowels, lines, train, known, lexicon, model } = request;
  const named = Object.entries(parameters).map(([name, value]) => [
    `parameters.${name}`,
    `${name}=${describeValue(value)}`,
  ]);
  return {
    model: model ?? 'learned afresh',
    ...Object.fromEntries(named),
    ...(seed !== undefined && { seed: `seed ${seed}` }),
    unit: `${unit}s`,
    level,
    train: `trained on ${train ?? 'itself'}`,
    known: known === undefined ? 'no known lines' : `known lines of ${known}`,
    lexicon: lexicon === undefined ? 'no word list' : `word list ${lexicon}`,
    lines: lines ? `lines ${describeLineRanges(lines)}` : 'all lines',
    syllables: `${syllables} syllables`,
    times: times ? 'times on' : 'times off',
    vowels: vowels ? `vowels ${vowels.join(' ')}` : 'assumed vowels',
  };
}

export function scoreRun({ corpus, gold }: Pick<Reading, 'corpus' | 'gold'>, run: Run): ScoredRun {
  const algorithm = findAlgorithm(run.algorithm);
  const names = { title: describeRun(algorithm, run), algorithm: algorithm.title, settings: describeEachSetting(run) };
  const words = gold && compare(corpus, gold, run, run.selection);
  if (!words || words.scope?.includes(1) === false) return { run, names };
  const morphs = run.morphs && gold.morphemeEnds && { ...words, gold: gold.morphemeEnds, found: run.morphs.boundaries };
  return { run, names, tokenF: fScore(tallyTokens(words)), morphF: morphs && fScore(tallyTokens(morphs)) };
}
