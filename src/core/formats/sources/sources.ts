import { TextBytes } from '../../base/text-bytes';
import type { SpelledWord, TranscriptFile } from '../../corpus/details';
import type { PhonemizerOptions } from '../phonemize/choose';

export const SOURCES_FORMAT = 'juncture-sources';
export const SOURCES_VERSION = 2;

export const sourcesPathOf = (corpus: string): string => `${corpus}.sources.json`;

/** Where one line of a corpus came from, and all that the transcript said of it. */
export interface SourceRecord {
  /** The hash of the line's skeleton, by which it is recognized after the corpus has been edited. */
  readonly key: number;
  /** An index into the files. */
  readonly file: number;
  /** 0-based. */
  readonly line: number;
  readonly speaker?: string;
  /** In seconds. */
  readonly start?: number;
  readonly end?: number;
  /** The start and the end of each phone in turn, if a phone tier gave them. */
  readonly times?: readonly number[];
  /** Whether those times come from the phones alone, so that a run may use them. */
  readonly isMeasured?: boolean;
  readonly id?: string;
  readonly spelling?: string;
  readonly translation?: string;
  /** An index into the recordings. */
  readonly recording?: number;
  /** Indices into the words. */
  readonly words?: readonly number[];
}

/** How the transcripts' spelling became phones. Files are kept whole, and named without their folders. */
export interface Phonemizing extends PhonemizerOptions {
  /** False if stress marks were left out. */
  readonly stress?: boolean;
}

export interface Sources {
  /** Absent from version 1. */
  readonly phonemizing?: Phonemizing;
  readonly files: readonly TranscriptFile[];
  readonly recordings: readonly string[];
  readonly words: readonly SpelledWord[];
  readonly records: readonly SourceRecord[];
}

const FNV_PRIME = 0x01000193;

/** FNV-1a over UTF-16 units, going on from `hash`. Stored files depend on it, and on the two functions below. */
export function hashText(text: string, hash = 0x811c9dc5): number {
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return hash >>> 0;
}

/** Version control may change line ends. */
export function hashFile(text: string): number {
  let hash = hashText('') | 0;
  for (let start = Number(text.startsWith('\uFEFF')); start < text.length;) {
    const crlf = text.indexOf('\r\n', start);
    const end = crlf < 0 ? text.length : crlf;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
    start = end + 1;
  }
  return hash >>> 0;
}

/** A line without its boundaries, stress and ties: what stays the same however it is segmented or laid out. */
export const skeletonOf = (line: string): string =>
  line.replace(/;e(?:word|syll|morph)|\|\?\s*$|\u0361|[\s\p{Cf}ˈˌ‿|‖012]/gu, '').normalize('NFD');

/** Version 1 has the first seven. */
export const COLUMNS = [
  ...['key', 'file', 'line', 'speaker', 'start', 'end', 'phoneTimes'],
  ...['measured', 'id', 'spelling', 'translation', 'recording', 'words'],
];

function rowOf(record: SourceRecord): unknown[] {
  const { key, file, line, speaker, start, end, times, isMeasured, id, spelling, translation, recording } = record;
  return [
    key,
    file,
    line + 1,
    speaker,
    start,
    end,
    times,
    isMeasured,
    id,
    spelling,
    translation,
    recording,
    record.words,
  ];
}

/** JSON with a row for each line of the corpus, in which lines count from 1. */
export function encodeSources({ phonemizing, files, recordings, words, records }: Sources): Uint8Array {
  const out = new TextBytes(`{\n"format": "${SOURCES_FORMAT}",\n"version": ${SOURCES_VERSION},\n`);
  const addList = <Item>(
    name: string,
    items: readonly Item[],
    asRow: (item: Item) => unknown = (item) => item,
  ): TextBytes => {
    out.add(`"${name}": [`);
    items.forEach((item, at) => out.add((at > 0 ? ',\n' : '\n') + JSON.stringify(asRow(item))));
    return out.add(items.length > 0 ? '\n]' : ']');
  };
  out.add(`"phonemizing": ${JSON.stringify(phonemizing ?? null)},\n`);
  addList('files', files).add(',\n');
  addList('recordings', recordings).add(',\n');
  addList('words', words, ({ spelling, size, letters }) => [spelling, size, letters]).add(',\n');
  out.add(`"columns": ${JSON.stringify(COLUMNS)},\n`);
  return addList('utterances', records, rowOf).add('\n}\n').bytes();
}
