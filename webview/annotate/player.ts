import { wordAt } from '../../src/core/annotation/edits';
import { messageOf } from '../../src/core/base/errors';
import { fileNameOf } from '../../src/core/base/text-file';
import { type Child, fill, h } from '../shared/dom';
import type { Editor } from './editor';
import { type Sound, Sounds, type TimeSpan } from './sound';
import { drawTimedPhones, drawWave, percentOf } from './waveform';
import { windowOf } from './words';

interface Wanted {
  readonly recording: string;
  /** Null for all of the recording. */
  readonly stretch: TimeSpan | null;
}

const called = (path: string): string => `The recording ${fileNameOf(path)}`.trim();
const clock = (time: number): string => `${Math.floor(time / 60)}:${(time % 60).toFixed(2).padStart(5, '0')}`;

/** The current line's sound: its waveform, and playing it. */
export class Player {
  private readonly wave = h('div', { class: 'wave' });
  private readonly phones = h('div', { class: 'timed-phones' });
  private readonly playhead = h('div', { class: 'playhead' });
  private readonly caption = h('p', { class: 'hint' });
  readonly element = h(
    'section',
    { class: 'player needs-sound', 'aria-label': 'Sound' },
    h(
      'div',
      { class: 'waveform', onmousedown: (event: MouseEvent) => this.press(event) },
      this.wave,
      this.phones,
      this.playhead,
    ),
    this.caption,
  );
  private readonly sounds: Sounds;
  /** What is shown, or is on its way. */
  private key?: string;
  private sound?: Sound;
  private playing?: { stop: () => void; animation: Animation };
  /** Counts requests to play and to stop, so that a sound that is slow to load does not start late. */
  private requests = 0;

  constructor(private readonly editor: Editor) {
    this.sounds = new Sounds(editor.host);
  }

  /** Shows the current line, and gets the `next` one ready. */
  follow(next?: number): void {
    const { desk } = this.editor;
    const wanted = this.wantedOn(desk.caret.line, desk.caret.gap);
    if (wanted) document.body.classList.add('has-sound');
    if (JSON.stringify(wanted ?? null) !== this.key) void this.show(wanted);
    this.drawPhones();
    const ahead = next === undefined ? undefined : this.wantedOn(next);
    // Another compressed recording would take the place of the one that is open.
    if (ahead && (ahead.recording === wanted?.recording || /\.wav$/i.test(ahead.recording))) {
      this.sounds.get(ahead.recording, ahead.stretch).catch(() => undefined);
    }
  }

  /** Call when recordings may be somewhere else. */
  forget(): void {
    this.sounds.forget();
    this.key = undefined;
  }

  /** Gives whether anything was playing. */
  stop(): boolean {
    const wasPlaying = this.playing?.animation.playState === 'running';
    this.requests++;
    this.playing?.stop();
    this.playing?.animation.cancel();
    this.playing = undefined;
    return wasPlaying;
  }

  /** Gives why it cannot be played, if it cannot. */
  async play(part: 'line' | 'word'): Promise<string | undefined> {
    this.stop();
    const request = this.requests;
    const { desk, contexts } = this.editor;
    const [{ line, gap }, cuts] = [desk.caret, desk.current?.cuts ?? []];
    if (!contexts.has(line)) await this.editor.fetchContexts([line]);
    const wanted = this.wantedOn(line, gap);
    if (!wanted) return 'This line has no recording. Import a transcript that has times or names its recordings.';
    const times = contexts.get(line)?.times;
    if (part === 'word' && times?.length !== cuts.length)
      return 'This line’s phones have no times, so only the whole line can be played.';
    const sound = await this.sounds.get(wanted.recording, wanted.stretch).catch(() => null);
    if (request !== this.requests) return undefined;
    if (sound === undefined && (await this.locate(wanted, true))) return undefined;
    if (!sound) return `${called(wanted.recording)} ${sound === null ? 'cannot be played' : 'was not found'}.`;
    const [first, end] = wordAt(cuts, gap);
    const stretch: TimeSpan = part === 'word' && times ? [times[first][0], times[end - 1][1]] : sound.stretch;
    const stop = sound.play(stretch);
    const places = stretch.map((time) => percentOf(time, sound.stretch));
    const animation = this.playhead.animate(
      { left: places, opacity: [1, 1] },
      Math.max(0, 1000 * (stretch[1] - stretch[0])),
    );
    this.playing = { stop, animation };
    return undefined;
  }

  private wantedOn(line: number, gap = 0): Wanted | undefined {
    const { recording, start, end, times } = this.editor.contexts.get(line) ?? {};
    const whole: TimeSpan | null = start !== undefined && end !== undefined ? [start, end] : null;
    if (recording === undefined && !whole) return undefined;
    const [from, to] = windowOf(times?.length ?? 0, gap);
    const stretch = times && to - from < times.length ? ([times[from][0], times[to - 1][1]] as const) : whole;
    return { recording: recording ?? '', stretch };
  }

  private async locate({ recording }: Wanted, isUnasked: boolean): Promise<boolean> {
    const isFound = await this.editor.host.locate(recording, isUnasked);
    if (isFound) this.forget();
    this.follow();
    return isFound;
  }

  private async show(wanted?: Wanted): Promise<void> {
    const key = (this.key = JSON.stringify(wanted ?? null));
    this.sound = undefined;
    fill(this.wave);
    fill(this.caption, wanted ? fileNameOf(wanted.recording) : 'This line has no recording.');
    if (!wanted) return;
    const outcome = await this.sounds.get(wanted.recording, wanted.stretch).catch(messageOf);
    if (key !== this.key) return;
    const name = fileNameOf(wanted.recording);
    this.element.classList.toggle('silent', typeof outcome !== 'object');
    const link = (label: string): Child =>
      h('button', { class: 'link', onclick: () => this.editor.attempt(this.locate(wanted, false)) }, label);
    if (outcome === undefined) return fill(this.caption, `${called(name)} was not found. `, link('Locate it…'));
    if (typeof outcome === 'string')
      return fill(this.caption, `${called(name)} cannot be played. ${outcome} `, link('Choose another file…'));
    this.sound = outcome;
    const lack = outcome.samples
      ? ''
      : ' · A compressed recording of over ten minutes has no waveform. A WAV copy has.';
    fill(
      this.caption,
      `${name || 'The recording'} · ${outcome.stretch.map(clock).join(' to ')}${lack} `,
      lack && link('Choose it…'),
    );
    fill(this.wave, outcome.samples && drawWave(outcome.samples));
    this.drawPhones();
  }

  private drawPhones(): void {
    const { current, caret } = this.editor.desk;
    const times = this.editor.contexts.get(caret.line)?.times;
    if (!this.sound || !current || times?.length !== current.cuts.length) return fill(this.phones);
    const speech = { phones: current.line.phones, cuts: current.cuts, caret: caret.gap };
    fill(this.phones, drawTimedPhones(speech, times, this.sound.stretch));
  }

  /** A click plays the word that it is on, or else the line. */
  private press(event: MouseEvent): void {
    event.preventDefault();
    const { gap } = (event.target as HTMLElement).dataset;
    if (gap !== undefined) this.editor.perform((desk) => void desk.goTo(desk.caret.line, Number(gap)));
    this.editor.act(gap === undefined ? 'playLine' : 'playWord');
  }
}
