import { type BirpcReturn, createBirpc } from 'birpc';
import type { Slice } from '../../src/core/annotation/assistant';
import { ANNOTATION_CHANNEL, type AnnotationHost, type AnnotationPage } from '../../src/core/pages/annotate';

export type HostLink = BirpcReturn<AnnotationHost, AnnotationPage>;

const editor = acquireVsCodeApi<{ line?: number; showsLexicon?: boolean }>();

export const connect = (page: AnnotationPage): HostLink =>
  createBirpc<AnnotationHost, AnnotationPage>(page, {
    ...ANNOTATION_CHANNEL,
    // It follows every key, and a reply would only cost the next one time.
    eventNames: ['watch'],
    post: (message) => editor.postMessage(message),
    on: (listener) => addEventListener('message', ({ data }) => listener(data)),
  });

/** What the page had when the window was last open. */
export const remembered = { ...editor.getState() };

export const remember = (changes: typeof remembered): void => void editor.setState(Object.assign(remembered, changes));

/** Gathers a search through all the lines. `goesOn` is told each line reached, and stops the search by giving false. */
export async function gather<Found>(
  slice: (from: number) => Promise<Slice<Found>>,
  goesOn: (line: number) => boolean,
): Promise<Found[] | undefined> {
  const slices = [];
  for (let from: number | undefined = 0; from !== undefined;) {
    const { found, next }: Slice<Found> = await slice(from);
    if (!goesOn(next ?? from)) return undefined;
    slices.push(found);
    from = next;
  }
  return slices.flat();
}
