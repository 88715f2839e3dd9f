// What an annotator can do at a desk. Each gives a sentence for them, if there is anything to say.
import { formatPercent, plural } from '../base/wording';
import { DISPUTED, MORPH_CUT, NO_CUT, WORD_CUT } from '../corpus/annotation-text';
import { listLines } from '../corpus/known';
import { applyToIdentical } from './bulk';
import type { Current, Desk } from './desk';
import { corrected, disputeAt, draft, stepToDoubt, withPhone, withRemarks } from './edits';
import { type LineEdit, parseLine, rewrite } from './line';
import { labelOfLine } from './rows';

type Said = string | undefined;

const NO_SUGGESTION = 'This line has no suggestion yet. Wait for it, or mark the words yourself.';
const UNDECIDED = 'Decide the disputed gaps first: press an annotator’s number, or Tab, - or Backspace at each gap.';

/** Makes an action that does nothing where the caret's line cannot be read. */
const onLine =
  <Parts extends unknown[]>(act: (desk: Desk, current: Current, ...parts: Parts) => Said) =>
  (desk: Desk, ...parts: Parts): Said => {
    const { current } = desk;
    return current && act(desk, current, ...parts);
  };

function write(desk: Desk, { number, line, advice, cuts }: Current, after: string, others: LineEdit[] = []): undefined {
  if (line.isUntouched && advice) desk.hitRate.note(number, cuts);
  desk.edit([{ line: number, before: line.text, after }, ...others]);
}

/** Says why the line cannot be marked reviewed as it is shown, if it cannot. */
function obstacle(desk: Desk, { number, line, advice, cuts }: Current): Said {
  if (line.isUntouched && desk.suggests && !advice && cuts.length > 1) return NO_SUGGESTION;
  if (!cuts.includes(DISPUTED)) return undefined;
  desk.goTo(number, cuts.indexOf(DISPUTED));
  return UNDECIDED;
}

function goToNext(desk: Desk, left?: Current): Said {
  const next =
    desk.nextToReview(desk.caret.line, left?.line) ?? (desk.isFiltered ? desk.rows[desk.row + 1] : undefined);
  if (next === undefined) return desk.isFiltered ? 'That was the last listed line.' : 'Every line is reviewed.';
  desk.goTo(next);
  return undefined;
}

const toggleReviewed = onLine((desk, current) => {
  const { line, cuts } = current;
  if (line.state === 'reviewed') return write(desk, current, draft(line, cuts));
  return obstacle(desk, current) ?? write(desk, current, rewrite(line, cuts, 'reviewed'));
});

/** The last gap holds the bar that marks a line reviewed, and nothing else. */
const toggle = onLine((desk, current, cut: number): Said => {
  const { line, cuts } = current;
  const { gap } = desk.caret;
  if (gap === cuts.length - 1) return cut === WORD_CUT ? toggleReviewed(desk) : undefined;
  if (gap < 0 || (cut === NO_CUT && cuts[gap] === NO_CUT)) return undefined;
  return write(desk, current, corrected(line, cuts.with(gap, cuts[gap] === cut ? NO_CUT : cut)));
});

const accept =
  (withIdentical: boolean) =>
  (desk: Desk): Said => {
    const { current } = desk;
    if (!current) return goToNext(desk);
    const refusal = obstacle(desk, current);
    if (refusal) return refusal;
    const after = rewrite(current.line, current.cuts, 'reviewed');
    const decided = withIdentical && parseLine(after);
    const { edits, kept } = decided ? applyToIdentical(desk.lines, decided) : { edits: [], kept: [] };
    const others = edits.filter(({ line }) => line !== current.number);
    write(desk, current, after, others);
    const end = goToNext(desk, current);
    if (!decided) return end;
    const unlike =
      kept.length > 0 ? ` The same phones have other words on ${listLines(kept, labelOfLine)}, which were kept.` : '';
    return `Also accepted ${plural(others.length, 'line')} with the same phones.${unlike}`;
  };

