import { h } from '../shared/dom';
import type { TimeSpan } from './sound';
import { GAP_CLASSES, type DrawnLine } from './words';

const COLUMNS = 1000;
const SVG = 'http://www.w3.org/2000/svg';

/** The outline of some samples, scaled to their own loudest. */
export function drawWave(samples: Float32Array): SVGElement {
  const peaks = new Float32Array(COLUMNS);
  for (let at = 0; at < samples.length; at++) {
    const column = Math.floor((at * COLUMNS) / samples.length);
    peaks[column] = Math.max(peaks[column], Math.abs(samples[at]));
  }
  const loudest = Math.max(...peaks) || 1;
  const edge = (sign: number): string[] =>
    Array.from(peaks, (peak, column) => `${column},${(sign * (0.5 + (99 * peak) / loudest)).toFixed(1)}`);
  const svg = document.createElementNS(SVG, 'svg');
  const outline = svg.appendChild(document.createElementNS(SVG, 'polygon'));
  outline.setAttribute('points', [...edge(1), ...edge(-1).reverse()].join(' '));
  svg.setAttribute('viewBox', `0 -100 ${COLUMNS - 1} 200`);
  svg.setAttribute('preserveAspectRatio', 'none');
  return svg;
}

export const percentOf = (time: number, [start, end]: TimeSpan): string => `${(100 * (time - start)) / (end - start)}%`;

/** Each phone over the time that it takes, with the boundary after it. */
export function drawTimedPhones(
  { phones, cuts, caret }: DrawnLine,
  times: readonly TimeSpan[],
  shown: TimeSpan,
): HTMLElement[] {
  return times.flatMap(([start, end], gap) => {
    if (end <= shown[0] || start >= shown[1]) return [];
    const classes = `timed ${GAP_CLASSES[cuts[gap]]}${gap === caret ? ' at-caret' : ''}`;
    const phone = h('span', { class: classes, 'data-gap': gap }, phones[gap]);
    phone.style.left = percentOf(start, shown);
    phone.style.width = percentOf(shown[0] + end - start, shown);
    return phone;
  });
}
