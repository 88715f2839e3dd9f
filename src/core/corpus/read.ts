import { errorFrom, InputError, type Problem } from '../base/errors';
import { formatCount, plural } from '../base/wording';
import { type Header, splitHeader } from './annotation-header';
import { asidesOfAnnotation, withoutRemarks } from './annotation-remarks';
import { ANNOTATION_SYNTAX, findStrayMarks, goldOfAnnotation } from './annotation-text';
import { type Asides, describeAsides, type InnerMark, setAside } from './asides';
import { findStraySeparators, findUnsyllabified, refuseInconsistency, warningsAt } from './consistency';
import {
  type Boundaries,
  type Corpus,
  countBelow,
  countOnes,
  type Gold,
  utteranceCount,
  type UtteranceMask,
} from './corpus';
import { findDamage, isDamaged, refuseBinary } from './damage';
import type { CorpusDetails } from './details';
import { findAsides } from './find-asides';
import { boundariesAt, findUnsegmentedLines, goldOf } from './gold';
import { kindOfUnits, scanText } from './layout';
import { headOf } from './locate';
import { findBrokenTags, findLookalikes } from './problems';
import { refuseUnnamedSeparators } from './suspects';
import {
  type Layout,
  MORPHEME_END,
  MORPHEME_TAG,
  type ReadOptions,
  type Separator,
  separatorsOf,
  SYLLABLE_END,
  SYLLABLE_TAG,
  type Syntax,
  WORD_TAG,
} from './syntax';
import type { PhoneTimes } from './times';
import { Tokenizer } from './tokenizer';
import { withToneDigits } from './tones';
import { refuseTranscript } from './transcripts';

/** A corpus, and beside it all that the text told about its words. */
export interface Reading {
  /** Present if the corpus was imported from a transcript that times its phones. */
  readonly times?: PhoneTimes;
  /** Present if the corpus was imported: the speaker, spelling, translation and recording of each line. */
  readonly details?: CorpusDetails;
  /** What to tell the user of the sources file, a sentence each. */
  readonly sourceNotes?: readonly string[];
  readonly corpus: Corpus;
  readonly layout: Layout;
  readonly syntax: Syntax;
  readonly gold?: Gold;
  /** The header, ids, speakers and punctuation that the text has besides its speech. */
  readonly asides?: Asides;
  /** The file's own syllable marks. They reveal word edges, so they are no part of the corpus. */
  readonly syllableEnds?: Boundaries;
  /** Present if the file is an annotation. Its gold then covers the reviewed lines, which may be none. */
  readonly annotation?: Header;
  /** In an annotation, the lines that were accepted in bulk. `gold.boundaries` has their words, but they are no gold. */
  readonly accepted?: UtteranceMask;
  readonly warnings: readonly Problem[];
}

const byPlace = (first: Problem, second: Problem): number => first.line - second.line || first.column - second.column;

/** Throws all of a text's errors, those given among them, or else gives its warnings. */
function check(text: string, corpus: Corpus, given: readonly Problem[]): Problem[] {
  // The symbols hold every character that is not a separator, so a clean text is not searched again.
  const errors = [...(isDamaged(corpus.symbols.join('')) ? findDamage(text) : []), ...given];
  const warnings = findLookalikes(text, corpus);
  if (errors.length > 0) throw errorFrom([...errors.sort(byPlace), ...warnings]);
  if (corpus.units.length === 0) throw new InputError('The file is empty: it has no utterances.');
  return warnings;
}

function readAnnotation(annotation: Header, whole: string): Reading {
  const body = withoutRemarks(whole);
  const tokens = new Tokenizer(ANNOTATION_SYNTAX).scan(body);
  const corpus = withToneDigits(tokens.corpus);
  const warnings = check(body, corpus, findStrayMarks(body)).sort(byPlace);
  const asides = asidesOfAnnotation(whole);
  return {
    corpus,
    layout: 'tagged',
    syntax: ANNOTATION_SYNTAX,
    annotation,
    ...goldOfAnnotation(tokens),
    ...(asides && { asides }),
    warnings,
  };
}

const STRAY = 'Hardly any other line has a word separator, so this one is passed over and the file has no gold.';
const UNSYLLABIFIED = "This line has no syllable marks, so the other lines' marks are passed over too.";

