import { type Corpus, utteranceCount } from '../../corpus/corpus';
import type { Known } from '../../corpus/known';
import { kindsOf } from '../../corpus/match-lines';
import { overviewOf } from './features/overview';
import { linesOf, listedLines, makeKnown, sampleOf } from './intake';
import { believe, type Learned, type Speech } from './learning';
import { emptyLines, joinLines, type Lines, pickLines, Role } from './lines';
import type { Reader } from './reader';
import { type Setting, type Stretch, stretchesOf } from './stretch';
import { Tallies } from './tallies/tallies';
import { paceOf, type Timing, timingOf } from './timing';

/** Of a saved model's lines, no more than these are used. */
const MOST_SAVED_UNITS = 100_000;

/**
 * What `best` believes of a corpus while lines become known and unknown again. Lines with the same units are one
 * kind. Only some kinds are tallied: the members, which are evidence, and the guests, which can only be read.
 */
export class LiveLines {
  /** By utterance. */
  readonly kinds: Int32Array;
  private readonly corpus: Corpus;
  private readonly traits: Uint8Array;
  private readonly timing?: Timing;
  private readonly listed: Lines;
  /** The saved model's lines, then every utterance. By kind, `homes` has the one of them that holds its beliefs. */
  private readonly all: Lines;
  private readonly homes: number[] = [];
  /** By kind: its home as it was before it became known. */
  private readonly earlier = new Map<number, Lines>();
  private readonly members = new Set<number>();
  /** By kind: its line in the tallies. */
  private places = new Map<number, number>();
  private tallies: Tallies;
  private overview?: Float32Array;

  constructor({ corpus, traits, times, wordList }: Speech, saved?: Learned) {
    const pace = times && (saved?.pace ?? paceOf(corpus, times));
    this.corpus = corpus;
    this.traits = traits.map((own, symbol) => saved?.traits[symbol] ?? own);
    this.timing = times && pace && timingOf(corpus, times, pace);
    this.listed = listedLines(wordList, corpus.symbols);
    const own = linesOf(corpus, this.timing);
    const kept = saved
      ? pickLines(saved.lines, sampleOf(saved.lines, [...saved.lines.roles.keys()], MOST_SAVED_UNITS), MOST_SAVED_UNITS)
      : emptyLines(0, 0);
    this.all = saved ? joinLines(kept, own) : own;
    const [kinds] = kindsOf(this.all);
    this.kinds = kinds.subarray(utteranceCount(kept));
    kinds.forEach((kind, line) => {
      if (kind === this.homes.length) this.homes.push(line);
      else this.all.copies[this.homes[kind]]++;
      if (line < utteranceCount(kept)) this.members.add(kind);
    });
    this.tallies = new Tallies(emptyLines(0, 0), this.traits, false);
  }

  /** It holds until the next change. */
  get setting(): Setting {
    const { tallies, timing } = this;
    return { tallies, timing, overview: (this.overview ??= overviewOf(tallies, false)) };
  }

  get hasList(): boolean {
    return this.listed.roles.length > 0;
  }

  isMember(utterance: number): boolean {
    return this.members.has(this.kinds[utterance]);
  }

  isTallied(utterance: number): boolean {
    return this.places.has(this.kinds[utterance]);
  }

  isKnown(utterance: number): boolean {
    return this.all.roles[this.homes[this.kinds[utterance]]] === Role.Known;
  }

  beliefs(utterance: number): Pick<Lines, 'words' | 'morphs'> {
    const home = this.homes[this.kinds[utterance]];
    const { starts, words, morphs } = this.all;
    return {
      words: words.subarray(starts[home], starts[home + 1]),
      morphs: morphs.subarray(starts[home], starts[home + 1]),
    };
  }

  /** Tallies afresh, with more members and other guests. */
  retally(newMembers: readonly number[], guests: readonly number[] = []): void {
    const { kinds, members } = this;
    for (const utterance of newMembers) members.add(kinds[utterance]);
    const tallied = [...new Set([...members, ...guests.map((utterance) => kinds[utterance])])];
    const lines = pickLines(
      this.all,
      tallied.map((kind) => this.homes[kind]),
    );
    lines.roles.fill(Role.Guest, members.size);
    this.places = new Map(tallied.map((kind, line) => [kind, line]));
    this.tallies = new Tallies(joinLines(lines, this.listed), this.traits, this.tallies.knowsMorphs);
    this.overview = undefined;
  }

  /** The utterance must be tallied. */
  stretchesOf(utterance: number): Stretch[] {
    return stretchesOf(this.tallies.lines, this.places.get(this.kinds[utterance]) as number, this.corpus, utterance);
  }

  /** Reads some tallied utterances, each of another kind, and then believes what was read. */
  reread(reader: Reader, setting: Setting, utterances: readonly number[]): void {
    const { all, tallies } = this;
    const stretches = utterances.flatMap((utterance) => this.stretchesOf(utterance));
    reader.read(setting, stretches, (stretch) => {
      const shift = all.starts[this.homes[this.kinds[stretch.utterance]]] - tallies.lines.starts[stretch.line];
      believe(reader, tallies, stretch, all, shift);
    });
    for (const utterance of utterances) this.refresh(this.kinds[utterance]);
  }

  know(utterance: number, known: Known): void {
    const kind = this.kinds[utterance];
    if (!this.earlier.has(kind)) this.earlier.set(kind, pickLines(this.all, [this.homes[kind]]));
    makeKnown(this.all, this.homes[kind], known, this.corpus.starts[utterance]);
    this.refresh(kind);
  }

  forget(utterance: number): void {
    const kind = this.kinds[utterance];
    const earlier = this.earlier.get(kind);
    if (!earlier) return;
    copyBeliefs(earlier, 0, this.all, this.homes[kind]);
    this.earlier.delete(kind);
    this.refresh(kind);
  }

  setKnowsMorphs(knowsMorphs: boolean): void {
    if (this.tallies.knowsMorphs === knowsMorphs) return;
    this.tallies.knowsMorphs = knowsMorphs;
    this.tallies.recount();
    this.overview = undefined;
  }

  /** Brings a member's tallies up to date with its home. */
  private refresh(kind: number): void {
    const { tallies } = this;
    const line = this.places.get(kind);
    if (line === undefined || !this.members.has(kind)) return;
    tallies.count(line, -1);
    copyBeliefs(this.all, this.homes[kind], tallies.lines, line);
    tallies.count(line, 1);
    this.overview = undefined;
  }
}

function copyBeliefs(from: Lines, line: number, to: Lines, other: number): void {
  for (const level of ['words', 'morphs'] as const) {
    to[level].set(from[level].subarray(from.starts[line], from.starts[line + 1]), to.starts[other]);
  }
  to.roles[other] = from.roles[line];
}
