import type { Cell, Column } from '../../src/core/base/table';
import { fileNameOf } from '../../src/core/base/text-file';
import { formatCount, plural } from '../../src/core/base/wording';
import {
  describeDetails,
  describeKept,
  describeOmissions,
  dropsOf,
  type ImportSummary,
  type Unknown,
} from '../../src/core/formats/import/summary';
import { describeSpeaker } from '../../src/core/formats/read/tally';
import type { ImportPreview, PreviewLine, SourcePlace } from '../../src/core/pages/import';
import { button, tabs, toolbar } from '../shared/controls';
import { type Child, h, hint } from '../shared/dom';
import { dataTable } from '../shared/table';
import { type AddPronunciations, unknownWords as wordsToFillIn } from './unknown-words';

type Open = (place: SourcePlace) => unknown;

const placeOf = ({ file, line }: SourcePlace): string => `${fileNameOf(file)}:${line + 1}`;

function table(
  label: string,
  columns: Record<string, Column['format']>,
  rows: Cell[][],
  open?: (row: number) => unknown,
): HTMLElement {
  return dataTable(
    {
      columns: Object.entries(columns).map(([title, format]) => ({ title, format })),
      rows: rows.map((cells, id) => ({ id, cells })),
    },
    { label, pageSize: 12, onOpen: open && (({ id }) => open(id)) },
  );
}

const MARKS = [
  [';eword', '|', 'word'],
  [';emorph', '-', 'morph'],
  [';esyll', '·', 'syllable'],
] as const;

/** The page has a control for each of the command line's flags, named as the flag is. */
const inPageTerms = (message: string): string =>
  message
    .replace(/\n.*--skip-unreadable.*/, '')
    .replace(/--details\b/g, '“Table of Details…”')
    .replace(/\b[Pp]ass (?=--)/g, (verb) => (verb[0] === 'P' ? 'Set ' : 'set '))
    .replace(
      /(?<=\b[Ss]et --[a-z-]+) (none|phones|words)\b/g,
      (_, value: string) => ` to ${value[0].toUpperCase()}${value.slice(1)}`,
    )
    .replace(
      /(?<!\S)--([a-z])([a-z-]+)/g,
      (_, first: string, rest: string) => `“${first.toUpperCase()}${rest.replaceAll('-', ' ')}”`,
    );

/** Easier to read than the tags that the file has. */
const readable = (text: string): string =>
  text
    .replace(/ ;esyll(?= ;eword)/g, '')
    .replace(/ ;eword$/, '')
    .replaceAll(';eword', '|')
    .replace(/(?:;esyll )?;emorph/g, '-')
    .replaceAll(';esyll', '·');

function firstLines(lines: readonly PreviewLine[], summary: ImportSummary, open: Open): Child {
  const hasPhones = summary.phonemizer !== undefined;
  const [hasWords, hasTranslations] = [
    lines.some(({ spelling }) => spelling),
    lines.some(({ translation }) => translation),
  ];
  const rows = lines.map((line) => [
    ...(hasWords ? [line.spelling] : []),
    ...(hasPhones ? [readable(line.text)] : []),
    ...(hasTranslations ? [line.translation ?? ''] : []),
    [line.speaker, placeOf(line)].filter(Boolean).join(', '),
  ]);
  const columns: Record<string, Column['format']> = {
    ...(hasWords && { Words: 'text' }),
    ...(hasPhones && { Phones: 'phones' }),
    ...(hasTranslations && { [summary.isWordList ? 'Gloss' : 'Translation']: 'text' }),
    Source: 'text',
  };
  const marks = MARKS.filter(([tag]) => hasPhones && lines.some(({ text }) => text.includes(tag)));
  return [
    table('lines', columns, rows, (row) => open(lines[row])),
    marks.length > 0 &&
      hint(marks.map(([tag, mark, what]) => `${mark} ends a ${what}, and is saved as ${tag}.`).join(' ')),
  ];
}

function letterTable(unknown: readonly Unknown[], open: Open): HTMLElement {
  const rows = unknown.map((item) => [item.text, item.count, placeOf(item)]);
  const columns = { Letter: 'text', Count: 'count', 'First in': 'text' } as const;
  return table('unknown letters', columns, rows, (row) => open(unknown[row]));
}

function speakerTable({ speakers }: ImportSummary): HTMLElement {
  const rows = speakers.map((speaker) => [
    describeSpeaker(speaker),
    speaker.utterances,
    !speaker.isKept ? 'dropped' : speaker.kept < speaker.utterances ? `${formatCount(speaker.kept)} kept` : 'kept',
  ]);
  return table('speakers', { Speaker: 'text', Utterances: 'count', Outcome: 'text' }, rows);
}

let isFillingIn = false;
const isUnknownWords = (title: string): boolean => title.includes('unknown word');

/** What the import would keep and drop, or why it cannot be done. */
export function outcome({ result, error }: ImportPreview, open: Open, skip: () => void, add: AddPronunciations): Child {
  if (!result) {
    const place = error?.place;
    const message = inPageTerms(error?.message ?? '').replace(place?.file ?? '', fileNameOf);
    const link = place && h('button', { class: 'link', onclick: () => open(place) }, `Open ${placeOf(place)}`);
    return [
      h('p', { class: 'notice error', role: 'alert' }, message),
      toolbar(error?.canBeSkipped && button('Go On Without Unreadable Files', skip, 'primary'), link),
    ];
  }
  const { summary, lines } = result;
  const { speakers, unknownWords, unknownLetters, phonemizer } = summary;
  const drops = dropsOf(summary).map(([reason, count]) => `${formatCount(count)} ${reason}`);
  const linkTo = (place: SourcePlace): Child =>
    h('button', { class: 'link', onclick: () => open(place) }, placeOf(place));
  const pages = [
    unknownLetters.length > 0 && {
      title: plural(unknownLetters.length, 'missing letter'),
      render: () => letterTable(unknownLetters, open),
    },
    lines.length > 0 && {
      title: summary.isWordList ? 'First entries' : 'First lines',
      render: () => firstLines(lines, summary, open),
    },
    speakers.some(({ code }) => code) && {
      title: plural(speakers.length, 'speaker'),
      render: () => speakerTable(summary),
    },
    unknownWords.length > 0 && {
      title: plural(unknownWords.length, 'unknown word'),
      render: () => wordsToFillIn(unknownWords, linkTo, add),
    },
  ].filter((page) => page !== false);
  return [
    h(
      'p',
      { class: 'kept', role: 'status' },
      describeKept({ ...summary, phonemizer: phonemizer && fileNameOf(phonemizer) }),
    ),
    describeDetails(summary).map((sentence) => h('p', {}, sentence)),
    h('p', {}, drops.length > 0 ? `Dropped: ${drops.join('; ')}.` : 'Nothing is dropped.'),
    describeOmissions(summary).map((sentence) => hint(sentence)),
    summary.notes.map((note) => h('p', { class: 'notice' }, inPageTerms(note))),
    // Someone who is filling in words stays with them as the list shrinks.
    tabs(
      'Preview',
      pages,
      isFillingIn ? pages.find(({ title }) => isUnknownWords(title))?.title : undefined,
      (title) => (isFillingIn = isUnknownWords(title)),
    ),
  ];
}
