import { isEvidence, type Lines, Mark, Role, SURE } from '../lines';
import { Branchings } from './branchings';
import { GapTallies } from './gap-tallies';
import { Neighbours } from './neighbours';
import { findRepeats, type Repeats } from './repeats';
import { StringTallies } from './string-tallies';

/** The most units of each. */
const SHORT_LINE = 4;
const MIDDLING_LINE = 10;

/** All that some lines say of each repeated string and each context of a gap. A line can be taken out, and put back changed. */
export class Tallies {
  readonly repeats: Repeats;
  readonly branchings: Branchings;
  readonly neighbours: Neighbours;
  readonly gaps: GapTallies;
  readonly strings: StringTallies;
  totals = new Totals();

  constructor(
    readonly lines: Lines,
    readonly traits: Uint8Array,
    /** Whether the known lines give their morphs too. */
    public knowsMorphs: boolean,
  ) {
    this.repeats = findRepeats(lines, traits.length);
    this.branchings = new Branchings(lines, this.repeats);
    this.neighbours = new Neighbours(lines, this.repeats, this.branchings);
    this.gaps = new GapTallies(lines, this.repeats, this.neighbours, traits);
    this.strings = new StringTallies(lines, this.repeats);
    for (let line = 0; line < lines.roles.length; line++) this.count(line, 1, true);
  }

  /** Counts afresh what is believed of every line. */
  recount(): void {
    this.gaps.forgetBeliefs();
    this.strings.forgetBeliefs();
    this.totals = new Totals();
    for (let line = 0; line < this.lines.roles.length; line++) this.count(line, 1);
  }

  /** Adds what is now believed of a line, or takes it out. The first time, what never changes is counted too. */
  count(line: number, sign: 1 | -1, isFirst = false): void {
    const { starts, marks, words, morphs, roles, copies } = this.lines;
    if (isFirst && roles[line] >= Role.ListedWord) {
      this.gaps.countEntry(line);
      this.strings.countEntry(line);
    }
    if (!isEvidence(roles[line])) return;
    this.gaps.count(line, sign, isFirst);
    this.strings.count(line, sign, this.knowsMorphs, isFirst);

    const { totals } = this;
    const [start, end] = [starts[line], starts[line + 1]];
    let [edges, cuts, morphCuts] = [0, 0, 0];
    for (let at = start; at < end - 1; at++) {
      edges += marks[at] & Mark.Edge;
      cuts += words[at];
      morphCuts += morphs[at];
    }
    if (end - start <= SHORT_LINE) totals.shortLines += sign * copies[line];
    if (end - start <= MIDDLING_LINE) totals.middlingLines += sign * copies[line];
    totals.units += sign * (end - start);
    totals.edges += sign * (edges + 1);
    totals.words += sign * (cuts / SURE + 1);
    totals.morphs += sign * (morphCuts / SURE + 1);
    totals.gaps += sign * (end - start - 1);
    totals.cuts += (sign * cuts) / SURE;
    if (roles[line] !== Role.Known) return;
    totals.knownGaps += sign * (end - start - 1);
    totals.knownCuts += (sign * cuts) / SURE;
  }
}

/** Over all the lines that are counted. Gaps and cuts are those inside lines. */
class Totals {
  units = 0;
  edges = 0;
  words = 0;
  morphs = 0;
  gaps = 0;
  cuts = 0;
  knownGaps = 0;
  knownCuts = 0;
  shortLines = 0;
  middlingLines = 0;
}
