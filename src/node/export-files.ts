// The one way out, for the command line, the library and the editor.
import { statSync } from 'node:fs';
import { basename, dirname, extname, join, parse, relative, sep } from 'node:path';
import { inFile, InputError } from '../core/base/errors';
import { plural, quote } from '../core/base/wording';
import type { CorpusDetails } from '../core/corpus/details';
import { addElanTiers } from '../core/formats/export/elan-tier';
import { describeExported, exportWords } from '../core/formats/export/export';
import { isLanguageCode } from '../core/formats/export/spelling';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportOptions,
  type ExportSubject,
} from '../core/formats/export/subject';
import { addTextGridTiers, newTextGrid } from '../core/formats/export/textgrid-tier';
import { DEFAULT_TIER_NAME, hasTiers, type TimedRecording, timeWords } from '../core/formats/export/tiers';
import { sourcesPathOf } from '../core/formats/sources/sources';
import { readTranscriptAgain } from './details';
import { stemOfRecording } from './recordings';
import { withRecordingLengths } from './sound';
import { writeFiles } from './write';

export interface ExportedFile {
  readonly content: string | Uint8Array;
  /** For tiers: the transcript that it is a copy of, or the name that it would have beside its transcript. */
  readonly original?: string;
}

export interface PreparedExport {
  /** Only tiers may take more than one. */
  readonly files: readonly ExportedFile[];
  readonly notes: readonly string[];
  /** The files that were read, which no export may overwrite. */
  readonly inputs: readonly string[];
  /** The transcripts that the corpus came from, if they were not read. Only force overwrites one. */
  readonly origins?: readonly string[];
}

/** The format that an output's name asks for. */
export function formatFor(target: string | undefined): ExportFormat {
  const extension = extname(target ?? '').toLowerCase();
  if (['.json', '.tsv', '.xlsx'].includes(extension)) {
    throw new InputError(`No format is written as ${extension}. Use .csv or .jsonl, or name a format.`);
  }
  if (extension === '.textgrid' || extension === '.eaf') return 'tier';
  return (
    (['csv', 'jsonl', 'flextext', 'lift'] as const).find((format) => EXPORT_FORMATS[format].extension === extension) ??
    'spaced'
  );
}

/** Exports get shared, so they name files from the corpus's folder and not from the root of a disk. */
function withRelativePaths(details: CorpusDetails): CorpusDetails {
  const known = new Map<string, string>();
  const shorten = (path: string): string => {
    if (!known.has(path)) known.set(path, relative(dirname(details.path), path).replaceAll(sep, '/'));
    return known.get(path) ?? path;
  };
  return {
    ...details,
    files: details.files.map((file) => ({ ...file, path: shorten(file.path) })),
    recording: details.recording.map((path) => path && shorten(path)),
  };
}

export function exportContent(
  subject: ExportSubject,
  format: Exclude<ExportFormat, 'tier'>,
  options: ExportOptions = {},
): string | Uint8Array {
  const wrong = [options.language, options.translationLanguage].find(
    (code) => code !== undefined && !isLanguageCode(code),
  );
  if (wrong !== undefined)
    throw new InputError(`${quote(wrong)} is not the code of a writing system, such as apy or apy-fonipa.`);
  return exportWords({ ...subject, details: subject.details && withRelativePaths(subject.details) }, format, options);
}

function tierFile({ transcript, recording, speakers }: TimedRecording, name: string, taken: Set<string>): ExportedFile {
  if (!hasTiers(transcript)) {
    const stem = join(
      dirname(transcript.path),
      recording ? stemOfRecording(basename(recording)) : parse(transcript.path).name,
    );
    let original = `${stem}.TextGrid`;
    for (let copy = 2; taken.has(original); copy++) original = `${stem}-${copy}.TextGrid`;
    taken.add(original);
    return { original, content: newTextGrid(speakers, name) };
  }
  const { text, hasChanged } = readTranscriptAgain(transcript);
  if (hasChanged)
    throw new InputError(`${transcript.path} has changed, so the times may be wrong. Import it again first.`);
  const add = transcript.format === 'elan' ? addElanTiers : addTextGridTiers;
  return { original: transcript.path, content: inFile(transcript.path, () => add(text, speakers, name)) };
}

/** Makes all that an export will write, and writes nothing. */
export function prepareExport(
  subject: ExportSubject,
  format: ExportFormat,
  options: ExportOptions = {},
): PreparedExport {
  const { details } = subject;
  const corpus = details?.path.endsWith(sourcesPathOf('')) ? [details.path.slice(0, -sourcesPathOf('').length)] : [];
  const transcripts = details?.files.map(({ path }) => path) ?? [];
  const inputs = details ? [...corpus, details.path] : [];
  const notes = describeExported(subject);
  if (format !== 'tier')
    return { files: [{ content: exportContent(subject, format, options) }], notes, inputs, origins: transcripts };
  const { tierName = DEFAULT_TIER_NAME } = options;
  if (tierName.trim() === '') throw new InputError('The new tier needs a name.');
  const timed = timeWords({ ...subject, details: details && withRecordingLengths(details) });
  const taken = new Set(transcripts);
  const files = timed.recordings.map((recording) => tierFile(recording, tierName, taken));
  const copies = timed.recordings.filter(({ transcript }) => hasTiers(transcript)).length;
  const made = [
    ...(copies > 0 ? [`Added the words to a copy of ${plural(copies, 'file')}.`] : []),
    ...(copies < files.length ? [`Made ${plural(files.length - copies, 'new TextGrid')}.`] : []),
  ];
  return { files, notes: [...made, ...notes, ...timed.notes], inputs: [...inputs, ...transcripts] };
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0]);
  const isOutside = (path: string): boolean => relative(folder, path).split(/[\\/]/)[0] === '..';
  while (paths.some(isOutside)) folder = dirname(folder);
  return folder;
}

/** Where each file goes. Several go into a folder, laid out as their transcripts are. */
function pathsFor(files: readonly ExportedFile[], target: string): string[] {
  const originals = files.flatMap(({ original }) => original ?? []);
  const existing = statSync(target, { throwIfNoEntry: false });
  const isTierName = /\.(?:textgrid|eaf)$/i.test(target) && !existing?.isDirectory();
  if (files.length > 1 && (existing?.isFile() || isTierName)) {
    throw new InputError(
      `The words come from ${files.length} files, so their copies need a folder, which ${target} is not.`,
    );
  }
  if (files.length > 1 || (originals.length > 0 && (existing?.isDirectory() || /[/\\]$/.test(target)))) {
    const base = commonFolder(originals);
    return originals.map((original) => join(target, relative(base, original)));
  }
  const isElan = typeof files[0].content === 'string' && /^\s*</.test(files[0].content);
  if (originals.length > 0 && isTierName && isElan !== /\.eaf$/i.test(target)) {
    throw new InputError(
      `The tiers are in ${isElan ? 'an ELAN file' : 'a TextGrid'}, so it cannot be a ${extname(target).toLowerCase()} file.`,
    );
  }
  return [target];
}

/** Writes all the files or none, and gives their paths. `inputs` are any others that were read, the corpus first. */
export function writeExport(
  { files, inputs, origins }: PreparedExport,
  target: string,
  options: { readonly inputs?: readonly (string | undefined)[]; readonly force?: boolean } = {},
): string[] {
  const paths = pathsFor(files, target);
  const outputs = paths.map((path, index) => ({ path, content: files[index].content }));
  writeFiles(outputs, {
    inputs: [...(options.inputs ?? []), ...inputs],
    origins,
    force: options.force,
    makeFolders: paths[0] !== target,
  });
  return paths;
}
