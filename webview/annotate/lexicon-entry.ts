import { glossOf } from '../../src/core/annotation/glosses';
import type { Entry } from '../../src/core/annotation/lexicon';
import type { Occurrences } from '../../src/core/annotation/lexicon-queries';
import { parseLine } from '../../src/core/annotation/line';
import { labelOfLine } from '../../src/core/annotation/rows';
import { formatCount, plural } from '../../src/core/base/wording';
import { MORPH_CUT, NO_CUT, WORD_CUT } from '../../src/core/corpus/annotation-text';
import { button, toolbar } from '../shared/controls';
import { type Child, h, hint } from '../shared/dom';
import type { Editor } from './editor';
import { GAP_CLASSES } from './words';

/** Phones of a line that are shown on either side of an occurrence. */
const CONTEXT = 18;

type Recut = (entry: Entry, cuts: readonly number[]) => void;

/** An entry with a button in each gap, to cut it anew. */
function drawCutter(entry: Entry, recut: Recut): Child {
  const { phones } = entry;
  const cuts = [...entry.cuts];
  const apply = button('Preview the change', () => recut(entry, cuts));
  apply.setAttribute('disabled', '');
  const gapButton = (gap: number): HTMLElement => {
    const show = (): void => {
      element.className = `plain gap ${GAP_CLASSES[cuts[gap]]}`;
      element.setAttribute('aria-pressed', ['false', 'true', 'mixed'][cuts[gap]]);
    };
    const onclick = ({ shiftKey, altKey, ctrlKey, metaKey }: MouseEvent): void => {
      const cut = shiftKey || altKey || ctrlKey || metaKey ? MORPH_CUT : WORD_CUT;
      cuts[gap] = cuts[gap] === cut ? NO_CUT : cut;
      apply.toggleAttribute('disabled', cuts.join() === entry.cuts.join());
      show();
    };
    const element = h('button', { 'aria-label': `Boundary between ${phones[gap]} and ${phones[gap + 1]}`, onclick });
    show();
    return element;
  };
  const pieces = phones.map((phone, at) => [h('span', {}, phone), at < phones.length - 1 && gapButton(at)]);
  return [
    h('p', { class: 'cutter' }, pieces),
    phones.length > 1 && [
      hint('Click a gap to split or join there everywhere. Shift+click marks a morph.'),
      toolbar(apply),
    ],
  ];
}

function drawOccurrence(editor: Editor, number: number, start: number, size: number): Child {
  const line = parseLine(editor.desk.lines[number] ?? '');
  if (!line) return undefined;
  const end = start + size;
  const words = (from: number, to: number): string =>
    editor.spell(line.phones.slice(from, to), line.cuts.slice(from, to));
  const first = Math.max(0, start - CONTEXT);
  return h(
    'li',
    {},
    h(
      'button',
      { class: 'plain occurrence', onclick: () => editor.reveal(number, end - 1) },
      h('span', { class: 'number' }, labelOfLine(number)),
      h(
        'span',
        { class: 'phones' },
        `${first > 0 ? '…' : ''}${words(first, start)} `,
        h('mark', {}, words(start, end)),
        ` ${words(end, end + CONTEXT)}${end + CONTEXT < line.phones.length ? '…' : ''}`,
      ),
    ),
  );
}

export function drawEntry(
  editor: Editor,
  entry: Entry,
  { count, places, neighbours }: Occurrences,
  recut: Recut,
): Child {
  const gloss = glossOf(editor.glosses, entry.phones);
  const join = (pair: Entry): HTMLElement =>
    h(
      'li',
      {},
      h(
        'button',
        { class: 'plain entry', onclick: () => recut(pair, pair.cuts.map(() => NO_CUT).fill(WORD_CUT, -1)) },
        h('span', { class: 'phones' }, editor.spell(pair.phones, pair.cuts).replaceAll(' ', ' + ')),
        h('span', { class: 'gloss' }, glossOf(editor.glosses, pair.phones)),
        h('span', { class: 'numeric' }, formatCount(pair.count)),
      ),
    );
  return [
    gloss && h('p', { class: 'gloss' }, gloss),
    drawCutter(entry, recut),
    neighbours.length > 0 && [h('h3', {}, 'Join to a neighbour everywhere'), h('ul', {}, neighbours.map(join))],
    h('h3', {}, plural(count, 'occurrence')),
    places.length < count && hint(`The first ${formatCount(places.length)} are listed.`),
    h(
      'ul',
      {},
      places.map(([line, start]) => drawOccurrence(editor, line, start, entry.phones.length)),
    ),
  ];
}
