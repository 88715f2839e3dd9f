import { isPackedArray, unpackArray } from '../../src/core/base/packed-array';
import type { Row } from '../../src/core/base/table';
import { diagnose } from '../../src/core/evaluation/diagnostics/diagnostics';
import type { GroupingName, RunQueries } from '../../src/core/evaluation/diagnostics/queries';
import type { Subject } from '../../src/core/evaluation/diagnostics/subject';
import type { RunCommands, RunPage } from '../../src/core/pages/run';
import { type Ask, askEditor, inEditor } from '../shared/host';

/** What each part of the page is rendered from. */
export interface RunFeed {
  readonly page: RunPage;
  readonly ask: Ask<RunQueries>;
}

/** Does nothing in a saved page. */
export const command: Ask<RunCommands> = askEditor();

async function unpack(value: unknown): Promise<unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (isPackedArray(value)) {
    const binary = atob(value.bytes);
    const zipped = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
    const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
    return unpackArray(value, await new Response(stream).arrayBuffer());
  }
  return Object.fromEntries(
    await Promise.all(Object.entries(value).map(async ([name, member]) => [name, await unpack(member)])),
  );
}

/** In the editor a worker answers the queries. A saved page holds the corpus, and answers them itself. */
export async function feedOf(page: RunPage): Promise<RunFeed> {
  if (inEditor) return { page, ask: askEditor() };
  const diagnostics = diagnose((await unpack(page.packed)) as Subject);
  const ask = async (name: keyof RunQueries, argument: never): Promise<unknown> => {
    // Lets the page draw what it has before the next answer is worked out.
    await new Promise((resume) => setTimeout(resume));
    return diagnostics[name](argument);
  };
  return { page, ask: ask as Ask<RunQueries> };
}

export const allRows = async ({ ask }: RunFeed, name: GroupingName, limit = 100): Promise<readonly Row[]> =>
  (await ask('table', { name, search: '', offset: 0, limit })).rows;
