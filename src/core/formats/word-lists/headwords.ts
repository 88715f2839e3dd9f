import type { WordListEntry } from '../../corpus/word-list';

export type EntryKind = WordListEntry['kind'];

/** An entry of a dictionary as it is written there. */
export interface Headword {
  /** 0-based. */
  readonly line: number;
  readonly spelling: string;
  /** Its ordinary spelling, where `spelling` is in phones. */
  readonly written?: string;
  /** What the dictionary calls it. Without this, its hyphens tell. */
  readonly kind?: EntryKind;
  readonly gloss?: string;
}

/** One way that a dictionary writes its entries: a column, a writing system or a field. */
export interface Script {
  /** For messages, such as "the column ipa". Absent where there can be only one. */
  readonly name?: string;
  /** What a user chooses it by. */
  readonly key?: string;
  readonly isPhonetic?: boolean;
  /** Whether spaces stand between phones, and not between the words of a phrase. */
  readonly isSpaced?: boolean;
  readonly headwords: readonly Headword[];
}

/** The kinds by the names that FLEx and people give them. A root or a stem can stand alone unless it is called bound. */
const KIND_NAMES: readonly (readonly [RegExp, EntryKind])[] = [
  [/^(?:prefix|pref|pfx)\b|^prefixing/, 'prefix'],
  [/^(?:suffix|suff?|sfx)\b|^suffixing/, 'suffix'],
  [/^(?:infix|ifx)\b|^infixing/, 'infix'],
  [/^(?:en|pro)?clitic\b/, 'clitic'],
  [/^bound\b/, 'stem'],
];

export const kindNamed = (name = ''): EntryKind | undefined =>
  KIND_NAMES.find(([names]) => names.test(name.trim().toLowerCase()))?.[1];

/** The kind that the marks at a form's edges show, in the usual notation: un-, -ing, -um-, =ka, *ceive. */
function kindMarked(before: string, after: string): EntryKind {
  if ((before + after).includes('=')) return 'clitic';
  if (before === '*') return 'stem';
  return before && after ? 'infix' : before ? 'suffix' : after ? 'prefix' : 'word';
}

export interface HeadwordForm extends Headword {
  readonly kind: EntryKind;
  /** Its spelling without the marks of its kind. */
  readonly bare: string;
}

/** What a script's entries hold: each variant, each word of a phrase, each half of a circumfix. */
export function formsOf({ headwords, isSpaced }: Script, alphabet: string): HeadwordForm[] {
  const free = (marks: string): string => [...marks].filter((mark) => !alphabet.includes(mark)).join('');
  const between = new RegExp(`[${free(',;~')}]|(?<=\\S) / |(?<=-) ?(?:\\.{3}|…) ?(?=-)`);
  const hyphens = `${free('=‐‑–-')}`;
  const marked = new RegExp(`^([${free('*')}${hyphens}]?)(.*?)([${hyphens}]?)$`, 's');
  const forms: HeadwordForm[] = [];
  for (const { line, spelling: whole, written, kind, gloss } of headwords) {
    for (const variant of whole.split(between)) {
      const words = isSpaced ? [variant.trim()] : (variant.match(/\S+/g) ?? []);
      for (const spelling of words) {
        const [, before, bare, after] = marked.exec(spelling) ?? [];
        // Zero morphs have no sound.
        if (bare.trim() === '' || (/^[∅Ø0]$/.test(bare) && !alphabet.includes(bare))) continue;
        const isWhole = words.length === 1;
        const named = isWhole ? kind : undefined;
        forms.push({
          line,
          written: isWhole ? written : undefined,
          spelling,
          bare: bare.trim(),
          kind: named ?? kindMarked(before, after),
          gloss: isWhole ? gloss : undefined,
        });
      }
    }
  }
  return forms;
}
