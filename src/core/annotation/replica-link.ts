import type { LineEdit } from './line';
import { endOfOpening, endOfPiece } from './opening';
import type { DocumentEvent } from './replica';
import type { TextChange } from './text-change';

/** The document's side of a `Replica`. */
export class ReplicaLink {
  private changesTold = 0;
  private last: Promise<unknown> = Promise.resolve();
  /** The document's changes while an edit is on its way, which may or may not be that edit. */
  private heard?: (readonly TextChange[])[];
  /** The end of the text, which the replica does not have yet. */
  private untold = '';

  constructor(
    /** Must do nothing, and give false, if the document changes before the edits reach it. */
    private readonly apply: (edits: readonly LineEdit[]) => PromiseLike<boolean>,
    private readonly readText: () => string,
    private readonly tell: (event: DocumentEvent) => void,
  ) {}

  /** Gives the text that the replica begins with. If it is not whole, the replica asks for `more`. */
  open(caret: number): { text: string; isWhole: boolean } {
    const text = this.readText();
    const end = endOfOpening(text, caret);
    this.untold = text.slice(end);
    return { text: text.slice(0, end), isWhole: end === text.length };
  }

  more(end = endOfPiece(this.untold)): void {
    if (end === 0) return;
    const text = this.untold.slice(0, end);
    this.untold = this.untold.slice(end);
    this.tell({ kind: 'more', text, isLast: this.untold === '' });
  }

  /** Call for every change of the document. */
  changed(changes: readonly TextChange[]): void {
    if (this.heard) return void this.heard.push(changes);
    this.tellChange({ kind: 'changed', changes });
  }

  edit(changesSeen: number, edits: readonly LineEdit[]): Promise<void> {
    return this.afterEdits(async () => {
      if (changesSeen !== this.changesTold) return;
      const heard = (this.heard = []);
      const isApplied = await this.apply(edits).then(undefined, () => false);
      this.heard = undefined;
      if (isApplied && heard.length > 0) {
        heard.shift();
        this.tell({ kind: 'applied' });
      } else if (heard.length === 0) {
        this.tellChange({ kind: 'refused', text: this.readText() });
      }
      for (const changes of heard) this.changed(changes);
    });
  }

  /** The replica's own edits are to lines that it has, but any other change may be to the rest. */
  private tellChange(event: DocumentEvent): void {
    this.more(this.untold.length);
    this.changesTold++;
    this.tell(event);
  }

  afterEdits<Result>(work: () => PromiseLike<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }
}
