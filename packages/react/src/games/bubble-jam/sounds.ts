// Marbles sound like glass, and pops like liquid.
import type { Effect, machine } from '@games/bubble-jam';
import {
  delayed,
  isRunning,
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
import { isInDanger } from './danger.ts';

const C4 = 261.63;
const MAX_POP_NOTES = 5;
const HIGHEST_COMBO = 9;
/** In ticks. The least time between warnings, for a chain that keeps entering the danger zone. */
const WARNS_EVERY = 240;

/** The upper partial of glass lies off the harmonic series. */
function glass(step: number, length = 300, gain = 0.13): Note[] {
  const pitch = rise(C4, step);
  return [
    { wave: 'sine', pitch, length, gain },
    { wave: 'sine', pitch: pitch * 2.76, length: length / 2.5, gain: gain / 3 },
  ];
}

const bloop = (pitch: number, to: number, length: number, gain: number): Note[] => [
  { wave: 'sine', pitch, to, length, gain },
];

const splash = (pitch: number, length: number, gain: number): Note[] => [
  { wave: 'noise', pitch, to: pitch / 3, length, gain },
];

export const REFUSAL: Sound = { name: 'refusal', notes: bloop(240, 170, 80, 0.13), vibration: 8 };

export const DANGER: Sound = {
  name: 'danger',
  notes: tune([2, 1, 2, 1], 140, (step) => glass(step, 220, 0.16)),
};

export const WIN: Sound = {
  name: 'win',
  notes: tune([5, 7, 8, 10, 12, 13, 15], 85, (step) => glass(step, step === 15 ? 1000 : 450, 0.17)),
  vibration: WIN_VIBRATION,
};

export const LOSS: Sound = {
  name: 'loss',
  notes: [
    ...tune([7, 6, 4], 180, (step) => glass(step, 420, 0.16)),
    ...delayed(540, [...bloop(330, 110, 700, 0.2), ...splash(900, 400, 0.07)]),
  ],
  vibration: LOSS_VIBRATION,
};

function pop({ bubbles, depth, streak, isThroughGap }: Extract<Effect, { type: 'pop' }>): Sound {
  const combo = Math.min(Math.max(streak - 1, 0) + 2 * (depth - 1), HIGHEST_COMBO);
  const steps = bubbles.slice(0, MAX_POP_NOTES).map((_, index) => combo + index);
  const notes = [
    ...splash(2600, 130, 0.08),
    ...tune(steps, 36, (step) => bloop(rise(C4, step), rise(C4, step + 6), 95, 0.2)),
    ...delayed(70, glass(combo + 8, 280 + 30 * combo, 0.08 + 0.005 * combo)),
    ...(isThroughGap ? delayed(170, glass(combo + 10, 380, 0.08)) : []),
  ];
  return { name: 'pop', notes, vibration: 10 + 2 * combo };
}

export function soundOf(effect: Effect): Sound | undefined {
  const name = effect.type;
  switch (effect.type) {
    case 'fire':
      return { name, notes: [...bloop(620, 190, 110, 0.17), ...splash(2000, 60, 0.05)] };
    case 'swap':
      return { name, notes: tune([8, 10], 50, (step) => glass(step, 90, 0.1)) };
    case 'strike':
      return { name, notes: [...glass(14, 70, 0.11), ...splash(4200, 20, 0.05)] };
    case 'hit':
      return { name, notes: [...glass(9, 100, 0.14), ...bloop(260, 150, 90, 0.14)], vibration: 12 };
    case 'pop':
      return pop(effect);
    case 'power':
      if (effect.power === 'bomb') {
        return {
          name,
          notes: [...splash(1200, 480, 0.2), ...bloop(190, 55, 400, 0.2)],
          vibration: [50, 30, 25],
        };
      }
      return {
        name,
        notes: tune([10, 12, 13, 15, 17], 45, (step) => glass(step, 280, 0.11)),
        vibration: 15,
      };
    case 'escape':
      return {
        name,
        notes: [...bloop(360, 100, 300, 0.24), ...splash(800, 200, 0.09)],
        vibration: 40,
      };
    case 'target':
      return { name, notes: tune([8, 10, 13], 110, (step) => glass(step, 520, 0.15)) };
    case 'wave':
      return {
        name,
        notes: [
          { wave: 'noise', pitch: 300, to: 1800, length: 700, gain: 0.12 },
          ...tune([0, 2, 4, 5], 150, (step) =>
            bloop(rise(C4, step) / 2, rise(C4, step), 260, 0.18),
          ),
        ],
        vibration: [30, 60, 30],
      };
    case 'calm':
      return {
        name,
        notes: [
          ...splash(1500, 700, 0.06),
          ...tune([12, 10, 8, 5], 110, (step) => glass(step, 400, 0.11)),
        ],
      };
    case 'clear':
      return { name, notes: tune([10, 11, 12, 13, 14, 15], 40, (step) => glass(step, 300, 0.09)) };
    case 'crack':
      return {
        name,
        notes: [
          ...tune([0, 1, 2], 40, (step) => splash(5200 - 900 * step, 45, 0.13)),
          ...tune([18, 16, 19], 45, (step) => glass(step, 110, 0.08)),
        ],
        vibration: [8, 20, 8],
      };
    case 'block':
      return {
        name,
        notes: [
          ...splash(1400, 90, 0.1),
          { wave: 'sawtooth', pitch: 170, to: 330, attack: 30, length: 420, gain: 0.07 },
          { wave: 'sawtooth', pitch: 178, to: 350, attack: 30, length: 420, gain: 0.05 },
        ],
        vibration: [12, 12, 12, 12, 12],
      };
    case 'turn':
      // A wash of water, and a ship's bell.
      return {
        name,
        notes: [
          { wave: 'noise', pitch: 500, to: 1100, attack: 180, length: 600, gain: 0.07 },
          ...tune([13, 13], 170, (step) => glass(step, 420, 0.05)),
        ],
      };
    case 'tunnel':
      // A hollow knock, and its echoes.
      return { name, notes: tune([1, 2, 3], 130, (echo) => bloop(210, 140, 170, 0.17 / echo)) };
    case 'stay':
    case 'miss':
      return undefined;
  }
}

export function playSounds(
  { session: { actor } }: RunningGame<typeof machine, unknown>,
  play: PlaySound,
): () => void {
  const stateNow = () => actor.getSnapshot().context.state;
  let wasInDanger = isInDanger(stateNow());
  let warnedAt = -Infinity;
  return listenTo(actor, {
    effects({ effects }) {
      for (const sound of effects.map(soundOf)) if (sound) play(sound);
    },
    refused() {
      if (isRunning(actor.getSnapshot())) play(REFUSAL);
    },
    replaced() {
      [wasInDanger, warnedAt] = [isInDanger(stateNow()), -Infinity];
    },
    snapshot({ context: { state } }) {
      const isDanger = state.status === 'playing' && isInDanger(state);
      if (isDanger && !wasInDanger) {
        if (state.time - warnedAt >= WARNS_EVERY) play(DANGER);
        warnedAt = state.time;
      }
      wasInDanger = isDanger;
    },
    endShown() {
      play(stateNow().status === 'won' ? WIN : LOSS);
    },
  });
}
