// A table with a row for each line of a text, which says who spoke it, when, and what it means.
import { errorAt, inFile, InputError } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { plural, quote } from '../../base/wording';
import { refuseDamagedText } from '../../corpus/damage';
import { LINE_BREAK } from '../../corpus/locate';
import { readCorpus } from '../../corpus/read';
import { STRESS_MARKS } from '../../corpus/stress';
import { findColumn, findHeader, readRows, type TextRow } from './rows';
import { NAMES, refuseExtraCells } from './table';
import type { ReadContext, Transcript, Utterance } from './transcript';

const COLUMNS = { ...NAMES, text: ['spelling', ...NAMES.text.slice(1)], durations: ['durations'] };

/** The lines of a phonemized corpus, as if a phone tier had them. */
export function readPhonemized(text: string, { tally }: ReadContext): Utterance[] {
  const { corpus, gold, syllableEnds } = readCorpus(text);
  const { symbols, units, starts, lines, stress } = corpus;
  if (syllableEnds) tally.notes.add("The corpus's syllable marks were passed over.");
  const cut = (start: number, end: number, ends?: Uint8Array): [number, number][] => {
    const spans: [number, number][] = [];
    for (let at = start; at < end; at++) if (!ends || ends[at]) spans.push([spans.at(-1)?.[1] ?? start, at + 1]);
    return spans;
  };
  const labelsOf = ([start, end]: [number, number]): string =>
    Array.from(units.subarray(start, end), (unit, at) => {
      const { before, after } = STRESS_MARKS[stress?.[start + at] ?? 0];
      return before + symbols[unit] + after;
    }).join('\t');
  return Array.from(lines, (line, utterance) => {
    const own = gold?.covered?.[utterance] === 0 ? undefined : gold;
    const words = cut(starts[utterance], starts[utterance + 1], own?.boundaries);
    const morphs = own?.morphemeEnds && words.map((word) => cut(...word, own.morphemeEnds).map(labelsOf));
    return { line, words: [], phones: { words: words.map(labelsOf), morphs }, isUnsegmented: !own };
  });
}

/** `durations` has milliseconds for each phone, and in brackets for each silence. Gives the start and end of each. */
function timesOf(durations: string, start: number, row: TextRow): number[] {
  const times: number[] = [];
  let now = start;
  for (const piece of durations.split(/\s+/)) {
    if (!/^(?:\d+(?:\.\d+)?|\(\d+(?:\.\d+)?\))$/.test(piece)) {
      throw errorAt({ line: row.line, column: 0 }, `A duration is a number of milliseconds, not ${quote(piece, 30)}.`);
    }
    const end = now + Number(piece.replace(/[()]/g, ''));
    if (piece[0] !== '(') times.push(now / 1000, end / 1000);
    now = end;
  }
  return times;
}

/** The utterances of a text, each with what the table's row for its line says. */
export function withDetailsTable(
  utterances: Transcript,
  text: string,
  table: TextFile,
  { tally }: ReadContext,
): Utterance[] {
  return inFile(table.name, () => {
    refuseDamagedText(table.text);
    const rows = readRows(table.text.replace(/^\uFEFF/, ''));
    const at = findHeader(rows, Object.values(COLUMNS).flat());
    if (at < 0)
      throw new InputError('It has no column named speaker, translation, recording, start, end or durations.');
    const [header, body] = [rows[at], rows.slice(at + 1)];
    const lines = text.split(LINE_BREAK).flatMap((content, line) => (content.trim() === '' ? [] : line));
    if (lines.length !== body.length) {
      throw new InputError(
        `It has ${plural(body.length, 'row')} below its header, but the text has ${plural(lines.length, 'line')}.`,
      );
    }
    const rowOf = new Map(lines.map((line, index) => [line, body[index]]));
    const columns = new Map(Object.entries(COLUMNS).map(([name, names]) => [name, findColumn(header, names)]));
    // A table that has durations in milliseconds has its other times in them too.
    const perSecond = columns.get('durations') === -1 ? 1 : 1000;
    return utterances.flatMap((utterance) => {
      const row = rowOf.get(utterance.line) as TextRow;
      const cell = (name: keyof typeof COLUMNS): string | undefined =>
        row.cells[columns.get(name) ?? -1]?.replace(/^NA$/, '') || undefined;
      const time = (name: 'start' | 'end'): number | undefined => {
        const value = cell(name);
        if (value === undefined) return undefined;
        const refuse = (why: string): InputError => errorAt({ line: row.line, column: 0 }, `The ${name} ${why}`);
        if (!/^\d+(?:[.,]\d+)?(?:e[-+]?\d\d?)?$/i.test(value))
          throw refuse(`should be a number, not ${quote(value, 30)}.`);
        if (perSecond > 1 && /^\d{1,3}[.,]\d{3}$/.test(value)) {
          throw refuse(
            `${quote(value)} is ambiguous. Beside durations, write milliseconds with no separator, as in 1500.`,
          );
        }
        return Number(value.replace(',', '.'));
      };
      refuseExtraCells(row, header);
      const [speaker, durations, start, end] = [cell('code'), cell('durations'), time('start'), time('end')];
      const admitted = speaker ? { code: speaker, role: cell('role') } : undefined;
      if (admitted && !tally.admits(admitted)) return [];
      const { phones } = utterance;
      const times =
        phones && durations && (start !== undefined || columns.get('start') === -1)
          ? timesOf(durations, start ?? 0, row)
          : undefined;
      const count = phones?.words.join('\t').split('\t').length ?? 0;
      if (times && times.length !== 2 * count) {
        const counts = `${plural(times.length / 2, 'duration')}, but line ${utterance.line + 1} of the text has ${plural(count, 'phone')}`;
        throw errorAt({ line: row.line, column: 0 }, `This row has ${counts}.`);
      }
      return {
        ...utterance,
        phones: phones && { ...phones, times },
        speaker: speaker ?? utterance.speaker,
        admitted: admitted ?? utterance.admitted,
        id: cell('id') ?? utterance.id,
        spelling: cell('text') ?? utterance.spelling,
        translation: cell('translation'),
        recording: cell('recording'),
        start: start === undefined ? undefined : start / perSecond,
        end: end === undefined ? (start === undefined ? undefined : times?.at(-1)) : end / perSecond,
      };
    });
  });
}
