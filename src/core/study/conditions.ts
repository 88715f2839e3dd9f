import { type Algorithm, supervisionOf } from '../algorithms/algorithm';
import type { Model } from '../algorithms/model';
import { describeValue, resolveParameters } from '../algorithms/parameters';
import { findAlgorithm } from '../algorithms/registry';
import { checkRequest, type RunRequest } from '../algorithms/request';
import { type CheckedSettings, checkSettings } from '../algorithms/settings';
import { InputError } from '../base/errors';
import { formatCount, quote } from '../base/wording';
import { distinctName } from './names';
import { PAPER_ALGORITHMS, PRESET_PARAMETERS } from './presets';
import { type AlgorithmEntry, asAlgorithmEntry, type Study, STUDY_LIMITS } from './study';

/** One algorithm with one choice of settings: a row of the report's tables. */
export interface Condition {
  readonly algorithm: Algorithm;
  readonly entry: AlgorithmEntry;
  /** What it asks on any corpus, with files as their paths. */
  readonly request: RunRequest;
  readonly model?: Model;
  readonly settings: CheckedSettings;
  /** Why all its runs are supervised, if they are. A corpus can make one so for other reasons. */
  readonly supervised?: string;
  readonly name: string;
  /** With the name, these tell it from the study's other conditions. */
  readonly tags: readonly string[];
}

type Settings = Readonly<Record<string, unknown>>;
type Draft = Omit<Condition, 'tags'>;

interface Loaders {
  /** Puts files in place of their paths. */
  parameters(algorithm: Algorithm, settings: Settings): Settings;
  model(path: string): Model;
}

function refuseTooMany(count: number): void {
  if (count > STUDY_LIMITS.conditions)
    throw new InputError(`A study may have at most ${formatCount(STUDY_LIMITS.conditions)} combinations of settings.`);
}

function expandGrid(grid: Settings): Settings[] {
  return Object.entries(grid).reduce<Settings[]>(
    (points, [name, given]) => {
      const values = [given].flat();
      if (values.length === 0) throw new InputError(`The list of values for ${name} is empty.`);
      refuseTooMany(points.length * values.length);
      return points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
    },
    [{}],
  );
}

function draftsOf(entry: AlgorithmEntry, study: Study, load: Loaders): Draft[] {
  const { id, label, parameters: grid, model: modelFile, known, lexicon, ...rest } = entry;
  const asked = {
    ...rest,
    known: known || undefined,
    lexicon: lexicon || undefined,
    times: entry.times ?? study.times,
  };
  if (modelFile !== undefined) {
    const model = load.model(modelFile);
    const algorithm = findAlgorithm(model.request.algorithm);
    if (id !== undefined && id !== algorithm.id)
      throw new InputError(`The model is of ${algorithm.id}, and not of ${id}.`);
    const request = checkRequest({ ...asked, model: modelFile, parameters: grid });
    const { level = model.request.level, times = model.request.times } = request;
    const settings = checkSettings(algorithm, { ...model.request, level, times });
    return [{ name: label ?? algorithm.id, algorithm, entry, request, model, settings }];
  }
  const algorithm = findAlgorithm(id ?? '');
  if (entry.train !== undefined && study.split)
    throw new InputError(`${label ?? id} has a training corpus, so the study cannot also have a split.`);
  const units = entry.unit ? [entry.unit] : (study.units ?? [undefined]);
  return expandGrid({ ...(study.preset && PRESET_PARAMETERS[study.preset][algorithm.id]), ...grid }).flatMap(
    (point) => {
      const parameters = resolveParameters(algorithm, load.parameters(algorithm, point));
      return units.map((unit) => {
        // So that the choice reruns nothing on phones, to which it means nothing.
        const syllables = unit === 'syllable' ? (entry.syllables ?? study.syllables) : undefined;
        const request = { ...asked, algorithm: algorithm.id, parameters: point, unit, syllables };
        const settings = checkSettings(algorithm, { ...request, parameters });
        const supervised = supervisionOf(algorithm, parameters, Boolean(lexicon || parameters.lexicon));
        return { name: label ?? algorithm.id, algorithm, entry, request, settings, supervised };
      });
    },
  );
}

