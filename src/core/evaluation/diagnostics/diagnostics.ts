import type { Algorithm } from '../../algorithms/algorithm';
import { random, utterance } from '../../algorithms/counting/baselines';
import { runAlgorithm } from '../../algorithms/run';
import { remembering } from '../../base/remembering';
import { pageOf, type Table } from '../../base/table';
import { countClasses, ERROR_CLASSES } from '../../corpus/chunks';
import { compare, type Comparison } from '../../corpus/comparison';
import { intersect, type UtteranceMask } from '../../corpus/corpus';
import { learningCurve } from '../learning-curve';
import { scoreMorphemes } from '../morphemes';
import { score, type Scores } from '../scores';
import { accuracyGrouping, DIMENSIONS, lengthGrouping } from './breakdown';
import { collocationGrouping } from './collocations';
import { contextGrouping } from './contexts';
import { diphoneGrouping } from './diphones';
import { doubtGrouping } from './doubts';
import { chunkGrouping } from './errors';
import { excerptPage, type Spans, utteranceSpans } from './excerpts';
import type { Grouping } from './grouping';
import { lexiconGrouping, winsGrouping } from './lexicon';
import { pieceGrouping } from './pieces';
import type { GroupingName, RunQueries, Target } from './queries';
import type { Subject } from './subject';
import { cutAbove, figuresOf, precisionRecallCurve, thresholdOf } from './threshold';

function need<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`This needs ${what}.`);
  return value;
}

function groupingOf(
  name: GroupingName,
  subject: Subject,
  scope: UtteranceMask | undefined,
  scored: () => Comparison,
): Grouping {
  const { corpus, gold, boundaries } = subject;
  const rival = (): Uint8Array => need(subject.rival, 'a second run');
  switch (name) {
    case 'over':
    case 'under':
    case 'mis':
      return chunkGrouping(scored(), [name]);
    case 'collocations':
      return collocationGrouping(scored());
    case 'pieces':
      return pieceGrouping(scored(), gold?.morphemeEnds);
    case 'foundWords':
      return lexiconGrouping(corpus, boundaries, scope, gold?.boundaries);
    case 'foundMorphs':
      return lexiconGrouping(corpus, need(subject.morphs, 'morphs').boundaries, scope, gold?.morphemeEnds, 'Morph');
    case 'wordsInContext':
      return contextGrouping(corpus, boundaries, subject.selection);
    case 'doubts':
      return doubtGrouping(corpus, boundaries, need(subject.confidence, 'confidences'), subject.selection);
    case 'goldWords':
      return lexiconGrouping(corpus, scored().gold, scope, boundaries);
    case 'foundLengths':
      return lengthGrouping(corpus, boundaries, scope);
    case 'goldLengths':
      return lengthGrouping(corpus, scored().gold, scope);
    case 'diphones':
      return diphoneGrouping(subject, scope);
    case 'wins':
      return winsGrouping(scored(), rival());
    case 'losses':
      return winsGrouping({ ...scored(), found: rival() }, boundaries);
    case 'differences':
      return chunkGrouping({ corpus, gold: boundaries, found: rival(), scope }, ERROR_CLASSES, [
        'This run',
        'The other',
      ]);
    default:
      return accuracyGrouping(scored(), DIMENSIONS[name]);
  }
}

export interface Diagnostics extends RunQueries {
  /** Where a row or a mark occurs. */
  spans(target: Target): Spans;
}

/** Answers the run page's questions, each worked out when first asked: in a worker for the panel, or in a saved page. */
export function diagnose(subject: Subject): Diagnostics {
  const { corpus, gold, selection } = subject;
  const scope = intersect(gold?.covered, selection);
  const scored = (): Comparison => compare(corpus, need(gold, 'gold'), subject, selection);
  const grouping = remembering((name: GroupingName) => groupingOf(name, subject, scope, scored));
  const table = remembering((name: GroupingName): Table => grouping(name).table());
  const utterances = remembering(() => utteranceSpans(subject, selection));
  const confidence = (): Float32Array => need(subject.confidence, 'an algorithm that gives a confidence');
  const own = subject.ownBoundaries ?? subject.boundaries;
  const baseline = async (algorithm: Algorithm): Promise<Scores> =>
    score({ ...scored(), found: (await runAlgorithm(algorithm, { corpus })).boundaries });

  let last: { key: string; spans: Spans } | undefined;
  const spans = (target: Target): Spans => {
    const key = JSON.stringify(target);
    if (last?.key === key) return last.spans;
    const [starts, ends]: number[][] = [[], []];
    grouping(target.grouping).forEach((start, end, group) => {
      if (!target.groups.includes(group)) return;
      starts.push(start);
      ends.push(end);
    });
    last = { key, spans: { starts: Int32Array.from(starts), ends: Int32Array.from(ends) } };
    return last.spans;
  };

  return {
    spans,
    scores: () => ({ scores: score(scored()), classes: countClasses(scored()) }),
    baselines: async () => ({ utterance: await baseline(utterance), random: await baseline(random) }),
    morphemes: () => scoreMorphemes(scored(), need(gold?.morphemeEnds, 'morpheme marks')),
    morphScores: () =>
      score({
        ...scored(),
        gold: need(gold?.morphemeEnds, 'morph marks'),
        found: need(subject.morphs, 'morphs').boundaries,
      }),
    wordCounts() {
      const { rows } = table('foundWords');
      const sum = (value: (cells: readonly number[]) => number): number =>
        rows.reduce((total, { cells }) => total + value(cells as number[]), 0);
      return {
        tokens: sum(([, , times]) => times),
        types: rows.length,
        phones: sum(([, phones, times]) => phones * times),
      };
    },
    rivalScores: () => score({ ...scored(), found: need(subject.rival, 'a second run') }),
    table: ({ name, ...query }) => pageOf(table(name), query),
    excerpts: ({ target, ...query }) => excerptPage(subject, target ? spans(target) : utterances(undefined), query),
    learningCurve: () => learningCurve({ ...scored(), found: need(subject.firstPass, 'a one-pass learner') }),
    curve: () => precisionRecallCurve(scored(), confidence()),
    atThreshold: (threshold) =>
      figuresOf(corpus, threshold === null ? own : cutAbove(corpus, confidence(), threshold), gold?.boundaries, scope),
    ownThreshold: (preferred) => thresholdOf(corpus, own, confidence(), [preferred, 0.5]),
  };
}
