import { type Boundaries, countBelow } from '../../core/corpus/corpus';
import { SURE } from '../../core/evaluation/diagnostics/doubts';
import { isWord } from '../../core/evaluation/diagnostics/lexicon';
import type { MarkMode } from '../../core/pages/run';
import type { Overlay } from '../corpora/open-corpus';
import type { ShownRun } from '../corpora/shown-run';
import type { LinePhones } from '../corpora/snapshot';
import type { Mark } from './painter';

/** The marks that stand at a point between two phones. */
export type PointStyle = 'spurious' | 'doubt' | 'morph' | 'spuriousMorph' | 'missedMorph';

export type Style =
  | (PointStyle | `${PointStyle}InSpace`)
  | ('word' | 'otherWord')
  | ('missed' | 'over' | 'under' | 'mis' | 'doubtful')
  | ('separator' | 'folded')
  | ('onlyThisRun' | 'onlyRival' | 'occurrence');

/** Marks phones `[start, end)` of the corpus, the point in the gap after one, or the whole of that gap. */
interface Pen {
  span(style: Style, start: number, end: number): void;
  point(style: PointStyle, after: number): void;
  bridge(style: Style, after: number): void;
}

const penFor = ({ first, starts, ends }: LinePhones, mark: Mark<Style>): Pen => ({
  span: (style, start, end) => mark(style, starts[start - first], ends[end - 1 - first]),
  point(style, after) {
    const end = ends[after - first];
    mark(starts[after + 1 - first] > end ? `${style}InSpace` : style, end);
  },
  bridge: (style, after) => mark(style, ends[after - first], starts[after + 1 - first]),
});

type Piece = readonly [start: number, end: number];

function piecesOf(start: number, end: number, endsAfter: (at: number) => unknown): Piece[] {
  const pieces: Piece[] = [];
  for (let at = start; at < end; at++) if (endsAfter(at)) pieces.push([pieces.at(-1)?.[1] ?? start, at + 1]);
  return pieces;
}

const wordsOf = (boundaries: Boundaries, start: number, end: number): Piece[] =>
  piecesOf(start, end, (at) => boundaries[at]);

/** Without the shading, an error is easier to find if its letters are coloured too. */
function markErrors(found: Boundaries, truth: Boundaries, [start, end]: Piece, colours: boolean, pen: Pen): void {
  for (const [from, to] of piecesOf(start, end, (at) => found[at] & truth[at])) {
    let [hasSpurious, hasMissed] = [false, false];
    for (let at = from; at < to - 1; at++) {
      if (found[at]) pen.point('spurious', at);
      if (truth[at]) pen.bridge('missed', at);
      [hasSpurious, hasMissed] = [hasSpurious || found[at] === 1, hasMissed || truth[at] === 1];
    }
    if (colours && (hasSpurious || hasMissed)) pen.span(hasSpurious ? (hasMissed ? 'mis' : 'over') : 'under', from, to);
  }
}

function markDoubts(
  found: Boundaries,
  confidence: Float32Array,
  [start, end]: Piece,
  colours: boolean,
  pen: Pen,
): void {
  const isDoubtful = (at: number): boolean => (found[at] ? confidence[at] : 1 - confidence[at]) < SURE;
  for (const [from, to] of piecesOf(start, end, (at) => found[at] && (at === end - 1 || !isDoubtful(at)))) {
    let isAny = false;
    for (let at = from; at < to - 1; at++) {
      if (!isDoubtful(at)) continue;
      pen.point('doubt', at);
      isAny = true;
    }
    if (colours && isAny) pen.span('doubtful', from, to);
  }
}

function markUtterance({ run, snapshot }: ShownRun, view: Overlay, mode: MarkMode, utterance: number, pen: Pen): void {
  const { corpus, gold } = snapshot.reading;
  const [start, end] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
  const { boundaries: found, confidence, morphs } = run;
  // A known line was not found, so it is neither right nor wrong.
  const isKnown = run.known?.[utterance] === 1;
  const truth = gold?.covered?.[utterance] === 0 || isKnown ? undefined : gold;
  const [showsWords, showsErrors] = [mode !== 'errors', mode !== 'words'];
  if (showsWords)
    wordsOf(found, start, end).forEach((word, order) => pen.span(order % 2 ? 'otherWord' : 'word', ...word));
  if (showsErrors && truth) markErrors(found, truth.boundaries, [start, end], !showsWords, pen);
  else if (showsErrors && confidence && !isKnown) markDoubts(found, confidence, [start, end], !showsWords, pen);

  const goldMorphs = showsErrors ? truth?.morphemeEnds : undefined;
  for (let at = start; morphs && at < end - 1; at++) {
    if (found[at]) continue;
    const [isFound, isGold] = [morphs.boundaries[at], goldMorphs?.[at]];
    if (isFound && isGold === 0) pen.point('spuriousMorph', at);
    else if (isFound && showsWords) pen.point('morph', at);
    else if (!isFound && isGold && !truth?.boundaries[at]) pen.point('missedMorph', at);
  }

  const rival = view.rival?.run.boundaries;
  if (!rival) return;
  // With gold, the words that just one run gets right. Without, the words of this run that the other lacks.
  for (const word of wordsOf(truth?.boundaries ?? found, start, end)) {
    const hasThis = isWord(found, ...word);
    if (hasThis !== isWord(rival, ...word)) pen.span(hasThis ? 'onlyThisRun' : 'onlyRival', ...word);
  }
}

/** Marks a run's words on one line, which holds the utterances from the first up to the second. */
export function markLine(
  shown: ShownRun,
  view: Overlay,
  mode: MarkMode,
  [first, end]: readonly [number, number],
  phones: LinePhones,
  mark: Mark<Style>,
): void {
  const pen = penFor(phones, mark);
  for (let utterance = first; utterance < end; utterance++)
    if (shown.selection?.[utterance] !== 0) markUtterance(shown, view, mode, utterance, pen);
  if (!view.highlights) return;
  const { starts, ends } = view.highlights;
  for (let at = countBelow(starts, phones.first); starts[at] < phones.first + phones.starts.length; at++)
    pen.span('occurrence', starts[at], ends[at]);
}
