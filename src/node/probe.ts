import type { Host } from '../core/algorithms/algorithm';
import { fitModel, type Model } from '../core/algorithms/model';
import { findAlgorithm } from '../core/algorithms/registry';
import { inFile, InputError } from '../core/base/errors';
import { quote } from '../core/base/wording';
import type { Reading } from '../core/corpus/read';
import { type Item, type ItemTable, readItems, tableOfItems } from '../core/experiments/items';
import { checkParticipants } from '../core/experiments/language';
import type { ChoiceRule } from '../core/experiments/choice';
import { probeModels, type ProbeResult } from '../core/experiments/probe';
import { readTextFile } from './files';
import { MODEL_EXTENSION } from './model-file';
import { readModelFile } from './read-model';
import { type LoadedRequest, resolveRequest } from './resolve-request';

export interface ProbeRequest extends Omit<LoadedRequest, 'model' | 'train' | 'lines'> {
  readonly rule?: ChoiceRule;
  /** How many learners hear each corpus, each with the next seed. */
  readonly participants?: number;
}

/** A saved model or, where the request names an algorithm, a corpus to learn from. Either may be a path. */
export type Participant = string | Model | Reading;

interface Context {
  readonly readCorpus: (path: string) => Reading | Promise<Reading>;
  readonly host: Omit<Host, 'preview'>;
}

function* savedModels(sources: readonly Participant[], { host }: Context): Generator<Model> {
  for (const [index, source] of sources.entries()) {
    if (typeof source === 'string' && /\.(phon|txt)$/i.test(source))
      throw new InputError(`${source} is not a saved model. To learn from a corpus, name an algorithm.`);
    if (typeof source !== 'string' && !(source instanceof Object && 'learned' in source))
      throw new InputError('Each must be a model, or the path of one. To learn from a corpus, name an algorithm.');
    yield typeof source === 'string' ? readModelFile(source) : source;
    host.progress?.((index + 1) / sources.length);
  }
}

async function* learners(
  sources: readonly Participant[],
  request: LoadedRequest,
  each: number,
  { readCorpus, host }: Context,
): AsyncGenerator<Model> {
  for (const [index, source] of sources.entries()) {
    if (
      typeof source === 'string'
        ? source.endsWith(`.${MODEL_EXTENSION}`)
        : !(source instanceof Object && 'corpus' in source)
    )
      throw new InputError(
        'An algorithm needs a corpus to learn from. A saved model has its own, so name none with it.',
      );
    const reading = typeof source === 'string' ? await readCorpus(source) : (source as Reading);
    const path = typeof source === 'string' ? source : undefined;
    const { algorithm, options } = await resolveRequest(request, { corpus: () => reading, path, readCorpus });
    if (each > 1 && !findAlgorithm(algorithm).seeded)
      throw new InputError(
        `${algorithm} draws no random numbers, so its participants differ only if each hears a corpus of their own.`,
      );
    for (let participant = index * each; participant < (index + 1) * each; participant++) {
      const seed = (Number(options.seed ?? 1) + participant) % 2 ** 32;
      const progress = (share: number): void => host.progress?.((participant + share) / (each * sources.length));
      yield (await fitModel(findAlgorithm(algorithm), reading, { ...options, seed }, { ...host, progress })).model;
      progress(1);
    }
  }
}

function loadItems(items: string | readonly Item[] | ItemTable): ItemTable {
  if (typeof items === 'string') {
    const text = readTextFile(items);
    return inFile(items, () => readItems(text));
  }
  if (Array.isArray(items)) return tableOfItems(items);
  if (items instanceof Object && 'itemColumns' in items) return items;
  throw new InputError('The items must be the path of a table, a list of texts, or a list of { word, foil }.');
}

/** Every front end's probe. One model is in memory at a time. */
export function probeParticipants(
  sources: readonly Participant[],
  items: Parameters<typeof loadItems>[0],
  { rule, participants, ...request }: ProbeRequest,
  context: Context,
): Promise<ProbeResult> {
  const table = loadItems(items);
  if (request.algorithm !== undefined) {
    const each = checkParticipants(participants);
    return probeModels(learners(sources, request, each, context), table, rule);
  }
  const [stray] = Object.entries({ participants, ...request }).find(([, value]) => value !== undefined) ?? [];
  if (stray)
    throw new InputError(
      `A saved model has learned already, so ${quote(stray)} cannot apply. To learn from a corpus, name an algorithm.`,
    );
  return probeModels(savedModels(sources, context), table, rule);
}
