import { errorAt, InputError } from '../../base/errors';
import { plural, quote } from '../../base/wording';
import { findColumn, findHeader, readRows, type TextRow } from './rows';
import type { Speaker } from './tally';
import { speechReader } from './text';
import { type ReadContext, secondsIn, type Utterance } from './transcript';

/** The usual names of each column, with those of childes-db first. */
export const NAMES = {
  text: ['gloss', 'utterance', 'text', 'transcript', 'transcription', 'orthography', 'sentence'],
  code: ['speaker_code', 'speaker', 'participant'],
  role: ['speaker_role', 'role'],
  language: ['language'],
  start: ['media_start', 'start', 'start_time', 'onset'],
  end: ['media_end', 'end', 'end_time', 'offset'],
  id: ['id', 'utterance_id', 'utt_id', 'sentence_id', 'ref'],
  translation: ['translation', 'free_translation', 'translated_text', 'ft'],
  // Common Voice calls it path, and Hugging Face's audio folders file_name.
  recording: ['recording', 'audio', 'audio_file', 'audio_path', 'wav', 'wav_filename', 'sound', 'path', 'file_name'],
};

/** Elsewhere than in childes-db, a gloss is a translation, so any other name is the likelier. */
const textNames = (rows: readonly TextRow[]): string[] =>
  findHeader(rows, ['speaker_role']) >= 0 ? NAMES.text : [...NAMES.text.slice(1), NAMES.text[0]];

function locateText(
  rows: readonly TextRow[],
  wanted?: string,
): { header?: TextRow; body: readonly TextRow[]; column: number } {
  const names = wanted ? [wanted] : textNames(rows);
  const at = findHeader(rows, names);
  const isNumber = /^[1-9]\d*$/.test(wanted ?? '');
  if (at >= 0 && !isNumber) return { header: rows[at], body: rows.slice(at + 1), column: findColumn(rows[at], names) };
  if (isNumber) {
    const known = findHeader(rows.slice(0, 1), Object.values(NAMES).flat());
    return { header: rows[known], body: rows.slice(known + 1), column: Number(wanted) - 1 };
  }
  const problem = wanted ? `No column is named ${quote(wanted)}` : 'No column has a usual name for utterances';
  const first = (rows[0]?.cells ?? []).slice(0, 40).map((cell) => quote(cell, 30));
  throw new InputError(
    `${problem}. Choose one by name or number with --column. The first row has ${first.join(', ')}.`,
  );
}

export function refuseExtraCells({ line, cells }: TextRow, header: TextRow): void {
  if (cells.every((cell, at) => at < header.cells.length || cell === '')) return;
  const counts = `This row has ${plural(cells.length, 'cell')}, but the header has ${header.cells.length}.`;
  throw errorAt({ line, column: 0 }, `${counts} Put quotes around text that holds the delimiter.`);
}

/** One column of a CSV or TSV file, with the speakers and times that other columns give. */
export function readTable(text: string, context: ReadContext): Utterance[] {
  const { options, tally } = context;
  // A header of one cell shows that commas further down are only punctuation.
  const firstLine = { line: 0, cells: [/.*/.exec(text.trimStart())?.[0] ?? ''] };
  const isOneColumn = findColumn(firstLine, options.column ? [options.column] : NAMES.text) === 0;
  const rows = readRows(text, isOneColumn && !/[\t,;]/.test(firstLine.cells[0]) ? '\t' : undefined);
  if (rows.length === 0) return [];
  const { header, body, column } = locateText(rows, options.column);
  const [code, role, language, start, end, id, translation, recording] = (
    ['code', 'role', 'language', 'start', 'end', 'id', 'translation', 'recording'] as const
  ).map((name) => (header ? findColumn(header, NAMES[name]) : -1));
  if (header && header !== rows[0])
    tally.notes.add(`Passed over ${plural(rows.indexOf(header), 'row')} above a header.`);
  const speakers = new Map<string, Speaker>();
  // Tables that were joined into one repeat their header.
  const records = body.filter(
    ({ cells }) => !(cells.length > 1 && header?.cells.every((name, at) => name === cells[at])),
  );
  const texts: string[] = [];
  // R writes NA for a missing value.
  for (const { line, cells } of records)
    texts[line] = cells[column] === 'NA' ? '' : (cells[column] ?? '').replace(/[\r\n]+/g, ' ');
  const readSpeech = speechReader(texts, context);

  let hasOddTime = false;
  const secondsOf = (line: number, cell = ''): number | undefined => {
    const seconds = secondsIn(cell);
    if (seconds !== undefined || hasOddTime || /^(?:NA|)$/.test(cell)) return seconds;
    hasOddTime = true;
    tally.notes.add(
      `Times that are neither seconds nor hh:mm:ss were left out, such as ${quote(cell, 30)} on line ${line + 1}.`,
    );
    return undefined;
  };

  return records.flatMap(({ line, cells }) => {
    if (header) refuseExtraCells({ line, cells }, header);
    let admitted: Speaker | undefined;
    if (code >= 0 || role >= 0) {
      const key = `${cells[code]}\t${cells[role]}`;
      admitted = speakers.get(key) ?? { code: cells[code] ?? cells[role] ?? '', role: cells[role] };
      speakers.set(key, admitted);
      if (!tally.admits(admitted)) return [];
    }
    const speech = readSpeech(line);
    if (!speech) return [];
    const detail = (at: number): string | undefined => (cells[at] === 'NA' ? undefined : cells[at] || undefined);
    return {
      line,
      ...speech,
      spelling: cells[column],
      translation: detail(translation),
      id: detail(id),
      speaker: cells[code],
      admitted,
      language: cells[language]?.split(/[\s,]/)[0],
      recording: detail(recording),
      start: secondsOf(line, cells[start]),
      end: secondsOf(line, cells[end]),
    };
  });
}
