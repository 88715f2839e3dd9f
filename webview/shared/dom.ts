import { messageOf } from '../../src/core/base/errors';

export type Child = Node | string | false | null | undefined | readonly Child[];

/** Attributes, and listeners under names such as `onclick`. False and undefined leave an attribute out. */
export type Attributes = Readonly<Record<string, string | number | boolean | undefined | ((event: never) => unknown)>>;

const flatten = (child: Child): (Node | string)[] =>
  Array.isArray(child) ? child.flatMap(flatten) : child ? [child as Node | string] : [];

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...flatten(children));
}

/** Makes an element. Strings become text nodes, so users' text can never be markup. */
export function h<Result extends HTMLElement = HTMLElement>(
  tag: string,
  attributes: Attributes = {},
  ...children: Child[]
): Result {
  const element = document.createElement(tag) as Result;
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, children);
  return element;
}

export const hint = (...text: Child[]): HTMLElement => h('p', { class: 'hint' }, text);

export const section = (title: string, ...content: Child[]): HTMLElement =>
  h('section', {}, h('h2', {}, title), content);

export const errorNotice = (error: unknown): HTMLElement =>
  h('p', { class: 'notice error', role: 'alert' }, messageOf(error));

/** A place that fills when its content is ready, or says why it could not. */
export function later(content: Promise<Child>): HTMLElement {
  const place = h('div', {}, h('p', { class: 'hint waiting' }, 'Working…'));
  content.then(
    (ready) => fill(place, ready),
    (error: unknown) => fill(place, errorNotice(error)),
  );
  return place;
}

/** Keeps one call in flight, and follows it with only the newest of those made meanwhile. */
export function newestOnly<Argument>(work: (argument: Argument) => Promise<void>): (argument: Argument) => void {
  let waiting: [Argument] | undefined;
  let isBusy = false;
  const next = (): void => {
    isBusy = waiting !== undefined;
    if (!waiting) return;
    const [argument] = waiting;
    waiting = undefined;
    void work(argument).finally(next);
  };
  return (argument) => {
    waiting = [argument];
    if (!isBusy) next();
  };
}