const stepReading = (direction: 1 | -1): ((desk: Desk) => Said) =>
  onLine((desk, current) => {
    const { line, advice, cuts } = current;
    if (line.state === 'reviewed') return 'This line is reviewed. Reopen it to see the model’s readings.';
    if (!advice) return desk.suggests && line.isUntouched ? NO_SUGGESTION : 'Suggestions are hidden on this line.';
    const { readings } = advice;
    const shown = readings.findIndex((reading) => reading.cuts.join() === cuts.join());
    const index = shown < 0 ? 0 : (shown + direction + readings.length) % readings.length;
    if (index === shown) return 'The model has no other reading of this line.';
    write(desk, current, draft(line, readings[index].cuts));
    return `Reading ${index + 1} of ${readings.length}, ${formatPercent(readings[index].probability)}% likely.`;
  });

const moveTo = (gapOf: (gap: number, current: Current) => number): ((desk: Desk) => Said) =>
  onLine((desk, current) => void desk.goTo(current.number, Math.max(-1, gapOf(desk.caret.gap, current))));

const moveRows =
  (count: number) =>
  (desk: Desk): Said => {
    const line = desk.rows[Math.max(0, Math.min(desk.row + count, desk.rows.length - 1))];
    if (line !== undefined && line !== desk.caret.line) desk.goTo(line);
    return undefined;
  };

const PAGE_ROWS = 10;

/** The actions that a key alone says all about. */
export const ACTIONS = {
  nextPhone: moveTo((gap) => gap + 1),
  previousPhone: moveTo((gap) => gap - 1),
  nextDoubt: moveTo((gap, { line, advice }) => stepToDoubt(line, gap, 1, advice)),
  previousDoubt: moveTo((gap, { line, advice }) => stepToDoubt(line, gap, -1, advice)),
  lineStart: moveTo(() => -1),
  lineEnd: moveTo(() => Infinity),
  lineDown: moveRows(1),
  lineUp: moveRows(-1),
  pageDown: moveRows(PAGE_ROWS),
  pageUp: moveRows(-PAGE_ROWS),
  firstLine: moveRows(-Infinity),
  lastLine: moveRows(Infinity),
  toggleBoundary: (desk: Desk) => toggle(desk, WORD_CUT),
  toggleMorphBoundary: (desk: Desk) => toggle(desk, MORPH_CUT),
  removeBoundary: (desk: Desk) => toggle(desk, NO_CUT),
  toggleReviewed,
  acceptLine: accept(false),
  acceptIdentical: accept(true),
  skipLine: (desk: Desk) => goToNext(desk, desk.current),
  nextReading: stepReading(1),
  previousReading: stepReading(-1),
} satisfies Record<string, (desk: Desk) => Said>;

/** Takes one annotator's cuts for the dispute at the caret, and goes on to the next. */
export const takeOpinion = onLine((desk, current, annotator: number) => {
  const { number, line, cuts } = current;
  const opinions = desk.opinionsOn(number).filter((opinion) => opinion.cuts.length === cuts.length);
  const chosen = opinions.find((opinion) => opinion.number === annotator);
  const [start, end] = (chosen && disputeAt(line, desk.caret.gap, opinions)) ?? [0, 0];
  if (!chosen || start === end) return undefined;
  const decided = cuts.map((cut, gap) => (start <= gap && gap < end ? chosen.cuts[gap] : cut));
  write(desk, current, corrected(line, decided));
  desk.goTo(number, decided.includes(DISPUTED) ? decided.indexOf(DISPUTED) : start);
  return undefined;
});

export const setRemarks = onLine((desk, { number, line }, isUnsure: boolean, note: string) => {
  desk.edit([{ line: number, before: line.text, after: withRemarks(line, { isUnsure, note }) }]);
  return undefined;
});

/** The only action that changes phones. It says something only if it refuses. */
export const correctPhone = onLine((desk, { number, line }, phone: number, typed: string) => {
  const after = withPhone(line, phone, typed);
  if (after === undefined) {
    return typed.trim() === '' ? 'A line must keep one phone.' : 'Type only phones here, with a space between two.';
  }
  desk.edit([{ line: number, before: line.text, after }]);
  desk.goTo(number, phone + typed.split(/\s+/).filter(Boolean).length - 1);
  return undefined;
});
