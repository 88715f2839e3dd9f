import { type Header, hidesSuggestions, splitHeader, withLatestVersion } from '../corpus/annotation-header';
import { DISPUTED } from '../corpus/annotation-text';
import { countBelow } from '../corpus/corpus';
import type { Opinion } from './adjudication';
import { type Advice, shownCuts } from './advice';
import { HitRate } from './hit-rate';
import { type Line, type LineEdit, parseLine } from './line';
import type { DocumentEvent, Replica } from './replica';
import { linesAfter, nextDisputed, rowsOf } from './rows';

/** For this long after the caret comes to a line, nobody has read its suggestion, and so it may still change. */
const UNREAD_MILLISECONDS = 200;
const VERSION_2_MARK = /;(?:emorph|disputed|unsure|note)/;

/** The line at the caret. */
export interface Current {
  readonly number: number;
  readonly line: Line;
  readonly advice?: Advice;
  /** As they are shown. */
  readonly cuts: number[];
}

/** All that an annotation editor knows: the text, the caret and the suggestions. It has no page and no clock of its own. */
export class Desk {
  /** The caret is after phone `gap`, which is -1 at the start of the line. */
  caret = { line: 0, gap: -1 };
  rows: Int32Array;
  header?: Header;
  /** The lines that the model would learn most from, while the user has asked for those next. */
  instructive: readonly number[] = [];
  readonly hitRate = new HitRate();
  private found?: Set<number>;
  private headerLine = 0;
  private advice = new Map<number, Advice>();
  private arrivedAt = 0;
  private parsed?: Line;

  constructor(
    readonly replica: Replica,
    readonly opinionsOn: (line: number) => readonly Opinion[],
    private readonly now: () => number = Date.now,
  ) {
    this.rows = rowsOf(this.lines);
    this.readHeader();
    this.goTo(this.nextToReview(-1) ?? this.rows[0] ?? 0);
  }

  get lines(): readonly string[] {
    return this.replica.lines;
  }

  get suggests(): boolean {
    return !hidesSuggestions(this.header);
  }

  get isFiltered(): boolean {
    return this.found !== undefined;
  }

  /** The caret's place in `rows`. */
  get row(): number {
    return countBelow(this.rows, this.caret.line);
  }

  /** Nothing where the caret's line cannot be read, or is not listed. */
  get current(): Current | undefined {
    const number = this.caret.line;
    const line = this.rows[this.row] === number ? this.parse(this.lines[number]) : undefined;
    const advice = line && this.adviceOn(number, line);
    return line && { number, line, advice, cuts: shownCuts(line, advice) };
  }

  /** In an adjudication the model has no say on a line that people have marked. */
  adviceOn(number: number, { key, isUntouched }: Line): Advice | undefined {
    const advice = this.advice.get(number);
    return this.suggests && advice?.key === key && (isUntouched || !this.header?.isMerged) ? advice : undefined;
  }

  /** The line at the caret keeps its suggestion once it may have been read, so that Enter accepts what was seen. */
  takeAdvice(advice: readonly (readonly [line: number, advice: Advice])[]): void {
    const isHeld = this.current?.advice !== undefined && this.now() - this.arrivedAt > UNREAD_MILLISECONDS;
    for (const [line, fresh] of advice) if (!isHeld || line !== this.caret.line) this.advice.set(line, fresh);
  }

  /** Without a gap, goes to the start of the line or to its first disputed gap. */
  goTo(line: number, gap?: number): void {
    this.arrivedAt = gap === undefined && line !== this.caret.line ? this.now() : -Infinity;
    this.caret = { line, gap: gap ?? -1 };
    const cuts = this.current?.cuts ?? [];
    this.caret.gap = Math.min(gap ?? cuts.indexOf(DISPUTED), cuts.length - 1);
  }

