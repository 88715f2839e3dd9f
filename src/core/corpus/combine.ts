import type { Corpus } from './corpus';
import { SymbolTable } from './inventory';
import { unguarded } from './spellings';

/**
 * The same corpus, numbered so that its symbols begin with these. They keep their spellings. A symbol that they lack
 * takes the place of one that the corpus lacks, if the two differ only in how an import guarded them.
 */
export function numberAfter(firstSymbols: readonly string[], corpus: Corpus): Corpus {
  const table = new SymbolTable();
  for (const symbol of firstSymbols) table.intern(symbol);
  const own = new Set(corpus.symbols.map((symbol) => symbol.normalize()));
  const lacking = firstSymbols.filter((symbol) => !own.has(symbol.normalize()));
  const spare = new Map(lacking.map((symbol) => [unguarded(symbol), symbol]));
  const ids = Int32Array.from(corpus.symbols, (symbol) => {
    const twin = table.has(symbol) ? undefined : spare.get(unguarded(symbol));
    if (twin !== undefined) spare.delete(unguarded(twin));
    return table.intern(twin ?? symbol);
  });
  const units = new Int32Array(corpus.units.length);
  for (let at = 0; at < units.length; at++) units[at] = ids[corpus.units[at]];
  return { ...corpus, symbols: table.symbols, units };
}
