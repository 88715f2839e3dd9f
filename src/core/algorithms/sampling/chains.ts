import type { Task } from '../../base/task';
import { type ApplyInput, type FitInput, type Host, hostForPart, type Segmentation, type Trace } from '../algorithm';
import {
  type ChainJob,
  type ChainResult,
  type ChainUpdate,
  type DrawJob,
  PREVIEW_MILLISECONDS,
  type Schedule,
} from './chain';
import { dealExcerpts, describeExcerpts } from './excerpts';
import type { SampleDetails } from './explain';
import { decide, type Pooled, type Pooling } from './pool';

type Stage = Pick<ApplyInput, 'corpus' | 'evidence' | 'seed' | 'host'>;

export type ChainTask<Settings, Counts> = Task<ChainJob & Settings, ChainResult & { counts: Counts }, ChainUpdate>;
export type DrawTask<Settings, Counts> = Task<DrawJob<Counts> & Settings, Pooled, ChainUpdate>;

/** Draws of each utterance when a model is applied, shared among its chains. */
const DRAWS = 48;

/** Runs a job for each chain. `show` takes their results so far, with holes for the chains that have not begun. */
function spread<Job, Result>(
  task: Task<Job, Result, ChainUpdate>,
  jobs: readonly Job[],
  host: Host,
  show?: (partial: readonly ChainResult[]) => void,
): Promise<Result[]> {
  const done = jobs.map(() => 0);
  const partial: ChainResult[] = [];
  let showAt = 0;
  return host.parallel(task, jobs, ({ fraction, soFar }, chain) => {
    done[chain] = fraction;
    host.progress?.(done.reduce((sum, share) => sum + share) / jobs.length);
    if (!soFar) return;
    partial[chain] = soFar;
    const now = performance.now();
    if (now < showAt) return;
    show?.(partial);
    showAt = now + Math.max(PREVIEW_MILLISECONDS / 2, 10 * (performance.now() - now));
  });
}

function conclude(results: readonly Pooled[], { corpus, evidence }: Stage): Segmentation<SampleDetails> {
  const samples = results.reduce((sum, result) => sum + result.samples, 0);
  return {
    ...decide(results, corpus.starts),
    details: { chains: results.length, samples, known: evidence.known?.covered },
  };
}

const tracesOf = (results: readonly ChainResult[]): Trace[] =>
  results.flatMap(({ points }, chain) => ({ label: `Chain ${chain + 1}`, points }));

export interface ChainPlan<Counts> {
  readonly chains: number;
  readonly schedule: Schedule;
  /** The units that each chain learns from, if that is not the whole corpus. */
  readonly excerpt?: number;
  /** Segments the whole corpus with what was learned from excerpts. */
  apply(counts: readonly Counts[], host: Host): Promise<Segmentation<SampleDetails>>;
}

interface ChainFit<Counts> {
  readonly counts: Counts[];
  readonly segmentation?: Segmentation<SampleDetails>;
  readonly notes: string[];
}

type FitStage = Stage & Pick<FitInput, 'wantsSegmentation'>;

/** Runs independent chains. Gives the counts that each ended with, and the segmentation that their samples vote for. */
export async function fitChains<Settings, Counts>(
  task: ChainTask<Settings, Counts>,
  settings: Settings,
  plan: ChainPlan<Counts>,
  input: FitStage,
): Promise<ChainFit<Counts>> {
  if (plan.excerpt !== undefined) return fitExcerpts(task, settings, { ...plan, excerpt: plan.excerpt }, input);
  const { corpus, seed, host, wantsSegmentation } = input;
  const shared = { ...settings, corpus, schedule: plan.schedule, seed, isWatched: host.preview !== undefined };
  const withTraces = (results: readonly ChainResult[]): Segmentation<SampleDetails> => ({
    ...conclude(results.filter(Boolean), input),
    traces: tracesOf(results),
  });
  const jobs = Array.from({ length: plan.chains }, (_, chain) => ({ ...shared, chain }));
  const results = await spread(task, jobs, host, (partial) => host.preview?.(withTraces(partial)));
  return {
    counts: results.map(({ counts }) => counts),
    segmentation: wantsSegmentation ? withTraces(results) : undefined,
    notes: [],
  };
}

/** Segmenting a corpus with fixed counts takes about as long as this many sweeps of it. */
const SWEEPS_TO_APPLY = 2;

async function fitExcerpts<Settings, Counts>(
  task: ChainTask<Settings, Counts>,
  settings: Settings,
  { chains, schedule, excerpt, apply }: Required<ChainPlan<Counts>>,
  { corpus, evidence, seed, host, wantsSegmentation }: FitStage,
): Promise<ChainFit<Counts>> {
  const learning = excerpt * schedule.temperatures.length;
  const share = wantsSegmentation ? learning / (learning + SWEEPS_TO_APPLY * corpus.units.length) : 1;
  const jobs = dealExcerpts({ corpus, known: evidence.known }, excerpt, chains, seed).map((own, chain) => ({
    ...settings,
    ...own,
    schedule,
    seed,
    chain,
    isWatched: false,
  }));
  const results = await spread(task, jobs, hostForPart(host, 0, share));
  const counts = results.map((result) => result.counts);
  const segmentation = wantsSegmentation
    ? { ...(await apply(counts, hostForPart(host, share, 1))), traces: tracesOf(results) }
    : undefined;
  return { counts, segmentation, notes: [describeExcerpts(excerpt)] };
}

/** Segments a corpus by drawing from the counts of each chain. */
export async function applyChains<Settings, Counts>(
  task: DrawTask<Settings, Counts>,
  settings: Settings & Pooling,
  chains: readonly Counts[],
  input: Stage,
): Promise<Segmentation<SampleDetails>> {
  const { corpus, seed, host } = input;
  const draws = Math.ceil(DRAWS / chains.length);
  const jobs = chains.map((counts, chain) => ({ ...settings, corpus, counts, draws, seed, chain }));
  return conclude(await spread(task, jobs, host), input);
}

/** An item's score is the mean of its probabilities under the chains. */
export const meanOverChains = (chances: readonly (readonly number[])[]): number[] =>
  chances[0].map((_, item) => chances.reduce((sum, own) => sum + own[item], 0) / chances.length);
