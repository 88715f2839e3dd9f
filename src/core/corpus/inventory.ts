import { withoutNonPhones } from './characters';
import { isArpabetVowel, splitStress, stressCode } from './stress';

/** Numbers symbols in the order they are first seen. Spellings that Unicode holds equivalent are one symbol. */
export class SymbolTable {
  readonly symbols: string[] = [];
  private readonly ids = new Map<string, number>();

  has(spelling: string): boolean {
    return this.ids.has(spelling.normalize());
  }

  intern(spelling: string): number {
    const key = spelling.normalize();
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.symbols.push(spelling) - 1;
      this.ids.set(key, id);
    }
    return id;
  }
}

/** What a token means, packed in a positive integer so that the tokenizer's loop reads one array. */
export const STRESS_BITS = 0b111;
export const IS_UNIT = 1 << 3;
export const IS_BAR = 1 << 4;
export const IS_STAR = 1 << 5;
export const IS_ARPABET_VOWEL = 1 << 6;
const IS_KNOWN = 1 << 7;
export const SYMBOL_SHIFT = 8;

/** A free-standing star after an ARPAbet vowel marks stress. Anywhere else it is a phone, as in Brent's alphabet. */
export const STAR_STRESS = stressCode('*');

export function meaningOf(token: string, table: SymbolTable, verbatim: boolean): number {
  const { phone, stress } = verbatim
    ? { phone: token.replaceAll('\uFEFF', ''), stress: 0 }
    : splitStress(withoutNonPhones(token));
  if (phone === '') return IS_KNOWN | stress | (token === '|' ? IS_BAR : 0);
  // A star gets its symbol only once it turns out to be a phone.
  if (phone === '*' && !verbatim) return IS_KNOWN | IS_UNIT | IS_STAR | stress;
  const role = !verbatim && isArpabetVowel(phone) ? IS_ARPABET_VOWEL : 0;
  return (table.intern(phone) << SYMBOL_SHIFT) | IS_KNOWN | IS_UNIT | role | stress;
}
