import type { Random } from '../../base/random';
import { drawReach } from '../sampling/windows';
import { type NormalForm, START_SYMBOL } from './normal-form';
import type { Sampler } from './sampler';

/** How a grammar makes a line a list of words or phrases, each of which is a table. */
export interface ListRules {
  readonly category: number;
  /** The counted rules that lead to it from the start symbol. */
  readonly path: readonly number[];
  /** The rules for an item that others follow, and for the last. */
  readonly more: number;
  readonly last: number;
}

/** Finds `Items --> Item` with `Items --> Item Items` or its mirror image, at or below the start symbol. */
export function findList(
  form: NormalForm,
  category = START_SYMBOL,
  path: readonly number[] = [],
): ListRules | undefined {
  const { rules, tabled } = form;
  if (tabled[category] || path.length > 8) return undefined;
  const own = [...rules.keys()].filter((rule) => rules[rule].parent === category);
  const unary = own.filter((rule) => rules[rule].children.length === 1);
  if (own.length === 2 && unary.length === 1) {
    const [item] = rules[unary[0]].children;
    const more = own[Number(own[0] === unary[0])];
    const { children } = rules[more];
    if (tabled[item] && children.length === 2 && children.includes(item) && children.includes(category))
      return { category, path, more, last: unary[0] };
  }
  for (const rule of unary) {
    const list = findList(form, rules[rule].children[0], own.length > 1 ? [...path, rule] : path);
    if (list) return list;
  }
  return undefined;
}

/** Draws and redraws the tree of a long line a window at a time. */
export class LongLines {
  private body = new Int32Array(0);

  constructor(
    private readonly sampler: Sampler,
    private readonly list: ListRules,
    private readonly window: number,
    private readonly random: Random,
  ) {}

  /** Like `Sampler.draw`. If it `learns`, each window is drawn given those before it. */
  draw(start: number, end: number, learns: boolean): number {
    const { sampler, list, window } = this;
    const { seating } = sampler;
    const drawn: number[] = [];
    let from = start;
    for (let reach = drawReach(window, this.random); from < end;) {
      const to = end - from < reach + window ? end : from + reach;
      const node = sampler.draw(list.category, from, to);
      if (node >= 0) {
        if (learns) seating.seat(node);
        drawn.push(node);
        from = to;
        reach = drawReach(window, this.random);
      } else if (to < end) reach *= 2;
      else {
        // The rest is no list by itself, as when it has no vowel, so it takes in the window before it.
        const before = drawn.pop();
        if (before === undefined) return -1;
        if (learns) seating.unseat(before);
        from = seating.forest.starts[before];
        reach = end - from;
      }
    }
    if (learns) for (const node of drawn) seating.unseat(node);
    return this.add(
      START_SYMBOL,
      start,
      end - start,
      drawn.flatMap((node) => this.itemsOf(node)),
      list.path,
      list.last,
    );
  }

  /** `isThorough` also lets a string that recurs only within one window share a table. */
  resample(root: number, isThorough: boolean): void {
    const { sampler, list } = this;
    const { forest } = sampler.seating;
    const items = this.itemsOf(root);
    const redrawn: number[] = [];
    for (let first = 0, start = forest.starts[root]; first < items.length;) {
      const reach = drawReach(this.window, this.random);
      let [next, length] = [first, 0];
      while (next < items.length && length < reach) length += forest.lengths[~items[next++]];
      const closing = next < items.length ? list.more : list.last;
      sampler.seating.tidy();
      const node = this.add(list.category, start, length, items.slice(first, next), [], closing);
      sampler.resampleWindow(node, (body, size) => {
        let lastItem = 0;
        for (let at = 0; at < size; at++) {
          if (body[at] === list.last) body[at] = closing;
          else if (body[at] < 0) lastItem = ~body[at];
        }
        return length - forest.lengths[lastItem] < reach;
      });
      if (isThorough) sampler.reseatRepeats(node);
      this.itemsOf(node, redrawn);
      [first, start] = [next, start + length];
    }
    forest.graft(root, this.add(START_SYMBOL, 0, 0, redrawn, list.path, list.last));
  }

  private itemsOf(node: number, items: number[] = []): number[] {
    const { bodies, bodyStarts, bodyEnds } = this.sampler.seating.forest;
    for (let at = bodyStarts[node]; at < bodyEnds[node]; at++) if (bodies[at] < 0) items.push(bodies[at]);
    return items;
  }

  private add(
    category: number,
    start: number,
    length: number,
    items: number[],
    path: readonly number[],
    closing: number,
  ): number {
    const size = path.length + 2 * items.length;
    if (size > this.body.length) this.body = new Int32Array(2 * size);
    const { body } = this;
    let at = 0;
    for (const rule of path) body[at++] = rule;
    for (const item of items) {
      body[at++] = item;
      body[at++] = this.list.more;
    }
    body[size - 1] = closing;
    return this.sampler.seating.forest.add(category, start, length, body, 0, size);
  }
}