function readSpeech(text: string, separators: readonly Separator[], options: ReadOptions): Reading {
  refuseUnnamedSeparators(headOf(text), separators, options);
  let scan = scanText(text, separators, options);
  const strays = options.layout ? [] : findStraySeparators(scan);
  if (strays.length > 0) scan = scanText(text, separators, { layout: scan.syntax.delimited ? 'units' : 'unspaced' });
  const { layout, syntax } = scan;
  const corpus = withToneDigits(scan.corpus);
  const hasStrayTag = corpus.symbols.join('').includes(';') && !options.notSeparators?.includes(';');
  const warnings = check(text, corpus, hasStrayTag ? findBrokenTags(text, syntax.separators) : []);

  const marks = (bit: number): boolean => separators.some(({ ends }) => ends === bit);
  const gold = goldOf(scan, marks(MORPHEME_END));
  if (!options.layout) refuseInconsistency(scan, gold);
  const unsyllabified = marks(SYLLABLE_END) ? findUnsyllabified(scan) : [];
  const hasSyllables = marks(SYLLABLE_END) && unsyllabified.length === 0;
  warnings.push(
    ...findUnsegmentedLines(scan, gold),
    ...warningsAt(corpus, strays, STRAY),
    ...warningsAt(corpus, unsyllabified, UNSYLLABIFIED),
  );
  return {
    corpus,
    layout,
    syntax,
    gold,
    syllableEnds: hasSyllables ? boundariesAt(scan, SYLLABLE_END | scan.wordBits) : undefined,
    warnings: warnings.sort(byPlace),
  };
}

/** Ties each mark inside a line to the unit before it. */
function placeMarks(marks: readonly InnerMark[], speech: string, { corpus, syntax }: Reading): InnerMark[] {
  const [lines, tokenizer] = [speech.split('\n'), new Tokenizer(syntax)];
  let starts: number[] = [];
  return marks.map((mark, at) => {
    if (mark.line !== marks[at - 1]?.line) starts = tokenizer.columns(lines[mark.line]).starts;
    const first = corpus.starts[countBelow(corpus.lines, mark.line)];
    return { ...mark, follows: first + countBelow(starts, mark.column) - 1 };
  });
}

function readPlain(text: string, head: string, options: ReadOptions): Reading {
  // One set of flags serves several files, and a file with the usual tags needs none.
  const isUsual = options.wordSeparator && !text.includes(options.wordSeparator.trim()) && head.includes(WORD_TAG);
  // Most texts have neither of these tags, and one search shows that.
  const absent = /;e(?:syll|morph)/.test(text) ? [] : [SYLLABLE_TAG, MORPHEME_TAG];
  const separators = separatorsOf(isUsual ? {} : options).filter(
    (separator) => !absent.includes(separator.text) && text.includes(separator.text),
  );
  const patterns = findAsides(text, separators, options);
  if (!patterns) return readSpeech(text, separators, options);
  if (isDamaged(text)) throw errorFrom(findDamage(text));
  const { speech, asides } = setAside(text, patterns);
  const reading = readSpeech(speech, separators, options);
  return {
    ...reading,
    syntax: { ...reading.syntax, asides: patterns },
    asides: asides.inner ? { ...asides, inner: placeMarks(asides.inner, speech, reading) } : asides,
  };
}

/**
 * Reads a phonemized corpus, one utterance a line. Throws an `InputError` that lists every error in it.
 * An annotation has one layout, so the options do not apply to it.
 */
export function readCorpus(text: string, options: ReadOptions = {}): Reading {
  refuseBinary(text);
  const head = headOf(text);
  if (isDamaged(head)) throw errorFrom(findDamage(text));
  refuseTranscript(head);
  const annotation = splitHeader(text);
  if (annotation) return readAnnotation(annotation.header, annotation.body);

  return readPlain(text, head, options);
}

function describeGold({ gold, annotation, accepted }: Reading): string {
  if (!gold) return 'no gold';
  if (!gold.covered) return `gold with ${plural(countOnes(gold.boundaries), 'word')}`;
  const count = countOnes(gold.covered);
  if (!annotation) return `gold on ${plural(count, 'utterance')} only`;
  const reviewed =
    count === 0 ? 'no gold, as no line is reviewed yet' : `gold on ${plural(count, 'reviewed line')} only`;
  return accepted?.includes(1) ? `${reviewed} (not on ${formatCount(countOnes(accepted))} accepted in bulk)` : reviewed;
}

/** How a file was read, such as "words: 2 utterances, 9 phones (7 distinct), gold with 4 words". */
export function describeReading(reading: Reading): string {
  const { corpus, layout, gold, syllableEnds, annotation } = reading;
  const units = plural(corpus.units.length, layout === 'units' ? 'unit' : kindOfUnits(corpus));
  const parts = [
    plural(utteranceCount(corpus), 'utterance'),
    `${units} (${formatCount(corpus.symbols.length)} distinct)`,
    syllableEnds && 'syllable marks',
    corpus.stress && 'stress marks',
    gold?.morphemeEnds && 'morpheme marks',
    !annotation && reading.asides && `${describeAsides(reading.asides.kinds)} set aside`,
    describeGold(reading),
  ];
  return `${annotation ? 'an annotation' : layout}: ${parts.filter(Boolean).join(', ')}`;
}
