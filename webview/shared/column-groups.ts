import { fill, h } from './dom';

type Groups = readonly (readonly number[])[];

/** The fewest groups of about equal size that fit, each of which begins with the `keys` first columns. */
function groupsFor(widths: readonly number[], keys: number, room: number): Groups {
  const all = [...widths.keys()];
  const rest = all.slice(keys);
  const fits = (group: readonly number[]): boolean => group.reduce((sum, at) => sum + widths[at], 0) <= room;
  for (let count = 1; count <= rest.length; count++) {
    const edge = (group: number): number => Math.ceil((group * rest.length) / count);
    const groups = Array.from({ length: count }, (_, at) => [
      ...all.slice(0, keys),
      ...rest.slice(edge(at), edge(at + 1)),
    ]);
    if (groups.every(fits)) return groups;
  }
  return [all];
}

/** The least width of each column of the tables in `holder`. */
function measure(holder: HTMLElement, groups: Groups): number[] {
  const widths: number[] = [];
  holder.classList.add('measured');
  holder.querySelectorAll('thead tr').forEach(({ children }, group) => {
    groups[group].forEach((column, at) => (widths[column] = children[at].getBoundingClientRect().width));
  });
  holder.classList.remove('measured');
  return widths;
}

/**
 * Draws a table that is too wide for the page as several, one under another, that each repeat its first columns.
 * It keeps its groups from one drawing to the next, so that sorting or paging does not take the focus away.
 */
export function columnGrouper(): (
  count: number,
  keys: number,
  draw: (columns: readonly number[]) => HTMLElement,
) => HTMLElement {
  let groups: Groups | undefined;
  let observer: ResizeObserver | undefined;
  return (count, keys, draw) => {
    let drawn = groups ?? [[...Array(count).keys()]];
    const holder = h('div', { class: 'column-groups' }, drawn.map(draw));
    const regroup = (): void => {
      if (holder.clientWidth === 0) return;
      groups = groupsFor(measure(holder, drawn), keys, holder.clientWidth + 1);
      if (JSON.stringify(groups) !== JSON.stringify(drawn)) fill(holder, (drawn = groups).map(draw));
    };
    observer?.disconnect();
    observer = new ResizeObserver(() => requestAnimationFrame(regroup));
    observer.observe(holder);
    return holder;
  };
}
