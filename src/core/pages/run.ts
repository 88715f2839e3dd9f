import type { Trace } from '../algorithms/algorithm';
import type { Target } from '../evaluation/diagnostics/queries';
import type { Vocabulary } from '../evaluation/vocabulary';

/** The commands that the page has buttons for. */
export const RUN_ACTIONS = [
  'changeReading',
  'changeVowels',
  'export',
  'saveModel',
  'saveReport',
  'saveSegmentation',
  'segmentAgain',
  'segmentWithBest',
  'startAnnotating',
  'stop',
  'switchMarks',
] as const;
export type RunAction = (typeof RUN_ACTIONS)[number];

/** What the marks in the editor show. */
export type MarkMode = 'both' | 'words' | 'errors';

/** What the page can ask the editor to do. */
export interface RunCommands {
  /** Highlights every occurrence and shows the first. Null clears the highlights. */
  highlight(target: Target | null): void;
  reveal(span: { start: number; end: number }): void;
  /** Null goes back to the run's own boundaries. */
  cutAt(threshold: number | null): void;
  compareWith(runId: number | null): void;
  /** The run against the norms that were chosen for its corpus, if any were. */
  vocabulary(none: null): Vocabulary | null;
  chooseNorms(none: null): void;
  act(action: RunAction): void;
}

export interface RunPage {
  /** Changes whenever the answers to queries would, but for a change of `threshold.chosen`. */
  readonly key: string;
  readonly title: string;
  readonly corpusName: string;
  readonly reading: string;
  /** Which utterances the scores cover, if not all. */
  readonly scope?: string;
  readonly supervised?: string;
  readonly notes: readonly string[];
  readonly settings: readonly (readonly [string, string])[];
  readonly traces?: readonly Trace[];
  readonly has: Readonly<
    Record<'gold' | 'confidence' | 'morphemes' | 'morphs' | 'linesWithoutGold' | 'firstPass', boolean>
  >;
  readonly estimatedTokenF?: number;
  /** The algorithm's parameter of that name, and the threshold that the user has put in place of the run's own words. */
  readonly threshold?: { readonly given?: number; readonly chosen?: number };
  readonly rivalTitle?: string;
  /** Only in the editor. */
  readonly editor?: {
    readonly isRunning: boolean;
    readonly marks: MarkMode | 'hidden';
    readonly hasModel: boolean;
    /** False for a file so large that VS Code keeps its text from extensions. */
    readonly canDraw: boolean;
    /** False for an annotation that is open only in the annotation editor, which has marks of its own. */
    readonly isText: boolean;
    readonly tokenF?: number | null;
    readonly rivalId?: number;
    readonly otherRuns: readonly { readonly id: number; readonly title: string }[];
    /** The tab to turn to. */
    readonly tab?: string;
    /** Draws the eye to the key to the marks. */
    readonly showsKey?: boolean;
  };
  /** Only in a saved page, which cannot ask for it. */
  readonly vocabulary?: Vocabulary | null;
  /** Only in a saved page: the subject, with each typed array packed. */
  readonly packed?: unknown;
}
