import { errorAt, inFile } from '../../base/errors';
import type { TextFile } from '../../base/text-file';
import { readAtt, readSymbols } from '../../fst/att';
import { Fst, project, sortTopologically } from '../../fst/fst';
import { EPSILON, type Machine } from '../../fst/machine';
import { BOUNDARY, labelNames, labelOfUnit } from './labels';

/** Stands for any unit that has no arc of its own from the same state. */
const OTHER_NAME = '<other>';

export interface MachineFile {
  readonly machine: Machine;
  /** The names in the file that are no unit of the corpus. Their arcs are never taken. */
  readonly strangers: readonly string[];
}

const ARCS = {
  cue: {
    isAllowed: (input: number, output: number) => input === output || (input === EPSILON && output === BOUNDARY),
    rule: 'An arc of a cue must write what it reads, or read <eps> and write #. A cost must be a number such as 0.5.',
  },
  confusion: {
    isAllowed: (input: number, output: number, other: number) =>
      input > BOUNDARY && output > BOUNDARY && (output !== other || input === other),
    rule: 'An arc of a confusion must read one phone and write one.',
  },
};

/** An arc of the file, if there is one, that lies on a cycle of arcs that read nothing. */
function findEmptyCycle(fst: Fst): number | undefined {
  const { inputs, targets } = fst.arcs;
  const empty = new Fst();
  const arcs: [from: number, arc: number][] = [];
  for (let state = 0; state < fst.stateCount; state++) {
    empty.addState();
    for (let arc = fst.firstArcs[state]; arc < fst.firstArcs[state + 1]; arc++) {
      if (inputs[arc] !== EPSILON) continue;
      empty.addArc(EPSILON, EPSILON, 0, targets[arc]);
      arcs.push([state, arc]);
    }
  }
  const waiting = new Int32Array(fst.stateCount);
  if (sortTopologically(empty, new Int32Array(fst.stateCount), waiting) === fst.stateCount) return undefined;
  // Every state left waiting has an arc from another, so going back along those must end up in a cycle.
  const into = new Map(arcs.filter(([from]) => waiting[from] > 0).map((pair) => [targets[pair[1]], pair]));
  let [step] = into.values();
  for (let count = 0; count < into.size; count++) step = into.get(step[0]) ?? step;
  return step[1];
}

const withOthers = (fst: Fst, other: number): Machine => ({
  start: fst.start,
  finalCost: (state) => fst.finalCosts[state],
  match(state, label, found) {
    const first = found.size;
    fst.match(state, label, found);
    if (found.size > first || label <= BOUNDARY) return;
    fst.match(state, other, found);
    for (let arc = first; arc < found.size; arc++) {
      found.inputs[arc] = label;
      if (found.outputs[arc] === other) found.outputs[arc] = label;
    }
  },
});

/**
 * A user's machine over a corpus's units. A cue is taken by what it writes, so it may be an acceptor of segmented
 * strings, or a transducer that puts in the boundaries as the paper's do. A confusion swaps one unit for another.
 */
export function readMachineFile(
  role: 'cue' | 'confusion',
  units: readonly string[],
  file: TextFile,
  table?: TextFile,
): MachineFile {
  const symbols = table && inFile(table.name, () => readSymbols(table.text));
  const labels = new Map(Array.from(labelNames(units), ([label, name]) => [name.normalize(), label]));
  const other = labelOfUnit(units.length);
  labels.set(OTHER_NAME, other);
  const strangers: string[] = [];
  const labelNamed = (name: string): number => {
    const label = labels.get(name.normalize()) ?? other + strangers.push(name);
    labels.set(name.normalize(), label);
    return label;
  };
  return inFile(file.name, () => {
    const { fst: read, places } = readAtt(file.text, labelNamed, symbols);
    const { inputs, outputs } = read.arcs;
    const wrong = places.find((_, arc) => !ARCS[role].isAllowed(inputs[arc], outputs[arc], other));
    if (wrong) throw errorAt(wrong, ARCS[role].rule);
    const fst = role === 'cue' ? project(read, 'output') : read;
    const onCycle = findEmptyCycle(fst);
    if (onCycle !== undefined) {
      throw errorAt(places[onCycle], 'This arc is on a cycle of <eps> arcs, which a path could go round for ever.');
    }
    // No cue has weights for a unit that the corpus lacks, so an arc that writes one must not be taken.
    for (let arc = 0; arc < places.length; arc++) if (outputs[arc] > other) fst.arcs.inputs[arc] = outputs[arc];
    return { machine: withOthers(fst, other), strangers };
  });
}
