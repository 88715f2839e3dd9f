import { gunzipSync, gzipSync } from 'node:zlib';
import { LIMITS } from '../core/base/limits';
import { isPackedArray, type PackedArray, unpackArray } from '../core/base/packed-array';

/** A replacer for `JSON.stringify`, which would spell out a typed array and write `null` for a number that is not finite. */
export function pack(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { notFinite: String(value) };
  if (!ArrayBuffer.isView(value)) return value;
  const bytes = gzipSync(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), { level: 1 });
  return { arrayType: value.constructor.name, bytes: bytes.toString('base64') } as PackedArray;
}

/** The reviver that undoes `pack`. */
export function unpack(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('notFinite' in value) return Number(value.notFinite);
  if (!isPackedArray(value)) return value;
  const unzipped = gunzipSync(Buffer.from(value.bytes, 'base64'), { maxOutputLength: LIMITS.fileBytes });
  return unpackArray(value, new Uint8Array(unzipped).buffer);
}
