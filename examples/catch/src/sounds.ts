import { listenTo, type PlaySound, type RunningGame, type Sound } from '@games/react/kit';
import type { machine } from './machine.ts';
import type { Effect } from './rules.ts';

const SOUNDS: Record<Effect['type'], Sound> = {
  catch: { name: 'catch', notes: [{ wave: 'sine', pitch: 520, to: 780, length: 120, gain: 0.2 }] },
  miss: {
    name: 'miss',
    notes: [{ wave: 'triangle', pitch: 200, to: 90, length: 260, gain: 0.2 }],
    vibration: 30,
  },
};

export const playSounds = (
  { session }: RunningGame<typeof machine>,
  play: PlaySound,
): (() => void) =>
  listenTo(session.actor, {
    effects({ effects }) {
      for (const { type } of effects) play(SOUNDS[type]);
    },
  });
