import { createRandom } from '../../base/random';
import type { Corpus } from '../../corpus/corpus';
import type { Known } from '../../corpus/known';
import type { PhoneTimes } from '../../corpus/times';
import type { WordList } from '../../corpus/word-list';
import { shuffle } from '../sampling/draws';
import { Overview, overviewOf } from './features/overview';
import { Habits } from './habits';
import { distinctLines, linesOf, listedLines, makeKnown, sampleOf } from './intake';
import { joinLines, type Lines, pickLines, Role, SURE } from './lines';
import type { Network } from './network/network';
import type { Reader } from './reader';
import { type Setting, type Stretch, stretchesOf } from './stretch';
import { Tallies } from './tallies/tallies';
import { type Pace, paceOf, timingOf } from './timing';

/** A corpus, and all that is known of it. */
export interface Speech {
  readonly corpus: Corpus;
  /** A byte of `Trait` for each symbol. */
  readonly traits: Uint8Array;
  readonly known?: Known;
  readonly times?: PhoneTimes;
  readonly wordList?: WordList;
}

/** What `best` learns from a corpus: its distinct lines with the beliefs in their boundaries, then any word list. */
export interface Learned {
  readonly lines: Lines;
  readonly traits: Uint8Array;
  readonly knowsMorphs: boolean;
  readonly pace?: Pace;
  /** The weights of `Habits`, if any line was known. */
  readonly habits?: Float32Array;
}

/** A larger corpus is learned from a sample of this many units. */
export const MOST_UNITS = 600_000;

export const STUDY_ROUNDS = 4;

/** Writes the reader's verdict on a stretch into arrays of beliefs, `shift` units further on. What is known stays as it is. */
export function believe(
  reader: Reader,
  { lines, knowsMorphs }: Tallies,
  { line, from, keptFrom, keptTo }: Stretch,
  { words, morphs }: Pick<Lines, 'words' | 'morphs'>,
  shift = 0,
): void {
  const isKnown = lines.roles[line] === Role.Known;
  if (isKnown && knowsMorphs) return;
  for (let at = keptFrom; at < keptTo; at++) {
    if (!isKnown) words[at + shift] = Math.round(SURE * reader.words.cuts[at + 1 - from]);
    morphs[at + shift] = Math.max(words[at + shift], Math.round(SURE * reader.morphs.cuts[at + 1 - from]));
  }
}

/** Passes over a corpus, in each of which every line is read in the light of what the last made of all the others. */
export class Learning {
  readonly stretches: Stretch[];
  /** Whether some distinct lines were left out. */
  readonly isSample: boolean;
  setting: Setting;
  passes = 0;
  private readonly pace?: Pace;
  private readonly beliefs: Pick<Lines, 'words' | 'morphs'>;

  constructor({ corpus, traits, known, times, wordList }: Speech, mostUnits = MOST_UNITS) {
    this.pace = times && paceOf(corpus, times);
    const timing = times && this.pace && timingOf(corpus, times, this.pace);
    const all = linesOf(corpus, timing);
    const ranked = {
      ...all,
      roles: known ? all.roles.map((role, line) => (known.covered[line] ? Role.Known : role)) : all.roles,
    };
    const distinct = distinctLines(ranked);
    const chosen = sampleOf(ranked, distinct, mostUnits);
    this.isSample = distinct.reduce((sum, line) => sum + corpus.starts[line + 1] - corpus.starts[line], 0) > mostUnits;
    const lines = joinLines(pickLines(all, chosen, mostUnits), listedLines(wordList, corpus.symbols));
    const tallies = new Tallies(lines, traits, false);
    this.setting = { tallies, timing, overview: overviewOf(tallies, true) };
    this.stretches = chosen.flatMap((utterance, line) => stretchesOf(lines, line, corpus, utterance));
    this.beliefs = { words: lines.words.slice(), morphs: lines.morphs.slice() };
  }

  get learned(): Learned {
    const { lines, traits, knowsMorphs } = this.setting.tallies;
    return {
      lines,
      traits,
      knowsMorphs,
      ...(this.setting.habits && { habits: this.setting.habits.weights }),
      ...(this.pace && { pace: this.pace }),
    };
  }

  /** From now on these lines are known. Gives their stretches. */
  reveal(known: Known): Stretch[] {
    const { tallies, overview } = this.setting;
    const revealed = this.stretches.filter(({ utterance }) => known.covered[utterance]);
    for (const { line, from, shift } of revealed) {
      if (from === tallies.lines.starts[line]) makeKnown(tallies.lines, line, known, from + shift);
    }
    tallies.knowsMorphs = known.morphemeEnds !== undefined;
    tallies.recount();
    this.beliefs.words.set(tallies.lines.words);
    this.beliefs.morphs.set(tallies.lines.morphs);
    this.setting = { ...this.setting, overview: overviewOf(tallies, overview[Overview.IsFirstPass] === 1) };
    return revealed;
  }

  /** Learns habits from the stretches of known lines, going over them a few times. */
  study(reader: Reader, stretches: readonly Stretch[]): void {
    const habits = new Habits();
    const random = createRandom(1);
    const order = [...stretches.keys()];
    for (let round = 0, units = 0; round < STUDY_ROUNDS && units < MOST_UNITS; round++) {
      shuffle(order, random);
      for (const index of order) {
        reader.study(this.setting, habits, stretches[index], random);
        units += stretches[index].to - stretches[index].from;
      }
    }
    this.setting = { ...this.setting, habits };
  }

  /** Notes the reader's verdict on a stretch. It counts from the next pass on. */
  note(reader: Reader, stretch: Stretch): void {
    believe(reader, this.setting.tallies, stretch, this.beliefs);
  }

  endPass(): void {
    const { tallies } = this.setting;
    tallies.lines.words.set(this.beliefs.words);
    tallies.lines.morphs.set(this.beliefs.morphs);
    tallies.recount();
    this.setting = { ...this.setting, overview: overviewOf(tallies, false) };
    this.passes++;
  }

  pass(reader: Reader, networks?: readonly Network[], visit?: (stretch: Stretch) => void): void {
    reader.read(
      this.setting,
      this.stretches,
      (stretch) => {
        this.note(reader, stretch);
        visit?.(stretch);
      },
      networks,
    );
    this.endPass();
  }
}
