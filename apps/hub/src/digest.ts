import { Random } from '@games/core/kit';

/** A short hash of a JSON value. It is not cryptographic. */
export function digest(value: unknown): string {
  const [first, second] = Random.fromSeed(JSON.stringify(value)).state;
  return [first, second].map((part) => (part >>> 0).toString(36).padStart(7, '0')).join('');
}

/** Add this to a game's digest. It leaves version 1 out, as the digests already in storage do. */
export const versionPart = (version: number): number[] => (version > 1 ? [version] : []);
