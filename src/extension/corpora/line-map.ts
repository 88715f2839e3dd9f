/** The part of an editor's change event that moves lines. Lines are 0-based. */
export interface EditorChange {
  readonly range: {
    readonly start: { line: number; character: number };
    readonly end: { line: number; character: number };
  };
  readonly text: string;
}

/** A text as it is now. An editor's document is one. */
export interface LiveText {
  readonly lineCount: number;
  lineAt(line: number): { readonly text: string };
}

const [SAME, CHANGED, UNCHECKED] = [0, 1, 2];
/** How far from its place a changed line is looked for in the original. */
const REACH = 50;
/** Each change may move every line, so with more than this many the lines are matched by their text alone. */
const MOST_CHANGES = 200;

/**
 * Follows the lines of a text through later edits. A line counts as unchanged whenever its text is the original's,
 * however it came to be, so an undo or a revert brings back all that the edit took.
 */
export class LineMap {
  /** For each line now, the original line that it is or that it took the place of. Absent while nothing differs. */
  private edited?: { places: Int32Array; states: Uint8Array };
  private originalLines?: string[];

  /** Takes the original text, in pieces. */
  constructor(private readonly pieces: readonly string[]) {}

  get isEdited(): boolean {
    return this.edited !== undefined;
  }

  private get original(): string[] {
    return (this.originalLines ??= this.pieces.join('').split(/\r\n?|\n/));
  }

  /** Takes changes in the order that the editor gives them, and the text after them. */
  apply(changes: readonly EditorChange[], now: LiveText): void {
    if (changes.length > MOST_CHANGES) return this.matchAfresh(now);
    for (const change of changes) this.shift(change);
    if (this.edited?.places.length === now.lineCount) this.check(now);
    else this.matchAfresh(now);
  }

  /** For a text that may have changed in any way. */
  matchAfresh(now: LiveText): void {
    const last = this.original.length - 1;
    const places = new Int32Array(now.lineCount).map((_, line) => Math.min(line, last));
    this.edited = { places, states: new Uint8Array(now.lineCount).fill(UNCHECKED) };
    this.check(now);
  }

  /** What a line was, or -1 if it is new or changed. */
  originOf(line: number): number {
    if (!this.edited) return line;
    return this.edited.states[line] === SAME ? this.edited.places[line] : -1;
  }

  /** What a line was, or else the line whose place it has taken. */
  placeOf(line: number): number {
    return this.edited?.places[line] ?? line;
  }

  /** Where a line is now, or -1. */
  lineOf(origin: number): number {
    if (!this.edited) return origin;
    const { places, states } = this.edited;
    let line = places.indexOf(origin);
    while (line >= 0 && states[line] !== SAME) line = places.indexOf(origin, line + 1);
    return line;
  }

  private shift({ range: { start, end }, text }: EditorChange): void {
    const { length } = this.original;
    const before = this.edited ?? {
      places: new Int32Array(length).map((_, line) => line),
      states: new Uint8Array(length),
    };
    const breaks = text.split('\n').length - 1;
    // The last line is untouched if the change stops at its start and leaves it starting a line.
    const sparesLast = end.character === 0 && (text === '' ? start.character === 0 : text.endsWith('\n'));
    const [removedEnd, addedEnd] = sparesLast
      ? [end.line, start.line + breaks]
      : [end.line + 1, start.line + breaks + 1];
    this.edited = before;
    if (addedEnd !== removedEnd) {
      const count = Math.max(before.places.length, removedEnd) + addedEnd - removedEnd;
      this.edited = { places: new Int32Array(count), states: new Uint8Array(count) };
      for (const name of ['places', 'states'] as const) {
        this.edited[name].set(before[name].subarray(0, Math.min(addedEnd, removedEnd)));
        this.edited[name].set(before[name].subarray(removedEnd), addedEnd);
      }
      this.edited.places.fill(before.places[Math.max(start.line, removedEnd - 1)], removedEnd, addedEnd);
    }
    this.edited.states.fill(UNCHECKED, start.line, addedEnd);
  }

  /** Looks for each changed line among the original lines that lay between its unchanged neighbours. */
  private check(now: LiveText): void {
    if (!this.edited) return;
    const {
      original,
      edited: { places, states },
    } = this;
    for (let line = states.indexOf(UNCHECKED); line >= 0; line = states.indexOf(UNCHECKED, line)) {
      const above = states.lastIndexOf(SAME, line);
      const below = states.indexOf(SAME, line);
      const [endLine, endOrigin] = below < 0 ? [states.length, original.length] : [below, places[below]];
      let [lastLine, lastOrigin] = [above, above < 0 ? -1 : places[above]];
      for (; line < endLine; line++) {
        if (states[line] !== UNCHECKED) continue;
        const text = now.lineAt(line).text.trim();
        const fits = (origin: number): boolean =>
          origin > lastOrigin && origin < endOrigin && original[origin].trim() === text;
        const likely = [lastOrigin + line - lastLine, places[line], endOrigin + line - endLine];
        // Blank lines are all alike, and would be matched far from their place.
        let origin = text === '' ? undefined : likely.find(fits);
        for (let step = 1; text !== '' && origin === undefined && step <= REACH; step++)
          if (fits(lastOrigin + step)) origin = lastOrigin + step;
        states[line] = origin === undefined ? CHANGED : SAME;
        if (origin !== undefined) [lastLine, lastOrigin, places[line]] = [line, origin, origin];
      }
    }
    const isOriginal = (text: string, line: number): boolean =>
      this.originOf(line) === line || now.lineAt(line).text.trim() === text.trim();
    if (now.lineCount === original.length && original.every(isOriginal)) this.edited = undefined;
  }
}
