import { existsSync } from 'node:fs';
import { inFile, InputError } from '../../core/base/errors';
import type { TextFile } from '../../core/base/text-file';
import { type Imported, NothingKept } from '../../core/formats/import/import';
import { draftProfile as draft } from '../../core/formats/phonemize/draft-profile';
import { addPronunciations as withPronunciations } from '../../core/formats/phonemize/pronunciations';
import { type FormatName, formatOf, FORMATS } from '../../core/formats/read/registry';
import { readRows } from '../../core/formats/read/rows';
import { tierChoicesOf } from '../../core/formats/read/tier-choices';
import type { ImportChoices, ImportPreview } from '../../core/pages/import';
import { readTextFile } from '../../node/files';
import { writeFiles } from '../../node/write';
import { findTranscripts, importTexts, pathsInOptions, readTextFiles, saveImport } from '../../node/import-files';

const PREVIEW_LINES = 200;

function resultOf(imported: Imported): ImportPreview['result'] {
  const { files, records } = imported.sources();
  const count = Math.min(PREVIEW_LINES, records.length);
  const texts = imported.summary.isWordList
    ? readRows(imported.text.split('\n', count + 1).join('\n'), ',')
        .slice(1)
        .map(({ cells }) => cells[1])
    : imported.text.split('\n', count);
  const lines = texts.map((text, index) => {
    const { file, line, speaker, spelling = '', translation } = records[index];
    return {
      file: files[file].path,
      line,
      speaker,
      spelling: (!imported.summary.isWordList && imported.spellingOf(index)) || spelling,
      translation,
      text,
    };
  });
  return { summary: imported.summary, lines };
}

/** The files of a folder are much alike, so a few show all the tiers that are worth choosing. */
const FILES_SURVEYED = 10;

function survey(
  files: readonly TextFile[],
  choices: ImportChoices,
): Pick<ImportPreview, 'formats' | 'titles' | 'tiers'> {
  const [formats, tiers] = [new Set<FormatName>(), new Set<string>()];
  files.forEach((file, at) => {
    try {
      const format = formatOf(file, choices);
      formats.add(format);
      if (at < FILES_SURVEYED) for (const tier of tierChoicesOf(file, format)) tiers.add(tier);
    } catch (error) {
      // The import itself tells of a file that cannot be opened.
      if (!(error instanceof InputError)) throw error;
    }
  });
  return { formats: [...formats], titles: [...formats].map((format) => FORMATS[format].title), tiers: [...tiers] };
}

/** Imports files and folders as they are on disk, and writes nothing. It reports what goes wrong, so that the choices can be put right. */
export async function preview(
  given: readonly string[],
  choices: ImportChoices,
  progress?: (fraction: number) => void,
): Promise<ImportPreview> {
  const { paths, notes } = findTranscripts(given);
  const files = readTextFiles(paths);
  const found = survey(files, choices);
  const attempt = async (assumed?: string): Promise<ImportPreview> => {
    try {
      const options = { ...choices, phonemizer: assumed ?? choices.phonemizer, skipUnknown: true };
      const imported = await importTexts(files, options, notes, progress);
      return { ...found, assumed: assumed ?? imported.assumed, result: resultOf(imported) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The unknown words can be filled in even where they are all the words.
      if (error instanceof NothingKept && error.summary.unknownWords.length > 0)
        return { ...found, assumed, result: { summary: error.summary, lines: [] } };
      const { file, problems: [problem] = [], suggestedOptions } = error.details;
      if (suggestedOptions?.phonemizer) return attempt(suggestedOptions.phonemizer);
      const place = file === undefined ? undefined : { file, line: problem?.line ?? 0, column: problem?.column };
      return {
        ...found,
        assumed,
        error: { message: error.message, place, canBeSkipped: !!suggestedOptions?.skipUnreadable },
      };
    }
  };
  return attempt();
}

/** Writes the corpus at `target`, and its sources beside it. */
export async function save(
  given: readonly string[],
  choices: ImportChoices,
  target: string,
  force = false,
  progress?: (fraction: number) => void,
): Promise<Imported['summary']> {
  const { paths, notes } = findTranscripts(given);
  const inputs = [...paths, ...pathsInOptions(choices)];
  const imported = await importTexts(readTextFiles(paths), choices, notes, progress);
  saveImport(imported, target, { inputs, force });
  return imported.summary;
}

/** Adds words to the pronunciation list at `path`, which need not be there yet. All that it has is kept. */
export function addPronunciations(path: string, pairs: readonly (readonly [string, string])[]): void {
  const text = existsSync(path) ? readTextFile(path) : '';
  writeFiles([{ path, content: inFile(path, () => withPronunciations(text, pairs)) }]);
}

/** Takes texts, and the paths of files and folders. */
export const draftProfile = (transcripts: readonly (TextFile | string)[], choices: ImportChoices): string =>
  draft(
    transcripts.flatMap((given) => (typeof given === 'string' ? readTextFiles(findTranscripts([given]).paths) : given)),
    choices,
  );
