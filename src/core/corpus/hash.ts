import type { Corpus } from './corpus';

const codesOf = (text: string): Int32Array => Int32Array.from(text, (character) => character.codePointAt(0) ?? 0);

/** Identifies a corpus's content, whatever its layout. 64 bits: enough to tell corpora apart, not to resist forgery. */
export function hashCorpus({ symbols, units, starts, stress }: Corpus): string {
  let low = 0x243f6a88;
  let high = 0x13198a2e;
  const take = (values: Int32Array): void => {
    let [first, second] = [low ^ values.length, high];
    for (let at = 0; at < values.length; at++) {
      first = Math.imul((first ^ (first >>> 15)) + values[at], 0x9e3779b1);
      second = Math.imul((second ^ (second >>> 13)) + first, 0x85ebca6b);
    }
    [low, high] = [first, second];
  };
  [codesOf(symbols.join(' ').normalize()), units, starts, Int32Array.from(stress ?? [])].forEach(take);
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
