/** The root elements of the games that have had an input, and so may make sound. */
export const unlocked = new Set<object | null>();

let context: AudioContext | undefined;

/**
 * Returns the page's one context. Safari starts it only inside a gesture, so this cannot wait for
 * the synthesiser to be fetched.
 */
export function unlockAudio(root: object | null, isMuted: boolean): AudioContext | undefined {
  unlocked.add(root);
  try {
    if (!isMuted) (context ??= new AudioContext()).resume().catch(() => undefined);
  } catch {
    // There is no Web Audio here.
  }
  return context;
}

export function releaseAudio(root: object | null): void {
  unlocked.delete(root);
  if (unlocked.size === 0) void context?.suspend();
}
