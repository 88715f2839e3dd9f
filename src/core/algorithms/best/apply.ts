import { utteranceCount } from '../../corpus/corpus';
import { kindsOf } from '../../corpus/match-lines';
import { overviewOf } from './features/overview';
import { Habits } from './habits';
import { distinctLines, linesOf, listedLines, sampleOf } from './intake';
import { type Learned, MOST_UNITS, type Speech } from './learning';
import { joinLines, type Lines, pickLines, Role } from './lines';
import { type BestWeights, firstReaderFor, wholeReader } from './readers';
import { type Stretch, stretchesOf } from './stretch';
import { Tallies } from './tallies/tallies';
import { paceOf, timingOf } from './timing';
import { Verdicts } from './verdicts';

/** New lines are taken up this many units at a time. Each time costs memory, and the tallying of all that was learned. */
const BATCH_UNITS = 1_000_000;

const linesWhere = ({ roles }: Lines, isWanted: (role: Role, line: number) => boolean): number[] =>
  [...roles.keys()].filter((line) => isWanted(roles[line], line));

/** The learned lines, with the known lines and the list entries that they lack. Speech comes first. */
function withEvidence(learned: Lines, own: Lines, listed: Lines): Lines {
  if (!own.roles.includes(Role.Known) && utteranceCount(listed) === 0) return learned;
  const known = pickLines(
    own,
    sampleOf(
      own,
      distinctLines(own).filter((line) => own.roles[line] === Role.Known),
      MOST_UNITS,
    ),
  );
  const all = joinLines(learned, known, listed);
  const [kinds] = kindsOf(all);
  const chosen = new Map<string, number>();
  all.roles.forEach((role, line) => {
    const key = `${kinds[line]} ${Math.max(role, Role.Known)}`;
    if (role > (all.roles[chosen.get(key) ?? -1] ?? -1)) chosen.set(key, line);
  });
  const isListed = (line: number): number => Number(all.roles[line] >= Role.ListedWord);
  return pickLines(
    all,
    [...chosen.values()].sort((first, second) => isListed(first) - isListed(second)),
  );
}

/** The learned traits, then those of any symbols that are new. */
const traitsFor = (learned: Learned, own: Uint8Array): Uint8Array =>
  own.map((traits, symbol) => learned.traits[symbol] ?? traits);

interface ApplyOptions {
  readonly wantsMorphs: boolean;
  /** True if learning made no pass, and so believes nothing. */
  readonly isFirstPass: boolean;
  /** How many of the reader's networks to use, at most. */
  readonly networks: number;
  readonly progress?: (fraction: number) => void;
}

/**
 * Reads each line once in the light of what was learned. A line's result does not depend on the other new lines,
 * unless they are known, or have times where the learned ones had none.
 */
export function applyLearned(
  weights: BestWeights,
  learned: Learned,
  { corpus, traits, known, times, wordList }: Speech,
  { wantsMorphs, isFirstPass, networks, progress }: ApplyOptions,
): Verdicts {
  const pace = times && (learned.pace ?? paceOf(corpus, times));
  const timing = times && pace && timingOf(corpus, times, pace);
  const own = linesOf(corpus, timing, known);
  const lines = withEvidence(learned.lines, own, listedLines(wordList, corpus.symbols));
  const knowsMorphs = learned.lines.roles.includes(Role.Known)
    ? learned.knowsMorphs
    : known?.morphemeEnds !== undefined;
  const [kinds, ownKinds] = kindsOf(lines, corpus);
  const twins = new Map(linesWhere(lines, (role) => role < Role.ListedWord).map((line) => [kinds[line], line]));
  const reader = isFirstPass ? firstReaderFor(weights, lines) : wholeReader(weights);
  const habits = learned.habits && new Habits(learned.habits);
  const verdicts = new Verdicts(corpus, wantsMorphs, known);

  // Lines with the same units come out alike, so only the first is read, unless times or known words tell them apart.
  const firsts = new Int32Array(utteranceCount(lines) + ownKinds.length).fill(-1);
  const readAs = ownKinds.map((kind, utterance) => {
    if (timing || known?.covered[utterance]) return utterance;
    return firsts[kind] < 0 ? (firsts[kind] = utterance) : firsts[kind];
  });
  const wanted = linesWhere(own, (_, utterance) => readAs[utterance] === utterance);
  const isNew = (utterance: number): boolean => !twins.has(ownKinds[utterance]);

  for (let next = 0, read = 0; next < wanted.length;) {
    const batch: number[] = [];
    for (let units = 0; next < wanted.length && units < BATCH_UNITS; next++) {
      batch.push(wanted[next]);
      if (isNew(wanted[next])) units += corpus.starts[wanted[next] + 1] - corpus.starts[wanted[next]];
    }
    const guests = pickLines(own, batch.filter(isNew));
    guests.roles.fill(Role.Guest);
    guests.copies.fill(1);
    const tallies = new Tallies(joinLines(lines, guests), traitsFor(learned, traits), knowsMorphs);
    const stretches: Stretch[] = [];
    let guest = utteranceCount(lines);
    for (const utterance of batch) {
      const line = twins.get(ownKinds[utterance]) ?? guest++;
      for (const stretch of stretchesOf(tallies.lines, line, corpus, utterance)) stretches.push(stretch);
    }
    reader.read(
      { tallies, timing, habits, overview: overviewOf(tallies, isFirstPass) },
      stretches,
      (stretch) => {
        verdicts.decide(reader, stretch);
        if (stretch.keptTo === stretch.to && ++read % 1024 === 0) progress?.(read / wanted.length);
      },
      reader.networks.slice(0, networks),
      wantsMorphs,
    );
  }
  readAs.forEach((first, utterance) => first !== utterance && verdicts.copy(first, utterance));
  return verdicts;
}
