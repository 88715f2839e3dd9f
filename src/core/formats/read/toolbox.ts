// Toolbox and Shoebox texts, and glossed text that is written with their kind of marker.
import { errorAt, InputError } from '../../base/errors';
import { plural, quote } from '../../base/wording';
import { type Field, readFields } from './markers';
import { hasJoins, matchMorphs, spokenTokens, tidyMorphs, withoutJoins } from './morph-line';
import { isUnintelligible, type ReadContext, refuseOverlong, secondsIn, type Utterance } from './transcript';

/** The usual markers of each field, the likeliest first. A file's marker is the first of them that it has. */
const MARKERS = {
  text: ['tx', 't', 'txt', 'text', 'trs', 'utterance'],
  morphs: ['mb', 'm', 'mr', 'mo', 'mph', 'morph'],
  translation: ['ft', 'l', 'f', 'fte', 'fe', 'tf', 'fg', 'tr', 'trans', 'eng', 'ftn', 'fn'],
  id: ['ref', 'rf'],
  speaker: ['ELANParticipant', 'EUDICOp', 'speaker', 'spk', 'spkr', 'sp'],
  start: ['ELANBegin', 'EUDICOt0', 'sync_d', 'begin', 'start'],
  end: ['ELANEnd', 'EUDICOt1', 'sync_f', 'end'],
  sound: ['sound', 'wav', 'audio', 'aud', 'snd', 'sf'],
};
type Markers = Readonly<Record<keyof typeof MARKERS, string | undefined>>;

function chooseMarkers(fields: readonly Field[], { options }: ReadContext): Markers {
  const present = [...new Set(fields.map(({ marker }) => marker))];
  const filled = new Set(fields.filter(({ value }) => value.trim() !== '').map(({ marker }) => marker));
  const listed = `The markers are: ${present
    .slice(0, 40)
    .map((marker) => `\\${marker}`)
    .join(' ')}`;
  const choose = (names: readonly string[], chosen?: string): string | undefined => {
    const marker = chosen?.replace(/^\\/, '');
    if (marker === 'none') return undefined;
    if (marker && !present.includes(marker))
      throw new InputError(`No field has the marker ${quote(marker)}. ${listed}`);
    return (
      marker || names.flatMap((name) => [...filled].filter((other) => other.toLowerCase() === name.toLowerCase()))[0]
    );
  };
  const text = choose(MARKERS.text, options.wordTier || options.utteranceTier);
  if (!text)
    throw new InputError(`No field has a usual marker for text, such as \\tx. Choose one with --word-tier. ${listed}`);
  return {
    text,
    morphs: choose(
      MARKERS.morphs.filter((marker) => marker !== text),
      options.morphTier,
    ),
    translation: choose(
      MARKERS.translation.filter((marker) => marker !== text),
      options.translationTier,
    ),
    id: choose(MARKERS.id),
    speaker: choose(MARKERS.speaker),
    start: choose(MARKERS.start),
    end: choose(MARKERS.end),
    sound: choose(MARKERS.sound),
  };
}

/** Under a \ref, a long sentence is wrapped into several lines of text. Without one, each line is an utterance. */
function recordsOf(fields: readonly Field[], markers: Markers): Field[][] {
  const starts: number[] = [];
  let [blockStart, hasId] = [-1, false];
  fields.forEach(({ marker, followsBlank }, at) => {
    if (followsBlank || at === 0) blockStart = at;
    if (marker === markers.id || marker === 'id') {
      starts.push(at);
      [blockStart, hasId] = [-1, marker === markers.id];
    } else if (marker === markers.text && !hasId) {
      starts.push(blockStart < 0 ? at : blockStart);
      blockStart = -1;
    }
  });
  return starts.map((start, at) => fields.slice(start, starts[at + 1]));
}

function secondsOf(field: Field | undefined): number | undefined {
  const text = field?.value.trim() ?? '';
  const seconds = secondsIn(text);
  if (!field || !text || seconds !== undefined) return seconds;
  throw errorAt(
    { line: field.line, column: 0 },
    `\\${field.marker} should be a time in seconds, such as 12.5, not ${quote(text, 30)}.`,
  );
}

