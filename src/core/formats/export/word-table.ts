import { confidenceOfPiece } from '../../corpus/confidence';
import { CLASSES, forEachChunk } from '../../corpus/chunks';
import { compare } from '../../corpus/comparison';
import { countOnes, piecesOf, spell } from '../../corpus/corpus';
import { countWords } from '../../corpus/lexicon';
import { detailsOf, spellingOf } from '../../corpus/details';
import { toCsv } from '../csv';
import { spellerOf } from './spelling';
import { type ExportSubject, utterancesOf } from './subject';
import { TextBytes } from '../../base/text-bytes';

type WordField = string | number | undefined;

/** For each unit, one more than the index of its class. Zero where there is no gold. */
function classesOf(subject: ExportSubject): Uint8Array {
  const { corpus, gold, scope } = subject;
  const classes = new Uint8Array(corpus.units.length);
  if (gold) forEachChunk(compare(corpus, gold, subject, scope), (_start, end, kind) => (classes[end - 1] = kind + 1));
  // Only a chunk's last unit is marked so far. Walking back spreads the mark, up to the start of the utterance.
  for (let utterance = 0; utterance + 1 < corpus.starts.length; utterance++) {
    for (let at = corpus.starts[utterance + 1] - 2; at >= corpus.starts[utterance]; at--)
      classes[at] ||= classes[at + 1];
  }
  return classes;
}

function columnsOf({ accepted, details, morphemeEnds }: ExportSubject, hasLabels: boolean): string[] {
  return [
    ...['line', 'position', 'word', 'phones', 'class', 'confidence'],
    ...(accepted ? ['status'] : []),
    ...(details ? ['source', 'source_line', 'speaker', 'utterance_start', 'utterance_end', 'start', 'end'] : []),
    ...(details ? ['spelling', 'utterance_id', 'utterance_spelling', 'translation', 'recording'] : []),
    ...(hasLabels ? ['speaker', 'utterance_id'] : []),
    ...(morphemeEnds ? ['morphs'] : []),
  ];
}

/** How a format writes the cell of a column, with what goes before it, and what ends a row. */
interface Style {
  readonly header: (columns: string[]) => string;
  readonly before: (column: string, index: number) => string;
  readonly text: (text: string) => string;
  readonly missing: string;
  readonly rowEnd: string;
}

const STYLES: Readonly<Record<'csv' | 'jsonl', Style>> = {
  csv: {
    header: (columns) => toCsv([columns]),
    before: (_, index) => (index > 0 ? ',' : ''),
    text: (text) => toCsv([[text]]).slice(0, -1),
    missing: '',
    rowEnd: '\n',
  },
  jsonl: {
    header: () => '',
    before: (column, index) => `${index > 0 ? ',' : '{'}"${column}":`,
    text: (text) => JSON.stringify(text),
    missing: 'null',
    rowEnd: '}\n',
  },
};

/** A row for each word. Whatever rows share, a word's spelling or an utterance's source, is written out once. */
export function wordTable(subject: ExportSubject, format: 'csv' | 'jsonl'): Uint8Array {
  const { corpus, boundaries, morphemeEnds, confidence, scope, accepted, details } = subject;
  const style = STYLES[format];
  const labels = !details && (subject.asides?.speakers ?? subject.asides?.ids) ? subject.asides : undefined;
  const columns = columnsOf(subject, !!labels);
  const before = columns.map(style.before);
  const escaped = new Map<string, string>();
  const cell = (column: number, value: WordField): string => {
    if (typeof value !== 'string') return before[column] + (value ?? style.missing);
    if (!escaped.has(value)) escaped.set(value, style.text(value));
    return before[column] + escaped.get(value);
  };
  const cells = (first: number, values: WordField[]): string =>
    values.map((value, at) => cell(first + at, value)).join('');

  const tokens = new Int32Array(countOnes(boundaries));
  countWords(corpus, boundaries, scope, tokens);
  const wordCells: string[] = [];
  const phonesOf = (start: number, end: number): string =>
    Array.from(corpus.units.subarray(start, end), (unit) => corpus.symbols[unit]).join(' ');
  const classes = classesOf(subject);
  const classCells = [undefined, ...CLASSES].map((name) => cell(4, name));
  const speller = spellerOf(subject);
  const spelled = speller.isOrthographic
    ? speller.spell
    : (start: number, end: number) => spellingOf(subject, start, end);
  const timeOf = (time: number | undefined): number | undefined => (Number.isNaN(time) ? undefined : time);
  const startColumn = columns.indexOf('start');
  const out = new TextBytes(style.header(columns));
  let token = 0;

  for (const utterance of utterancesOf(subject)) {
    const [first, stop] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
    const own = detailsOf(subject, utterance);
    const status = accepted ? [accepted[utterance] ? 'accepted' : 'reviewed'] : [];
    const line = cell(0, corpus.lines[utterance] + 1);
    const origin = cells(6, [
      ...status,
      ...(details ? [own?.file, own && own.line + 1, own?.speaker, own?.start, own?.end] : []),
      ...(labels ? [labels.speakers?.[corpus.lines[utterance]], labels.ids?.[corpus.lines[utterance]]] : []),
    ]);
    const said = details && cells(startColumn + 3, [own?.id, own?.spelling, own?.translation, own?.recording]);
    for (let start = first, position = 1, end = first + 1; end <= stop; end++) {
      if (!boundaries[end - 1]) continue;
      const word = (wordCells[tokens[token++]] ??= cells(2, [spell(corpus, start, end), phonesOf(start, end)]));
      let row = line + cell(1, position++) + word + classCells[classes[start]];
      row += cell(5, confidence && confidenceOfPiece(confidence, start, end)) + origin;
      if (details)
        row +=
          cells(startColumn, [
            timeOf(details.times?.starts[start]),
            timeOf(details.times?.ends[end - 1]),
            spelled(start, end),
          ]) + said;
      if (morphemeEnds)
        row += cell(
          columns.length - 1,
          piecesOf(morphemeEnds, start, end)
            .map((morph) => spell(corpus, ...morph))
            .join(' '),
        );
      out.add(row + style.rowEnd);
      start = end;
    }
  }
  return out.bytes();
}
