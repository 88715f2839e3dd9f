import { fileNameOf, type TextFile } from '../../base/text-file';
import type { Transcript } from '../read/transcript';
import { hashText } from '../sources/sources';

const stemOf = (path: string): string => fileNameOf(path).replace(/\.[^.]*$/, '');

interface Heard {
  readonly file: TextFile;
  readonly format: string;
  readonly length: number;
  readonly recording: string;
  /** A hash of each utterance with its times. */
  readonly keys: readonly number[];
}

const mayCopy = (copy: Heard, original: Heard): boolean =>
  original.length < copy.length &&
  (copy.format === original.format || stemOf(copy.file.name) === stemOf(original.file.name)) &&
  (!copy.recording || !original.recording || copy.recording === original.recording);

/**
 * Finds files of tiers that have the same speech at the same times as a shorter one: an export's copy with its added
 * tiers, or the ELAN twin of a TextGrid. No two recordings share most of their utterances to a hundredth of a second.
 */
export class CopyFinder {
  private readonly files: Heard[] = [];

  add(file: TextFile, format: string, length: number, transcript: Transcript): void {
    const keys = transcript.map(({ words, phones, speaker, start = 0, end = 0 }) => {
      const place = hashText(`${speaker} ${Math.round(start * 100)} ${Math.round(end * 100)}`);
      // Two hashes, since one of 32 bits would meet another by chance in a large corpus.
      return (place % 2 ** 20) * 2 ** 32 + hashText((phones?.words ?? words).join('\t'), place);
    });
    this.files.push({ file, format, length, recording: fileNameOf(transcript.at(0)?.recording ?? ''), keys });
  }

  /** Each copy, with its original. */
  find(): Map<TextFile, TextFile> {
    const copies = new Map<TextFile, TextFile>();
    const owners = new Map<number, Heard[]>();
    for (const next of this.files.toSorted((first, second) => first.length - second.length)) {
      const known = next.keys.flatMap((key) => owners.get(key)?.find((owner) => mayCopy(next, owner)) ?? []);
      const original = known[known.length >> 1];
      if (2 * known.filter((owner) => owner === original).length > next.keys.length) {
        copies.set(next.file, original.file);
        continue;
      }
      // One owner of each format is enough to find a copy by.
      for (const key of next.keys) {
        const others = owners.get(key) ?? [];
        if (!others.some(({ format }) => format === next.format)) owners.set(key, [...others, next]);
      }
    }
    return copies;
  }
}
