import type { Config, Difficulty } from '@games/dig';
import { defineModes, switchGame } from '../../kit/index.ts';

export const modes = defineModes<Difficulty, Config>(
  'classic',
  { easy: undefined, classic: undefined, hard: undefined, deep: undefined },
  {
    modeOf: ({ difficulty }) => difficulty,
    open({ actor, mode }) {
      switchGame(actor, { difficulty: mode });
    },
  },
);
