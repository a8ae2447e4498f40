import type { Table } from '../frame/table.ts';

/** The roots of the games that have had an input, and so may sound. */
export const woken = new Set<Table['root']>();

let context: AudioContext | undefined;

/**
 * Gives the page's one context. Safari starts it only inside a gesture, so this cannot wait for
 * the synthesiser to be fetched.
 */
export function wakeAudio(root: Table['root'], isMuted: boolean): AudioContext | undefined {
  woken.add(root);
  try {
    if (!isMuted) (context ??= new AudioContext()).resume().catch(() => undefined);
  } catch {
    // There is no Web Audio here.
  }
  return context;
}

export function leaveAudio(root: Table['root']): void {
  woken.delete(root);
  if (woken.size === 0) void context?.suspend();
}
