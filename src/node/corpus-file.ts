import { inFile } from '../core/base/errors';
import { readCorpus, type Reading } from '../core/corpus/read';
import type { ReadOptions } from '../core/corpus/syntax';
import { withDetails } from './details';
import { readTextFile } from './files';

/** Reads a corpus from a file in UTF-8, or in UTF-16 with a byte-order mark, with the times and details of its import. */
export function readCorpusFile(path: string, options?: ReadOptions): Reading {
  const text = readTextFile(path);
  return withDetails(
    inFile(path, () => readCorpus(text, options)),
    path,
  );
}
