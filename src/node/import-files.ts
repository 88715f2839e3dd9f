import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../core/base/errors';
import type { TextFile } from '../core/base/text-file';
import { plural, quote } from '../core/base/wording';
import { WORD_TAG } from '../core/corpus/syntax';
import { type Imported, importTranscripts } from '../core/formats/import/import';
import { type ImportOptions, isBuiltIn } from '../core/formats/import/options';
import { hasMarkers } from '../core/formats/read/markers';
import { encodeSources, type Sources, sourcesPathOf } from '../core/formats/sources/sources';
import { runEspeak } from './espeak';
import { readTextFile, withFile } from './files';
import { recordingFinder } from './recordings';
import { type Output, writeFiles } from './write';

export interface FoundTranscripts {
  readonly paths: readonly string[];
  /** What was passed over, a sentence each. */
  readonly notes: readonly string[];
}

/** The files under a folder, in an order that is the same on every system. Hidden ones are no part of a corpus. */
function filesUnder(folder: string, seen: Set<string>): string[] {
  const real = realpathSync(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (statSync(path, { throwIfNoEntry: false })?.isDirectory() ? filesUnder(path, seen) : path));
}

const isInterlinear = (path: string): boolean => {
  if (!/\.(?:txt|tbt|tbx|sht|itx|sfm|db)$/i.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
    return false;
  const text = readTextFile(path);
  return hasMarkers(text.slice(0, 8000)) && !/^\\lx\s/m.test(text);
};
const named =
  (pattern: RegExp) =>
  (path: string): boolean =>
    pattern.test(path);

/** A folder stands for its files of the first of these kinds that it has, since the others are often the same speech. */
const FOLDER_KINDS: readonly ((path: string) => boolean)[] = [
  ...[/\.cha$/i, /\.(?:textgrid|eaf)$/i, /\.flextext$/i, /\.(?:phn|phones)$/i, /\.ctm$/i].map(named),
  isInterlinear,
];

function transcriptsUnder(folder: string, notes: string[]): string[] {
  const files = filesUnder(folder, new Set());
  const tables = files.filter(named(/\.[ct]sv$/i));
  const isKind = FOLDER_KINDS.find((kind) => files.some(kind));
  // Recordings often come with one table of their transcriptions.
  const found = isKind ? files.filter(isKind) : tables.length === 1 ? tables : [];
  if (found.length === 0) {
    throw new InputError(
      `${folder} has no CHAT, TextGrid, ELAN, FLEx or Toolbox files, nor timed lists. Name other files one by one.`,
    );
  }
  if (found.length < files.length)
    notes.push(`Passed over ${plural(files.length - found.length, 'other file')} in ${folder}.`);
  return found;
}

/** The transcripts that files and folders stand for, each once. `-` is left as it is. */
export function findTranscripts(given: readonly string[]): FoundTranscripts {
  const notes: string[] = [];
  const paths = given.flatMap((path) =>
    withFile('read', path, () => (path !== '-' && statSync(path).isDirectory() ? transcriptsUnder(path, notes) : path)),
  );
  return { paths: [...new Map(paths.map((path) => [resolve(path), path])).values()], notes };
}

/** Files that are read when their text is asked for, so that a folder of them is never all in memory. */
export function readTextFiles(paths: readonly string[]): TextFile[] {
  let last: TextFile | undefined;
  const textOf = (name: string): string =>
    (last?.name === name ? last : (last = { name, text: readTextFile(name) })).text;
  return paths.map((name) =>
    // A pipe can be read only once.
    paths.length > 1 && statSync(name, { throwIfNoEntry: false })?.isFile()
      ? {
          name,
          get text() {
            return textOf(name);
          },
        }
      : { name, text: readTextFile(name) },
  );
}

/** A corpus needs no import, unless it is to get the details of a table with its name that lies beside it. */
function detailsFor(files: readonly TextFile[], { details }: ImportOptions): TextFile | undefined {
  const isCorpus =
    files.length === 1 && !/\.[ct]sv$/i.test(files[0].name) && files[0].text.slice(0, 8000).includes(WORD_TAG);
  const beside = isCorpus ? ['.tsv', '.csv'].map((extension) => files[0].name.replace(/(?:\.\w+)?$/, extension)) : [];
  const table = details ?? beside.find((path) => existsSync(path));
  return typeof table === 'string' ? readTextFiles([table])[0] : table;
}

const pathOf = (choice: string | TextFile | undefined): string | undefined =>
  typeof choice === 'string' && !isBuiltIn(choice) ? choice : undefined;

/** The paths of the profiles, the pronunciation list and the table of details that the options name. */
export const pathsInOptions = ({ phonemizer, fallback, pronunciations, details }: ImportOptions): string[] =>
  [pathOf(phonemizer), pathOf(fallback), pronunciations, details].filter((path) => typeof path === 'string');

/** The options, with the text of each file that they give by its path. */
function withPhonemizerFiles(options: ImportOptions): ImportOptions {
  const [phonemizer, fallback] = [options.phonemizer, options.fallback].map((choice) => {
    const path = pathOf(choice);
    if (path === undefined) return choice;
    if (existsSync(path)) return readTextFiles([path])[0];
    throw new InputError(`${quote(path, 200)} is not a profile's file, nor cmudict, espeak:LANG, ipa or none.`);
  });
  const list = options.pronunciations;
  return {
    ...options,
    phonemizer,
    fallback,
    pronunciations: typeof list === 'string' ? readTextFiles([list])[0] : list,
  };
}

/** Imports texts, with the user's espeak-ng, and with profiles and pronunciations that may be given by their paths. */
export async function importTexts(
  files: readonly TextFile[],
  options: ImportOptions,
  notes: readonly string[] = [],
  progress?: (fraction: number) => void,
): Promise<Imported> {
  const details = detailsFor(files, options);
  const imported = await importTranscripts(
    files,
    { ...withPhonemizerFiles(options), details },
    runEspeak,
    recordingFinder(),
    progress,
  );
  if (details && !options.details) notes = [...notes, `Took each line's details from ${details.name}.`];
  return { ...imported, summary: { ...imported.summary, notes: [...notes, ...imported.summary.notes] } };
}

/** Makes a phonemized corpus from files and folders of transcripts. */
export async function importFiles(given: readonly string[], options: ImportOptions = {}): Promise<Imported> {
  const { paths, notes } = findTranscripts(given);
  return importTexts(readTextFiles(paths), options, notes);
}

/** Paths are written from the sources file's folder, so that a project can be moved or shared whole. */
export function sourcesOutput(path: string, sources: Sources): Output {
  const moved = (target: string): string => relative(dirname(path), target).replaceAll(sep, '/');
  const files = sources.files.map((file) => ({ ...file, path: moved(file.path) }));
  return { path, content: encodeSources({ ...sources, files, recordings: sources.recordings.map(moved) }) };
}

/** Writes the corpus at `path`, and its sources beside it. `inputs` are any files that were read beside the transcripts. */
export function saveImport(
  imported: Imported,
  path: string,
  options: { readonly force?: boolean; readonly inputs?: readonly string[] } = {},
): void {
  const sources = imported.summary.isWordList ? undefined : imported.sources();
  const inputs = [...(sources?.files.map((file) => file.path) ?? []), ...(options.inputs ?? [])];
  const beside = sources ? [sourcesOutput(sourcesPathOf(path), sources)] : [];
  writeFiles([{ path, content: imported.text }, ...beside], { inputs, force: options.force });
}
