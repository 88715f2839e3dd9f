import { ACTIONS } from '../../src/core/annotation/actions';
import type { LineContext } from '../../src/core/annotation/assistant';
import type { Status } from '../../src/core/annotation/progress';
import { Desk } from '../../src/core/annotation/desk';
import type { Glosses } from '../../src/core/annotation/glosses';
import { asWords, parseLine } from '../../src/core/annotation/line';
import { type DocumentEvent, Replica } from '../../src/core/annotation/replica';
import { linesAfter } from '../../src/core/annotation/rows';
import { messageOf } from '../../src/core/base/errors';
import { countLetters } from '../../src/core/corpus/characters';
import type { AnnotationSettings, PageAction } from '../../src/core/pages/annotate';
import { h } from '../shared/dom';
import { type HostLink, remember, remembered } from './host';
import { keyBar } from './keys';
import { LineList } from './line-list';
import { Player } from './player';
import { askForNote, askForPhone, toggleUnsure } from './questions';
import { SidePane } from './side-pane';
import { TopBar } from './top-bar';

/** So many of the lines that Enter will come to have their suggestions ready. */
const LINES_AHEAD = 30;
const FRAME_MILLISECONDS = 20;

const NEED_EVERY_LINE: readonly PageAction[] = ['lastLine', 'acceptIdentical'];

type Work = (desk: Desk) => string | undefined;

const isDeskAction = (action: PageAction): action is keyof typeof ACTIONS => action in ACTIONS;

/** The page: a desk, the parts that show it, and what passes between them and the host. */
export class Editor {
  readonly desk: Desk;
  readonly contexts = new Map<number, LineContext>();
  glosses: Glosses = new Map();
  status?: Status;
  readonly lines: LineList;
  readonly player: Player;
  readonly pane: SidePane;
  readonly element: HTMLElement;
  private readonly topBar: TopBar;
  private readonly message = h('p', { class: 'message', role: 'status' });
  private readonly hasLongPhones: boolean;
  private playsOnArrival = false;
  /** Work that came while an undo or the end of the text was on its way, and so had no text to act on yet. */
  private held?: (() => void)[];
  private followUp?: ReturnType<typeof setTimeout>;
  /** Goes up whenever a line's number may have come to mean another line. */
  private numbering = 0;

  constructor(
    readonly host: HostLink,
    text: string,
    isWhole: boolean,
  ) {
    const replica = new Replica(text, (changesSeen, edits) => this.attempt(host.edit(changesSeen, edits)), isWhole);
    this.desk = new Desk(replica, (line) => this.contexts.get(line)?.opinions ?? []);
    if (remembered.line !== undefined && this.desk.rows.includes(remembered.line)) this.desk.goTo(remembered.line);
    const phones = [...this.desk.rows.subarray(0, 50)].flatMap(
      (line) => parseLine(this.desk.lines[line])?.phones ?? [],
    );
    this.hasLongPhones = phones.filter((phone) => countLetters(phone) > 1).length > phones.length / 4;
    this.lines = new LineList(this, () => this.followUpSoon());
    this.player = new Player(this);
    this.pane = new SidePane(this);
    this.topBar = new TopBar(this);
    this.element = h(
      'div',
      { class: this.hasLongPhones ? 'annotation long-phones' : 'annotation' },
      this.topBar.element,
      h('div', { class: 'middle' }, h('div', { class: 'list' }, this.lines.element, this.message), this.pane.element),
      this.player.element,
      keyBar((action) => this.act(action)),
      this.lines.spoken,
    );
  }

  /** Words as running text. Phones of several letters each are set a little apart. */
  spell(phones: readonly string[], cuts: readonly number[]): string {
    return asWords(
      this.hasLongPhones ? phones.map((phone, at) => (cuts[at] ? phone : `${phone}\u202F`)) : phones,
      cuts,
    );
  }

  say(text = ''): void {
    this.message.textContent = text;
  }

  /** Tells the user what came of work that nothing waits for. */
  attempt(work: Promise<unknown>): void {
    work.then(
      (outcome) => typeof outcome === 'string' && this.say(outcome),
      (error: unknown) => this.say(messageOf(error)),
    );
  }

  /** Does something at the desk, and shows the result before the next key is heard. */
  perform(work: Work, reveals = true): void {
    if (this.held) return void this.held.push(() => this.perform(work, reveals));
    const { line } = this.desk.caret;
    this.say(work(this.desk));
    this.redraw();
    if (reveals) this.lines.revealCaret();
    if (line === this.desk.caret.line) return;
    this.player.stop();
    if (this.playsOnArrival) this.attempt(this.player.play('line').then(() => undefined));
  }

  act(action: PageAction): void {
    if (NEED_EVERY_LINE.includes(action) && this.holdsForText(() => this.act(action))) return;
    if (isDeskAction(action)) return this.perform(ACTIONS[action]);
    const { player, pane } = this;
    const others: Record<typeof action, () => unknown> = {
      undo: () => this.attempt(this.undo('undo')),
      redo: () => this.attempt(this.undo('redo')),
      save: () => this.attempt(this.ask((host) => host.perform('save'))),
      playLine: () => player.stop() || this.attempt(player.play('line')),
      playWord: () => this.attempt(player.play('word')),
      toggleUnsure: () => toggleUnsure(this),
      editNote: () => askForNote(this),
      correctPhone: () => askForPhone(this),
      findLines: () => this.topBar.focusSearch(),
      toggleLexicon: () => pane.toggleLexicon(),
      acceptConfident: () => pane.previewBulk(),
    };
    if (this.held) return void this.held.push(() => this.act(action));
    this.say();
    others[action]();
  }

