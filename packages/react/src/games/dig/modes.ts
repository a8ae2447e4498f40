import type { Config, Difficulty } from '@games/dig';
import { defineModes, switchGame } from '../../kit/index.ts';

export type Mode = Difficulty | 'descent';

export const modeOf = ({ mode, difficulty }: Config): Mode => mode ?? difficulty;

export function switchMode(actor: object, mode: Mode): void {
  const isRace = mode !== 'descent';
  switchGame(actor, { mode: isRace ? undefined : mode, difficulty: isRace ? mode : undefined });
}

export const modes = defineModes<Mode, Config>(
  'classic',
  { descent: undefined, easy: undefined, classic: undefined, hard: undefined, deep: undefined },
  {
    modeOf,
    open({ actor, mode }) {
      switchMode(actor, mode);
    },
  },
);
