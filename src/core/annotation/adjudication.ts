import type { Header } from '../corpus/annotation-header';
import { DISPUTED, formatAnnotation, MORPH_CUT, NO_CUT, WORD_CUT } from '../corpus/annotation-text';
import { utteranceCount } from '../corpus/corpus';
import { LINE_BREAK } from '../corpus/locate';
import { readCorpus } from '../corpus/read';
import { matchLines } from '../corpus/match-lines';
import { type LineEdit, parseLine, rewrite } from './line';
import { cutsOfMember, type Member, type Team } from './team';

/** A stretch between two word boundaries that all its reviewers have, inside which they differ. */
export interface Dispute {
  readonly utterance: number;
  /** Where the stretch lies in the corpus. The end is exclusive. */
  readonly start: number;
  readonly end: number;
}

/** Those whose word counts on a line. An earlier adjudication settles the lines that it has reviewed. */
function reviewersOf(members: readonly Member[], utterance: number): Member[] {
  const reviewers = members.filter(({ reviewed }) => reviewed[utterance]);
  return reviewers.some(({ isMerged }) => isMerged) ? reviewers.filter(({ isMerged }) => isMerged) : reviewers;
}

/** For each gap, what its line's reviewers all have, or `DISPUTED`. One who marks no morphs has no say on them. */
function agreedCuts({ corpus, members }: Team): Uint8Array {
  const agreed = new Uint8Array(corpus.units.length);
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const reviewers = reviewersOf(members, utterance);
    const morphs = reviewers.flatMap(({ morphemeEnds }) => (morphemeEnds ? [morphemeEnds] : []));
    for (let at = corpus.starts[utterance]; reviewers.length > 0 && at < corpus.starts[utterance + 1]; at++) {
      const wordVotes = reviewers.reduce((sum, { boundaries }) => sum + boundaries[at], 0);
      const morphVotes = morphs.reduce((sum, ends) => sum + ends[at], 0);
      if (wordVotes > 0) agreed[at] = wordVotes === reviewers.length ? WORD_CUT : DISPUTED;
      else if (morphVotes > 0) agreed[at] = morphVotes === morphs.length ? MORPH_CUT : DISPUTED;
    }
  }
  return agreed;
}

/** Every disagreement, on the lines that at least two have reviewed. */
export function findDisputes(team: Team): Dispute[] {
  const { starts } = team.corpus;
  const agreed = agreedCuts(team);
  const disputes: Dispute[] = [];
  for (let utterance = 0; utterance < utteranceCount(team.corpus); utterance++) {
    for (let start = starts[utterance], at = start, differs = false; at < starts[utterance + 1]; at++) {
      differs ||= agreed[at] === DISPUTED;
      if (agreed[at] !== WORD_CUT) continue;
      if (differs) disputes.push({ utterance, start, end: at + 1 });
      [start, differs] = [at + 1, false];
    }
  }
  return disputes;
}

/** The annotation that an adjudication starts from. Lines that are agreed are reviewed, and the others mark their disputed gaps. */
export function mergeTeam(team: Team, header: Header): string {
  const { members, base } = team;
  const reviewed = team.common.map((_, utterance) => Number(reviewersOf(members, utterance).length > 0));
  for (const { utterance } of findDisputes(team)) reviewed[utterance] = 0;
  return formatAnnotation(base.reading, header, { cuts: agreedCuts(team), reviewed });
}

/**
 * Brings an adjudication that was begun up to date with a fresh merge, and keeps every decision. Version 1 did not mark
 * disputed gaps, so there they are marked wherever an open line has no boundary.
 */
export function resumeMerge(begun: string, fresh: string): LineEdit[] {
  const [old, latest] = [readCorpus(begun), readCorpus(fresh)];
  const [oldLines, latestLines] = [begun.split(LINE_BREAK), fresh.split(LINE_BREAK)];
  const marksDisputes = old.annotation?.from !== undefined;
  return [...matchLines(old, latest).partners].flatMap((partner, utterance) => {
    if (partner < 0 || old.gold?.covered?.[utterance]) return [];
    const number = old.corpus.lines[utterance];
    const freshText = latestLines[latest.corpus.lines[partner]];
    // Most open lines are as they were, and parsing a line is slow.
    if (oldLines[number] === freshText) return [];
    const line = parseLine(oldLines[number]);
    if (!line || (marksDisputes && !line.isUntouched)) return [];
    const merged = parseLine(freshText);
    if (!merged || merged.isUntouched) return [];
    const cuts = merged.cuts.map((cut, gap) => line.cuts[gap] || (line.isUntouched || cut === DISPUTED ? cut : NO_CUT));
    const after = rewrite(line, cuts, line.isUntouched ? merged.state : 'open');
    return after === line.text ? [] : { line: number, before: line.text, after };
  });
}

/** How one annotator cut a line. */
export interface Opinion {
  /** Counts from 1, and is the same on every line. */
  readonly number: number;
  readonly name: string;
  readonly cuts: readonly number[];
}

export const opinionsOn = ({ corpus: { starts }, members }: Team, utterance: number): Opinion[] =>
  members.flatMap((member, index) =>
    member.reviewed[utterance]
      ? { number: index + 1, name: member.name, cuts: cutsOfMember(member, starts[utterance], starts[utterance + 1]) }
      : [],
  );
