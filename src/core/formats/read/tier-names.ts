import { InputError } from '../../base/errors';
import { escapePattern } from '../../base/pattern';
import { quote } from '../../base/wording';
import type { Tier } from './transcript';

/** `other` is for tiers that are known to hold none of the rest, such as glosses. */
export type TierKind = 'word' | 'morph' | 'phone' | 'utterance' | 'translation' | 'other';

export interface NamedTier {
  readonly tier: Tier;
  readonly kind?: TierKind;
  readonly speaker: string;
  /** Whether the speaker is stated as such, and is not just what is left of the tier's name. */
  readonly isStated: boolean;
  /** The speaker's role, where a code tells it. */
  readonly role?: string;
}

const standingAlone = (names: string): RegExp => new RegExp(`(?<!\\p{L})(?:${names})(?:align)?(?!\\p{L})`, 'iu');

/** In order: a name is of the first kind that it fits, so that MAUS's ORT-MAU holds words. */
const USUAL_NAMES: readonly (readonly [TierKind, RegExp])[] = [
  ['translation', standingAlone('translations?|transl|traduction|traducción|übersetzung|ft|fte|phrase-gls')],
  ['other', standingAlone('kan|mas|gloss(?:es)?|gls|pos|msa|cf|hn|lit|algn|notes?|comments?|paragraph|interlinear')],
  ['morph', standingAlone('morphs?|morphemes?|mb')],
  ['other', standingAlone('juncture')],
  ['word', standingAlone('ort-mau|words?|wd|wrd|ort|mots?|wort|palabras?|tokens?')],
  ['phone', standingAlone('phones?|phonemes?|phon|phn|ph|mau|segments?')],
  ['utterance', standingAlone('utterances?|utts?|sentences?|phrases?|ipus?|trn|tx|ref|text|transcription|transcript')],
];

/** ACLEW's codes, such as FA1 for a female adult, and CHAT's commonest. A tier named so holds that speaker's sentences. */
const ROLES: readonly (readonly [RegExp, string | undefined])[] = [
  [/^CHI$/, 'Target_Child'],
  [/^(?:[FMU]C\d+|SI[BS]|BRO)$/, 'Child'],
  [/^EE\d+$/, 'Media'],
  [/^(?:[FMU][AU]\d+|MOT|FAT|INV|ADU|PAR|EXP|GR[AFM])$/, undefined],
];

export const isSpeakerCode = (name: string): boolean => ROLES.some(([code]) => code.test(name.trim()));

/** Tiers that number their utterances, and do not transcribe them. */
export const holdsIds = ({ name }: Tier): boolean => standingAlone('ref|ipus?|segnum').test(partsOf(name)[0]);

const usualFor = (text: string): (typeof USUAL_NAMES)[number] | undefined =>
  isSpeakerCode(text) ? undefined : USUAL_NAMES.find(([, names]) => names.test(text));

/** What a name says of the tier's content and, in the forms that set it apart, of the speaker. */
function partsOf(name: string): [content: string, speaker?: string] {
  const fromAligner = /^(.+) - ([^@]+)$/.exec(name);
  if (fromAligner && usualFor(fromAligner[2])) return [fromAligner[2], fromAligner[1]];
  const fromFlex = /^(?:(.*)_)?((?:phrase|word|morph)-[a-z]+-.*)$/.exec(name);
  if (fromFlex) return [fromFlex[2], fromFlex[1] ?? ''];
  const at = name.indexOf('@');
  return at < 0 ? [name] : [name.slice(0, at), name.slice(at + 1)];
}

const tidy = (rest: string): string =>
  rest.replace(/['’]s\b/g, '').replace(/^[\s\p{P}]+|(?<![\s\p{P}])[\s\p{P}]+$/gu, '');

/** `keyword` is the part of the name that is not the speaker, if that is not a usual name. */
export function nameTier(tier: Tier, keyword?: RegExp): NamedTier {
  const [content, stated] = partsOf(tier.name);
  const usual = usualFor(content);
  const isCode = isSpeakerCode(content) && !tier.parent;
  const named = isCode ? content.trim() : tidy(stated ?? content.replace(keyword ?? usual?.[1] ?? /^.*/s, ''));
  // ELAN's own account of a tier goes before a name that says nothing, or that a dependent tier cannot bear out.
  const typed = tier.type === undefined ? undefined : usualFor(tier.type)?.[0];
  const isFiner = !!tier.parent && (typed === 'word' || typed === 'morph' || typed === 'phone');
  const kind = isCode ? 'utterance' : usual && !(usual[0] === 'utterance' && isFiner) ? usual[0] : typed;
  return {
    tier,
    kind,
    speaker: isCode ? named : (tier.participant ?? named),
    isStated: isCode || !!(tier.participant ?? stated),
    role: ROLES.flatMap(([code, role]) =>
      role && (code.test(named) || code.test(tier.participant ?? '')) ? role : [],
    )[0],
  };
}

export const listTiers = (tiers: readonly Tier[]): string =>
  `The interval tiers are: ${tiers.map(({ name }) => quote(name)).join(', ') || 'none'}.`;

/** A chosen name is a tier's whole name, or the part that several speakers' tiers share. */
export function chooseTiers(tiers: readonly Tier[], chosen: string): NamedTier[] {
  if (chosen === 'none') return [];
  const names = tiers.some(({ name }) => name === chosen) ? [chosen] : chosen.split(',').map((name) => name.trim());
  return names.flatMap((name) => {
    const keyword = standingAlone(escapePattern(name));
    const exact = tiers.filter((tier) => tier.name.trim() === name.trim());
    if (exact.length > 0) return exact.map((tier) => nameTier(tier));
    const shared = tiers.filter((tier) => partsOf(tier.name)[0].trim() === name);
    const found = shared.length > 0 ? shared : tiers.filter((tier) => keyword.test(tier.name));
    if (found.length === 0) throw new InputError(`No tier is named ${quote(name)}. ${listTiers(tiers)}`);
    return found.map((tier) => nameTier(tier, keyword));
  });
}

/** The names to choose among: first the parts that several speakers' tiers share, then each tier's own. */
export function sharedNames(tiers: readonly Tier[]): string[] {
  const parts = tiers.map(({ name }) => partsOf(name)[0].trim());
  return [...parts.filter((part, at) => parts.indexOf(part) < at), ...tiers.map(({ name }) => name)];
}
