import { EPSILON_NAME, type Symbols } from '../../fst/att';
import { EPSILON } from '../../fst/machine';

/** Every machine here works on strings of units with this label between words. */
export const BOUNDARY = 1;
const BOUNDARY_NAME = '#';

export const labelOfUnit = (unit: number): number => unit + 2;
export const unitOf = (label: number): number => label - 2;

/** In a machine's file, a backslash keeps a phone from being read as the boundary or as a name such as `<eps>`. */
const nameOf = (symbol: string): string => (/^(?:#$|<.*>$|\\)/.test(symbol) ? `\\${symbol}` : symbol);

export const labelNames = (symbols: readonly string[]): Symbols =>
  new Map([
    [EPSILON, EPSILON_NAME],
    [BOUNDARY, BOUNDARY_NAME],
    ...symbols.map((symbol, unit) => [labelOfUnit(unit), nameOf(symbol)] as const),
  ]);
