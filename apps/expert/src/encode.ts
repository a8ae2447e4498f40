import { constants, gzipSync } from 'node:zlib';

const VERSION = 1;

/** Appends a whole number, seven bits to a byte from the lowest. The high bit says that more follow. */
function append(bytes: number[], number: number): void {
  let rest = number;
  for (; rest > 0x7f; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  bytes.push(rest);
}

/**
 * Writes the file that `packages/2048/src/expert/weights.ts` describes and reads.
 *
 * @param weights Each feature's weight in steps, in the order of the features.
 */
export function encode(weights: Iterable<readonly [number, number]>, step: number): Buffer {
  const [gaps, values]: [number[], number[]] = [[], []];
  let last = -1;
  for (const [feature, weight] of weights) {
    append(gaps, feature - last - 1);
    append(values, (weight << 1) ^ (weight >> 31));
    last = feature;
  }
  const header = new DataView(new ArrayBuffer(12));
  header.setUint32(0, VERSION);
  header.setFloat32(4, step);
  header.setUint32(8, gaps.length);
  const parts = [new Uint8Array(header.buffer), Uint8Array.from(gaps), Uint8Array.from(values)];
  return gzipSync(Buffer.concat(parts), { level: 9, strategy: constants.Z_FILTERED });
}
