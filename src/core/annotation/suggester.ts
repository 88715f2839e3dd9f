import { overviewOf } from '../algorithms/best/features/overview';
import { Habits } from '../algorithms/best/habits';
import { slotOf } from '../algorithms/best/lattice';
import { type Learned, STUDY_ROUNDS } from '../algorithms/best/learning';
import { Role, SURE } from '../algorithms/best/lines';
import { LiveLines } from '../algorithms/best/live-lines';
import type { Reader } from '../algorithms/best/reader';
import { type BestWeights, untaughtReader, wholeReader } from '../algorithms/best/readers';
import { bestReadings, type LineCuts, readingsOfGaps } from '../algorithms/best/readings';
import type { Setting } from '../algorithms/best/stretch';
import { traitsOf } from '../algorithms/best/traits';
import WEIGHTS from '../algorithms/best/weights.json';
import { inUnits } from '../algorithms/inventory';
import type { Model } from '../algorithms/model';
import { createRandom } from '../base/random';
import type { Corpus } from '../corpus/corpus';
import type { Known } from '../corpus/known';
import type { PhoneTimes } from '../corpus/times';
import type { WordList } from '../corpus/word-list';
import type { Suggestion } from './line';
import { Ranking } from './ranking';
import { ReviewedLines } from './reviewed-lines';

export interface Given {
  readonly times?: PhoneTimes;
  readonly wordList?: WordList;
  /** Of `best`, on phones. */
  readonly model?: Model;
  readonly weights?: BestWeights;
}

/** What the model makes of a line. */
export interface Suggested {
  readonly words: Suggestion;
  /** The probability that a morph or a word ends after each phone. */
  readonly morphs: Suggestion;
  /** The likeliest ways to cut it into words, the best first. */
  readonly readings: readonly LineCuts[];
}

/** How sure the model is that a gap is cut as it was in a line with the same phones. */
const REPEAT = 0.9995;
/** The first suggestions rest on this many phones, and later ones on up to that many. */
const FIRST_UNITS = 12_000;
const MOST_UNITS = 120_000;
/** In a larger corpus, so many phones are taken up from a line that is asked for, and from one that is reviewed. */
const GUEST_UNITS = 60_000;
const NEARBY_UNITS = 3000;
const STEP_UNITS = 500;
/** With fewer known gaps, the networks that expect none do better. */
const LEAST_KNOWN_GAPS = 30;

/** Suggests boundaries with `best`, and learns from reviewed lines as they come and go. */
export class Suggester {
  private readonly corpus: Corpus;
  private readonly weights: BestWeights;
  private readonly saved?: Learned;
  private readonly lines: LiveLines;
  private readonly reviewed: ReviewedLines;
  private readonly random = createRandom(1);
  private habits?: Habits;
  private ranking?: Ranking;
  /** One utterance of each kind that is evidence, in the order in which they are read again and again. */
  private readonly members: number[] = [];
  private cursor = 0;
  /** What `step` has left to do: utterances to study, members to read again, and the corpus to take up. */
  private studies: number[] = [];
  private rereads = 0;
  private hasGrown = false;

  constructor(corpus: Corpus, { times, wordList, model, weights = WEIGHTS }: Given = {}) {
    const seen = inUnits(
      { corpus, times },
      { unit: 'phone', vowels: model?.request.vowels },
      undefined,
      model?.inventory,
    );
    this.corpus = seen.corpus;
    this.weights = weights;
    this.saved = model?.learned as Learned | undefined;
    const traits = traitsOf(seen.corpus, seen.vowels(), 'phone');
    const speech = { corpus: seen.corpus, traits, times: seen.times, wordList: wordList ?? model?.wordList };
    this.lines = new LiveLines(speech, this.saved);
    this.reviewed = new ReviewedLines(corpus);
    this.resetHabits();
  }

  get isResting(): boolean {
    return this.hasGrown && this.studies.length === 0 && this.rereads === 0;
  }

