import { doubled } from '../../base/pair-table';
import { type Corpus, utteranceCount } from '../../corpus/corpus';
import { withRoom } from '../../fst/machine';
import { type ContextTable, EMPTY, OPENING, tabulate } from './contexts';

/** Each context of a corpus, by its number in the table. */
export interface ContextCounts {
  readonly table: ContextTable;
  /** The contexts one unit longer than c are those from `firstLonger[c]` up to `firstLonger[c + 1]`. */
  readonly firstLonger: Int32Array;
  /** In units. The edge at which reading starts takes up one place. */
  readonly lengths: Int32Array;
  readonly counts: Int32Array;
  /** How often the utterance ends there. */
  readonly endings: Int32Array;
  /** The entropy of the next unit, with Miller's (1955) correction for small counts, times the number of next units. */
  readonly summedEntropies: Float64Array;
}

const END = -1;

type Text = Int16Array | Int32Array;

/** It is read all over, so the smaller it is, the more of it stays in the processor's cache. */
const textOf = (length: number, kinds: number): Text => new (kinds < 2 ** 15 ? Int16Array : Int32Array)(length);

/** Writes the units in reading order with `END` after each utterance. Gives the places of all units, then of the first ones. */
function layOut(corpus: Pick<Corpus, 'units' | 'starts'>, backward: boolean, text: Text): Int32Array {
  const { units, starts } = corpus;
  const places = new Int32Array(text.fill(END).length);
  for (let utterance = 0; utterance < utteranceCount(corpus); utterance++) {
    const [start, end] = [starts[utterance], starts[utterance + 1]];
    places[units.length + utterance] = start + utterance;
    for (let at = start; at < end; at++) {
      text[at + utterance] = units[backward ? start + end - 1 - at : at];
      places[at] = at + utterance;
    }
  }
  return places;
}

/** With no branch in the loop, the processor fetches many units at once. */
function readPlaces(text: Text, places: Int32Array, into: Text): void {
  for (let at = 0; at < places.length; at++) into[at] = text[places[at]];
}

function countKinds(units: Int32Array): number {
  let most = 0;
  for (let at = 0; at < units.length; at++) most = Math.max(most, units[at]);
  return most + 1;
}

/**
 * Counts the stretches of up to `order` units, shortest first, by sorting the places after each by the unit that stands
 * there. Unlike a hash table, this leaves the steps in order, and keeps nothing for the longer stretches that entropy needs.
 */
export function countContexts(
  corpus: Pick<Corpus, 'units' | 'starts'>,
  order: number,
  backward: boolean,
): ContextCounts {
  const tallies = new Int32Array(countKinds(corpus.units));
  const [text, nextUnits] = [0, 1].map(() => textOf(corpus.units.length + utteranceCount(corpus), tallies.length));
  const places = layOut(corpus, backward, text);
  const sorted = new Int32Array(corpus.units.length);
  const followers = new Int32Array(tallies.length);
  // Room that is never written takes no memory, whereas growing leaves copies behind.
  const room = 256 + (corpus.units.length >> 2);
  // By context, of which `firstPlaces` says where its occurrences are listed in `places`.
  let [units, lengths, counts, firstPlaces] = Array.from({ length: 4 }, () => new Int32Array(room));
  let [firstLonger, endings, summedEntropies] = [
    new Int32Array(room + 1),
    new Int32Array(room),
    new Float64Array(room),
  ];
  firstPlaces[OPENING] = counts[EMPTY] = corpus.units.length;
  counts[OPENING] = utteranceCount(corpus);
  lengths[OPENING] = 1;
  let size = OPENING + 1;
  for (let context = EMPTY; context < size; context++) {
    if (context === EMPTY || lengths[context] > lengths[context - 1]) readPlaces(text, places, nextUnits);
    const first = firstPlaces[context];
    const end = first + counts[context];
    let kinds = 0;
    for (let at = first; at < end; at++) {
      const unit = nextUnits[at];
      if (unit === END) endings[context]++;
      else if (tallies[unit]++ === 0) followers[kinds++] = unit;
    }
    const total = counts[context] - endings[context];
    let entropy = kinds > 1 ? total * Math.log(total) + (kinds - 1) / 2 : 0;
    for (let kind = 0; kinds > 1 && kind < kinds; kind++)
      entropy -= tallies[followers[kind]] * Math.log(tallies[followers[kind]]);
    summedEntropies[context] = entropy;
    firstLonger[context] = size;

    if (lengths[context] < order) {
      while (size + kinds > units.length) {
        [units, lengths, counts, firstPlaces, firstLonger, endings] = [
          units,
          lengths,
          counts,
          firstPlaces,
          firstLonger,
          endings,
        ].map(doubled);
        summedEntropies = withRoom(summedEntropies, units.length);
      }
      if (kinds > 1) followers.subarray(0, kinds).sort();
      for (let kind = 0, offset = 0; kind < kinds; kind++, size++) {
        const unit = (units[size] = followers[kind]);
        lengths[size] = lengths[context] + 1;
        counts[size] = tallies[unit];
        firstPlaces[size] = first + offset;
        tallies[unit] = offset;
        offset += counts[size];
      }
      for (let at = first; at < end; at++) {
        const unit = nextUnits[at];
        if (unit !== END) sorted[tallies[unit]++] = places[at] + 1;
      }
      for (let at = 0; at < total; at++) places[first + at] = sorted[at];
    }
    for (let kind = 0; kind < kinds; kind++) tallies[followers[kind]] = 0;
  }
  firstLonger[size] = size;
  endings[EMPTY] = utteranceCount(corpus);

  return {
    table: tabulate(firstLonger, units.subarray(0, size)),
    firstLonger,
    lengths,
    counts,
    endings,
    summedEntropies,
  };
}
