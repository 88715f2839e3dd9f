import type { Advice } from '../annotation/advice';
import type { ACTIONS } from '../annotation/actions';
import type { Assistant } from '../annotation/assistant';
import type { Status } from '../annotation/progress';
import type { LineEdit } from '../annotation/line';
import type { DocumentEvent } from '../annotation/replica';
import { messageOf } from '../base/errors';

export interface AnnotationSettings {
  readonly playsOnArrival: boolean;
  readonly picksInstructive: boolean;
}

/** What the page can be told to do, by a key or by a command. */
export type PageAction =
  | keyof typeof ACTIONS
  | 'undo'
  | 'redo'
  | 'save'
  | 'playLine'
  | 'playWord'
  | 'toggleUnsure'
  | 'editNote'
  | 'correctPhone'
  | 'findLines'
  | 'toggleLexicon'
  | 'acceptConfident';

/** The commands behind the page's buttons. */
export type PageCommand = 'exportAnnotation' | 'attachToAnnotation' | 'showAnnotationKeys' | 'openAnnotationAsText';

/** Part of a recording. */
export type Clip =
  /** A WAV file of its own, which begins `offset` seconds into the recording. */
  | { readonly kind: 'excerpt'; readonly bytes: Uint8Array; readonly offset: number }
  /** A recording that is compressed, and so cannot be cut by bytes. `wholeRecording` gives it. */
  | { readonly kind: 'compressed'; readonly path: string }
  | { readonly kind: 'missing' };

export type Query = 'contexts' | 'overview' | 'find' | 'proposals' | 'lexicon' | 'occurrences' | 'recut';

/** What the page asks of the editor. Arguments and results are JSON, but for the bytes of sound. */
export interface AnnotationHost extends Pick<Assistant, Query> {
  /** The text as UTF-8, or enough of it to go on from the caret's line. Every change from then on is told. */
  open(caret: number): { bytes: Uint8Array; isWhole: boolean };
  /** Has the next piece of the text told. */
  more(): void;
  edit(changesSeen: number, edits: readonly LineEdit[]): void;
  /** Resolves when it is done, and its changes have been told. */
  perform(action: 'undo' | 'redo' | 'save'): void;
  run(command: PageCommand): void;
  /** Tells where the caret is, which lines to keep advice fresh for, and how the advice has fared. */
  watch(caret: number, lines: readonly number[], hitRate: readonly [hits: number, lines: number]): void;
  /** Without times, all of the recording. */
  clip(recording: string, times: readonly [start: number, end: number] | null): Clip;
  wholeRecording(path: string): Uint8Array;
  /** Asks the user where a recording is, unless it `isUnasked` and they have been asked before. Gives whether they said. */
  locate(recording: string, isUnasked: boolean): boolean;
}

/** What the editor tells the page. */
export interface AnnotationPage {
  documentEvent(event: DocumentEvent): void;
  showStatus(status: Status, settings: AnnotationSettings): void;
  takeAdvice(advice: readonly (readonly [line: number, advice: Advice])[], instructive: readonly number[]): void;
  act(action: PageAction): void;
  reveal(line: number): void;
}

/** An object's functions, where any may take its time. */
export type Eventually<Functions> = {
  readonly [Name in keyof Functions]: Functions[Name] extends (...parts: infer Parts) => infer Result
    ? (...parts: Parts) => Result | PromiseLike<Result>
    : never;
};

/** Both ends of the page's channel take these. A webview's messages are JSON, which drops an error's message. */
export const ANNOTATION_CHANNEL = {
  timeout: -1,
  serialize: (message: { e?: unknown }): unknown => (message.e ? { ...message, e: messageOf(message.e) } : message),
};
