import { splitStress } from './stress';

/** Each IPA character, with one that people type for it. */
export const LOOKALIKES = ['ɡg', 'ː:', "ʼ'", 'ʼ’', 'əǝ', 'ɛε', 'ɑα', 'ɣγ', 'ɸφ'];

const PROPER = new Map(LOOKALIKES.map(([proper, typed]) => [typed, proper]));
const TYPED = new RegExp(`[${[...PROPER.keys()].join('')}]`, 'g');

const FULL_WIDTH = 0xfee0;
const TIES = /[\u035C\u0361]/g;

/** The full-width forms look much the same, and no reader takes them for separators. */
export const widened = (phone: string, marks: RegExp): string =>
  phone.replace(marks, (mark) => String.fromCharCode(mark.charCodeAt(0) + FULL_WIDTH));

export const narrowed = (phone: string): string =>
  phone.replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH));

export const hasTies = (symbols: readonly string[]): boolean => symbols.join('').search(TIES) >= 0;

/**
 * Decomposed, and without the full-width signs and tie bars by which an import keeps a phone from being misread. An
 * import adds them only where its text needs them, so two corpora may differ in just these.
 */
export const unguarded = (phone: string): string => narrowed(phone.normalize('NFD')).replace(TIES, '');

/** What the ways to write one phone have in common, whatever their stress, ties, look-alikes or full-width signs. */
export const looseKey = (phone: string): string =>
  unguarded(splitStress(phone).phone)
    .replace(/\p{Cf}/gu, '')
    .replace(TYPED, (typed) => PROPER.get(typed) ?? typed);
