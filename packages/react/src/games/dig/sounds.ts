// Digging sounds: low tones under filtered noise.
import { isDescent, ticks, type DescentEffect, type Effect, type machine } from '@games/dig';
import {
  delayed,
  listenTo,
  onDemand,
  rise,
  tune,
  WIN_VIBRATION,
  type Note,
  type PlaySound,
  type RunningGame,
  type Sound,
} from '../../kit/index.ts';

const descentSounds = onDemand(() => import('./descent/sounds.ts'));

const D3 = 146.83;
const MAX_CRUMBS = 7;
/** In rows. A fall below `min` is too short for a sound, and one above `max` sounds no louder. */
const FALL = { min: 3, max: 8 };

export const thud = (pitch: number, length: number, gain: number): Note[] => [
  { wave: 'triangle', pitch, to: pitch / 2.2, length, gain },
];

export const gravel = (pitch: number, length: number, gain: number): Note[] => [
  { wave: 'noise', pitch, to: pitch / 2.5, length, gain },
];

/** A short note, like a clay pot being struck. */
export function clayNote(step: number, length = 110, gain = 0.1): Note[] {
  const pitch = rise(D3, step);
  return [
    { wave: 'triangle', pitch, length, gain },
    { wave: 'square', pitch: pitch * 1.5, length: length / 3, gain: gain / 7 },
  ];
}

/** A blow that does not break its cluster. Each is a little higher than the last. */
export const knock = (blow: number): Sound => ({
  name: 'knock',
  notes: [...gravel(1100, 45, 0.1), ...clayNote(blow, 70, 0.13)],
  vibration: 5,
});

export const REFUSAL: Sound = {
  name: 'refusal',
  notes: tune([0, 0], 75, () => [...thud(210, 70, 0.17), ...gravel(700, 30, 0.05)]),
  vibration: 15,
};

export function soundOf(effect: Effect): Sound | undefined {
  const name = effect.type;
  switch (effect.type) {
    case 'step':
      return { name, notes: [...gravel(1500, 55, 0.08), ...thud(240, 45, 0.08)] };
    case 'dig': {
      // Each tile adds a rising note, so a larger cluster ends higher.
      const count = Math.min(effect.cells.length, MAX_CRUMBS);
      const crumbs = Array.from({ length: count }, (_, index) => 6 + index);
      const spade = [...gravel(1700, 130 + 18 * count, 0.16), ...thud(200, 120, 0.18)];
      const crumbling = tune(crumbs, 32, (step) => clayNote(step));
      return { name, notes: [...spade, ...delayed(20, crumbling)], vibration: 5 + 2 * count };
    }
    case 'crack': {
      const ring: Note[] = [
        { wave: 'sine', pitch: 1870, length: 130, gain: 0.09 },
        { wave: 'sine', pitch: 2790, length: 80, gain: 0.06 },
      ];
      return {
        name,
        notes: [...ring, ...gravel(3200, 60, 0.13), ...thud(260, 80, 0.14)],
        vibration: 12,
      };
    }
    case 'fall': {
      const rows = effect.to.y - effect.from.y;
      if (rows < FALL.min) return undefined;
      const length = 60 + 35 * Math.min(rows, FALL.max);
      return {
        name,
        notes: [{ wave: 'noise', pitch: 1500, to: 500, attack: 60, length, gain: 0.07 }],
      };
    }
    case 'land': {
      const weight = Math.min(effect.rows, FALL.max) / FALL.max;
      const notes = [
        ...thud(170, 90 + 130 * weight, 0.12 + 0.16 * weight),
        ...gravel(600, 60 + 100 * weight, 0.05 + 0.07 * weight),
      ];
      return { name, notes, vibration: effect.rows < FALL.min ? undefined : 20 };
    }
    case 'collect': {
      const steps = effect.power === 'drill' ? [10, 12, 13, 15] : [8, 10, 13, 17];
      return {
        name,
        notes: tune(steps, 55, (step) => clayNote(step, 260, 0.18)),
        vibration: [12, 40, 12],
      };
    }
    case 'blast':
      if (effect.ticks === 0) {
        return {
          name,
          notes: [...gravel(2400, 220, 0.14), ...clayNote(13, 320, 0.16)],
          vibration: 15,
        };
      }
      return {
        name,
        notes: [...gravel(900, 560, 0.24), ...thud(150, 420, 0.24)],
        vibration: [60, 30, 30],
      };
    case 'finish': {
      const fanfare = tune([5, 8, 10, 8, 10, 12, 15], 100, (step) =>
        clayNote(step, step === 15 ? 900 : 300, 0.24),
      );
      return {
        name,
        notes: [...fanfare, ...delayed(600, clayNote(5, 900, 0.14))],
        vibration: WIN_VIBRATION,
      };
    }
  }
}

export function playSounds(
  { session: { actor } }: RunningGame<typeof machine, unknown>,
  play: PlaySound,
): () => void {
  function playEffect(effect: Effect): void {
    const sound = soundOf(effect);
    if (sound) play(sound);
  }
  // A slow dig is heard blow by blow, on the game's ticks, so that it follows a pause or a speed.
  let slow: { dig: Effect; from: number; lastBlow: number } | undefined;

  return listenTo(actor, {
    effects({ effects }) {
      for (const effect of effects) {
        if (isDescent(actor.getSnapshot().context.state)) {
          descentSounds.run((descent) => {
            const sound = descent.soundOf(effect as DescentEffect);
            if (sound) play(sound);
          });
        } else if (effect.type === 'dig' && effect.ticks > ticks.dig) {
          const from = actor.getSnapshot().context.record.ticks;
          slow = { dig: effect, from, lastBlow: effect.ticks - ticks.dig };
          play(knock(0));
        } else {
          playEffect(effect);
        }
      }
    },
    snapshot({ context: { record } }, before) {
      if (!slow || record.ticks === before.context.record.ticks) return;
      const spent = record.ticks - slow.from;
      if (spent === slow.lastBlow) playEffect(slow.dig);
      else if (spent > 0 && spent < slow.lastBlow && spent % ticks.dig === 0)
        play(knock(spent / ticks.dig));
    },
    replaced() {
      slow = undefined;
    },
    refused() {
      if (actor.getSnapshot().matches('idle')) play(REFUSAL);
    },
  });
}
