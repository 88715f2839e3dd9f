import type { Overview } from '../../src/core/annotation/assistant';
import { type Filter, LINE_KINDS } from '../../src/core/annotation/filter';
import { describeProgress, type Status } from '../../src/core/annotation/progress';
import { plural } from '../../src/core/base/wording';
import type { PageCommand } from '../../src/core/pages/annotate';
import { button, dropdown, searchField } from '../shared/controls';
import { fill, h } from '../shared/dom';
import type { Editor } from './editor';
import { gather } from './host';

const NO_FILTER: Filter = { kind: 'all', speaker: '', text: '' };

/** Progress, the filter, and the buttons. */
export class TopBar {
  private readonly bar = h('progress', { 'aria-label': 'Lines reviewed', max: 1, value: 0 });
  private readonly progress = h('span', {}, 'Reading the annotation…');
  private readonly filters = h('div', {
    class: 'filters',
    // After a choice with the mouse, the keys work on the lines again.
    onclick: ({ target }: MouseEvent) =>
      (target as Element).matches('vscode-option') && this.editor.lines.element.focus(),
    onkeydown: (event: KeyboardEvent) => this.leaveSearch(event),
  });
  private readonly listed = h('span', { class: 'hint', role: 'status' });
  private readonly notices = h('div', { class: 'notices' });
  private readonly exportButton = button('Export…', () => this.run('exportAnnotation'));
  readonly element: HTMLElement;
  private filter = NO_FILTER;
  private speakers: readonly string[] = [];
  private hitRate: [hits: number, lines: number] = [0, 0];
  private shownNotices = '';

  constructor(private readonly editor: Editor) {
    const titled = (control: HTMLElement, title: string, needs = ''): HTMLElement =>
      Object.assign(control, { title, className: needs });
    const actions = [
      titled(
        button('Lexicon', () => editor.act('toggleLexicon')),
        'The reviewed words, and strings that are cut in two ways',
      ),
      titled(
        button('Accept in bulk…', () => editor.act('acceptConfident')),
        'Preview the lines that the model is sure of',
        'needs-model',
      ),
      titled(
        button('Attach…', () => this.run('attachToAnnotation')),
        'A dictionary or a saved model',
      ),
      titled(this.exportButton, 'Write out the lines that are reviewed or accepted in bulk'),
      titled(
        button('More…', () => this.run('showAnnotationKeys')),
        'All the commands',
      ),
    ];
    this.element = h(
      'header',
      {},
      h(
        'div',
        { class: 'top' },
        h('p', { class: 'progress' }, this.bar, this.progress),
        h('div', { class: 'actions' }, actions),
      ),
      this.filters,
      this.notices,
    );
    this.drawFilters();
  }

  showStatus({ error, problems, reviewed, lines }: Status): void {
    this.bar.setAttribute('value', String(reviewed / lines || 0));
    this.showHitRate(...this.hitRate);
    if (this.shownNotices === (this.shownNotices = JSON.stringify([error, problems]))) return;
    const asText = h('button', { class: 'link', onclick: () => this.run('openAnnotationAsText') }, 'Open as text');
    fill(
      this.notices,
      error &&
        h(
          'p',
          { class: 'notice error', role: 'alert' },
          `There are no suggestions while the file has an error: ${error} `,
          asText,
        ),
      problems.map((problem) => h('p', { class: 'notice caution' }, problem)),
    );
  }

  showHitRate(hits: number, lines: number): void {
    const { status, desk } = this.editor;
    this.hitRate = [hits, lines];
    if (!status) return;
    const text = describeProgress(status, desk.header, this.hitRate);
    if (text === this.progress.textContent) return;
    this.progress.textContent = text;
    this.progress.title =
      lines > 0 ? `${hits} of the last ${plural(lines, 'suggested line')} needed no correction.` : '';
  }

  showOverview({ speakers, tool }: Overview): void {
    this.exportButton.textContent = tool ? `Export to ${tool}…` : 'Export…';
    if (String(speakers) === String(this.speakers)) return;
    this.speakers = speakers;
    this.drawFilters();
  }

  focusSearch(): void {
    this.filters.querySelector<HTMLElement>('.search')?.focus();
  }

  clearFilter(): void {
    this.change(NO_FILTER);
    this.drawFilters();
  }

  private run(command: PageCommand): void {
    this.editor.lines.element.focus();
    this.editor.attempt(this.editor.ask((host) => host.run(command)));
  }

  private leaveSearch(event: KeyboardEvent): void {
    if (!(event.target as Element).matches('.search') || event.isComposing) return;
    if (event.key === 'Escape') this.clearFilter();
    if (event.key === 'Escape' || event.key === 'Enter') this.editor.lines.element.focus();
  }

  private drawFilters(): void {
    const { desk } = this.editor;
    const { kind, speaker, text } = this.filter;
    const kinds = (Object.entries(LINE_KINDS) as [Filter['kind'], string][]).filter(
      ([name]) => (name !== 'disputed' || desk.header?.isMerged) && (name !== 'doubtful' || desk.suggests),
    );
    const speakers = this.speakers.map((name) => [name, name] as const);
    const search = searchField('Find phones, a spelling, a translation or a note', (text) => this.change({ text }));
    search.setAttribute('current-value', text);
    search.setAttribute('placeholder', 'Phones or meaning');
    fill(
      this.filters,
      dropdown('Show', kinds, kind, (kind) => this.change({ kind })),
      speakers.length > 1 &&
        dropdown('Speaker', [['', 'Anyone'], ...speakers], speaker, (speaker) => this.change({ speaker })),
      search,
      this.listed,
    );
  }

  private change(changes: Partial<Filter>): void {
    const { editor } = this;
    const filter = (this.filter = { ...this.filter, ...changes });
    const list = (found?: number[]): void => {
      this.listed.textContent = found ? plural(found.length, 'line') : '';
      editor.perform((desk) => void desk.list(found));
    };
    if (filter.kind === 'all' && filter.speaker === '' && filter.text === '') return list();
    const goesOn = (line: number): boolean => {
      if (filter === this.filter)
        this.listed.textContent = `Looking… ${Math.floor((100 * line) / editor.desk.lines.length)}%`;
      return filter === this.filter;
    };
    const search = editor.ask((host) => gather((from) => host.find(filter, from), goesOn));
    editor.attempt(search.then((found) => found && list(found)));
  }
}