  /** Takes the reviewed lines as they are now. Whatever was undone or changed is unlearned. */
  learn(known: Known): void {
    const { lines, reviewed } = this;
    const { removed, added } = reviewed.update(known);
    if (removed.length + added.length === 0) return;
    const savedKnowsMorphs = !this.saved?.lines.roles.includes(Role.Known) || this.saved.knowsMorphs;
    lines.setKnowsMorphs(known.morphemeEnds !== undefined && savedKnowsMorphs);
    for (const utterance of removed) lines.forget(utterance);
    // A line that stays may be a copy of one that went.
    const taught = removed.length > 0 ? reviewed.all : added;
    for (const utterance of taught) lines.know(utterance, known);
    if (removed.length > 0) this.resetHabits();
    const strangers = this.strangersAmong(taught, MOST_UNITS);
    if (this.members.length === 0) this.start(strangers, taught[taught.length - 1] ?? 0);
    else if (strangers.length > 0) this.admit([...strangers, ...this.strangersFrom(strangers[0], NEARBY_UNITS)]);

    const lessons = taught.filter((utterance) => lines.isMember(utterance));
    if (lessons.length === 1) this.study(lessons[0]);
    for (let round = lessons.length === 1 ? 1 : 0; round < STUDY_ROUNDS; round++) {
      // Going back to lines from all over keeps the latest from counting for too much.
      for (const utterance of lessons) this.studies.push(round === 0 ? utterance : reviewed.any(this.random));
    }
    this.rereads = this.members.length;
  }

  /** Does a little of what is left to do. */
  step(): void {
    if (this.members.length === 0) return this.start([], 0);
    if (!this.hasGrown) return this.grow();
    const lengthOf = (utterance: number): number => this.corpus.starts[utterance + 1] - this.corpus.starts[utterance];
    for (let units = 0; units < STEP_UNITS && this.studies.length > 0;) {
      const utterance = this.studies.pop() as number;
      this.study(utterance);
      units += lengthOf(utterance);
    }
    const due = new Set<number>();
    for (let units = 0; units < STEP_UNITS && this.rereads > 0; this.rereads--) {
      const utterance = this.members[this.cursor++ % this.members.length];
      due.add(utterance);
      units += lengthOf(utterance);
    }
    this.lines.reread(this.reader, this.setting, [...due]);
    this.ranking ??= new Ranking(this.corpus, this.members);
    for (const utterance of due)
      this.ranking.rate(
        utterance,
        Array.from(this.lines.beliefs(utterance).words, (belief) => belief / SURE),
      );
  }

  suggest(utterance: number, readings = 1): Suggested {
    const { lines } = this;
    if (lines.isKnown(utterance)) {
      const beliefs = lines.beliefs(utterance);
      const [words, morphs] = [beliefs.words, beliefs.morphs].map((level) =>
        Array.from(level, (belief) => 1 - REPEAT + ((2 * REPEAT - 1) * belief) / SURE).with(-1, 1),
      );
      return { words, morphs, readings: readingsOfGaps(words, readings) };
    }
    if (this.members.length === 0) this.start([], utterance);
    if (!lines.isTallied(utterance)) lines.retally([], this.strangersFrom(utterance, GUEST_UNITS));
    const reader = wholeReader(this.weights);
    const [words, morphs]: number[][] = [[], []];
    const stretches = lines.stretchesOf(utterance);
    reader.read(this.setting, stretches, ({ from, keptFrom, keptTo }) => {
      for (let end = keptFrom + 1 - from; end <= keptTo - from; end++) {
        words.push(Math.min(reader.words.cuts[end], 1));
        morphs.push(Math.min(Math.max(reader.words.cuts[end], reader.morphs.cuts[end]), 1));
      }
    });
    if (stretches.length > 1) return { words, morphs, readings: readingsOfGaps(words, readings) };
    const chanceOf = (end: number, size: number): number =>
      reader.words.words[slotOf(end, size)] / reader.words.cuts[end];
    return { words, morphs, readings: bestReadings(words.length, readings, chanceOf) };
  }

