import KERNELS from './kernels.json';

/** See kernels.as. */
export interface Kernels {
  multiply(
    c: number,
    cStep: number,
    a: number,
    aStep: number,
    aInnerStep: number,
    b: number,
    bStep: number,
    rows: number,
    columns: number,
    inner: number,
  ): void;
  addRows(to: number, toStep: number, from: number, fromStep: number, rows: number, columns: number): void;
  pool(pools: number, signals: number, ends: number, lengths: number, spans: number): void;
  unpool(
    pools: number,
    signals: number,
    ends: number,
    lengths: number,
    spans: number,
    poolErrors: number,
    signalErrors: number,
  ): void;
  logarithms(values: number, step: number, rows: number, columns: number): void;
  gate(to: number, from: number, gates: number, count: number): void;
}

declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

export const BYTES = Float32Array.BYTES_PER_ELEMENT;
/** Of 64 KB each. Those that are never written take up no memory. */
const PAGES = 2048;
/** A layer that looks at neighbouring rows reads one row past each end of an array. */
const GUARD_BYTES = 1024;

let compiled: object | undefined;

/** Arrays that lie where the SIMD kernels can reach them. */
export class Arena {
  readonly kernels: Kernels;
  private readonly buffer: ArrayBuffer;
  private used = GUARD_BYTES;

  constructor() {
    const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    compiled ??= new WebAssembly.Module(Uint8Array.from(KERNELS));
    this.kernels = new WebAssembly.Instance(compiled, { env: { memory } }).exports;
    this.buffer = memory.buffer;
  }

  /** The length must be a multiple of 4. */
  allocate(length: number): Float32Array {
    const array = new Float32Array(this.buffer, this.used, length);
    this.used += array.byteLength + GUARD_BYTES;
    return array;
  }

  allocateIntegers(length: number): Int32Array {
    return new Int32Array(this.buffer, this.allocate(length).byteOffset, length);
  }
}