  /** Lists only some lines, or all again. They stay listed as they are edited. */
  list(found?: Iterable<number>): void {
    this.found = found && new Set(found);
    this.rows = rowsOf(this.lines, this.found && Int32Array.from(this.found).sort());
    const line = this.rows[Math.min(this.row, this.rows.length - 1)] ?? this.caret.line;
    if (line !== this.caret.line) this.goTo(line);
  }

  /** Disputed lines come first, and those accepted in bulk last, unless the line that is `left` was one of them. */
  nextToReview(from: number, left?: Line): number | undefined {
    const { lines, rows, instructive } = this;
    const isNew = (number: number): boolean => {
      const line = rows[countBelow(rows, number)] === number ? parseLine(lines[number]) : undefined;
      return line?.state === 'open' && line.key !== left?.key;
    };
    return (
      (this.header?.isMerged ? nextDisputed(lines, rows, from) : undefined) ??
      // The ranking may be older than the last few keys.
      instructive.slice(instructive.indexOf(from) + 1).find(isNew) ??
      instructive.find(isNew) ??
      linesAfter(lines, rows, from, left?.state === 'bulk' ? ['open', 'bulk'] : ['open']).next().value ??
      linesAfter(lines, rows, from, ['bulk']).next().value
    );
  }

  /** Makes one undo step. False, with nothing done, if a line is no longer as the edits expect. */
  edit(edits: readonly LineEdit[]): boolean {
    const before = this.lines[this.headerLine];
    const isUpgraded = edits.some(({ after }) => VERSION_2_MARK.test(after));
    const upgrade = isUpgraded ? [{ line: this.headerLine, before, after: withLatestVersion(before) }] : [];
    return this.header !== undefined && this.replica.edit([...upgrade, ...edits]);
  }

  /** Follows the document. Gives how many of this desk's edits could not be kept. */
  receive(event: DocumentEvent): number {
    const last = this.lines.length - 1;
    const outcome = this.replica.receive(event);
    if (event.kind === 'more') this.listFrom(last);
    if (!outcome) return 0;
    const { move, lost } = outcome;
    this.advice = new Map([...this.advice].map(([line, advice]) => [move(line), advice]));
    this.instructive = this.instructive.map(move);
    this.hitRate.follow(move);
    this.readHeader();
    this.caret.line = move(this.caret.line);
    this.list(this.found && [...this.found].map(move));
    this.goTo(this.caret.line, this.caret.gap);
    return lost;
  }

  /** After an undo or a redo, goes to the first gap that it changed. */
  showChangeSince(before: readonly string[]): void {
    const changed = this.lines.findIndex((text, line) => line > this.headerLine && text !== before[line]);
    if (changed < 0) return;
    // Of several lines, the caret's own is the one that was worked on.
    const line = this.lines[this.caret.line] === before[this.caret.line] ? changed : this.caret.line;
    if (this.found && !this.found.has(line)) this.list([...this.found, line]);
    this.goTo(this.rows[countBelow(this.rows, line)] ?? this.caret.line, -1);
    const [old, now] = [parseLine(before[line] ?? ''), this.current];
    if (!old || old.key !== now?.line.key) return;
    this.caret.gap = shownCuts(old, now.advice).findIndex((cut, gap) => cut !== now.cuts[gap]);
  }

  /** A filter waits for the whole text, so all the new lines are listed. */
  private listFrom(first: number): void {
    const added = rowsOf(this.lines.slice(first)).map((line) => first + line);
    const rows = new Int32Array(this.rows.length + added.length);
    rows.set(this.rows);
    rows.set(added, this.rows.length);
    this.rows = rows;
  }

  /** One key asks for the caret's line several times, and it may be very long. */
  private parse(text: string): Line | undefined {
    return this.parsed?.text === text ? this.parsed : (this.parsed = parseLine(text));
  }

  private readHeader(): void {
    this.headerLine = this.lines.findIndex((text) => /\S/.test(text));
    const text = this.lines[this.headerLine] ?? '';
    try {
      this.header = splitHeader(text)?.header;
    } catch {
      // A newer version's lines may mean something else, so none is edited.
      this.header = undefined;
    }
  }
}
