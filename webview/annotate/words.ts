import { type Glosses, glossOf } from '../../src/core/annotation/glosses';
import { spansOf } from '../../src/core/annotation/line';
import { WORD_CUT } from '../../src/core/corpus/annotation-text';
import { h } from '../shared/dom';

/** By what a gap holds. */
export const GAP_CLASSES = ['joined', 'between-words', 'between-morphs', 'disputed'];

export interface DrawnLine {
  readonly phones: readonly string[];
  readonly cuts: readonly number[];
  readonly doubts?: readonly boolean[];
  readonly glosses?: Glosses;
  /** The gap that the caret is in, if it is in this line. */
  readonly caret?: number;
}

/** Draws some of a line's phones as words. A phone and the gap after it bear the same `data-gap`. */
export function drawWords(
  { phones, cuts, doubts, glosses, caret }: DrawnLine,
  from = 0,
  to = phones.length,
): HTMLElement[] {
  const gapAfter = (gap: number): HTMLElement => {
    const kind = gap < 0 ? 'start' : gap === phones.length - 1 ? 'end' : GAP_CLASSES[cuts[gap]];
    const classes = ['gap', kind, doubts?.[gap] && 'doubtful', gap === caret && 'caret'];
    return h('span', { class: classes.filter(Boolean).join(' '), 'data-gap': gap });
  };
  return spansOf(to - from, (gap) => cuts[from + gap] === WORD_CUT).map((span) => {
    const [start, end] = span.map((at) => from + at);
    const own = phones.slice(start, end);
    const [gloss, whole] = [true, false].map(
      (isBrief) => glosses && glossOf(glosses, own, cuts.slice(start, end), isBrief),
    );
    const pieces = own.map((phone, at) => [
      h('span', { class: 'phone', 'data-gap': start + at }, phone),
      at < own.length - 1 && gapAfter(start + at),
    ]);
    const hasCaret = caret !== undefined && Math.max(caret, 0) >= start && Math.max(caret, 0) < end;
    return h(
      'span',
      { class: hasCaret ? 'word at-caret' : 'word' },
      h(
        'span',
        { class: 'sounds' },
        start === 0 && gapAfter(-1),
        h('span', { class: 'form' }, pieces),
        gapAfter(end - 1),
      ),
      gloss && h('span', { class: 'gloss', title: whole }, gloss),
    );
  });
}

/** A line of a recognizer's output may have thousands of phones, so only those around the caret are drawn. */
export function windowOf(length: number, caret = 0): [from: number, to: number] {
  const step = 150;
  if (length <= 3 * step) return [0, length];
  const from = Math.max(0, Math.floor((caret - step / 2) / step) * step);
  return [from, Math.min(length, from + 2 * step)];
}
