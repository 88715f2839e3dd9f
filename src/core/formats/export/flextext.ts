// An interlinear text for FLEx, as FlexInterlinear.xsd defines it.
import { fileNameOf } from '../../base/text-file';
import { detailsOf } from '../../corpus/details';
import { hashText } from '../sources/sources';
import { attributes, escaped, XML_DECLARATION } from './markup';
import { spellerOf, writingSystemOf } from './spelling';
import { type ExportOptions, type ExportSubject, utterancesOf } from './subject';
import { piecesOf } from '../../corpus/corpus';
import { TextBytes } from '../../base/text-bytes';

/** The same for a recording in every export, so that exporting twice gives the same file. */
function guidOf(recording: string): string {
  const digits = [1, 2, 3, 4]
    .map((seed) =>
      hashText(recording, hashText(`${seed}`))
        .toString(16)
        .padStart(8, '0'),
    )
    .join('');
  return digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-8$3-8$4-');
}

const milliseconds = (seconds: number | undefined): number | undefined =>
  seconds === undefined ? undefined : Math.round(seconds * 1000);

/** A text for each transcript, with a paragraph for each utterance. */
export function asFlextext(subject: ExportSubject, options: ExportOptions): Uint8Array {
  const { corpus, boundaries, morphemeEnds, isFound, asides } = subject;
  const speller = spellerOf(subject);
  const [vernacular, analysis] = [
    writingSystemOf(subject, speller, options.language),
    options.translationLanguage ?? 'en',
  ];
  const item = (type: string, lang: string, text: string | undefined): string =>
    text ? `<item type="${type}" lang="${escaped(lang)}">${escaped(text)}</item>` : '';
  const wordOf = ([start, end]: [number, number]): string => {
    const morphs =
      morphemeEnds &&
      piecesOf(morphemeEnds, start, end).map(
        (morph) => `<morph>${item('txt', vernacular, speller.spell(...morph))}</morph>`,
      );
    const status = isFound ? ' analysisStatus="guess"' : '';
    return `<word>${item('txt', vernacular, speller.spell(start, end))}${morphs ? `<morphemes${status}>${morphs.join('')}</morphemes>` : ''}</word>`;
  };

  // A line whose source is not certain stays with the line before it.
  const texts = new Map<string | undefined, number[]>();
  const utterances = utterancesOf(subject);
  const fileOf = (utterance: number): string | undefined =>
    subject.details?.files[subject.details.file[utterance]]?.path;
  let file = utterances.map(fileOf).find(Boolean);
  for (const utterance of utterances) {
    file = fileOf(utterance) ?? file;
    if (!texts.get(file)?.push(utterance)) texts.set(file, [utterance]);
  }

  const out = new TextBytes(`${XML_DECLARATION}\n<document version="2" exportSource="Juncture">\n`);
  for (const [path, own] of texts) {
    const recordings = new Set<string>();
    const title = fileNameOf(path ?? options.title ?? 'Text').replace(/(?<=.)\.\w+$/, '');
    out.add(`  <interlinear-text>\n    ${item('title', analysis, title)}\n    <paragraphs>\n`);
    own.forEach((utterance, index) => {
      const details = detailsOf(subject, utterance);
      const { spelling, translation, recording, start, end } = details ?? {};
      const speaker = details?.speaker ?? asides?.speakers?.[corpus.lines[utterance]];
      const id = details?.id ?? asides?.ids?.[corpus.lines[utterance]];
      if (recording) recordings.add(fileNameOf(recording));
      const phrase = attributes({
        speaker,
        'begin-time-offset': milliseconds(start),
        'end-time-offset': milliseconds(end),
        'media-file': recording && guidOf(title + fileNameOf(recording)),
      });
      const words = piecesOf(boundaries, corpus.starts[utterance], corpus.starts[utterance + 1]).map(wordOf);
      out.add(
        `      <paragraph><phrases><phrase${phrase}>\n        ${item('segnum', analysis, id ?? `${index + 1}`)}\n`,
      );
      out.add(`        <words>\n          ${words.join('\n          ')}\n        </words>\n`);
      const below =
        item('gls', analysis, translation) + item('note', analysis, spelling && `Transcribed as: ${spelling}`);
      out.add(`${below && `        ${below}\n`}      </phrase></phrases></paragraph>\n`);
    });
    const languages = [
      attributes({ lang: vernacular, vernacular: 'true' }),
      ...(analysis === vernacular ? [] : [attributes({ lang: analysis })]),
    ];
    out.add(
      `    </paragraphs>\n    <languages>${languages.map((language) => `<language${language}/>`).join('')}</languages>\n`,
    );
    const media = [...recordings].map(
      (name) =>
        `      <media${attributes({ guid: guidOf(title + name), location: name.replace(/[%#?[\]:]/g, encodeURIComponent) })}/>\n`,
    );
    if (media.length > 0)
      out.add(`    <media-files offset-type="milliseconds">\n${media.join('')}    </media-files>\n`);
    out.add('  </interlinear-text>\n');
  }
  return out.add('</document>\n').bytes();
}
