import { doubled, PairTable } from '../../base/pair-table';
import type { Boundaries, Corpus } from '../../corpus/corpus';
import { listPairs, type PairList, pairTableOf } from '../../corpus/diphones';

export const KNOWN_ENDING = 1;
export const KNOWN_BEGINNING = 2;

const ROOT = -1;

/** A corpus, with the stretch of up to a window's units that begins at each place as a node of a trie. */
export interface Windowed extends Corpus {
  readonly windowAt: Int32Array;
}

export function indexWindows(corpus: Corpus, width: number, windows: PairTable): Windowed {
  const { units, starts } = corpus;
  const windowAt = new Int32Array(units.length);
  for (let utterance = 0; utterance < starts.length - 1; utterance++) {
    for (let at = starts[utterance], end = starts[utterance + 1]; at < end; at++) {
      windowAt[at] = windows.internPath(units, at, Math.min(at + width, end));
    }
  }
  return { ...corpus, windowAt };
}

/** What the learner did with the utterances whose result is kept. */
export interface Findings {
  readonly boundaries: Boundaries;
  /** At the last unit of each word that was recognised: how often it had been seen. */
  readonly timesSeen: Int32Array;
  /** For each gap, the `KNOWN_…` bits of the units around it, as they stood when its utterance came. */
  readonly cues: Uint8Array;
}

/** What a learner has come to know: two tries, and a value for each of their nodes. */
export interface PuddleMemory {
  readonly lexicon: PairList;
  readonly counts: Int32Array;
  readonly windows: PairList;
  readonly known: Uint8Array;
}

export class PuddleLearner {
  private isLearning = true;
  private lexicon = new PairTable();
  private counts: Int32Array = new Int32Array(1024);
  /** By window: its `KNOWN_…` bits. */
  private readonly known: Uint8Array;
  /** The lexicon's node for the word that `recognise` last found. */
  private match = ROOT;

  constructor(
    private readonly windows: PairTable,
    private readonly width: number,
    private readonly byFrequency: boolean,
  ) {
    this.known = new Uint8Array(windows.size);
  }

  get memory(): PuddleMemory {
    const { lexicon, counts, windows, known } = this;
    return { lexicon: listPairs(lexicon), counts: counts.slice(0, lexicon.size), windows: listPairs(windows), known };
  }

  /** Takes up a memory, and learns no more. Its own windows must begin with those of the memory. */
  recall({ lexicon, counts, known }: PuddleMemory): void {
    this.isLearning = false;
    this.lexicon = pairTableOf(lexicon);
    this.counts = counts;
    this.known.set(known);
  }

  /** Segments the utterances from `first` up to `end`, in order. */
  hear(corpus: Windowed, first: number, end: number, findings?: Findings): void {
    for (let utterance = first; utterance < end; utterance++) {
      const [start, stop] = [corpus.starts[utterance], corpus.starts[utterance + 1]];
      if (findings) this.noteCues(corpus, start, stop, findings.cues);
      this.segment(corpus, start, stop, findings);
    }
  }

  private segment(corpus: Windowed, start: number, stop: number, findings?: Findings): void {
    let rest = start;
    for (let at = start; at < stop;) {
      const end = at === rest || this.followsEnding(corpus, rest, at) ? this.recognise(corpus, at, stop) : -1;
      if (end < 0) {
        at++;
        continue;
      }
      if (findings) {
        findings.boundaries[end - 1] = 1;
        findings.timesSeen[end - 1] = this.counts[this.match];
        if (at > rest) findings.boundaries[at - 1] = 1;
      }
      if (this.isLearning) {
        if (at > rest) this.learn(corpus, rest, at);
        this.counts[this.match]++;
      }
      at = rest = end;
    }
    if (findings) findings.boundaries[stop - 1] = 1;
    if (this.isLearning && rest < stop) this.learn(corpus, rest, stop);
  }

  /** The end of the shortest (or most frequent) known word at `start` that a known beginning follows, or -1. */
  private recognise({ units, windowAt }: Windowed, start: number, stop: number): number {
    const { lexicon, counts, known } = this;
    let bestEnd = -1;
    let bestCount = 1;
    for (let end = start + 1, node = ROOT; end <= stop; end++) {
      node = lexicon.find(node, units[end - 1]);
      if (node < 0) break;
      if (counts[node] < bestCount || (end < stop && !(known[windowAt[end]] & KNOWN_BEGINNING))) continue;
      this.match = node;
      if (!this.byFrequency) return end;
      bestEnd = end;
      bestCount = counts[node];
    }
    return bestEnd;
  }

  /** The window of the last units of `start..end`. A short one is a prefix of an indexed one, so is in the trie. */
  private lastWindow({ units, windowAt }: Windowed, start: number, end: number): number {
    return end - start >= this.width ? windowAt[end - this.width] : this.windows.internPath(units, start, end);
  }

  private followsEnding(corpus: Windowed, start: number, at: number): boolean {
    return (this.known[this.lastWindow(corpus, start, at)] & KNOWN_ENDING) !== 0;
  }

  private learn(corpus: Windowed, start: number, end: number): void {
    const node = this.lexicon.internPath(corpus.units, start, end);
    while (this.lexicon.size > this.counts.length) this.counts = doubled(this.counts);
    if (this.counts[node]++ > 0 || end - start < 2) return;
    this.known[this.lastWindow(corpus, start, Math.min(start + this.width, end))] |= KNOWN_BEGINNING;
    this.known[this.lastWindow(corpus, start, end)] |= KNOWN_ENDING;
  }

  private noteCues(corpus: Windowed, start: number, stop: number, cues: Uint8Array): void {
    for (let at = start + 1; at < stop; at++) {
      const ending = this.known[this.lastWindow(corpus, start, at)] & KNOWN_ENDING;
      cues[at - 1] = ending | (this.known[corpus.windowAt[at]] & KNOWN_BEGINNING);
    }
  }
}
