import { InputError } from '../base/errors';
import { inThisThread } from '../base/task';
import { VERSION } from '../base/version';
import { plural } from '../base/wording';
import { type Boundaries, type Corpus, countOnes, type Unit, type UtteranceMask } from '../corpus/corpus';
import { hashCorpus } from '../corpus/hash';
import { joinKnown, knownOn } from '../corpus/known';
import { ontoPhones } from '../corpus/syllables';
import { type Algorithm, type Cuts, evidenceUseOf, type Host, hostForPart, type Segmentation } from './algorithm';
import { describeSupervision, type Handed, handOver, labelsOf } from './evidence';
import { type CorpusInUnits, inUnits, type MarkedCorpus, notePassedOverMarks, optionsForTraining } from './inventory';
import {
  checkEvidence,
  type FitOptions,
  type Model,
  ofTrainingCorpus,
  prepareFit,
  type RecordedRequest,
} from './model';
import { type ParameterValues } from './parameters';
import { checkSettings, utterancesOnLines } from './settings';

/** A request with its files read: see `resolveRequest`. */
export interface RunOptions extends FitOptions {
  /** A corpus to learn from, in place of the one that is segmented. */
  readonly train?: MarkedCorpus;
  /** What was learned before. Its own settings hold, but for the level, the seed, the times and the lines. */
  readonly model?: Model;
}

export interface RunHost extends Omit<Host, 'preview'> {
  readonly preview?: (partial: Run) => void;
}

/** One algorithm's result on one corpus. Boundaries and confidence are per phone, whatever the unit. */
export interface Run extends Segmentation {
  readonly request: RecordedRequest;
  readonly algorithm: string;
  readonly parameters: ParameterValues;
  readonly unit: Unit;
  /** Absent if the algorithm draws no random numbers. */
  readonly seed?: number;
  readonly corpusHash: string;
  readonly version: string;
  /** Why the run is supervised, if it is. */
  readonly supervised?: string;
  /** What it was handed beyond the phones, such as "with pauses and durations". */
  readonly labels: readonly string[];
  /** The utterances whose words were given. No score counts them. */
  readonly known?: UtteranceMask;
  /** The utterances on the request's lines, if it names any. Only they are scored. */
  readonly selection?: UtteranceMask;
  readonly notes: readonly string[];
  /** Absent from a preview, and for an algorithm that learns nothing. */
  readonly model?: Model;
  /** For a run on syllables: where they end, and the corpus and result as the algorithm saw them. */
  readonly syllables?: { readonly ends: Boundaries; readonly corpus: Corpus; readonly segmentation: Segmentation };
  /** For a run on phones with a model from elsewhere: the corpus, with its phones numbered as the model has them. */
  readonly renumbered?: Corpus;
  /** True of a run that was read back from storage, which keeps its boundaries but not the model behind them. */
  readonly isRestored?: boolean;
}

function mapOntoPhones(
  segmentation: Segmentation,
  corpus: Corpus,
  ends: Boundaries,
): Segmentation & Pick<Run, 'syllables'> {
  const { morphs, traces, estimatedTokenF } = segmentation;
  const firstPass = segmentation.firstPass && ontoPhones(segmentation.firstPass, ends, new Uint8Array(ends.length));
  const map = ({ boundaries, confidence }: Cuts): Cuts => ({
    boundaries: ontoPhones(boundaries, ends, new Uint8Array(ends.length)),
    confidence: confidence && ontoPhones(confidence, ends, new Float32Array(ends.length)),
  });
  const syllables = { ends, corpus, segmentation };
  return { ...map(segmentation), morphs: morphs && map(morphs), firstPass, traces, estimatedTokenF, syllables };
}

/** What all the results of one run share, from its first preview on. */
interface RunFrame {
  readonly algorithm: Algorithm;
  readonly source: MarkedCorpus;
  readonly request: RecordedRequest;
  readonly seen: CorpusInUnits;
  readonly handed: Handed;
  readonly notes: readonly string[];
  readonly corpusHash: string;
  readonly selection?: UtteranceMask;
}

const frameOf = (frame: Omit<RunFrame, 'corpusHash' | 'selection'>): RunFrame => ({
  ...frame,
  corpusHash: hashCorpus(frame.source.corpus),
  selection: frame.request.lines && utterancesOnLines(frame.source.corpus, frame.request.lines),
});

function toRun(frame: RunFrame, found: Segmentation, model?: Model): Run {
  const { algorithm, source, request, seen, handed } = frame;
  const segmentation = request.level === 'morphs' ? found : { ...found, morphs: undefined };
  return {
    ...(seen.syllableEnds ? mapOntoPhones(segmentation, seen.corpus, seen.syllableEnds) : segmentation),
    request,
    algorithm: algorithm.id,
    parameters: request.parameters,
    unit: request.unit,
    seed: algorithm.seeded ? request.seed : undefined,
    corpusHash: frame.corpusHash,
    version: VERSION,
    supervised: describeSupervision(handed),
    labels: labelsOf(handed),
    known: seen.known?.covered,
    selection: frame.selection,
    notes: [...new Set([...frame.notes, ...seen.notes, ...(model?.notes ?? []), ...(found.notes ?? [])])],
    model: algorithm.learns ? model : undefined,
    renumbered: seen.syllableEnds || seen.corpus === source.corpus ? undefined : seen.corpus,
  };
}

