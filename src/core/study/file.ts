import { resolveParameters } from '../algorithms/parameters';
import { findAlgorithm } from '../algorithms/registry';
import { InputError, messageOf } from '../base/errors';
import { formatCount } from '../base/wording';
import { type Fault, faultOf, parseCheckedJson, type JsonPath } from './json-file';
import { STUDY_SHAPE } from './schema';
import { asAlgorithmEntry, asCorpusEntry, type Study, STUDY_FILE_VERSION, STUDY_LIMITS } from './study';

function findAlgorithmFault({ algorithms = [] }: Study): Fault | undefined {
  for (const [index, entry] of algorithms.entries()) {
    const { id, model, parameters = {} } = asAlgorithmEntry(entry);
    if (model !== undefined) continue;
    if (id === undefined) return [['algorithms', index], 'An algorithm needs an "id", or the path of a "model".'];
    let path: JsonPath = ['algorithms', index, 'id'];
    try {
      const algorithm = findAlgorithm(id);
      for (const [name, given] of Object.entries(parameters)) {
        path = ['algorithms', index, 'parameters', name];
        for (const value of [given].flat()) {
          if (typeof value === 'object') return [path, `${name} takes a value, or a list of values.`];
          const isPath = algorithm.parameters[name]?.type === 'file' && typeof value === 'string';
          if (!isPath) resolveParameters(algorithm, { [name]: value });
        }
      }
    } catch (error) {
      return [path, messageOf(error)];
    }
  }
  return undefined;
}

function findLinesFault({ corpora }: Study): Fault | undefined {
  const index = corpora.findIndex((entry) => asCorpusEntry(entry).lines?.some(([first, last]) => first > last));
  return index < 0
    ? undefined
    : [['corpora', index, 'lines'], 'A range of lines has its first line, and then its last.'];
}

function findFault(value: unknown): Fault | undefined {
  const version = (value as { version?: unknown } | null)?.version;
  if (version === undefined) return [[], `A study file needs "version": ${STUDY_FILE_VERSION}.`];
  if (typeof version === 'number' && version > STUDY_FILE_VERSION)
    return [['version'], `This study has format version ${version}, which needs a newer Juncture.`];
  const { error } = STUDY_SHAPE.safeParse(value, { reportInput: true });
  return error ? faultOf(error.issues[0]) : (findLinesFault(value as Study) ?? findAlgorithmFault(value as Study));
}

/** Refuses a study that a program built wrongly. */
export function checkStudy(study: Study): void {
  const fault = findFault({ version: STUDY_FILE_VERSION, ...study });
  if (fault) throw new InputError(fault[1]);
}

/** Reads a study file: JSON, with comments and trailing commas allowed. */
export function parseStudyFile(text: string): Study {
  if (text.length > STUDY_LIMITS.fileCharacters)
    throw new InputError(`A study file may have at most ${formatCount(STUDY_LIMITS.fileCharacters)} characters.`);
  return parseCheckedJson(text, findFault) as Study;
}
