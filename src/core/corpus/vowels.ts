import { splitList } from '../base/list';
import { InputError } from '../base/errors';
import { type Corpus, countSymbols } from './corpus';
import { narrowed, unguarded } from './spellings';
import { isArpabetVowel, splitStress } from './stress';
import { sukhotin } from './sukhotin';

export const VOWEL_SOURCES = [
  'IPA',
  'ARPAbet',
  "Brent's alphabet",
  "Sukhotin's algorithm",
  'your list',
  'the known letters, and a guess for the rest',
] as const;

export interface Vowels {
  /** A byte per symbol: 1 if it can be the nucleus of a syllable, as syllabic consonants can. */
  readonly isVowel: Uint8Array;
  readonly source: (typeof VOWEL_SOURCES)[number];
}

interface Alphabet {
  readonly name: Vowels['source'];
  readonly has: RegExp;
  readonly isVowel: (symbol: string) => boolean;
}

const IPA_NUCLEUS = /[aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻᵿǝɩɷɿʅεαι](?!\p{M}*[\u032F\u0311])|[\u0329\u030D]/u;

export const isIpaVowel = (symbol: string): boolean => IPA_NUCLEUS.test(symbol.normalize('NFD'));

/** The first that fits wins, so text that is plain lower-case letters counts as IPA. */
const ALPHABETS: readonly Alphabet[] = [
  {
    name: 'IPA',
    has: /^(?!(?:a[xyhw]|[eiu]h|iy|[ou]w)$)[\p{Lm}\p{Sk}]*[a-z\u00DF-\u00FF\u0127\u014B\u0153\u01C0-\u01C3\u01DD\u0250-\u02AF\u1D7B-\u1D7F\u2C71αβειθχ]/u,
    isVowel: isIpaVowel,
  },
  {
    name: 'ARPAbet',
    has: /^(?:a[aehowxy]|axr|e[hrylmn]|i[hxy]|o[wy]|u[hwx]|[cdhjstwz]h|[dn]x|e?ng|[bdfghklmnpqrstvwyz])$/i,
    isVowel: (symbol) => isArpabetVowel(symbol) || /^e(?:[lmn]|ng)$/i.test(symbol),
  },
  {
    name: "Brent's alphabet",
    has: /^[#%&()*3679ADEGILMNOQRSTUWZa-ik-pr-wyz~]$/,
    isVowel: (symbol) => '&679AEIOQUaeiou%(*)3#R~LM'.includes(symbol),
  },
];

/** An alphabet must cover this share of the tokens: all but stray characters. */
const COVERAGE = 0.995;
/** With this share, ARPAbet's or Brent's letters are still read as theirs, and not as IPA. */
const NEAR_COVERAGE = 0.95;

/** The vowels among a corpus's symbols: those listed, or those of its alphabet, or else a guess from their order. */
export function findVowels(corpus: Corpus, listed?: readonly string[]): Vowels {
  if (listed) {
    const wanted = new Set(listed.map((vowel) => unguarded(splitStress(vowel).phone)));
    const isVowel = Uint8Array.from(corpus.symbols, (symbol) => Number(wanted.has(unguarded(symbol))));
    if (!isVowel.includes(1)) throw new InputError(`None of the listed vowels (${listed.join(' ')}) is in the corpus.`);
    return { isVowel, source: 'your list' };
  }
  const symbols = corpus.symbols.map((symbol) => narrowed(symbol.normalize('NFD')));
  const counts = countSymbols(corpus);
  const covered = ({ has }: Alphabet): number =>
    symbols.reduce((sum, symbol, id) => sum + (has.test(symbol) ? counts[id] : 0), 0);
  const alphabet = ALPHABETS.find((candidate) => covered(candidate) >= COVERAGE * corpus.units.length);
  if (alphabet)
    return { isVowel: Uint8Array.from(symbols, (symbol) => Number(alphabet.isVowel(symbol))), source: alphabet.name };

  const [ipa, ...others] = ALPHABETS;
  const nearest =
    others.find((other) => covered(other) >= Math.max(NEAR_COVERAGE * corpus.units.length, covered(ipa) + 1)) ?? ipa;
  const hasCapitals = symbols.some((symbol) => /^[A-Z]/.test(symbol));
  const known = symbols.map((symbol) => {
    if (nearest !== ipa) return nearest.has.test(symbol) ? nearest.isVowel(symbol) : undefined;
    if (/^[-.,:'’^?!]/.test(symbol)) return false;
    // In a spelling y is mostly a consonant, and ASCII alphabets give these other letters to vowels.
    if ((hasCapitals ? /^[cqxyMQVY]/ : /^y/).test(symbol)) return undefined;
    const letter = symbol.toLowerCase();
    return ipa.has.test(letter) ? ipa.isVowel(letter) : undefined;
  });
  const isAllGuessed = known.every((isVowel) => isVowel === undefined);
  return {
    isVowel: sukhotin(corpus, known),
    source: isAllGuessed ? "Sukhotin's algorithm" : 'the known letters, and a guess for the rest',
  };
}

export function describeVowels({ symbols }: Corpus, { isVowel, source }: Vowels): string {
  return `Vowels, from ${source}: ${symbols.filter((_, id) => isVowel[id]).join(' ') || 'none'}`;
}

/** A list as users type it, with spaces or commas between. */
export function parseVowels(text: string | undefined): string[] | undefined {
  const vowels = splitList(text);
  return vowels.length > 0 ? vowels : undefined;
}
