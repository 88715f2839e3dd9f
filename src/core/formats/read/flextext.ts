// FLEx's interlinear texts, as FlexInterlinear.xsd defines them.
import { InputError } from '../../base/errors';
import { plural } from '../../base/wording';
import { tidyMorphs } from './morph-line';
import { detached, isUnintelligible, type ReadContext, refuseOverlong, type Utterance } from './transcript';
import { childOf, childrenOf, readXml, type XmlElement } from './xml';

/** Items come once for each writing system. This chooses one for a whole text, so that its words are spelled alike. */
class WritingSystem {
  readonly others = new Set<string>();
  code?: string;

  constructor(private readonly chosen?: string) {
    this.code = chosen;
  }

  /** `orAny` takes another system's item where this one has none. */
  textOf(element: XmlElement, type: string, orAny = false): string | undefined {
    let [found, other]: (string | undefined)[] = [];
    for (const { name, attributes, text } of element.children) {
      if (name !== 'item' || attributes.type !== type || text.trim() === '') continue;
      this.code ??= attributes.lang;
      if (attributes.lang === this.code) found ??= text;
      else {
        other ??= text;
        this.others.add(attributes.lang ?? '');
      }
    }
    return (found ?? (orAny && !this.chosen ? other : undefined))?.replace(/\s+/g, ' ').trim();
  }
}

const secondsOf = (milliseconds = ''): number | undefined =>
  /^\d{1,12}(?:\.\d+)?$/.test(milliseconds) ? Number(milliseconds) / 1000 : undefined;

/** A location is a URL, even where it is just a name. */
const asUrl = (location = ''): string | undefined =>
  detached(location.includes('%') ? location.replace(/^(?![a-z]+:)/i, 'file:') : location) || undefined;

export function readFlextext(source: string, { options, tally, splitWords }: ReadContext): Utterance[] {
  const utterances: Utterance[] = [];
  const start = (): WritingSystem[] => [
    new WritingSystem(options.wordTier),
    new WritingSystem(options.translationTier),
  ];
  let [vernacular, analysis] = start();
  let [firstOfText, guesses] = [0, 0];

  const readPhrase = (phrase: XmlElement): void => {
    const { speaker, 'begin-time-offset': begin, 'end-time-offset': end, 'media-file': recording } = phrase.attributes;
    const admitted = speaker ? { code: detached(speaker) } : undefined;
    if (admitted && !tally.admits(admitted)) return;
    const words: string[] = [];
    const morphs: (string[] | undefined)[] = [];
    let [spelled, lacksWord] = ['', false];
    for (const word of childrenOf(childOf(phrase, 'words'), 'word')) {
      const text = vernacular.textOf(word, 'txt');
      if (text === undefined) {
        const isPunctuation = ({ attributes }: XmlElement): boolean => attributes.type === 'punct';
        const mark = word.children.find(isPunctuation)?.text.trim() ?? '';
        spelled += /^[\p{Ps}\p{Pi}¿¡]/u.test(mark) ? ` ${mark}` : mark;
        lacksWord ||= word.children.some(({ attributes, text }) => attributes.type === 'txt' && text.trim() !== '');
        continue;
      }
      spelled += /[\p{Ps}\p{Pi}¿¡]$/u.test(spelled) ? text : ` ${text}`;
      const analysed = options.morphTier === 'none' ? undefined : childOf(word, 'morphemes');
      const written = childrenOf(analysed, 'morph').map((morph) => vernacular.textOf(morph, 'txt') ?? '***');
      if (written.length > 0 && analysed?.attributes.analysisStatus?.startsWith('guess')) guesses++;
      const pieces = splitWords(text);
      for (const piece of pieces) {
        words.push(piece);
        morphs.push(pieces.length === 1 ? tidyMorphs(written, splitWords) : undefined);
      }
    }
    // A phrase that was never analysed has only its baseline.
    const baseline = vernacular.textOf(phrase, 'txt');
    const spelling = baseline ?? spelled.trim();
    refuseOverlong(spelling, phrase.line);
    const usesBaseline = (words.length === 0 || lacksWord) && baseline !== undefined;
    const spoken = usesBaseline ? splitWords(baseline) : words;
    if (lacksWord && !usesBaseline) return tally.drop('otherWritingSystem');
    if (spoken.length === 0) return tally.drop('empty');
    if (spoken.some(isUnintelligible)) return tally.drop('unintelligible');
    utterances.push({
      line: phrase.line,
      words: spoken.slice(),
      morphs: !usesBaseline && morphs.some(Boolean) ? morphs.slice() : undefined,
      spelling,
      translation: options.translationTier === 'none' ? undefined : analysis.textOf(phrase, 'gls', true),
      id: phrase.children.find(({ attributes }) => attributes.type === 'segnum')?.text.trim() || undefined,
      speaker: admitted?.code,
      admitted,
      language: vernacular.code,
      recording,
      start: secondsOf(begin),
      end: secondsOf(end),
    });
  };

  /** Phrases name their recording by a guid, which is explained below them. */
  const finishText = (text: XmlElement): void => {
    const media = childrenOf(text, 'media-files').flatMap((files) => childrenOf(files, 'media'));
    const locations = new Map(media.map(({ attributes }) => [attributes.guid, asUrl(attributes.location)]));
    const only = media.length === 1 ? asUrl(media[0].attributes.location) : undefined;
    for (let at = firstOfText; at < utterances.length && (media.length > 0 || utterances[at].recording); at++) {
      utterances[at] = { ...utterances[at], recording: locations.get(utterances[at].recording) ?? only };
    }
    if (vernacular.others.size > 0) {
      const others = [...vernacular.others].join(', ');
      tally.notes.add(
        `The writing system ${vernacular.code} was read. To read another (${others}), name it with --word-tier.`,
      );
    }
    const hasMorphs = utterances.slice(firstOfText).some(({ morphs }) => morphs);
    const morphTier = hasMorphs ? vernacular.code : undefined;
    tally.readTiers({ wordTier: vernacular.code, morphTier, translationTier: analysis.code });
    [firstOfText, [vernacular, analysis]] = [utterances.length, start()];
  };

  const root = readXml(source, (element, ancestors) => {
    // Some versions of FLEx call a phrase a word.
    const isPhrase = ancestors[ancestors.length - 1].name === 'phrases';
    if (isPhrase) readPhrase(element);
    if (element.name === 'interlinear-text') finishText(element);
    return isPhrase || element.name === 'paragraph' || element.name === 'interlinear-text';
  });
  if (root.name !== 'document') throw new InputError('This is XML, but not a FLEx text: it has no <document>.');
  if (guesses > 0)
    tally.notes.add(`The morphs of ${plural(guesses, 'word')} are marked as guesses that nobody has approved.`);
  return utterances;
}
