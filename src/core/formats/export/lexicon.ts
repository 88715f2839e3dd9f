import { plural } from '../../base/wording';
import { intersect, piecesOf, spell } from '../../corpus/corpus';
import { detailsOf, spellingOf } from '../../corpus/details';
import { lexiconOf } from '../../corpus/lexicon';
import { toCsv } from '../csv';
import { attributes, escaped, XML_DECLARATION } from './markup';
import { spellerOf, writingSystemOf } from './spelling';
import { type ExportOptions, type ExportSubject, utterancesOf } from './subject';
import { TextBytes } from '../../base/text-bytes';

interface Lexeme {
  readonly phones: string;
  count: number;
  /** How often it is spelled, and divided into morphs, in each way. */
  readonly spellings: Map<string, number>;
  readonly analyses: Map<string, number>;
  /** The first utterance that has it and a translation, or else the first that has it. */
  example: number;
}

const commonest = (counts: ReadonlyMap<string, number>): string | undefined =>
  [...counts].sort((first, second) => second[1] - first[1])[0]?.[0];

function countIn(counts: Map<string, number>, key: string | undefined, weight = 1): void {
  if (key !== undefined) counts.set(key, (counts.get(key) ?? 0) + weight);
}

/** The distinct words, the most frequent first. */
function lexemesOf(subject: ExportSubject): Lexeme[] {
  const { corpus, boundaries, morphemeEnds, details } = subject;
  const speller = spellerOf(subject);
  const lexemes = new Map<string, Lexeme>();
  for (const utterance of utterancesOf(subject)) {
    const first = corpus.starts[utterance];
    for (const [start, end] of piecesOf(boundaries, first, corpus.starts[utterance + 1])) {
      const phones = spell(corpus, start, end);
      let lexeme = lexemes.get(phones);
      if (!lexeme)
        lexemes.set(
          phones,
          (lexeme = { phones, count: 0, spellings: new Map(), analyses: new Map(), example: utterance }),
        );
      lexeme.count++;
      // A sentence's first word may have a capital for that reason alone.
      if (details)
        countIn(
          lexeme.spellings,
          speller.isOrthographic ? speller.spell(start, end) : spellingOf(subject, start, end),
          start === first ? 1e-6 : 1,
        );
      if (morphemeEnds)
        countIn(
          lexeme.analyses,
          piecesOf(morphemeEnds, start, end)
            .map((morph) => speller.spell(...morph))
            .join(' '),
        );
      if (details?.translation[utterance] && !details.translation[lexeme.example]) lexeme.example = utterance;
    }
  }
  return [...lexemes.values()].sort((first, second) => second.count - first.count);
}

/** With gold, also how often the gold has each word. */
export function asLexicon(subject: ExportSubject): string {
  const { corpus, scope, gold, details, morphemeEnds } = subject;
  const inGold = gold && lexiconOf(corpus, gold.boundaries, intersect(gold.covered, scope));
  const columns: (readonly [string, (lexeme: Lexeme) => string | number | undefined])[] = [
    ['word', ({ phones }) => phones],
    ['count', ({ count }) => count],
  ];
  if (inGold) columns.push(['gold_count', ({ phones }) => inGold.get(phones) ?? 0]);
  if (details?.words.length) columns.push(['spelling', ({ spellings }) => commonest(spellings)]);
  if (morphemeEnds) columns.push(['morphs', ({ analyses }) => commonest(analyses)]);
  const rows = lexemesOf(subject).map((lexeme) => columns.map(([, cellOf]) => cellOf(lexeme)));
  return toCsv([columns.map(([name]) => name), ...rows]);
}

/** LIFT 0.13, the version that FLEx and WeSay read. */
export function asLift(subject: ExportSubject, options: ExportOptions): Uint8Array {
  const { corpus, boundaries, isFound } = subject;
  const speller = spellerOf(subject);
  const [vernacular, analysis] = [
    writingSystemOf(subject, speller, options.language),
    options.translationLanguage ?? 'en',
  ];
  const form = (lang: string, text: string): string =>
    `<form lang="${escaped(lang)}"><text>${escaped(text)}</text></form>`;
  const out = new TextBytes(`${XML_DECLARATION}\n<lift version="0.13" producer="Juncture">\n`);
  for (const { phones, count, spellings, analyses, example } of lexemesOf(subject)) {
    const headword = (speller.isOrthographic && commonest(spellings)) || phones;
    const words = piecesOf(boundaries, corpus.starts[example], corpus.starts[example + 1]);
    const translation = detailsOf(subject, example)?.translation;
    const morphs = commonest(analyses);
    const note = `${isFound ? 'Found by an algorithm' : 'Occurs'} ${plural(count, 'time')}.${morphs?.includes(' ') ? ` Morphs: ${morphs.replaceAll(' ', '-')}` : ''}`;
    out.add(
      `  <entry${attributes({ id: `juncture_${phones}` })}>\n    <lexical-unit>${form(vernacular, headword)}</lexical-unit>\n`,
    );
    if (speller.isOrthographic)
      out.add(`    <pronunciation>${form(`${vernacular.split('-')[0]}-fonipa`, phones)}</pronunciation>\n`);
    out.add(`    <note>${form('en', note)}</note>\n`);
    // A recording with no pauses may be one utterance, which would then be written out for each of its words.
    const sentence = words.length <= 100 && form(vernacular, words.map((word) => speller.spell(...word)).join(' '));
    const meaning = translation
      ? `<translation type="Free translation">${form(analysis, translation)}</translation>`
      : '';
    out.add(`    <sense>${sentence ? `<example>${sentence}${meaning}</example>` : ''}</sense>\n  </entry>\n`);
  }
  return out.add('</lift>\n').bytes();
}
