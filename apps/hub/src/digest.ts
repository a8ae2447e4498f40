import { Random } from '@games/core/kit';

/** A short name for a value, which differs whenever the value does. It is no guard against forgery. */
export function digest(value: unknown): string {
  const [first, second] = Random.fromSeed(JSON.stringify(value)).state;
  return [first, second].map((part) => (part >>> 0).toString(36).padStart(7, '0')).join('');
}
