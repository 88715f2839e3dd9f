import type { LineEdit } from '../../src/core/annotation/line';
import { plural } from '../../src/core/base/wording';
import { dropdown } from '../shared/controls';
import { type Child, errorNotice, fill, h, hint } from '../shared/dom';
import type { Editor } from './editor';
import { gather, remember, remembered } from './host';
import { LexiconPane } from './lexicon';
import { preview } from './preview';

const THRESHOLDS = ['99', '95', '90', '80', '70', '50'];

/** The pane beside the lines. It holds the lexicon, or for a while the preview of a change to many lines. */
export class SidePane {
  readonly element = h('aside', {
    hidden: true,
    'aria-label': 'Lexicon and previews',
    onkeydown: ({ key }: KeyboardEvent) => key === 'Escape' && this.close(),
  });
  private readonly lexicon: LexiconPane;
  private isPreviewing = false;

  constructor(private readonly editor: Editor) {
    this.lexicon = new LexiconPane(editor, (title, edits) => this.previewRecut(title, edits));
    if (remembered.showsLexicon) this.show('Lexicon', this.lexicon.element);
  }

  toggleLexicon(): void {
    remember({ showsLexicon: this.isPreviewing || !remembered.showsLexicon });
    this.endPreview();
  }

  /** Call when the text has changed. */
  refresh(): void {
    if (this.lexicon.element.isConnected) this.lexicon.refresh();
  }

  previewBulk(): void {
    const { editor } = this;
    if (!editor.desk.suggests) return editor.say('Suggestions are hidden in this annotation.');
    const place = h('div');
    const look = async (percent: string): Promise<void> => {
      const waiting = hint('Looking…');
      fill(place, waiting);
      const goesOn = (line: number): boolean => {
        waiting.textContent = `Looking… ${Math.floor((100 * line) / editor.desk.lines.length)}%`;
        return waiting.isConnected;
      };
      const found = await editor.ask((host) => gather((from) => host.proposals(Number(percent) / 100, from), goesOn));
      if (found?.length === 0)
        fill(place, hint('The model is not so sure of any line that is left. Review more lines first.'));
      else if (found)
        this.offer(
          place,
          'Accept',
          found.sort((first, second) => first.probability - second.probability),
          (lines) => `Accepted ${lines} in bulk. They are exported, but are no gold until you review them.`,
        );
    };
    const choose = (percent: string): void =>
      void look(percent).catch((error: unknown) => fill(place, errorNotice(error)));
    const choices = THRESHOLDS.map((percent) => [percent, `${percent}% sure`] as const);
    this.isPreviewing = true;
    this.show(
      'Accept in bulk',
      dropdown('At least', choices, '95', choose),
      hint('The least sure come first. Untick any that is wrong.'),
      place,
    );
    choose('95');
  }

  private previewRecut(title: string, edits: readonly LineEdit[]): void {
    const place = h('div');
    this.isPreviewing = true;
    this.show(title, hint('Untick any line that should stay as it is.'), place);
    this.offer(place, 'Change', edits, (lines) => `Changed ${lines}. One undo takes it back.`);
  }

  private offer(place: HTMLElement, verb: string, changes: readonly LineEdit[], tell: (lines: string) => string): void {
    const apply = (edits: readonly LineEdit[]): void => {
      this.endPreview();
      this.editor.perform((desk) => {
        const fresh = edits.filter(({ line, before }) => desk.lines[line] === before);
        const stale = edits.length - fresh.length;
        desk.edit(fresh);
        const left = stale > 0 ? ` Left out: ${plural(stale, 'line')} that changed during the preview.` : '';
        return tell(plural(fresh.length, 'line')) + left;
      });
    };
    const list = preview(changes, {
      spell: (phones, cuts) => this.editor.spell(phones, cuts),
      verb,
      apply,
      cancel: () => this.endPreview(),
    });
    fill(place, list);
    // Someone who has gone back to the lines must not find that Enter now accepts hundreds.
    if (this.element.contains(document.activeElement)) list.focus({ preventScroll: true });
  }

  private show(title: string, ...content: Child[]): void {
    const close = h(
      'button',
      { class: 'plain close', 'aria-label': 'Close', title: 'Close', onclick: () => this.close() },
      '✕',
    );
    const heading = h('h2', { tabindex: -1 }, title);
    fill(this.element, h('div', { class: 'pane-title' }, heading, close), content);
    this.element.hidden = false;
    if (this.isPreviewing) heading.focus();
  }

  private close(): void {
    if (!this.isPreviewing) remember({ showsLexicon: false });
    this.endPreview();
  }

  private endPreview(): void {
    this.isPreviewing = false;
    fill(this.element);
    this.element.hidden = true;
    if (remembered.showsLexicon) this.show('Lexicon', this.lexicon.element);
    this.refresh();
    this.editor.lines.element.focus();
  }
}
