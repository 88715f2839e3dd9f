import { isPause } from './labels';
import { remembering } from '../../base/remembering';
import type { Interval } from './transcript';

/** How many labels are made into objects at a time. */
const BATCH = 5000;

/** The labels of a timed list, as columns, since one file may have millions. */
export class LabelList {
  readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly texts: string[] = [];
  private readonly lines: number[] = [];

  add(start: number, end: number, text: string, line: number): void {
    this.starts.push(start);
    this.ends.push(end);
    this.texts.push(text);
    this.lines.push(line);
  }

  /** Some of the labels, with their times divided by `rate`. By default, enough to judge the rest by. */
  slice(rate = 1, first = 0, end = BATCH): Interval[] {
    const { starts, ends, lines } = this;
    return this.texts.slice(first, end).map((text, at) => ({
      start: starts[first + at] / rate,
      end: ends[first + at] / rate,
      text,
      line: lines[first + at],
    }));
  }

  /** All the labels, in stretches that end where an utterance surely does. */
  *stretches(pause: number, rate = 1): Generator<Interval[]> {
    const { starts, ends, texts } = this;
    const isSilent = remembering(isPause);
    const isInOrder = starts.every((start, at) => at === 0 || start >= starts[at - 1]);
    let [first, lastSound] = [0, 0];
    for (let at = 0; isInOrder && at < texts.length; at++) {
      if (isSilent(texts[at])) continue;
      if (at - first >= BATCH && (starts[at] - lastSound) / rate > pause + 1e-6)
        yield this.slice(rate, first, (first = at));
      lastSound = Math.max(lastSound, ends[at]);
    }
    yield this.slice(rate, first, texts.length);
  }
}
