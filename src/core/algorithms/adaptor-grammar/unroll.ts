import type { Automaton, Lists } from './automaton';
import { Entry, massOf } from './cache';
import type { Chart } from './chart';
import { FINAL_STATE } from './expansion';
import type { Seating } from './seating';

/** Weighs the arcs and fills a chart, with no annealing and no rescaling. */
export type Unrolled = (chart: Chart, seating: Seating, automaton: Automaton, start: number, length: number) => void;

/** The engine does not optimise a much longer function. */
const MOST_TERMS = 1200;

/** List `index`, as tuples of `size` numbers. */
function tuples({ starts, items }: Lists, index: number, size: number): number[][] {
  const count = (starts[index + 1] - starts[index]) / size;
  return Array.from({ length: count }, (_, at) => [...items.subarray(starts[index] + at * size).subarray(0, size)]);
}

const lines = <Item>(items: Iterable<Item>, write: (item: Item, index: number) => string): string =>
  Array.from(items, write).join('\n');

/**
 * `Chart`'s loops over one automaton's arcs, written out as a function in which each state is a variable. That is
 * three times as quick, since a state need not wait for the last to pass through memory. Only numbers go into its
 * text, and never a name from the grammar. A large automaton gets none.
 */
export function unroll(automaton: Automaton): Unrolled | undefined {
  const { stateCount, targets, factors, cacheArcs, unitArcs, silentArcs, classes } = automaton;
  const classCount = silentArcs.starts.length - 1;
  if (factors.items.length + classCount * (stateCount + targets.length) > MOST_TERMS) return undefined;
  const states = [...Array(stateCount).keys()];
  const categories = [...cacheArcs.starts.keys()]
    .slice(0, -1)
    .filter((category) => tuples(cacheArcs, category, 3).length > 0);
  const cached = new Set(categories.flatMap((category) => tuples(cacheArcs, category, 3).map(([from]) => from)));
  const cell = (row: string, state: number): string => `cells[(${row} + ${state}) | 0]`;

  /** `termsOf` gives what a state has from reading. A state with no terms is known to be 0, and adds none to others. */
  const writeRow = (kind: number, termsOf: (state: number) => string[]): string => {
    const live = new Set<number>();
    return lines(states, (state) => {
      const silent = tuples(silentArcs, kind, 3).filter(([from, to]) => from === state && live.has(to));
      const terms = [...termsOf(state), ...silent.map(([, to, arc]) => `w${arc} * s${to}`)];
      if (terms.length > 0) live.add(state);
      return `const s${state} = ${cell('row', state)} = ${terms.join(' + ') || 0};`;
    });
  };
  const readCache = (category: number): string => `
    case ${category}:
      ${lines(tuples(cacheArcs, category, 3), ([from, to, arc]) => `c${from} += mass * w${arc} * ${cell('rest', to)};`)}
      break;`;
  const readUnit = (kind: number): string => {
    const arcs = tuples(unitArcs, classes.indexOf(kind), 4);
    const ruleAt = (rule: number): number => 4 * arcs.findIndex((arc) => arc[3] === rule) + 3;
    const termsOf = (state: number): string[] => [
      ...arcs
        .filter(([from]) => from === state)
        .map(([, to, arc, rule]) => `u${ruleAt(rule)} * w${arc} * ${cell('row', stateCount + to)}`),
      ...(cached.has(state) ? [`c${state}`] : []),
    ];
    return `
    case ${kind}: {
      ${lines(new Set(arcs.map((arc) => ruleAt(arc[3]))), (at) => `const u${at} = masses[unitItems[first + ${at}]];`)}
      ${writeRow(kind, termsOf)}
      break;
    }`;
  };
  const weigh = (arc: number): string =>
    tuples(factors, arc, 1)
      .map((at) => `m${at}`)
      .join(' * ') || '1';

  const body = `
    const { cells, arcWeights, longest } = chart;
    const { units, masses, cache } = seating;
    const { entries, masses: entryMasses } = cache;
    const { classes, unitArcs: { starts: unitStarts, items: unitItems } } = automaton;
    ${lines(new Set(factors.items), (at) => `const m${at} = masses[${at}];`)}
    ${lines(targets.keys(), (arc) => `const w${arc} = arcWeights[${arc}] = ${weigh(arc)};`)}
    let row = length * ${stateCount};
    { ${writeRow(classes[classes.length - 1], (state) => (state === FINAL_STATE ? ['1'] : []))} }
    for (let position = length - 1; position >= 0; position--) {
      row = (row - ${stateCount}) | 0;
      ${lines(cached, (state) => `let c${state} = 0;`)}
      for (let entry = longest[position]; entry !== 0; entry = entries[entry + ${Entry.Next}]) {
        const end = (position + entries[(entry + ${Entry.Length}) | 0]) | 0;
        if (end > length) continue;
        const mass = entryMasses[(entry >> 1) + ${massOf(0)}];
        const rest = Math.imul(end, ${stateCount});
        switch (entries[(entry + ${Entry.Category}) | 0]) { ${lines(categories, readCache)} }
      }
      const symbol = units[start + position];
      const first = unitStarts[symbol];
      switch (classes[symbol]) { ${lines(new Set(classes.subarray(0, -1)), readUnit)} }
    }`;
  return new Function('chart', 'seating', 'automaton', 'start', 'length', body) as Unrolled;
}
