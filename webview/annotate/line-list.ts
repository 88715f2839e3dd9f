import { takeOpinion, ACTIONS } from '../../src/core/annotation/actions';
import { type Advice, doubtsOn, shownCuts } from '../../src/core/annotation/advice';
import { asWords, type Line, parseLine } from '../../src/core/annotation/line';
import { labelOfLine } from '../../src/core/annotation/rows';
import { h } from '../shared/dom';
import type { Editor } from './editor';
import { drawRow, drawUnreadableRow, lookOf, LOOKS } from './row';
import { VirtualList } from './virtual-list';

/** The lines, and what the mouse does in them. */
export class LineList {
  readonly element = h('div', {
    class: 'lines',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Lines of the annotation. Escape and then Tab leaves them.',
    onmousedown: (event: MouseEvent) => this.press(event),
  });
  /** Reads the caret's place to a screen reader. */
  readonly spoken = h('p', { class: 'unseen', 'aria-live': 'polite' });
  private readonly list: VirtualList;
  /** What each row was drawn from, so that it is drawn again only when that changes. */
  private readonly drawnFrom = new WeakMap<
    Element,
    { line?: Line; advice?: Advice; inputs: readonly unknown[]; marks: string }
  >();
  private spokenLine = '';
  /** False once the user has scrolled or clicked for themselves. */
  private followsCaret = true;

  constructor(
    private readonly editor: Editor,
    onScroll: () => void,
  ) {
    this.list = new VirtualList(this.element, (index, drawn) => this.draw(index, drawn), onScroll);
    for (const event of ['wheel', 'pointerdown']) {
      this.element.addEventListener(event, () => (this.followsCaret = false), { passive: true });
    }
    this.element.addEventListener('scroll', () => {
      const [row, view] = [this.element.querySelector('.current'), this.element].map((box) =>
        box?.getBoundingClientRect(),
      );
      this.followsCaret &&= !!row && !!view && row.bottom > view.top && row.top < view.bottom;
    });
    new ResizeObserver(() => this.keepCaretInView()).observe(this.element);
  }

  get drawnLines(): number[] {
    return [...this.editor.desk.rows.subarray(...this.list.drawn)];
  }

  redraw(): void {
    this.list.redraw(this.editor.desk.rows.length);
  }

  /** Call when rows may have changed their height. */
  keepCaretInView(): void {
    if (this.followsCaret) this.list.reveal(this.editor.desk.row, (row) => row.querySelector('.caret') ?? row);
  }

  revealCaret(): void {
    const { desk } = this.editor;
    this.followsCaret = true;
    this.keepCaretInView();
    const { current, caret } = desk;
    if (!current) return;
    const { number, line, cuts, advice } = current;
    const words = asWords(line.phones.slice(0, 200), cuts);
    const whole = `Line ${labelOfLine(number)}, ${LOOKS[lookOf(line, desk.suggests, advice !== undefined)]}: ${words}`;
    this.spoken.textContent = whole === this.spokenLine ? (line.phones[caret.gap] ?? 'start') : whole;
    this.spokenLine = whole;
  }

  private draw(index: number, drawn?: Element): Element {
    const { desk, contexts, glosses } = this.editor;
    const number = desk.rows[index];
    const text = desk.lines[number];
    const last = drawn && this.drawnFrom.get(drawn);
    const line = last?.line?.text === text ? last.line : parseLine(text);
    const advice = line && desk.adviceOn(number, line);
    const caret = number === desk.caret.line ? desk.caret.gap : undefined;
    const context = contexts.get(number) ?? {};
    const look = line && lookOf(line, desk.suggests, advice !== undefined);
    const { speaker, spelling, translation, opinions } = context;
    const inputs = [number, text, look, caret, speaker, spelling, translation, opinions, glosses];
    const isSame = last?.inputs.every((input, at) => input === inputs[at]);
    // Every key asks this of every row, and changes one or two.
    if (drawn && isSame && last?.advice === advice) return drawn;
    const [cuts, doubts] = line ? [shownCuts(line, advice), doubtsOn(line, advice)] : [[], []];
    const marks = `${cuts.join('')} ${doubts.join()}`;
    const from = { line, advice, inputs, marks };
    if (drawn && isSame && last?.marks === marks) return (this.drawnFrom.set(drawn, from), drawn);
    const row =
      line && look
        ? drawRow({ number, line, look, context, speech: { phones: line.phones, cuts, doubts, glosses, caret } })
        : drawUnreadableRow(number, text, caret !== undefined);
    this.drawnFrom.set(row, from);
    return row;
  }

  /** A row may be drawn anew between a button's press and its release, so there would be no click. */
  private press(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const row = target.closest<HTMLElement>('.row');
    if (!row || event.button !== 0) return;
    // A translation can be selected and copied.
    if (!target.closest('.meaning p:not(.remark)')) event.preventDefault();
    this.element.focus();
    const { editor } = this;
    const line = Number(row.dataset.line);
    const opinion = target.closest<HTMLElement>('.opinion')?.dataset;
    const gap = opinion?.start ?? target.dataset.gap;
    const isModified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    editor.perform((desk) => {
      if (gap !== undefined || line !== desk.caret.line) desk.goTo(line, gap === undefined ? undefined : Number(gap));
      if (opinion) return takeOpinion(desk, Number(opinion.annotator));
      if (target.matches('.sign')) return ACTIONS.toggleReviewed(desk);
      if (!target.matches('.gap:not(.end)')) return undefined;
      return ACTIONS[isModified ? 'toggleMorphBoundary' : 'toggleBoundary'](desk);
    }, false);
    if (target.closest('.remark')) editor.act('editNote');
  }
}
