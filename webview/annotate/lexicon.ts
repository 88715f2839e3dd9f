import { glossOf } from '../../src/core/annotation/glosses';
import type { Entry } from '../../src/core/annotation/lexicon';
import { asWords, type LineEdit } from '../../src/core/annotation/line';
import { formatCount } from '../../src/core/base/wording';
import { searchField } from '../shared/controls';
import { type Child, errorNotice, fill, h, hint } from '../shared/dom';
import type { Editor } from './editor';
import { drawEntry } from './lexicon-entry';

/** The lexicon follows the text no more often than this, so that it costs the keys nothing. */
const REFRESH_MILLISECONDS = 250;

/** The reviewed words and the strings that are cut in two ways, or one of them with its occurrences. */
export class LexiconPane {
  private readonly searchBox = searchField('Search the lexicon', (text) => {
    this.search = text;
    this.refresh(0);
  });
  private readonly content = h('div', {}, h('p', { class: 'hint waiting' }, 'Working…'));
  readonly element = h('div', { class: 'lexicon' }, this.searchBox, this.content);
  private search = '';
  private chosen?: Entry;
  private timer?: ReturnType<typeof setTimeout>;
  /** What is drawn, so that the same is not drawn again under the pointer. */
  private shown = '';

  constructor(
    private readonly editor: Editor,
    private readonly showPreview: (title: string, edits: readonly LineEdit[]) => void,
  ) {}

  refresh(delay = REFRESH_MILLISECONDS): void {
    clearTimeout(this.timer);
    const timer = (this.timer = setTimeout(
      async () => {
        const [data, draw] = await this.load().catch((error: unknown) => [error, () => errorNotice(error)] as const);
        if (
          timer !== this.timer ||
          this.shown === (this.shown = JSON.stringify([this.chosen, this.editor.glosses.size, data]))
        )
          return;
        const hadFocus = this.content.contains(document.activeElement);
        this.searchBox.hidden = this.chosen !== undefined;
        fill(this.content, draw());
        if (hadFocus) this.content.querySelector('button')?.focus();
      },
      this.shown === '' ? 0 : delay,
    ));
  }

  private choose(entry?: Entry): void {
    this.chosen = entry;
    this.refresh(0);
  }

  /** Previews giving some entries other cuts. All are cuts of one string, so no two stand in the same place. */
  private recut(entry: Entry, cuts: readonly number[], others: readonly Entry[] = []): void {
    const work = async (): Promise<string | undefined> => {
      const edits = await this.editor.ask((host) => host.recut([entry, ...others], cuts));
      if (edits.length === 0) return 'No line would change.';
      this.chosen = undefined;
      return void this.showPreview(`Make it “${this.editor.spell(entry.phones, cuts)}” everywhere`, edits);
    };
    this.editor.attempt(work());
  }

  private async load(): Promise<readonly [data: unknown, draw: () => Child]> {
    const { editor, chosen } = this;
    if (chosen) {
      const found = await editor.ask((host) => host.occurrences(chosen));
      const back = h('button', { class: 'link', onclick: () => this.choose() }, '← All words');
      const texts = found.places.map(([line]) => editor.desk.lines[line]);
      return [[found, texts], () => [back, drawEntry(editor, chosen, found, (entry, cuts) => this.recut(entry, cuts))]];
    }
    const listing = await editor.ask((host) => host.lexicon(this.search));
    const { words, wordCount, conflicts, conflictCount } = listing;
    const heading = (title: string, count: number, listed: number): Child => [
      h('h3', {}, `${title} (${formatCount(count)})`),
      listed < count && hint(`${formatCount(listed)} are listed. Search for the others.`),
    ];
    const draw = (): Child => [
      conflictCount > 0 && [
        heading('Cut in two ways', conflictCount, conflicts.length),
        h(
          'ul',
          { class: 'conflicts' },
          conflicts.map((ways) =>
            h(
              'li',
              {},
              ways.map((way) => this.drawWay(way, ways)),
            ),
          ),
        ),
      ],
      heading('Words', wordCount, words.length),
      wordCount === 0 &&
        hint(this.search ? 'No reviewed word fits the search.' : 'The words of the lines that you review gather here.'),
      h(
        'ul',
        {},
        words.map((word) => h('li', {}, this.drawWord(word, glossOf(editor.glosses, word.phones)))),
      ),
    ];
    return [listing, draw];
  }

  private drawWord(entry: Entry, gloss?: string): HTMLElement {
    return h(
      'button',
      { class: 'plain entry', onclick: () => this.choose(entry) },
      h('span', { class: 'phones' }, this.editor.spell(entry.phones, entry.cuts)),
      h('span', { class: 'gloss' }, gloss),
      h('span', { class: 'numeric' }, formatCount(entry.count)),
    );
  }

  private drawWay(way: Entry, ways: readonly Entry[]): HTMLElement {
    const [other, ...rest] = ways.filter((each) => each !== way);
    const attributes = {
      'aria-label': `Use everywhere: ${asWords(way.phones, way.cuts)}`,
      onclick: () => this.recut(other, way.cuts, rest),
    };
    return h('div', {}, this.drawWord(way), h('button', { class: 'link', ...attributes }, 'Use everywhere'));
  }
}