/** Toolbox plays `\sound story.wav 1.5 3.2` from the first time to the second. */
function soundOf(field: Field | undefined): Pick<Utterance, 'recording' | 'start' | 'end'> {
  const parts = field?.value.trim().split(/\s+/) ?? [];
  const isTimed = parts.length > 2 && parts.slice(-2).every((part) => /^\d{1,9}(?:\.\d+)?$/.test(part));
  const [start, end] = isTimed ? parts.splice(-2).map(Number) : [];
  return { recording: parts.join(' ') || undefined, start, end };
}

interface Words {
  readonly words: string[];
  readonly morphs: (string[] | undefined)[];
}

/** Adds a line's words, and says whether its line of morphs, if it has one, could be matched with them. */
function addLine(
  found: Words,
  text: string,
  morphLine: string | undefined,
  { splitWords, options }: ReadContext,
): boolean {
  const matched = morphLine?.trim() ? matchMorphs(text, morphLine) : undefined;
  const readsJoins = options.morphTier !== 'none';
  spokenTokens(text).forEach((token, at) => {
    const isJoined = hasJoins(token);
    const words = splitWords(isJoined ? withoutJoins(token) : token);
    const written = matched?.[at] ?? (isJoined && readsJoins ? [token] : undefined);
    for (const word of words) {
      found.words.push(word);
      found.morphs.push(written && words.length === 1 ? tidyMorphs(written, splitWords) : undefined);
    }
  });
  return !!matched || !morphLine?.trim();
}

export function readToolbox(source: string, context: ReadContext): Utterance[] {
  const { tally } = context;
  const fields = readFields(source);
  const markers = chooseMarkers(fields, context);
  const [wordTier, morphTier, translationTier] = [markers.text, markers.morphs, markers.translation].map(
    (marker) => marker && `\\${marker}`,
  );
  tally.readTiers({ wordTier, morphTier, translationTier });
  // ELAN names the recording once, below all the records.
  const media = fields.find(({ marker }) => marker === 'ELANMediaURL')?.value.trim();
  // Where the text itself marks morphs, a word with no mark has one.
  const marksMorphs =
    context.options.morphTier !== 'none' &&
    !markers.morphs &&
    fields.some(({ marker, value }) => marker === markers.text && hasJoins(value));
  const unmatched: number[] = [];
  let soundOfText: string | undefined;

  const utterances = recordsOf(fields, markers).flatMap((record): Utterance | [] => {
    const fieldOf = (wanted: string | undefined): Field | undefined => record.find(({ marker }) => marker === wanted);
    const textOf = (wanted: string | undefined): string | undefined =>
      record
        .flatMap(({ marker, value }) => (marker === wanted ? value : []))
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim() || undefined;
    const sound = soundOf(fieldOf(markers.sound));
    const first = fieldOf(markers.text) ?? fieldOf(markers.id);
    if (record[0].marker === 'id' && !first) soundOfText = sound.recording;
    if (!first) return [];
    const speaker = fieldOf(markers.speaker)?.value.trim() || undefined;
    const admitted = speaker ? { code: speaker } : undefined;
    if (admitted && !tally.admits(admitted)) return [];
    const spelling = textOf(markers.text);
    refuseOverlong(spelling ?? '', first.line);
    const found: Words = { words: [], morphs: [] };
    const lines = record.filter(({ marker }) => marker === markers.text || marker === markers.morphs);
    lines.forEach(({ marker, value, line }, at) => {
      if (marker !== markers.text) return;
      const morphLine = lines[at + 1]?.marker === markers.morphs ? lines[at + 1]?.value : undefined;
      if (!addLine(found, value, morphLine, context)) unmatched.push(line + 1);
    });
    const { words, morphs } = found;
    if (words.length === 0 || words.some(isUnintelligible))
      return (tally.drop(words.length > 0 ? 'unintelligible' : 'empty'), []);
    return {
      line: first.line,
      words: words.slice(),
      morphs: marksMorphs
        ? morphs.map((parts, at) => parts ?? [words[at]])
        : morphs.some(Boolean)
          ? morphs.slice()
          : undefined,
      spelling,
      translation: textOf(markers.translation),
      id: textOf(markers.id),
      speaker,
      admitted,
      recording: sound.recording ?? soundOfText ?? media,
      start: secondsOf(fieldOf(markers.start)) ?? sound.start,
      end: secondsOf(fieldOf(markers.end)) ?? sound.end,
    };
  });
  if (unmatched.length > 0) {
    tally.notes.add(
      `The morphs of ${plural(unmatched.length, 'line')} could not be matched with its words, and were passed over. The first is line ${unmatched[0]}.`,
    );
  }
  return utterances;
}
