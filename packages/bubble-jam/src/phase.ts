import type { State } from './types.ts';

export type Phase = 'inserting' | 'popping' | 'closing' | 'flying';

/** In ticks. */
const POP_LASTS = 9;

/** Several shots can be at work at once. This names what is happening to the chain, if anything. */
export function phaseOf({ status, lanes, shots, poppedAt, time }: State): Phase | undefined {
  if (status !== 'playing') return undefined;
  if (poppedAt !== null && time < poppedAt + POP_LASTS) return 'popping';
  if (lanes.some(({ bubbles }) => bubbles.some(({ entry }) => entry))) return 'inserting';
  if (lanes.some(({ bubbles }) => bubbles.some(({ pull }) => pull > 0))) return 'closing';
  return shots.length > 0 ? 'flying' : undefined;
}
