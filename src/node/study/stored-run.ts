import { isSampler } from '../../core/algorithms/algorithm';
import { findAlgorithm } from '../../core/algorithms/registry';
import { REQUEST_FILES, type RunRequest } from '../../core/algorithms/request';
import { type Run, runAlgorithm } from '../../core/algorithms/run';
import { InputError } from '../../core/base/errors';
import { VERSION } from '../../core/base/version';
import { plural } from '../../core/base/wording';
import { type Boundaries, utteranceCount, utteranceEnds, type UtteranceMask } from '../../core/corpus/corpus';
import { hashCorpus } from '../../core/corpus/hash';
import type { Reading } from '../../core/corpus/read';
import { groupSyllables, ontoSyllables } from '../../core/corpus/syllables';
import type { Condition } from '../../core/study/conditions';
import { sliceCorpus } from '../../core/study/parts';
import { learnsHere, requestFor } from '../../core/study/requests';
import type { CellAddress } from '../../core/study/results';
import type { CorpusEntry } from '../../core/study/study';
import { digestOfText } from './digest';
import { ResultsFolder, type SavedRun, unpackBits } from './folder';
import type { Plan } from './plan';
import { StudyReader } from './reader';

/** How to find one of a study's runs again, and to lay it on its corpus. */
export interface StoredRun extends CellAddress {
  readonly key: string;
  /** With an absolute `path`. */
  readonly entry: CorpusEntry;
  /** With absolute paths. Its `lines` are those that were scored. */
  readonly request: RunRequest;
  /** The utterances that were segmented, and their hash. Of those, `scope` has the ones that may be scored. */
  readonly scored: {
    readonly first: number;
    readonly end: number;
    readonly digest: string;
    readonly scope?: UtteranceMask;
  };
  /** If it learned from only the first utterances of its corpus, how many. */
  readonly learnedFromFirst?: number;
  readonly trainingUtterances?: number;
}

function withAbsolutePaths(request: RunRequest, { algorithm }: Condition, reader: StudyReader): RunRequest {
  const locate = (value: unknown): unknown => (value && typeof value === 'string' ? reader.locate(value) : value);
  const parameters = Object.entries(request.parameters ?? {}).map(([name, value]) => [
    name,
    algorithm.parameters[name].type === 'file' ? locate(value) : value,
  ]);
  const files = REQUEST_FILES.map((role) => [role, locate(request[role])]);
  return { ...request, ...Object.fromEntries(files), parameters: Object.fromEntries(parameters) };
}

/** The run with the first seed in each cell of the tables. */
export function storedRunsOf({ runs, corpora, conditions }: Plan, folder: string): StoredRun[] {
  const reader = new StudyReader({ folder });
  const whole = runs.filter(({ row }) => row.curveSize === undefined);
  return whole
    .filter(({ row }, at) => row.condition !== whole[at - 1]?.row.condition || row.corpus !== whole[at - 1].row.corpus)
    .map(({ job, row: { corpus, condition, utterances, trainingUtterances, seed } }) => {
      const { entry, sample, reading } = corpora[corpus];
      const request = withAbsolutePaths(requestFor(conditions[condition], entry), conditions[condition], reader);
      const end = utteranceCount(sample.corpus);
      const [first, isPart] = [end - utterances, utterances < utteranceCount(reading.corpus)];
      const { lines } = reading.corpus;
      return {
        corpus,
        condition,
        key: job.key,
        entry,
        request: {
          ...request,
          seed,
          lines: entry.lines ?? (isPart ? [[lines[first] + 1, lines[end - 1] + 1]] : undefined),
        },
        scored: { first, end, digest: digestOfText(job.test), scope: job.scope },
        learnedFromFirst: isPart && learnsHere(conditions[condition]) && !request.train ? first || end : undefined,
        trainingUtterances,
      };
    });
}

/** The run as it was saved, with its boundaries and nothing behind them. */
function layOut(saved: SavedRun, { corpus }: Reading, { first, end }: StoredRun['scored']): Run {
  const [from, to] = [corpus.starts[first], corpus.starts[end]];
  const onCorpus = (bits: string): Boundaries => {
    const boundaries = utteranceEnds(corpus);
    boundaries.set(unpackBits(bits, to - from), from);
    return boundaries;
  };
  const boundaries = onCorpus(saved.boundaries);
  // Outside the scored part each phone stands as a syllable, since whole utterances would swell the inventory.
  const ends = saved.syllableEnds && onCorpus(saved.syllableEnds).fill(1, 0, from).fill(1, to);
  const { settings: request, supervised, labels, notes } = saved;
  const { algorithm, parameters, unit, seed } = request;
  return {
    ...{ request, algorithm, parameters, unit, supervised, labels, notes, boundaries },
    seed: findAlgorithm(algorithm).seeded ? seed : undefined,
    morphs: saved.morphEnds ? { boundaries: onCorpus(saved.morphEnds) } : undefined,
    syllables: ends
      ? { ends, corpus: groupSyllables(corpus, ends), segmentation: { boundaries: ontoSyllables(boundaries, ends) } }
      : undefined,
    corpusHash: hashCorpus(corpus),
    version: VERSION,
    isRestored: true,
  };
}

/** Nothing, if one of its files has gone or is of no use any more. */
async function remake({ request, entry, learnedFromFirst }: StoredRun, reading: Reading): Promise<Run | undefined> {
  try {
    const { algorithm, options } = await new StudyReader().resolve(request, entry, reading);
    const train = learnedFromFirst ? sliceCorpus(reading, 0, learnedFromFirst) : options.train;
    return await runAlgorithm(findAlgorithm(algorithm), reading, { ...options, train });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A stored run on the whole of its corpus, with the utterances that were scored if those are not all. */
export async function restoreRun(
  stored: StoredRun,
  out: string,
  reading: Reading,
): Promise<{ run: Run; selection?: UtteranceMask }> {
  const { first, end, digest, scope } = stored.scored;
  const { corpus } = reading;
  const count = utteranceCount(corpus);
  if (end > count || digestOfText(sliceCorpus(reading, first, end)) !== digest)
    throw new InputError(
      'The corpus has changed since the study ran, or is now read in another way. Run the study again.',
    );
  const selection = scope || end - first < count ? new Uint8Array(count).fill(1, first, end) : undefined;
  if (scope) selection?.set(scope, first);
  const saved = new ResultsFolder(out).loadRun(stored.key);
  if (!saved) throw new InputError(`This run is no longer in ${out}. Run the study again.`);
  const kept = layOut(saved, reading, stored.scored);
  // Made afresh, a run has its model, and so can say why it cut where it did. A sampler would take too long.
  const fresh = isSampler(findAlgorithm(kept.algorithm)) ? undefined : await remake(stored, reading);
  const scoredPart = ({ boundaries }: Run): Boundaries => boundaries.subarray(corpus.starts[first], corpus.starts[end]);
  const run = fresh && Buffer.compare(scoredPart(fresh), scoredPart(kept)) === 0 ? fresh : kept;
  const { trainingUtterances: learned } = stored;
  const notes = learned
    ? [`In the study, it learned from ${plural(learned, 'other utterance')}.`, ...run.notes]
    : run.notes;
  return { run: { ...run, notes, selection }, selection };
}
