import type { Corpus } from '../../corpus/corpus';
import { MOST_PHONES } from '../../corpus/layout';
import { looseKey } from '../../corpus/spellings';
import { splitStress } from '../../corpus/stress';
import { splitPhones } from '../../corpus/tokenizer';

/** In phones. */
const LONGEST_UNIT = 20;
/** How much of the corpus is searched to see whether words occur in it. */
const SEARCHED_UNITS = 100_000;

/** The units of a corpus, for spelling other words with them. */
export class Units {
  /** Every character that they have. */
  readonly alphabet: string;
  private readonly exact = new Map<string, string>();
  private readonly loose = new Map<string, string>();
  private readonly found = new Map<string, string | undefined>();
  private readonly longest: number;
  private readonly ignored: RegExp;
  private readonly recase: (text: string) => string;
  private speech?: string;

  constructor(private readonly corpus: Corpus) {
    const { symbols } = corpus;
    for (const symbol of symbols) {
      this.exact.set(symbol.normalize(), symbol);
      if (!this.loose.has(looseKey(symbol))) this.loose.set(looseKey(symbol), symbol);
    }
    this.alphabet = [...new Set(symbols.join(''))].join('');
    const lengths = symbols.map((symbol) => splitPhones(looseKey(symbol)).length);
    // One more, for a digit of stress.
    this.longest = Math.min(LONGEST_UNIT, 1 + lengths.reduce((most, length) => Math.max(most, length), 0));
    const marks = [...'.+=·/[]"“”‐‑–-'].filter((mark) => !this.alphabet.includes(mark));
    this.ignored = new RegExp(`[${marks.join('').replace(/[[\]]/g, '\\$&')}]`, 'g');
    const [hasCapitals, hasSmall] = [/\p{Lu}/u.test(this.alphabet), /\p{Ll}/u.test(this.alphabet)];
    this.recase = (text) => (!hasCapitals ? text.toLowerCase() : hasSmall ? text : text.toUpperCase());
  }

  has(unit: string): boolean {
    return this.find(unit) !== undefined;
  }

  isPhone(text: string): boolean {
    return this.corpus.symbols.length <= MOST_PHONES && this.has(text);
  }

  /** Phones as the corpus spells them. One that it lacks stays, unless it is several of the corpus's. */
  respell(phones: readonly string[]): string[] {
    return phones.flatMap((phone) => {
      const unit = this.find(phone);
      if (unit !== undefined) return unit;
      const parts = this.split(phone.replace(/[\u035C\u0361]/g, ''));
      return parts.every((part) => this.has(part)) ? parts : splitStress(phone).phone;
    });
  }

  /** A word whose phones run together, in units. Where it can, it begins and ends with the longest that fit. */
  split(word: string): string[] {
    const pieces = splitPhones(word.replace(this.ignored, ''));
    const split = this.cover(pieces);
    for (let length = Math.min(this.longest, pieces.length - 1); length > 1; length--) {
      const last = this.find(pieces.slice(-length).join(''));
      if (last === undefined) continue;
      const other = last === split.at(-1) ? split : [...this.cover(pieces.slice(0, -length)), last];
      return other[0] === split[0] && other.every((unit) => this.has(unit)) ? other : split;
    }
    return split;
  }

  /** The longest units, from the left, that leave the fewest pieces unknown. */
  private cover(pieces: readonly string[]): string[] {
    const count = pieces.length;
    const unknown = new Array<number>(count + 1).fill(0);
    const steps = new Array<number>(count).fill(1);
    const units = new Array<string | undefined>(count);
    for (let at = count - 1; at >= 0; at--) {
      unknown[at] = unknown[at + 1] + 1;
      for (let length = 1, text = ''; length <= this.longest && at + length <= count; length++) {
        const unit = this.find((text += pieces[at + length - 1]));
        if (unit === undefined || unknown[at + length] > unknown[at]) continue;
        unknown[at] = unknown[at + length];
        steps[at] = length;
        units[at] = unit;
      }
    }
    const split = [];
    for (let at = 0; at < count; at += steps[at]) split.push(units[at] ?? splitStress(pieces[at]).phone);
    return split;
  }

  /** Whether these units stand together somewhere near the start of the corpus. */
  occurs(word: readonly string[]): boolean {
    const { symbols, units } = this.corpus;
    this.speech ??= Array.from(units.subarray(0, SEARCHED_UNITS), (unit) => symbols[unit]).join('');
    return this.speech.includes(word.join(''));
  }

  private find(text: string): string | undefined {
    if (this.found.has(text)) return this.found.get(text);
    // The units of wordseg's commands keep their stress marks.
    const unit =
      this.exact.get(text.normalize()) ??
      this.exact.get(splitStress(text).phone.normalize()) ??
      this.loose.get(looseKey(this.recase(text)));
    this.found.set(text, unit);
    return unit;
  }
}