/** What may differ between two conditions of one name, with each file as its path. */
function traitsOf({ algorithm, request, entry, settings }: Draft): Map<string, { text: string; isFile: boolean }> {
  const parameters = Object.entries(settings.parameters).map(([name, value]) => {
    const isFile = algorithm.parameters[name].type === 'file' && typeof request.parameters?.[name] === 'string';
    return [name, { text: isFile ? String(request.parameters?.[name]) : describeValue(value), isFile }] as const;
  });
  const others = (['model', 'train', 'known', 'lexicon', 'seed', 'vowels'] as const)
    .filter((name) => entry[name] !== undefined)
    .map((name) => [name, { text: String(entry[name] || 'none'), isFile: typeof entry[name] === 'string' }] as const);
  return new Map([...parameters, ...others]);
}

function tagsOf(draft: Draft, namesakes: readonly ReturnType<typeof traitsOf>[]): string[] {
  const differing = [...traitsOf(draft)].flatMap(([name, { text, isFile }]) => {
    const all = namesakes.map((traits) => traits.get(name)?.text ?? '');
    // What it learned from is never left unsaid.
    const isTold = name === 'model' || name === 'train' || all.some((other) => other !== text);
    return isTold ? `${name}=${isFile ? distinctName(text, all) : text}` : [];
  });
  const { unit, syllables, level } = draft.settings;
  return [
    ...differing,
    ...(unit === 'syllable' ? [syllables === 'found' ? 'found syllables' : 'syllables'] : []),
    ...(level === 'morphs' ? ['morphs'] : []),
    ...(draft.entry.times === false ? ['no times'] : []),
  ];
}

/** `evidence` says what its runs were handed. By default, that is what its settings alone tell. */
export function labelOf({ name, tags, supervised }: Condition, evidence = supervised ? ['supervised'] : []): string {
  const all = [...tags, ...evidence];
  return all.length > 0 ? `${name} (${all.join(', ')})` : name;
}

/** Every combination that a study asks for. */
export function conditionsOf(study: Study, load: Loaders): Condition[] {
  const drafts: Draft[] = [];
  for (const entry of study.algorithms ?? PAPER_ALGORITHMS)
    refuseTooMany(drafts.push(...draftsOf(asAlgorithmEntry(entry), study, load)));
  const traits = drafts.map(traitsOf);
  const conditions = drafts.map((draft) => {
    const isNamesake = ({ name, algorithm }: Draft): boolean => name === draft.name && algorithm === draft.algorithm;
    return {
      ...draft,
      tags: tagsOf(
        draft,
        traits.filter((_, at) => isNamesake(drafts[at])),
      ),
    };
  });
  const labels = conditions.map((condition) => labelOf(condition));
  const repeated = labels.find((label, index) => labels.indexOf(label) < index);
  if (repeated) throw new InputError(`The study has ${quote(repeated)} twice, and would count it twice.`);
  return conditions;
}

const MOST_IN_BRIEF = 6;

/**
 * Such as "type=phrasal, threshold=0.5": all of them as they were given, and in brief the first few and those that
 * were changed. The brief list has what `auto` stood for, where `settledAs` knows it.
 */
export function describeParameters(
  { algorithm, settings }: Condition,
  settledAs: (name: string) => string | undefined,
): { all: string; brief: string } {
  const given = Object.entries(settings.parameters).filter(([, value]) => value !== undefined && value !== '');
  const telling = given
    .map(([name, value]): (typeof given)[number] => [name, value === 'auto' ? (settledAs(name) ?? value) : value])
    .filter(([name, value], at) => at < MOST_IN_BRIEF || value !== algorithm.parameters[name].default);
  const [all, brief] = [given, telling].map((listed) =>
    listed.map(([name, value]) => `${name}=${describeValue(value)}`).join(', '),
  );
  return { all, brief: brief === all ? all : `${brief}, and otherwise Juncture's defaults` };
}
