import { InputError } from '../../base/errors';
import { plural } from '../../base/wording';
import { type Corpus, countOnes, piecesOf, utteranceCount } from '../../corpus/corpus';
import { STRESS_MARKS } from '../../corpus/stress';
import { MORPHEME_TAG, SYLLABLE_TAG, WORD_TAG } from '../../corpus/syntax';
import { encodeCorpus, type Endings, SPACED_WORDS } from '../../corpus/write';
import { asFlextext } from './flextext';
import { asLexicon, asLift } from './lexicon';
import { isOrthographic, spellerOf } from './spelling';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions, type ExportSubject, utterancesOf } from './subject';
import { TextBytes } from '../../base/text-bytes';
import { canBeTimed } from './tiers';
import { vocabularyTable } from './vocabulary-table';
import { wordTable } from './word-table';

function endingsFor(format: ExportFormat, { syllableEnds, isOnSyllables }: ExportSubject): Endings {
  if (format === 'spaced') return SPACED_WORDS;
  if (format === 'prepared') return { unit: isOnSyllables ? '' : ' ', syllable: ' ', word: ' ', utterance: '' };
  const word = syllableEnds ? ` ${SYLLABLE_TAG} ${WORD_TAG}` : ` ${WORD_TAG}`;
  return { unit: ' ', syllable: ` ${SYLLABLE_TAG} `, word: `${word} `, utterance: word };
}

/** A morph may end where a syllable does, so its tag is written as part of the phone before it. */
function withMorphTags({ corpus, boundaries, morphemeEnds }: ExportSubject): Corpus {
  if (!morphemeEnds) return corpus;
  const { symbols, units, stress } = corpus;
  const marks = stress ? STRESS_MARKS : STRESS_MARKS.slice(0, 1);
  return {
    ...corpus,
    symbols: marks.flatMap(({ before, after }) =>
      symbols.flatMap((symbol) => ['', ` ${MORPHEME_TAG}`].map((tag) => before + symbol + after + tag)),
    ),
    units: units.map(
      (unit, at) => 2 * ((stress?.[at] ?? 0) * symbols.length + unit) + (morphemeEnds[at] & ~boundaries[at]),
    ),
    stress: undefined,
  };
}

function asText(subject: ExportSubject, format: ExportFormat): Uint8Array {
  const { corpus, boundaries, syllableEnds, scope, asides } = subject;
  const options = { endings: endingsFor(format, subject), syllableEnds, only: scope };
  // wordseg drops blank lines from prepared text, and would take a speaker for phones.
  return encodeCorpus(
    format === 'tagged' ? withMorphTags(subject) : corpus,
    boundaries,
    format === 'prepared' ? { ...options, dropBlankLines: true } : { ...options, asides },
  );
}

function asSpelled(subject: ExportSubject): Uint8Array {
  if (!isOrthographic(subject)) {
    throw new InputError(
      'Words can be spelled only if an orthography profile made the corpus, and its sources file is at hand.',
    );
  }
  const [{ corpus, boundaries }, speller, out] = [subject, spellerOf(subject), new TextBytes()];
  for (const utterance of utterancesOf(subject)) {
    const words = piecesOf(boundaries, corpus.starts[utterance], corpus.starts[utterance + 1]);
    out.add(`${words.map((word) => speller.spell(...word)).join(' ')}\n`);
  }
  return out.bytes();
}

type SingleFormat = Exclude<ExportFormat, 'tier'>;

const WRITERS: Readonly<Record<SingleFormat, (subject: ExportSubject, options: ExportOptions) => Uint8Array | string>> =
  {
    flextext: asFlextext,
    lift: asLift,
    lexicon: asLexicon,
    vocabulary: vocabularyTable,
    csv: (subject) => wordTable(subject, 'csv'),
    jsonl: (subject) => wordTable(subject, 'jsonl'),
    spelled: asSpelled,
    spaced: (subject) => asText(subject, 'spaced'),
    tagged: (subject) => asText(subject, 'tagged'),
    prepared: (subject) => asText(subject, 'prepared'),
  };

/** The words in any format but tiers, which take the transcripts themselves. */
export const exportWords = (
  subject: ExportSubject,
  format: SingleFormat,
  options: ExportOptions = {},
): Uint8Array | string => WRITERS[format](subject, options);

/** The formats that these words can be written in. */
export const formatsFor = (subject: ExportSubject): ExportFormat[] =>
  (Object.keys(EXPORT_FORMATS) as ExportFormat[]).filter(
    (format) =>
      (format !== 'tier' || canBeTimed(subject)) &&
      (format !== 'spelled' || isOrthographic(subject)) &&
      (format !== 'vocabulary' || subject.gold),
  );

/** Which lines are exported, if that is not all of them. */
export function describeExported({ corpus, scope, accepted }: ExportSubject): string[] {
  const inBulk = accepted?.includes(1) ? `, ${countOnes(accepted)} of them accepted in bulk` : '';
  if (!scope || (!scope.includes(0) && !inBulk)) return [];
  return [`Exported ${countOnes(scope)} of ${plural(utteranceCount(corpus), 'utterance')}${inBulk}.`];
}
