// A slide sounds like paper, and a merge like a xylophone.
import { delays, rules, type Effect, type machine } from '@games/2048';
import {
  listenTo,
  LOSS_VIBRATION,
  rise,
  tune,
  WIN_VIBRATION,
  type Note,
  type PlaySound,
  type RunningGame,
  type Sound,
} from '../../kit/index.ts';
import type { Pace } from './animation.tsx';
import { effectsOf } from './effects.ts';

const G3 = 196;
const MAX_NOTES = 3;
const HIGHEST_STEP = 18;
/** From this tile up, a merge rings longer and vibrates harder. */
const LARGE_TILE = 128;

function xylophone(step: number, length = 260, gain = 0.2): Note[] {
  const pitch = rise(G3, step);
  return [
    { wave: 'sine', pitch, length, gain },
    { wave: 'sine', pitch: pitch * 4, length: 70, gain: gain / 4 },
    { wave: 'noise', pitch: 1400, length: 22, gain: gain / 5 },
  ];
}

export const SLIDE: Sound = {
  name: 'slide',
  notes: [{ wave: 'noise', pitch: 1300, to: 2600, attack: 30, length: delays.slide, gain: 0.08 }],
};

export const STUCK: Sound = {
  name: 'stuck',
  notes: [
    { wave: 'triangle', pitch: 190, to: 140, length: 110, gain: 0.2 },
    { wave: 'noise', pitch: 500, length: 40, gain: 0.07 },
  ],
  vibration: 15,
};

/** A rising note for each of a move's largest merges. A larger tile has a higher note. */
export function merge(values: number[]): Sound {
  const tiles = values.toSorted((a, b) => a - b).slice(-MAX_NOTES);
  const steps: number[] = [];
  for (const tile of tiles) {
    steps.push(Math.max(Math.min(Math.log2(tile) + 1, HIGHEST_STEP), (steps.at(-1) ?? 0) + 1));
  }
  const isLarge = Math.max(...tiles) >= LARGE_TILE;
  const ring = isLarge ? xylophone((steps.at(-1) ?? 0) - 5, 620, 0.11) : [];
  return {
    name: 'merge',
    notes: [...tune(steps, 45, (step) => xylophone(step)), ...ring],
    vibration: isLarge ? 22 : 8,
  };
}

/** In fast play, small merges would blur into one another. One plain tone replaces them. */
function soundOf(effects: readonly Effect[], isHurried: boolean): Sound | undefined {
  const values = effectsOf(effects, 'merge').map(({ value }) => value);
  if (values.length === 0) return undefined;
  const largest = Math.max(...values);
  if (!isHurried || largest >= LARGE_TILE) return merge(values);
  const sound = merge([largest]);
  return { ...sound, notes: sound.notes.slice(0, 1) };
}

export const WIN: Sound = {
  name: 'win',
  notes: tune([5, 7, 8, 10, 8, 10, 12, 15], 95, (step) => xylophone(step, step === 15 ? 900 : 380)),
  vibration: WIN_VIBRATION,
};

export const LOSS: Sound = {
  name: 'loss',
  notes: tune([7, 6, 4, 2], 190, (step) => xylophone(step, step === 2 ? 800 : 400, 0.18)),
  vibration: LOSS_VIBRATION,
};

export function playSounds(
  { session, controller: pace }: RunningGame<typeof machine, Pace>,
  play: PlaySound,
): () => void {
  const { actor, motion } = session;
  const statusNow = () => rules.status(actor.getSnapshot().context.state);
  /** The latest move's merges, which sound when its slide ends. */
  let pending: Sound | undefined;
  function playPending(): void {
    if (pending) play(pending);
    pending = undefined;
  }

  return listenTo(actor, {
    moved({ effects }) {
      if (effects.length === 0) return;
      // This move has cut the last one's slide short, so its merges show now.
      playPending();
      // The board subscribed first, so `pace` already counts this move. A hurried slide is silent.
      if (!pace.isHurried()) play(SLIDE);
      pending = soundOf(effects, pace.isHurried());
    },
    refused() {
      if (statusNow() === 'playing') play(STUCK);
    },
    replaced: () => (pending = undefined),
    snapshot(snapshot) {
      if (motion.isReduced || !snapshot.matches({ animating: 'sliding' })) playPending();
    },
    endShown() {
      play(statusNow() === 'won' ? WIN : LOSS);
    },
  });
}
