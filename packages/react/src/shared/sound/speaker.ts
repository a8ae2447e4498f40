import { listen, together } from '../listeners.ts';
import type { Cabinet } from '../use-arcade.ts';
import { wakeAudio, woken } from './audio.ts';
import { Mixer } from './mixer.ts';
import type { Sound } from './sound.ts';

export type Play = (sound: Sound) => void;

/** A phone rests this many milliseconds after a vibration, or fast play would be one long hum. */
const REST = 70;

/** Sounds what `follow` plays, and vibrates with it, until the function that it gives is called. */
export function openSpeaker(cabinet: Cabinet, follow: (play: Play) => () => void): () => void {
  const { root, isMuted, isReadOnly } = cabinet;
  let mixer: Mixer | undefined;
  let buzzesUntil = -Infinity;

  function hush(): void {
    mixer?.hush();
    if (performance.now() < buzzesUntil) navigator.vibrate(0);
    buzzesUntil = -Infinity;
  }

  function vibrate(pattern: number[]): void {
    if (isReadOnly || typeof navigator.vibrate !== 'function') return;
    const now = performance.now();
    const until = now + pattern.reduce((sum, part) => sum + part);
    // Only a vibration of several pulses, which marks a great moment, may cut in.
    if (now < buzzesUntil + REST && pattern.length === 1) return;
    buzzesUntil = until;
    navigator.vibrate(pattern);
  }

  function play(sound: Sound): void {
    if (isMuted || document.hidden || !woken.has(root)) return;
    const context = wakeAudio(root, isMuted);
    // A context that is not running would save its sounds up, and play them all late.
    if (context?.state === 'running') (mixer ??= new Mixer(context)).play(sound);
    if (sound.buzz) vibrate([sound.buzz].flat());
  }

  return together(follow(play), listen(document, { visibilitychange: hush }), hush);
}
