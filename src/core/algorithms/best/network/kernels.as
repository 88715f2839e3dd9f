// AssemblyScript. `npx tsx scripts/best/compile-kernels.ts` turns it into kernels.json.
// Addresses and steps are in bytes, and all numbers are 32-bit floats. Nothing here is fused or reordered, so every
// machine gives the same bits.

@inline function addTo(address: usize, sum: v128): void {
  v128.store(address, f32x4.add(v128.load(address), sum));
}

/** c += a · b, in tiles of 4 rows and 8 columns. `a` has a step each way, so it can be read transposed. */
export function multiply(
  c: usize, cStep: usize,
  a: usize, aStep: usize, aInnerStep: usize,
  b: usize, bStep: usize,
  rows: usize, columns: usize, inner: usize,
): void {
  for (let row: usize = 0; row < rows; row += 4) {
    for (let column: usize = 0; column < 4 * columns; column += 32) {
      let left0 = f32x4.splat(0), left1 = left0, left2 = left0, left3 = left0;
      let right0 = left0, right1 = left0, right2 = left0, right3 = left0;
      let fromA = a + row * aStep;
      for (let fromB = b + column, end = fromB + inner * bStep; fromB < end; fromB += bStep) {
        const left = v128.load(fromB), right = v128.load(fromB, 16);
        let factor = v128.load32_splat(fromA);
        left0 = f32x4.add(left0, f32x4.mul(factor, left));
        right0 = f32x4.add(right0, f32x4.mul(factor, right));
        factor = v128.load32_splat(fromA + aStep);
        left1 = f32x4.add(left1, f32x4.mul(factor, left));
        right1 = f32x4.add(right1, f32x4.mul(factor, right));
        factor = v128.load32_splat(fromA + 2 * aStep);
        left2 = f32x4.add(left2, f32x4.mul(factor, left));
        right2 = f32x4.add(right2, f32x4.mul(factor, right));
        factor = v128.load32_splat(fromA + 3 * aStep);
        left3 = f32x4.add(left3, f32x4.mul(factor, left));
        right3 = f32x4.add(right3, f32x4.mul(factor, right));
        fromA += aInnerStep;
      }
      let to = c + row * cStep + column;
      addTo(to, left0); addTo(to + 16, right0); to += cStep;
      addTo(to, left1); addTo(to + 16, right1); to += cStep;
      addTo(to, left2); addTo(to + 16, right2); to += cStep;
      addTo(to, left3); addTo(to + 16, right3);
    }
  }
}

/** Adds rows to rows. A step of 0 repeats one row, or sums into one. */
export function addRows(to: usize, toStep: usize, from: usize, fromStep: usize, rows: usize, columns: usize): void {
  for (; rows > 0; rows--, to += toStep, from += fromStep) {
    for (let at: usize = 0; at < 4 * columns; at += 16) addTo(to + at, v128.load(from + at));
  }
}

// A row of signals, and of pools, as the comment on `SpanOutput` lays it out.
const TO_START: usize = 32, TO_INSIDE: usize = 64, ROW: usize = 96;

@inline function raise(pool: usize, signal: usize): void {
  v128.store(pool, f32x4.pmax(v128.load(pool), v128.load(signal)));
}

/** Raises each gap's pool to the signals of the spans that end at it, start at it and lie across it. */
export function pool(pools: usize, signals: usize, ends: usize, lengths: usize, spans: usize): void {
  for (let span: usize = 0; span < spans; span++, signals += ROW) {
    const end = pools + ROW * load<u32>(ends + 4 * span), start = end - ROW * load<u32>(lengths + 4 * span);
    for (let at: usize = 0; at < TO_START; at += 16) raise(end + at, signals + at);
    for (let at = TO_START; at < TO_INSIDE; at += 16) raise(start + at, signals + at);
    for (let row = start + ROW; row < end; row += ROW) raise(row + TO_INSIDE, signals + TO_INSIDE);
  }
}

@inline function claim(pool: usize, signal: usize, toPoolError: usize, toSignalError: usize): void {
  const isStrongest = f32x4.eq(v128.load(pool), v128.load(signal));
  addTo(signal + toSignalError, v128.and(v128.load(pool + toPoolError), isStrongest));
}

/** The way back: a pool's error goes to the span whose signal was the strongest. */
export function unpool(
  pools: usize, signals: usize, ends: usize, lengths: usize, spans: usize,
  poolErrors: usize, signalErrors: usize,
): void {
  const toPool = poolErrors - pools, toSignal = signalErrors - signals;
  for (let span: usize = 0; span < spans; span++, signals += ROW) {
    const end = pools + ROW * load<u32>(ends + 4 * span), start = end - ROW * load<u32>(lengths + 4 * span);
    for (let at: usize = 0; at < TO_START; at += 16) claim(end + at, signals + at, toPool, toSignal);
    for (let at = TO_START; at < TO_INSIDE; at += 16) claim(start + at, signals + at, toPool, toSignal);
    for (let row = start + ROW; row < end; row += ROW) claim(row + TO_INSIDE, signals + TO_INSIDE, toPool, toSignal);
  }
}

/** Copies the numbers whose gates are positive, and gives 0 for the rest. */
export function gate(to: usize, from: usize, gates: usize, count: usize): void {
  for (let at: usize = 0; at < 4 * count; at += 16) {
    v128.store(to + at, v128.and(v128.load(from + at), f32x4.gt(v128.load(gates + at), f32x4.splat(0))));
  }
}

/** Puts half its logarithm, to within 0.001, in place of each positive number in some columns. The rest become 0. */
export function logarithms(values: usize, step: usize, rows: usize, columns: usize): void {
  const one = f32x4.splat(1);
  for (; rows > 0; rows--, values += step) {
    for (let at = values; at < values + 4 * columns; at += 16) {
      const value = v128.load(at);
      const exponent = f32x4.convert_i32x4_s(i32x4.sub(i32x4.shr_s(value, 23), i32x4.splat(127)));
      const rest = f32x4.sub(v128.or(v128.and(value, i32x4.splat(0x7fffff)), one), one);
      const bend = f32x4.mul(f32x4.sub(one, rest), f32x4.sub(f32x4.splat(0.4229), f32x4.mul(rest, f32x4.splat(0.1583))));
      const half = f32x4.mul(f32x4.add(exponent, f32x4.mul(rest, f32x4.add(one, bend))), f32x4.splat(0.5 * Mathf.LN2));
      v128.store(at, v128.and(half, f32x4.gt(value, f32x4.splat(0))));
    }
  }
}
