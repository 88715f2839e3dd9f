import { InputError } from '../../base/errors';
import { remembering } from '../../base/remembering';
import { PraatValues } from './praat-values';
import type { Interval, Tier } from './transcript';
import TRIGRAPHS from './trigraphs.json';

export interface TextGrid {
  readonly start: number;
  readonly end: number;
  /** The interval tiers. */
  readonly tiers: readonly Tier[];
  /** The names of all tiers, with those of points. */
  readonly names: readonly string[];
  /** Where the number of tiers is written. */
  readonly countAt: { readonly start: number; readonly end: number };
}

/** In X-SAMPA a backslash changes the letter before it, and an underscore then brings a diacritic: not Praat's ‿. */
const X_SAMPA = /^[^\\]*\\_/;

/** Praat shows \sh as ʃ. */
const withoutTrigraphs = (label: string): string =>
  label.includes('\\') && !X_SAMPA.test(label)
    ? label.replace(/\\([!-~]{2})/g, (whole, pair: string) => (TRIGRAPHS as Record<string, string>)[pair] ?? whole)
    : label;

function readIntervals(values: PraatValues): Interval[] {
  const intervals: Interval[] = [];
  const labelOf = remembering(withoutTrigraphs);
  for (let left = values.count(); left > 0; left--) {
    const start = values.time();
    const end = values.time();
    if (end < start) throw values.error('This interval ends before it starts.');
    intervals.push({ start, end, text: labelOf(values.text()), line: values.line });
  }
  return intervals;
}

/** Reads a TextGrid in either of Praat's text forms. */
export function readTextGrid(text: string): TextGrid {
  if (!/^\s*File type\s*=\s*"ooTextFile/.test(text)) {
    if (text.trim() === '') throw new InputError('The file is empty.');
    throw new InputError('This is not a TextGrid in text form. In Praat, choose "Save as text file".');
  }
  const values = new PraatValues(text);
  values.text();
  values.expect('the class "TextGrid"', /^"TextGrid"$/);
  const [start, end] = [values.time(), values.time()];
  const count = values.expect('<exists>', /^<(?:exists|absent)>$/) === '<exists>' ? values.count() : 0;
  const countAt = { start: values.start, end: values.end };
  const tiers: Tier[] = [];
  const names: string[] = [];
  while (names.length < count) {
    const kind = values.expect('"IntervalTier" or "TextTier"', /^"(?:Interval|Text)Tier"$/);
    const name = values.text();
    names.push(name);
    values.time();
    values.time();
    if (kind === '"IntervalTier"') tiers.push({ name, intervals: readIntervals(values) });
    else {
      for (let left = values.count(); left > 0; left--) {
        values.time();
        values.text();
      }
    }
  }
  if (values.advance()) {
    throw values.error('The TextGrid goes on past the number of tiers or intervals that it declares.');
  }
  return { start, end, tiers, names, countAt };
}
