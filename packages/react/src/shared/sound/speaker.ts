import type { Table } from '../frame/table.ts';
import { listen, together } from '../listeners.ts';
import { wakeAudio, woken } from './audio.ts';
import { Mixer } from './mixer.ts';
import { lengthOf, type Sound } from './sound.ts';

export type Play = (sound: Sound) => void;

// In milliseconds.
/** Nothing tells of a change to `isMuted`, so it is asked this often while a sound lasts. */
const CHECK_EVERY = 25;
/** A phone rests this long after a vibration, or fast play would be one long hum. */
const REST = 70;

/** Sounds what `follow` plays, and vibrates with it, until the function that it gives is called. */
export function openSpeaker(table: Table, follow: (play: Play) => () => void): () => void {
  const isSilent = (): boolean => table.isMuted() || document.hidden || !woken.has(table.root);
  let mixer: Mixer | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [soundsUntil, buzzesUntil] = [-Infinity, -Infinity];

  function hush(): void {
    clearTimeout(timer);
    mixer?.hush();
    if (performance.now() < buzzesUntil) navigator.vibrate(0);
    soundsUntil = buzzesUntil = -Infinity;
  }

  function check(): void {
    clearTimeout(timer);
    if (isSilent()) hush();
    else if (performance.now() < soundsUntil) timer = setTimeout(check, CHECK_EVERY);
  }

  function vibrate(pattern: number[]): void {
    if (table.isReadOnly || typeof navigator.vibrate !== 'function') return;
    const now = performance.now();
    const until = now + pattern.reduce((sum, part) => sum + part);
    // Only a vibration of several pulses, which marks a great moment, may cut in.
    if (now < buzzesUntil + REST && pattern.length === 1) return;
    buzzesUntil = until;
    navigator.vibrate(pattern);
  }

  function play(sound: Sound): void {
    if (isSilent()) return;
    const context = wakeAudio(table);
    // A context that is not running would save its sounds up, and play them all late.
    if (context?.state === 'running') (mixer ??= new Mixer(context)).play(sound);
    if (sound.buzz) vibrate([sound.buzz].flat());
    soundsUntil = Math.max(soundsUntil, performance.now() + lengthOf(sound));
    check();
  }

  return together(follow(play), listen(document, { visibilitychange: check }), hush);
}
