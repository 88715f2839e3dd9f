import { inFile } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { quote } from '../../base/wording';
import { APOSTROPHES } from '../read/text';
import { JOINT } from '../read/transcript';
import {
  type Casing,
  foldCase,
  LETTER_NAME,
  type Phonemizer,
  type Pronunciation,
  pronunciationOf,
  withoutJoints,
} from './phonemizer';
import { decompose, readProfileRules, type ProfileRule } from './profile-rules';

/** Spelling marks that have no sound unless the profile gives them one. */
const SILENT = `${APOSTROPHES}-‐‑‿\u200C${JOINT}`;
const LETTER = /\P{M}\p{M}*|\p{M}+/uy;

const contextsOf = ({ left, right }: ProfileRule): number => (left ? 1 : 0) + (right ? 1 : 0);

/** CLDF's tools read ^ as the word's first character, so a grapheme that has it is met before any that lacks it. */
const reachOf = (rule?: ProfileRule): number => (rule ? rule.grapheme.length + (rule.opensWord ? 0x10000 : 0) : 0);

/** For each phone, the stretch of the word that gave it. Silent letters go with the phone before, if there is one. */
function lettersOf(word: string, starts: readonly number[], count: number): string[] {
  const startOf = (phone: number): number =>
    phone === 0 ? 0 : phone < count ? (starts[phone] ?? word.length) : word.length;
  return Array.from({ length: count }, (_, phone) =>
    withoutJoints(word.slice(startOf(phone), startOf(phone + 1))).normalize(),
  );
}

function holdsAt(context: RegExp | undefined, word: string, at: number): boolean {
  if (!context) return true;
  context.lastIndex = at;
  return context.test(word);
}

/** Rewrites words from left to right, taking the longest grapheme whose contexts hold. */
class Profile {
  /** By first code unit: the longest first, then those with more context, then in the file's order. */
  private readonly rules = new Map<string, ProfileRule[]>();
  private readonly graphemes: Set<string>;
  private readonly apostrophe?: string;
  /** How many phones each rule adds to a word. A lone diacritic or stress mark adds none. */
  private readonly sizes = new Map<ProfileRule, number>();
  readonly letters: string;

  constructor(rules: readonly ProfileRule[]) {
    const ordered = rules.toSorted((a, b) => reachOf(b) - reachOf(a) || contextsOf(b) - contextsOf(a));
    for (const rule of ordered) {
      const siblings = this.rules.get(rule.grapheme[0]) ?? [];
      this.rules.set(rule.grapheme[0], siblings);
      siblings.push(rule);
      this.sizes.set(rule, pronunciationOf(['a', ...rule.phones]).phones.length - 1);
    }
    this.graphemes = new Set(rules.map(({ grapheme }) => grapheme));
    this.letters = [...new Set([...this.graphemes].join(''))].join('');
    this.apostrophe = [...APOSTROPHES].find((mark) => this.letters.includes(mark));
  }

  pronounce(spelling: string, casing: Casing | undefined): Pronunciation {
    // A profile tells how a letter sounds, and not what it is called.
    if (spelling.startsWith(LETTER_NAME)) return {};
    const written = decompose(spelling);
    // Word processors curl apostrophes, so any of them is the one that the profile has.
    const word = written.replace(/['’‘ʼ]/g, (mark) => (this.letters.includes(mark) ? mark : (this.apostrophe ?? mark)));
    const folded = casing === 'exact' ? word : this.fold(word, casing);
    const pieces: string[] = [];
    const missing: string[] = [];
    const starts: number[] = [];
    for (let at = 0; at < word.length;) {
      const [exact, small] = [this.match(word, folded, at), this.match(folded, folded, at)];
      const rule = reachOf(small) > reachOf(exact) ? small : exact;
      if (rule) {
        pieces.push(...rule.phones);
        const size = this.sizes.get(rule) ?? 0;
        for (let phone = 0; phone < size; phone++) starts.push(phone === 0 ? at : at + rule.grapheme.length);
        at += rule.grapheme.length;
        continue;
      }
      LETTER.lastIndex = at;
      const letter = LETTER.exec(folded)?.[0] ?? folded[at];
      if (!SILENT.includes(letter)) missing.push(letter.normalize());
      at += letter.length;
    }
    if (missing.length > 0) return { missing };
    const said = pronunciationOf(pieces);
    return { ...said, letters: lettersOf(written, starts, said.phones.length) };
  }

  /** A capital that the profile lists is a letter of its own. With no language given, an ı in the profile shows it. */
  private fold(word: string, casing: Casing | undefined): string {
    // In decomposed text, the I of Î must still become i.
    const small = foldCase(word.replace(/I(?=\p{M})/gu, 'i'), casing ?? (this.graphemes.has('ı') ? 'turkic' : 'usual'));
    return word.replace(/\P{M}\p{M}*/gu, (letter, at: number) =>
      this.graphemes.has(letter) ? letter : small.slice(at, at + letter.length),
    );
  }

  private match(word: string, folded: string, at: number): ProfileRule | undefined {
    return this.rules.get(word[at])?.find(({ grapheme, left, right }) => {
      if (!word.startsWith(grapheme, at)) return false;
      const end = at + grapheme.length;
      // The c of ç is no match, unless the profile reads the mark by itself.
      if (/\p{M}/u.test(word.charAt(end)) && !this.rules.has(word[end])) return false;
      return holdsAt(left, folded, at) && holdsAt(right, folded, end);
    });
  }
}

/** Rows that can never apply, since no word has a space, or an earlier row has the same grapheme and contexts. */
function describeIdleRows(name: string, rules: readonly ProfileRule[]): string[] {
  const firsts = new Map<string, ProfileRule>();
  return rules.flatMap((rule) => {
    if (/\s/.test(rule.grapheme))
      return `The grapheme on line ${rule.line + 1} of ${name} has a space, so it never matches.`;
    const key = [rule.grapheme, rule.left?.source, rule.right?.source].join('\t');
    const first = firsts.get(key) ?? rule;
    firsts.set(key, first);
    if (first.phones.join(' ').normalize() === rule.phones.join(' ').normalize()) return [];
    const grapheme = quote(rule.grapheme.normalize());
    return `${name} gives ${grapheme} other phones on line ${rule.line + 1} than on line ${first.line + 1}, which is used.`;
  });
}

export function profilePhonemizer(file: TextFile, column?: string): Phonemizer {
  const { rules, isEpitran } = inFile(file.name, () => readProfileRules(file.text, column));
  const profile = new Profile(rules);
  return {
    name: file.name,
    readsPhones: true,
    letters: profile.letters,
    pronounce(words, casing, note) {
      if (isEpitran)
        note(
          `${file.name} is an Epitran map. Epitran's rule files, which it runs before and after the map, are not applied.`,
        );
      describeIdleRows(file.name, rules).forEach((sentence) => note(sentence));
      return words.map((word) => profile.pronounce(word, casing));
    },
  };
}