const hostFor = (frame: RunFrame, { preview, ...host }: RunHost): Host => ({
  ...host,
  preview: preview && ((partial) => preview(toRun(frame, partial))),
});

async function apply(frame: RunFrame, model: Model, wordList: Model['wordList'], host: RunHost): Promise<Run> {
  const { algorithm, seen, request } = frame;
  const { parameters, unit, level, seed } = request;
  const use = evidenceUseOf(algorithm, parameters, wordList !== undefined || model.handed.wordList);
  const names = { algorithm: algorithm.title, corpus: 'this corpus' };
  const { evidence, handed } = handOver(use, 'apply', { ...seen, wordList }, names);
  const knownLines = Math.max(frame.handed.knownLines ?? 0, handed.knownLines ?? 0);
  const whole = { ...frame, handed: { ...frame.handed, ...handed, knownLines } };
  const input = { corpus: seen.corpus, unit, level, parameters, seed, evidence, vowels: seen.vowels };
  return toRun(whole, await algorithm.apply({ ...input, learned: model.learned, host: hostFor(whole, host) }), model);
}

function applyModel(
  algorithm: Algorithm,
  source: MarkedCorpus,
  model: Model,
  options: RunOptions,
  host: RunHost,
): Promise<Run> {
  const own = model.request;
  const { level = own.level, seed = own.seed, times = own.times, lines } = options;
  const settings = checkSettings(algorithm, { ...own, level, seed, times, lines });
  const use = checkEvidence(algorithm, settings.parameters, options);
  if (options.wordList && !use.apply?.includes('wordList'))
    throw new InputError(`A model of ${algorithm.id} takes its word list when it is trained, and not afterwards.`);
  const added = knownOn(source, options.known);
  const kept = knownOn(source, model.known, false).known;
  const known = joinKnown(source.corpus, added.known, kept);
  const seen = inUnits(settings.times ? source : { ...source, times: undefined }, settings, known, model.inventory);
  const notes = [...added.notes];
  const choice = { unit: own.unit, syllables: options.train ? options.syllables : own.syllables };
  notes.push(...notePassedOverMarks(choice, seen.usesSyllableMarks, source, options.train ?? source));
  if (kept)
    notes.push(`The model was given the words of ${plural(countOnes(kept.covered), 'utterance')} of this corpus.`);
  if (model.version !== VERSION) notes.push(`The model was trained with Juncture ${model.version}.`);
  // Times are of one corpus, so the label follows from what this one has.
  const handed = { ...model.handed, times: undefined };
  const frame = frameOf({ algorithm, source, request: { ...own, ...settings, ...options.names }, seen, handed, notes });
  return apply(frame, model, options.wordList ?? model.wordList, host);
}

/** For the progress bar: learning from a unit takes roughly this many times as long as segmenting one. */
const FITTING_COST = 3;

/** Fits a model, unless it is given one, and applies it. */
export async function runAlgorithm(
  algorithm: Algorithm,
  source: MarkedCorpus,
  options: RunOptions = {},
  host: RunHost = { parallel: inThisThread },
): Promise<Run> {
  if (options.model) return applyModel(algorithm, source, options.model, options, host);
  if (options.train) {
    const fitting = prepareFit(algorithm, options.train, optionsForTraining(options, source, options.train), false);
    // Known lines may be of either corpus, but must be of one.
    if (!fitting.training.known) knownOn(source, options.known);
    const learning = FITTING_COST * options.train.corpus.units.length;
    const share = learning / (learning + source.corpus.units.length);
    const { model } = await fitting.fit(hostForPart({ parallel: host.parallel, progress: host.progress }, 0, share));
    const run = await applyModel(
      algorithm,
      source,
      model,
      { lines: options.lines, train: options.train, syllables: options.syllables },
      hostForPart(host, share, 1),
    );
    const untold = [...fitting.notes, ...fitting.training.notes.filter((note) => !run.notes.includes(note))];
    return { ...run, notes: [...untold.map(ofTrainingCorpus), ...run.notes] };
  }
  const { request, training: seen, handed, notes, fit } = prepareFit(algorithm, source, options, true);
  const frame = frameOf({ algorithm, source, request, seen, handed, notes });
  const { model, segmentation } = await fit(hostFor(frame, host));
  return segmentation ? toRun(frame, segmentation, model) : apply(frame, model, options.wordList, host);
}
