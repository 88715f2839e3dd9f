const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

/** A typed array as saved models and pages hold it: its bytes, gzipped, in base 64. */
export interface PackedArray {
  readonly arrayType: keyof typeof ARRAY_TYPES;
  readonly bytes: string;
}

export const isPackedArray = (value: object): value is PackedArray => 'arrayType' in value;

/** Node and a browser each unzip the bytes in their own way. */
export const unpackArray = ({ arrayType }: PackedArray, unzipped: ArrayBuffer): ArrayBufferView =>
  new ARRAY_TYPES[arrayType](unzipped);
