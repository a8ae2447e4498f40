import { windowOf } from '../dom.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { unlockAudio, unlocked } from './audio-context.ts';
import { Mixer } from './mixer.ts';
import type { Sound } from './sound.ts';

export type PlaySound = (sound: Sound) => void;

/** A phone rests this many milliseconds after a vibration, or fast play would be one long hum. */
const REST = 70;

interface SpeakerOptions {
  /** The game's root element. */
  root: Element | null;
  isMuted: boolean;
  isReadOnly: boolean;
}

/** Gives `subscribe` a function that plays a sound and its vibration. Returns a function that stops both. */
export function openSpeaker(
  { root, isMuted, isReadOnly }: SpeakerOptions,
  subscribe: (play: PlaySound) => () => void,
): () => void {
  const { document, navigator } = windowOf(root);
  let mixer: Mixer | undefined;
  let vibratesUntil = -Infinity;

  function silence(): void {
    mixer?.stopAll();
    if (performance.now() < vibratesUntil) navigator.vibrate(0);
    vibratesUntil = -Infinity;
  }

  function vibrate(pattern: number[]): void {
    if (isReadOnly || typeof navigator.vibrate !== 'function') return;
    const now = performance.now();
    const until = now + pattern.reduce((sum, part) => sum + part);
    // Only a vibration of several pulses, which marks a great moment, may cut in.
    if (now < vibratesUntil + REST && pattern.length === 1) return;
    vibratesUntil = until;
    navigator.vibrate(pattern);
  }

  function play(sound: Sound): void {
    if (isMuted || document.hidden || !unlocked.has(root)) return;
    const context = unlockAudio(root, isMuted);
    // A context that is not running would save its sounds up, and play them all late.
    if (context?.state === 'running') (mixer ??= new Mixer(context)).play(sound);
    if (sound.vibration) vibrate([sound.vibration].flat());
  }

  return combineCleanups(subscribe(play), listen(document, { visibilitychange: silence }), silence);
}
