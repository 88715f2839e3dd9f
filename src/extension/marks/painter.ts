import * as vscode from 'vscode';

/** A line drawn between two phones. A border on an empty range moves no text and splits no character. */
export function gapStyle(
  colour: string,
  borderStyle: 'solid' | 'dashed' | 'dotted' | 'double',
  width: number,
): vscode.DecorationRenderOptions {
  return { borderColor: new vscode.ThemeColor(colour), borderStyle, borderWidth: `0 0 0 ${width}px` };
}

/** Takes a mark on the line being painted. Without `end`, it is a gap. Columns count UTF-16 units. */
export type Mark<Style> = (style: Style, start: number, end?: number) => void;

/** Lines painted beyond each edge of the view, so that a short scroll finds them ready. */
const MARGIN = 60;
/** Lines kept painted at each end of the document, where one key can take the view. */
const END_LINES = 70;
/** The margins and the ends are painted once scrolling has paused this long. */
const PAUSE_MILLISECONDS = 80;

/** 0-based, with both ends included. It may reach beyond the document. */
type Lines = readonly [first: number, last: number];

const around = ({ visibleRanges }: vscode.TextEditor, margin: number): Lines[] =>
  visibleRanges.map(({ start, end }) => [start.line - margin, end.line + margin]);

/** Keeps marks on the visible lines of every editor. Drawing a whole corpus would take seconds. */
export class Painter<Style extends string> implements vscode.Disposable {
  private readonly types: [Style, vscode.TextEditorDecorationType][];
  /** What each editor shows now: the stretches of lines that were painted, and the styles that have marks. */
  private readonly painted = new WeakMap<vscode.TextEditor, { lines: readonly Lines[]; styles: Set<Style> }>();
  private readonly pauses = new Map<vscode.TextEditor, NodeJS.Timeout>();
  private isDue = false;
  private readonly listeners = [
    vscode.window.onDidChangeVisibleTextEditors(() => this.repaint()),
    vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.followScroll(textEditor)),
  ];

  constructor(
    styles: Readonly<Record<Style, vscode.DecorationRenderOptions>>,
    /** Gives the function that marks one line of a document, or nothing if the document has no marks. */
    private readonly markerFor: (
      document: vscode.TextDocument,
    ) => ((line: number, mark: Mark<Style>) => void) | undefined,
  ) {
    const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
    this.types = (Object.keys(styles) as Style[]).map((style) => [
      style,
      vscode.window.createTextEditorDecorationType({ ...styles[style], rangeBehavior }),
    ]);
  }

  /** Paints the lines in view now, and the others after a pause, since the editor's time goes by the number of marks. */
  repaint(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      this.paint(editor, around(editor, 1));
      this.paintOthersSoon(editor);
    }
  }

  /** One action may change many things, one after another. They are painted once, when it is done. */
  repaintSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      this.repaint();
    });
  }

  private followScroll(editor: vscode.TextEditor): void {
    if (!this.markerFor(editor.document)) return;
    const lines = this.painted.get(editor)?.lines ?? [];
    const isPainted = ({ start, end }: vscode.Range): boolean =>
      lines.some(([first, last]) => first <= start.line && end.line <= last);
    if (!editor.visibleRanges.every(isPainted)) this.paint(editor, around(editor, 1));
    this.paintOthersSoon(editor);
  }

  private paintOthersSoon(editor: vscode.TextEditor): void {
    clearTimeout(this.pauses.get(editor));
    const paintOthers = (): void => {
      this.pauses.delete(editor);
      if (!vscode.window.visibleTextEditors.includes(editor)) return;
      const last = editor.document.lineCount - 1;
      this.paint(editor, [[0, END_LINES], ...around(editor, MARGIN), [last - END_LINES, last]]);
    };
    this.pauses.set(editor, setTimeout(paintOthers, PAUSE_MILLISECONDS));
  }

  private paint(editor: vscode.TextEditor, wanted: readonly Lines[]): void {
    const markLine = this.markerFor(editor.document);
    const ranges = new Map<Style, vscode.Range[]>();
    const lines = markLine ? wanted.toSorted(([first], [other]) => first - other) : [];
    let next = 0;
    for (const [first, last] of lines) {
      for (next = Math.max(next, first); next <= Math.min(last, editor.document.lineCount - 1); next++) {
        const line = next;
        markLine?.(line, (style, from, to = from) => {
          if (!ranges.has(style)) ranges.set(style, []);
          ranges.get(style)?.push(new vscode.Range(line, from, line, to));
        });
      }
    }
    const before = this.painted.get(editor)?.styles;
    for (const [style, type] of this.types) {
      if (ranges.has(style) || before?.has(style)) editor.setDecorations(type, ranges.get(style) ?? []);
    }
    this.painted.set(editor, { lines, styles: new Set(ranges.keys()) });
  }

  dispose(): void {
    this.pauses.forEach(clearTimeout);
    for (const disposable of [...this.listeners, ...this.types.map(([, type]) => type)]) disposable.dispose();
  }
}
