import { readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import type { FindRecording } from '../core/formats/import/import';
import { SOUND_EXTENSIONS } from './sound';

const EXTENSION = new RegExp(`\\.(${SOUND_EXTENSIONS.join('|')})$`, 'i');

/** A recording's name may have dots in it, and no extension. */
export const stemOfRecording = (name: string): string => name.replace(EXTENSION, '');
/** Where tables of recordings, Common Voice's among them, keep their files. */
const FOLDERS = ['.', 'audio', 'wav', 'clips', 'media'];

/** The recordings in a folder, by their names with and without the extension. */
function recordingsIn(folder: string): Map<string, string> {
  let names: string[];
  try {
    names = readdirSync(folder);
  } catch {
    // A folder that is not there, or is closed to us, has none.
    return new Map();
  }
  const rank = (name: string): number => SOUND_EXTENSIONS.indexOf(EXTENSION.exec(name)?.[1].toLowerCase() ?? '');
  const recordings = names.filter((name) => rank(name) >= 0).sort((first, second) => rank(second) - rank(first));
  return new Map(
    recordings.flatMap((name) => [stemOfRecording(name), name].map((key) => [key.normalize(), join(folder, name)])),
  );
}

/** Finds recordings, which transcripts name by a path on the computer where they were made, or without an extension. */
export function recordingFinder(): FindRecording {
  const listings = new Map<string, Map<string, string>>();
  const lookUp = (folder: string, name: string): string | undefined => {
    if (!listings.has(folder)) listings.set(folder, recordingsIn(folder));
    return listings.get(folder)?.get(name.normalize());
  };
  const nearby = new Map<string, string[]>();
  const find: FindRecording = (transcript, named) => {
    const folder = dirname(transcript);
    const namesake = (): string | undefined => lookUp(folder, basename(transcript).replace(/\.[^.]*$/, ''));
    if (named === undefined) return namesake();
    const path = (
      /^file:/i.test(named) ? unescape(named.replace(/^file:(?:\/\/)?(?:\/(?=[a-z]:))?/i, '')) : named
    ).replaceAll('\\', '/');
    const name = basename(path);
    // Merely listing a share that a stranger's file names would make Windows sign in to it.
    const isElsewhere = isAbsolute(path) || /^[a-z]+:/i.test(path);
    let found = name === path || path.startsWith('//') ? undefined : lookUp(dirname(resolve(folder, path)), name);
    if (!nearby.has(folder))
      nearby.set(
        folder,
        FOLDERS.map((inner) => join(folder, inner)),
      );
    for (const inner of nearby.get(folder) ?? []) found ??= lookUp(inner, name);
    // A recording that is not here yet is expected beside its transcript, and not on someone else's disk.
    return found ?? (isElsewhere ? (namesake() ?? join(folder, name)) : join(folder, path));
  };
  let last: [string, string | undefined, string | undefined] | undefined;
  return (transcript, named) => {
    if (last?.[0] !== transcript || last[1] !== named) last = [transcript, named, find(transcript, named)];
    return last[2];
  };
}
