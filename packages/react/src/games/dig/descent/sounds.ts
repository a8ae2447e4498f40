// A Descent digs with the race's sounds, and adds those of air and of blocks on the move.
import type { DescentEffect } from '@games/dig';
import { delayed, LOSS_VIBRATION, rise, tune, type Note, type Sound } from '../../../kit/index.ts';
import { COLOURS } from '../art/tiles.tsx';
import { clayNote, gravel, soundOf as raceSoundOf, thud } from '../sounds.ts';

const D4 = 293.66;
/** A longer chain rises no further. */
const MAX_LINK = 6;

const bell = (step: number, length = 260, gain = 0.12): Note[] => [
  { wave: 'sine', pitch: rise(D4, step), length, gain },
  { wave: 'sine', pitch: 3 * rise(D4, step), length: length / 3, gain: gain / 5 },
];

const bubble = (step: number): Note[] => [
  { wave: 'sine', pitch: rise(D4, step), to: 1.6 * rise(D4, step), length: 110, gain: 0.17 },
];

const beep = (pitch: number): Note[] => [{ wave: 'triangle', pitch, length: 90, gain: 0.11 }];

function airSound(tile: string, change: number): Sound | undefined {
  // A chain has its own.
  if (COLOURS[tile]) return undefined;
  if (change > 0) {
    const steps = tile === 'T' ? [2, 4, 5, 7, 9, 10] : [4, 6, 8];
    return { name: 'air', notes: tune(steps, 60, bubble), vibration: [12, 40, 12] };
  }
  const hiss: Note = { wave: 'noise', pitch: 4200, to: 1500, attack: 20, length: 380, gain: 0.14 };
  return {
    name: 'leak',
    notes: [hiss, { wave: 'triangle', pitch: 520, to: 190, length: 320, gain: 0.13 }],
    vibration: 30,
  };
}

export function soundOf(effect: DescentEffect): Sound | undefined {
  const name = effect.type;
  switch (effect.type) {
    case 'dig':
      if (effect.tile === 'X')
        return {
          name: 'blast',
          notes: [...gravel(900, 560, 0.24), ...thud(130, 460, 0.24)],
          vibration: 60,
        };
      if (effect.tile === 'C')
        return { name: 'ice', notes: [...gravel(5200, 90, 0.1), ...bell(13, 120, 0.1)] };
      return raceSoundOf(effect);
    case 'crack':
    case 'land':
      return raceSoundOf(effect);
    case 'step':
      return raceSoundOf({ ...effect, type: 'step' });
    case 'climb':
      return { name, notes: [{ wave: 'triangle', pitch: 220, to: 400, length: 120, gain: 0.13 }] };
    case 'shake':
      return {
        name,
        notes: tune([0, 0, 0, 0], 65, () => [...gravel(520, 55, 0.1), ...thud(130, 45, 0.06)]),
      };
    case 'settle':
      return { name, notes: [...thud(120, 170, 0.17), ...gravel(420, 120, 0.08)] };
    case 'warning':
      return { name, notes: [...beep(880), ...delayed(100, beep(660))], vibration: 10 };
    case 'chain': {
      // Each link begins higher, and has one note more.
      const link = Math.min(effect.link, MAX_LINK);
      const steps = Array.from({ length: link + 2 }, (_, index) => link + index);
      return { name, notes: tune(steps, 55, (step) => bell(step)), vibration: 8 * link };
    }
    case 'vanish':
      return {
        name,
        notes: [...gravel(2600, 160, 0.1), ...clayNote(8 + Math.min(effect.link, MAX_LINK))],
      };
    case 'air':
      return airSound(effect.tile, effect.change);
    case 'gasp':
      return { name, notes: [...thud(150, 130, 0.2), ...delayed(170, thud(120, 150, 0.16))] };
    case 'stratum':
      return {
        name,
        notes: [
          ...tune([0, 3, 5, 8], 95, (step) => bell(step, 450, 0.14)),
          ...thud(110, 600, 0.16),
        ],
      };
    case 'lose': {
      const blow =
        effect.cause === 'crushed' ? [...thud(110, 380, 0.26), ...gravel(700, 300, 0.16)] : [];
      const sinking = tune([9, 7, 5, 2], 170, (step) => clayNote(step, 320, 0.2));
      return {
        name: 'loss',
        notes: [...blow, ...delayed(blow.length > 0 ? 220 : 0, sinking)],
        vibration: LOSS_VIBRATION,
      };
    }
    case 'revive':
      return { name, notes: tune([0, 2, 5], 70, (step) => bell(step, 320, 0.15)) };
  }
}