  /** The utterances that the model would learn most from, the best first. */
  mostInstructive(): number[] {
    return (
      this.ranking?.best((utterance) => (this.lines.isKnown(utterance) ? undefined : this.suggest(utterance).words)) ??
      []
    );
  }

  /** The one that keeps the lexicon up to date. Suggestions always come from the whole one, as in a run. */
  private get reader(): Reader {
    const { lines, weights } = this;
    const isTaught = lines.hasList || lines.setting.tallies.totals.knownGaps >= LEAST_KNOWN_GAPS;
    return isTaught ? wholeReader(weights) : untaughtReader(weights);
  }

  private get setting(): Setting {
    return { ...this.lines.setting, habits: this.habits };
  }

  private resetHabits(): void {
    this.habits = this.saved?.habits && new Habits(this.saved.habits.slice());
    this.studies = [];
  }

  private study(utterance: number): void {
    if (!this.lines.isMember(utterance)) return;
    const habits = (this.habits ??= new Habits());
    for (const stretch of this.lines.stretchesOf(utterance))
      wholeReader(this.weights).study(this.setting, habits, stretch, this.random);
  }

  /** Makes two passes over the lines near one, as a run of `best` would. */
  private start(known: readonly number[], near: number): void {
    const { lines } = this;
    const fresh = this.strangersAmong(this.strangersFrom(near, FIRST_UNITS).concat(known), Infinity);
    // Where a saved model has every line, one of them still marks that a start was made.
    for (const utterance of fresh.length > 0 ? fresh : [near]) this.members.push(utterance);
    lines.retally(this.saved ? [] : fresh, fresh);
    const guessed = fresh.filter((utterance) => !lines.isKnown(utterance));
    if (!this.saved)
      lines.reread(this.reader, { ...this.setting, overview: overviewOf(lines.setting.tallies, true) }, guessed);
    lines.reread(this.reader, this.setting, guessed);
    if (this.saved) lines.retally(fresh);
  }

  /** Takes up about as many phones again as were first read, until there are enough. */
  private grow(): void {
    const { units } = this.lines.setting.tallies.totals;
    const fresh = this.strangersFrom(this.members[0], Math.min(FIRST_UNITS, MOST_UNITS - units));
    if (fresh.length > 0) return this.admit(fresh);
    this.hasGrown = true;
    this.rereads = this.members.length;
  }

  /** Reads lines as guests, so that they bring beliefs with them, and then makes them evidence. */
  private admit(utterances: readonly number[]): void {
    const fresh = this.strangersAmong(utterances, Infinity);
    this.lines.retally([], fresh);
    this.lines.reread(
      this.reader,
      this.setting,
      fresh.filter((utterance) => !this.lines.isKnown(utterance)),
    );
    this.lines.retally(fresh);
    for (const utterance of fresh) this.members.push(utterance);
    this.ranking = undefined;
  }

  /** Those that are not yet evidence, one of each kind, until they have so many phones. */
  private strangersAmong(utterances: Iterable<number>, units: number): number[] {
    const { lines, corpus } = this;
    const byKind = new Map<number, number>();
    for (const utterance of utterances) {
      if (units <= 0) break;
      if (lines.isMember(utterance) || byKind.has(lines.kinds[utterance])) continue;
      byKind.set(lines.kinds[utterance], utterance);
      units -= corpus.starts[utterance + 1] - corpus.starts[utterance];
    }
    return [...byKind.values()];
  }

  private strangersFrom(first: number, units: number): number[] {
    return this.strangersAmong(around(first, this.lines.kinds.length), units);
  }
}

/** The numbers below `count`, from `first` on and then from 0. */
function* around(first: number, count: number): Generator<number> {
  for (let step = 0; step < count; step++) yield (first + step) % count;
}
