import { formatNumber } from '../../base/wording';
import { type Boundaries, utteranceOf } from '../../corpus/corpus';
import { compose } from '../../fst/compose';
import { linearAcceptor } from '../../fst/fst';
import { Search } from '../../fst/search';
import type { Path } from '../../fst/shortest-paths';
import type { ExplainInput, Explanation } from '../algorithm';
import { CUES } from './catalogue';
import type { UnitSpan } from './cue';
import { type Judge, judgesOf, type WeightedCue } from './knowledge';
import { BOUNDARY, labelOfUnit } from './labels';

/** The cues as they were laid on the corpus that was segmented. */
export interface CueDetails {
  readonly cues: readonly WeightedCue[];
  readonly bias: number;
  readonly isCounted: boolean;
}

/** What a cue charges for one way of cutting an utterance. `isCut` takes the position of the unit before a gap. */
function costOf(
  judges: readonly Judge[],
  utterance: UnitSpan,
  isCut: (position: number) => boolean,
): Omit<Path, 'arcs'> {
  const labels: number[] = [];
  for (let at = utterance.start; at < utterance.end; at++) {
    labels.push(labelOfUnit(utterance.corpus.units[at]));
    if (at < utterance.end - 1 && isCut(at)) labels.push(BOUNDARY);
  }
  let [cost, lastResorts] = [0, 0];
  for (const judge of judges) {
    const path = compose(linearAcceptor(judge.backward ? labels.toReversed() : labels), judge.machineFor(utterance));
    const search = new Search().of(path);
    cost += search.bestCost;
    lastResorts += search.lastResorts[path.start];
  }
  return { cost, lastResorts };
}

/** The log-odds that a cue gives to a cut after `position`, with the utterance's other boundaries as `shown`. */
export function voteOn(judges: readonly Judge[], utterance: UnitSpan, shown: Boundaries, position: number): number {
  const [joined, cut] = [false, true].map((here) =>
    costOf(judges, utterance, (at) => (at === position ? here : shown[at - utterance.start] === 1)),
  );
  if (joined.lastResorts !== cut.lastResorts) return joined.lastResorts > cut.lastResorts ? Infinity : -Infinity;
  return joined.cost === cut.cost ? 0 : joined.cost - cut.cost;
}

function describeVote(vote: number): string {
  if (!Number.isFinite(vote)) return vote > 0 ? 'demands a boundary' : 'rules a boundary out';
  return Math.abs(vote) < 0.005 ? 'neither way' : `${Math.abs(vote).toFixed(2)} ${vote > 0 ? 'for' : 'against'}`;
}

export function explainCues({
  corpus,
  segmentation,
  position,
}: ExplainInput<unknown, unknown, CueDetails>): Explanation {
  const { details, boundaries, confidence } = segmentation;
  const index = utteranceOf(corpus, position);
  const utterance = { corpus, start: corpus.starts[index], end: corpus.starts[index + 1] };
  const facts = details.cues.map((cue): [string, string] => [
    CUES[cue.name].title,
    describeVote(voteOn(judgesOf([cue]), utterance, boundaries.subarray(utterance.start), position)),
  ]);
  facts.push(details.isCounted ? ['Number of words (2)', 'given by the gold'] : ['Bias', describeVote(-details.bias)]);
  const decision = boundaries[position] ? 'cuts' : 'does not cut';
  const probability = formatNumber(confidence?.[position] ?? 0);
  return {
    facts,
    verdict: `The best path ${decision} here. Over all paths, the probability of a boundary is ${probability}.`,
  };
}
