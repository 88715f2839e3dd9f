import { LINE_BREAK } from '../corpus/locate';
import type { LineEdit } from './line';
import { applyChange, type LineMove, type TextChange } from './text-change';

/** What a document tells a replica of it, in the order that things happened. */
export type DocumentEvent =
  | { readonly kind: 'applied' }
  /** The next lines of a long text, of which the replica began with the first. */
  | { readonly kind: 'more'; readonly text: string; readonly isLast: boolean }
  /** The document took no edit, and the replica starts afresh from its text. */
  | { readonly kind: 'refused'; readonly text: string }
  /** Someone else changed the text: an undo, or typing in a text editor. */
  | { readonly kind: 'changed'; readonly changes: readonly TextChange[] };

/**
 * A page's copy of a document. An edit shows here at once, and is sent with the number of other changes seen so far.
 * The document drops an edit that crossed one of them, and the replica then sends it again, on the lines as they now are.
 */
export class Replica {
  readonly lines: string[];
  private changesSeen = 0;
  /** Shown, but not yet applied to the document. */
  private pending: (readonly LineEdit[])[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(
    text: string,
    private readonly send: (changesSeen: number, edits: readonly LineEdit[]) => void,
    public isWhole = true,
  ) {
    this.lines = text.split(LINE_BREAK);
  }

  /** Makes one undo step. False, with nothing done, if a line is no longer as the edits expect. */
  edit(edits: readonly LineEdit[]): boolean {
    if (edits.some(({ line, before }) => this.lines[line] !== before)) return false;
    const changes = edits.filter(({ before, after }) => before !== after);
    if (changes.length === 0) return true;
    for (const { line, after } of changes) this.lines[line] = after;
    this.pending.push(changes);
    this.send(this.changesSeen, changes);
    return true;
  }

  /** Resolves when the document has every edit, and the replica every line. */
  settled(): Promise<void> {
    return this.isSettled ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Gives where the lines have gone, and how many edits could not be kept. Nothing, if no line has changed. */
  receive(event: DocumentEvent): { move: LineMove; lost: number } | undefined {
    const outcome =
      event.kind === 'applied'
        ? void this.pending.shift()
        : event.kind === 'more'
          ? this.append(event)
          : this.rebase(event);
    if (this.isSettled) this.waiting.splice(0).forEach((resolve) => resolve());
    return outcome;
  }

  private get isSettled(): boolean {
    return this.isWhole && this.pending.length === 0;
  }

  private append({ text, isLast }: Extract<DocumentEvent, { kind: 'more' }>): undefined {
    // The last piece ended in a line break.
    this.lines.pop();
    for (const line of text.split(LINE_BREAK)) this.lines.push(line);
    this.isWhole = isLast;
  }

  private rebase(event: Extract<DocumentEvent, { kind: 'changed' | 'refused' }>): { move: LineMove; lost: number } {
    const unapplied = this.pending.splice(0);
    for (const edits of unapplied.toReversed()) for (const { line, before } of edits) this.lines[line] = before;
    this.changesSeen++;
    if (event.kind === 'refused') {
      const end = { line: this.lines.length - 1, column: Infinity };
      return {
        move: applyChange(this.lines, { start: { line: 0, column: 0 }, end, text: event.text }),
        lost: unapplied.length,
      };
    }
    const moves = event.changes.map((change) => applyChange(this.lines, change));
    const move: LineMove = (line) => moves.reduce((at, step) => step(at), line);
    const lost = unapplied.filter((edits) => !this.edit(edits.map((edit) => ({ ...edit, line: move(edit.line) }))));
    return { move, lost: lost.length };
  }
}
