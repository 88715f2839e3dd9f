import { inFile } from '../core/base/errors';
import { plural } from '../core/base/wording';
import { describeReading, readCorpus, type Reading } from '../core/corpus/read';
import type { ReadOptions } from '../core/corpus/syntax';
import { withDetails } from '../node/details';
import { decodeText, readTextFile, refuseOversize } from '../node/files';
import { describeProblems, tell } from './messages';

/** What to call an input in messages, where `-` is standard input. */
export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

export async function readInput(path: string): Promise<string> {
  if (path !== '-') return readTextFile(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    refuseOversize(nameOf(path), (size += chunk.length));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

function readAt(name: string, text: string, options: ReadOptions, path: string, sources?: string): Reading {
  const plain = inFile(name, () => readCorpus(text, options));
  return path === '-' && sources === undefined ? plain : withDetails(plain, path, sources);
}

function tellHowRead(name: string, reading: Reading): Reading {
  tell(`Read ${name} as ${describeReading(reading)}.`);
  if (reading.warnings.length > 0) tell(describeProblems(name, reading.warnings));
  reading.sourceNotes?.forEach((note) => tell(note));
  return reading;
}

/** A text that lies at `path` gets the times and details of its import. */
export const readAndTell = (name: string, text: string, options: ReadOptions, path = '-', sources?: string): Reading =>
  tellHowRead(name, readAt(name, text, options, path, sources));

/** Reads a corpus, and says on standard error how it was read. `sources` names its sources file, if that is elsewhere. */
export const loadCorpus = async (path: string, options: ReadOptions, sources?: string): Promise<Reading> =>
  readAndTell(nameOf(path), await readInput(path), options, path, sources);

/** Reads many corpora of a kind, such as one for each participant. Those read just like the first are only counted. */
export class CorpusSeries {
  private first?: { readonly name: string; readonly manner: string };
  private readonly seen = new Set<string>();
  private alike = 0;

  constructor(private readonly options: ReadOptions) {}

  async load(path: string): Promise<Reading> {
    const name = nameOf(path);
    const reading = readAt(name, await readInput(path), this.options, path);
    if (this.seen.has(path)) return reading;
    this.seen.add(path);
    const { layout, gold, syllableEnds, asides, warnings, sourceNotes = [] } = reading;
    const manner = JSON.stringify([layout, !!gold, !!syllableEnds, asides?.kinds]);
    const isAlike = manner === this.first?.manner && warnings.length + sourceNotes.length === 0;
    this.first ??= { name, manner };
    this.alike += Number(isAlike);
    return isAlike ? reading : tellHowRead(name, reading);
  }

  tellOfTheRest(): void {
    if (this.alike > 0) tell(`Read ${plural(this.alike, 'more file')} in the same way as ${this.first?.name}.`);
  }
}
