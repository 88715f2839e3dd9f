import type { Opinion } from '../../src/core/annotation/adjudication';
import type { LineContext } from '../../src/core/annotation/assistant';
import { differIn, disputeAt, stretchesOf } from '../../src/core/annotation/edits';
import type { Line } from '../../src/core/annotation/line';
import { labelOfLine } from '../../src/core/annotation/rows';
import { plural } from '../../src/core/base/wording';
import { DISPUTED } from '../../src/core/corpus/annotation-text';
import { type Child, h } from '../shared/dom';
import { drawWords, type DrawnLine, windowOf } from './words';

/** Each has a sign and an outline of its own, so none is told by colour alone. */
export const LOOKS = {
  waiting: 'Waiting for a suggestion',
  open: 'Not reviewed',
  suggested: 'Suggested',
  begun: 'Being corrected',
  disputed: 'Disputed',
  bulk: 'Accepted in bulk',
  reviewed: 'Reviewed',
};

export function lookOf({ state, isUntouched, cuts }: Line, suggests: boolean, hasAdvice: boolean): keyof typeof LOOKS {
  if (state !== 'open') return state;
  if (!isUntouched) return cuts.includes(DISPUTED) ? 'disputed' : 'begun';
  return hasAdvice ? 'suggested' : suggests ? 'waiting' : 'open';
}

export interface RowContent {
  /** 0-based. */
  readonly number: number;
  readonly line: Line;
  readonly look: keyof typeof LOOKS;
  readonly speech: DrawnLine;
  readonly context: LineContext;
}

/** Each stretch is a column: the annotators' readings of it where they differ, and under them the decision. */
function drawAdjudication(
  { line, speech }: RowContent,
  opinions: readonly Opinion[],
  [from, to]: [number, number],
): Child {
  const chosen = speech.caret === undefined ? undefined : disputeAt(line, speech.caret, opinions);
  const stretches = stretchesOf(opinions).filter(([start, end]) => end > from && start < to);
  return stretches.map(([first, last]) => {
    const [start, end] = [Math.max(first, from), Math.min(last, to)];
    const readings =
      differIn(opinions, [first, last]) &&
      opinions.map(({ number, name, cuts }) =>
        h(
          'span',
          { class: 'opinion', title: `Take this reading, from ${name}`, 'data-annotator': number, 'data-start': start },
          h('kbd', {}, String(number)),
          drawWords({ phones: line.phones, cuts }, start, end),
        ),
      );
    const classes = `stretch ${readings ? 'contested' : ''} ${chosen?.[0] === first ? 'chosen' : ''}`;
    return h('span', { class: classes }, readings, h('span', { class: 'decision' }, drawWords(speech, start, end)));
  });
}

const frame = (number: number, classes: string, isCurrent: boolean, ...content: Child[]): HTMLElement =>
  h(
    'div',
    { class: `row ${classes}${isCurrent ? ' current' : ''}`, 'data-line': number },
    h('span', { class: 'number' }, labelOfLine(number)),
    content,
  );

export function drawRow(content: RowContent): HTMLElement {
  const { number, line, look, speech, context } = content;
  const { length } = line.phones;
  const [from, to] = windowOf(length, speech.caret);
  const more = (count: number, gap: number): Child =>
    count > 0 && h('span', { class: 'more', 'data-gap': gap }, `… ${plural(count, 'phone')} …`);
  const opinions = context.opinions?.filter(({ cuts }) => cuts.length === length) ?? [];
  const isContested = opinions.length > 1 && differIn(opinions, [0, length]);
  const { isUnsure, note, before, after } = line.remarks;
  const { speaker = before?.trim(), spelling, translation } = context;
  const action = look === 'reviewed' ? 'reopen it' : 'mark it reviewed';
  return frame(
    number,
    look,
    speech.caret !== undefined,
    h('span', { class: 'sign', role: 'img', 'aria-label': LOOKS[look], title: `${LOOKS[look]}. Click to ${action}.` }),
    h(
      'div',
      { class: 'speech' },
      more(from, from - 1),
      isContested ? drawAdjudication(content, opinions, [from, to]) : drawWords(speech, from, to),
      more(length - to, to),
      after && h('span', { class: 'aside' }, after),
    ),
    h(
      'div',
      { class: 'meaning' },
      (speaker || spelling || translation) &&
        h(
          'p',
          {},
          speaker && h('b', { class: 'speaker' }, speaker),
          spelling && [h('bdi', { class: 'spelling' }, spelling), h('br')],
          translation && h('bdi', { class: 'translation' }, translation),
        ),
      isContested &&
        h(
          'p',
          { class: 'names' },
          opinions.map(({ number, name }) => [h('kbd', {}, String(number)), ` ${name} `]),
        ),
      (isUnsure || note) &&
        h('p', { class: 'remark', title: 'Click to edit the note' }, isUnsure && h('b', {}, 'Unsure'), note),
    ),
  );
}

export const drawUnreadableRow = (number: number, text: string, isCurrent: boolean): HTMLElement =>
  frame(
    number,
    'unreadable',
    isCurrent,
    h('span', { class: 'sign', role: 'img', 'aria-label': 'Cannot be read' }),
    h('div', { class: 'speech' }, h('code', {}, text.slice(0, 300))),
    h(
      'div',
      { class: 'meaning' },
      h('p', {}, `This line cannot be read. To mend it, open the annotation as text, where it is line ${number + 1}.`),
    ),
  );