  reveal(line: number, gap?: number): void {
    if (this.holdsForText(() => this.reveal(line, gap))) return;
    if (!this.desk.rows.includes(line)) this.topBar.clearFilter();
    this.perform((desk) => void desk.goTo(desk.rows.find((row) => row >= line) ?? desk.caret.line, gap));
    this.lines.element.focus();
  }

  receive(event: DocumentEvent): void {
    const { desk } = this;
    const [count, recordings] = [desk.lines.length, String(desk.header?.recordings)];
    const lost = desk.receive(event);
    if (event.kind === 'applied') return;
    if (event.kind === 'more') return this.fetchText();
    if (event.kind === 'refused') this.say('The annotation cannot be edited. Is it read-only?');
    else if (lost > 0) this.say('A line was changed elsewhere at the same moment, so your change to it was dropped.');
    if (desk.lines.length !== count) this.forgetContexts();
    if (String(desk.header?.recordings) !== recordings) this.player.forget();
    this.redraw();
  }

  /** Lists the lines that have come, and asks for the next piece of the text if there is one. */
  fetchText(): void {
    this.lines.redraw();
    this.lines.keepCaretInView();
    if (!this.desk.replica.isWhole) this.attempt(this.host.more());
  }

  showStatus(status: Status, { playsOnArrival, picksInstructive }: AnnotationSettings): void {
    const isNewEdition = status.edition !== this.status?.edition && status.error === undefined;
    this.status = status;
    this.playsOnArrival = playsOnArrival;
    if (!picksInstructive) this.desk.instructive = [];
    this.topBar.showStatus(status);
    this.pane.refresh();
    if (isNewEdition) this.attempt(this.fetchOverview());
  }

  redraw(): void {
    document.body.classList.toggle('has-model', this.desk.suggests);
    document.body.classList.toggle('has-team', this.desk.header?.from !== undefined);
    this.lines.redraw();
    this.followUpSoon();
  }

  /** Asks the host about the text once it has all the page's edits. */
  async ask<Answer>(question: (host: HostLink) => Promise<Answer>): Promise<Answer> {
    await this.desk.replica.settled();
    return question(this.host);
  }

  async fetchContexts(lines: readonly number[]): Promise<void> {
    const { numbering } = this;
    const missing = lines.filter((line) => !this.contexts.has(line));
    const found = missing.length > 0 && this.status?.error === undefined ? await this.host.contexts(missing) : [];
    if (numbering !== this.numbering || found.length === 0) return;
    for (const [line, context] of found) this.contexts.set(line, context);
    this.redraw();
  }

  /** Puts off some work, and all that comes after it, until the whole text is here. False if it is. */
  private holdsForText(work: () => void): boolean {
    const { replica } = this.desk;
    if (replica.isWhole) return false;
    if (!this.held) void this.holdDuring(replica.settled());
    this.held?.push(work);
    return true;
  }

  private async holdDuring(waiting: Promise<unknown>, then?: () => void): Promise<void> {
    const held: (() => void)[] = (this.held = []);
    this.lines.element.ariaBusy = 'true';
    try {
      await waiting;
    } finally {
      this.held = undefined;
      this.lines.element.ariaBusy = 'false';
      then?.();
      for (const work of held) work();
    }
  }

  private forgetContexts(): void {
    this.numbering++;
    this.contexts.clear();
  }

  private async fetchOverview(): Promise<void> {
    const [overview, contexts] = await Promise.all([this.host.overview(), this.host.contexts(this.lines.drawnLines)]);
    this.glosses = new Map(overview.glosses);
    this.topBar.showOverview(overview);
    this.forgetContexts();
    for (const [line, context] of contexts) this.contexts.set(line, context);
    this.redraw();
    this.lines.keepCaretInView();
  }

  /** All that can wait until the key has shown. */
  private followUpSoon(): void {
    this.followUp ??= setTimeout(() => {
      this.followUp = undefined;
      const { desk, host } = this;
      const { line } = desk.caret;
      const ahead = [];
      for (const next of linesAfter(desk.lines, desk.rows, line, ['open'])) if (ahead.push(next) === LINES_AHEAD) break;
      const lines = [...new Set([line, ...this.lines.drawnLines, ...ahead, ...desk.instructive])];
      const { hits, lines: counted } = desk.hitRate.measure(desk.lines);
      this.attempt(host.watch(line, lines, [hits, counted]));
      // A text that cannot be read has its own notice.
      this.fetchContexts(lines).catch(() => undefined);
      this.topBar.showHitRate(hits, counted);
      this.player.follow(desk.instructive[0] ?? ahead[0]);
      remember({ line });
    }, FRAME_MILLISECONDS);
  }

  private undo(action: 'undo' | 'redo'): Promise<void> {
    let before: readonly string[] = [];
    const undone = this.ask((host) => {
      before = [...this.desk.lines];
      return host.perform(action);
    });
    return this.holdDuring(undone, () => this.perform((desk) => void desk.showChangeSince(before)));
  }
}
