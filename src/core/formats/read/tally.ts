import { InputError } from '../../base/errors';
import { quote } from '../../base/wording';

/** Why a whole utterance was dropped. Each reads after a count. */
export const DROP_REASONS = {
  speaker: 'by speakers who were not chosen',
  noPhoneTier: 'by speakers who have no phone tier',
  noWordTier: 'with nothing on the tier of words or phones',
  otherWritingSystem: 'with a word in another writing system only',
  unintelligible: 'with unintelligible or untranscribed speech',
  empty: 'with no words',
  noPho: 'with no %pho tier',
  noPhones: 'with a word that has no phones',
  otherLanguage: 'in another language',
  unknownWord: 'with an unknown word',
  unknownLetter: 'with a letter that the profile lacks',
} as const;
export type DropReason = keyof typeof DROP_REASONS;

/** What was left out of utterances, in the singular and the plural. */
export const OMISSIONS = {
  filler: ['filler or fragment', 'fillers and fragments'],
  sign: ['word that was only signed', 'words that were only signed'],
  label: ['label in brackets', 'labels in brackets'],
  strayPhone: ['phone outside any word', 'phones outside any word'],
  silentWord: ['word whose letters are all silent', 'words whose letters are all silent'],
} as const;
export type Omission = keyof typeof OMISSIONS;

export interface Speaker {
  readonly code: string;
  readonly role?: string;
  /** In whole years. */
  readonly age?: number;
}

export interface SpeakerCount {
  readonly code: string;
  readonly role?: string;
  readonly isKept: boolean;
  /** Why the speaker was dropped, where the role does not show it. */
  readonly remark?: string;
  utterances: number;
  /** Those of the utterances that are in the corpus. */
  kept: number;
}

const CHILD_ROLES = /^(?:target_child|child|sibling|brother|sister|boy|girl|playmate|teenager)$/;
const NOT_PEOPLE = /^(?:media|environment|lena|text)$/;

const plain = (name = ''): string => name.trim().toLowerCase().replaceAll(' ', '_');
const isMinor = ({ age }: Speaker): boolean => age !== undefined && age < 18;

function groupOf(speaker: Speaker): string {
  const role = plain(speaker.role);
  if (NOT_PEOPLE.test(role)) return 'all';
  // The code is evidence only where there is no role.
  const isChild = role ? CHILD_ROLES.test(role) : /^(?:chi|child|target_child)$/.test(plain(speaker.code));
  return isChild || isMinor(speaker) ? 'children' : 'adults';
}

/** What a tier, a marker or a writing system can be read as, by the option that chooses it. */
export type TierRole = 'wordTier' | 'morphTier' | 'phoneTier' | 'utteranceTier' | 'translationTier';

/** Chooses the speakers, and counts all that an import leaves out. */
export class ImportTally {
  readonly dropped: Partial<Record<DropReason, number>> = {};
  readonly omitted: Partial<Record<Omission, number>> = {};
  readonly notes = new Set<string>();
  /** The names of the tiers that were read. */
  readonly tiers: Partial<Record<TierRole, string[]>> = {};
  private readonly counts = new Map<string, SpeakerCount>();
  private readonly countOf = new WeakMap<Speaker, SpeakerCount>();
  private readonly wanted: readonly string[];

  constructor(speakers = '') {
    const names = speakers.split(',').filter((name) => name.trim() !== '');
    this.wanted = names.length > 0 ? names.map(plain) : ['adults'];
  }

  get speakers(): SpeakerCount[] {
    return [...this.counts.values()].sort((first, second) => second.utterances - first.utterances);
  }

  drop(reason: DropReason): void {
    this.dropped[reason] = (this.dropped[reason] ?? 0) + 1;
  }

  omit(what: Omission, count = 1): void {
    if (count > 0) this.omitted[what] = (this.omitted[what] ?? 0) + count;
  }

  readTiers(names: Partial<Record<TierRole, string>>): void {
    for (const [role, name] of Object.entries(names) as [TierRole, string | undefined][])
      if (name && !this.tiers[role]?.includes(name)) (this.tiers[role] ??= []).push(name);
  }

  /** Counts an utterance for its speaker, and says whether to keep it. */
  admits(speaker: Speaker, lacksPhoneTier = false): boolean {
    const count = this.countOf.get(speaker) ?? this.meet(speaker, lacksPhoneTier);
    count.utterances++;
    if (!count.isKept) this.drop(lacksPhoneTier ? 'noPhoneTier' : 'speaker');
    return count.isKept;
  }

  /** Counts an utterance that was admitted, and that nothing has dropped since. */
  keep(speaker: Speaker | undefined): void {
    const count = speaker && this.countOf.get(speaker);
    if (count) count.kept++;
  }

  /** A misspelled speaker would otherwise just make the corpus smaller. */
  refuseAbsentSpeakers(): void {
    const { speakers } = this;
    const names = new Set(speakers.flatMap(({ code, role }) => [plain(code), plain(role)]));
    const groups = ['all', 'adults', ...(speakers.length > 0 ? ['children'] : [])];
    const absent = this.wanted.find((name) => !groups.includes(name) && !names.has(name));
    if (absent === undefined) return;
    const known = [...new Set(speakers.map(describeSpeaker))].join(', ');
    throw new InputError(
      `No speaker has the code or role ${quote(absent)}, among those who say anything. ${known ? `There are ${known}.` : 'No speakers are named.'}`,
    );
  }

  private meet(speaker: Speaker, lacksPhoneTier: boolean): SpeakerCount {
    const { code, role } = speaker;
    const names = ['all', groupOf(speaker), plain(code), plain(role)];
    const isKept = !lacksPhoneTier && names.some((name) => this.wanted.includes(name));
    const isHiddenMinor = isMinor(speaker) && !CHILD_ROLES.test(plain(role));
    const remark = lacksPhoneTier ? 'no phone tier' : isHiddenMinor ? 'under 18' : undefined;
    if (!isKept && isHiddenMinor && /^(?:grand)?(?:mother|father)$/.test(plain(role))) {
      this.notes.add(`An @ID gives ${code} (${role}) an age under 18. If that is a slip, choose "adults,${role}".`);
    }
    const key = [code, role, remark].join('\t');
    const count = this.counts.get(key) ?? { code, role, isKept, remark, utterances: 0, kept: 0 };
    this.counts.set(key, count);
    this.countOf.set(speaker, count);
    return count;
  }
}

export function describeSpeaker({ code, role, remark }: SpeakerCount): string {
  const details = [role, remark].filter(Boolean).join(', ');
  return `${code || 'unnamed'}${details && ` (${details})`}`;
}
