import { windowOf } from '../dom.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { unlockAudio, unlocked } from './audio-context.ts';
import { Mixer } from './mixer.ts';
import type { Sound } from './sound.ts';

export type PlaySound = (sound: Sound) => void;

/** A phone rests this many milliseconds after a vibration, or fast play would be one long hum. */
const REST = 70;
/** In milliseconds. A sound waits this long for the audio context to start. */
const LONGEST_WAIT = 500;

interface SpeakerOptions {
  /** The game's root element. */
  root: Element | null;
  isAudible: boolean;
  vibrates: boolean;
}

/** Gives `subscribe` a function that plays a sound and its vibration. Returns a function that stops both. */
export function openSpeaker(
  { root, isAudible, vibrates }: SpeakerOptions,
  subscribe: (play: PlaySound) => () => void,
): () => void {
  const { document, navigator } = windowOf(root);
  let mixer: Mixer | undefined;
  let vibratesUntil = -Infinity;
  /** The sounds that wait for the context to start, each with the time at which it gives up. */
  let waiting: [Sound, until: number][] = [];

  function silence(): void {
    waiting = [];
    mixer?.stopAll();
    if (performance.now() < vibratesUntil) navigator.vibrate(0);
    vibratesUntil = -Infinity;
  }

  function vibrate(pattern: number[]): void {
    if (!vibrates || typeof navigator.vibrate !== 'function') return;
    const now = performance.now();
    const until = now + pattern.reduce((sum, part) => sum + part);
    // Only a vibration of several pulses, which marks a great moment, may cut in.
    if (now < vibratesUntil + REST && pattern.length === 1) return;
    vibratesUntil = until;
    navigator.vibrate(pattern);
  }

  function playWaiting(context: AudioContext): void {
    waiting = waiting.filter(([, until]) => performance.now() < until);
    // A context that is not running would save its sounds up, and play them all late.
    if (context.state !== 'running') return;
    for (const [sound] of waiting.splice(0)) (mixer ??= new Mixer(context)).play(sound);
  }

  function play(sound: Sound): void {
    if (document.hidden || !unlocked.has(root)) return;
    const context = isAudible ? unlockAudio(root, false) : undefined;
    if (context) {
      waiting.push([sound, performance.now() + LONGEST_WAIT]);
      playWaiting(context);
      if (waiting.length > 0) context.resume().then(playWaiting.bind(null, context), silence);
    }
    if (sound.vibration) vibrate([sound.vibration].flat());
  }

  return combineCleanups(subscribe(play), listen(document, { visibilitychange: silence }), silence);
}
