import type { GameContext } from '@games/core';
import { phrase } from './translate.ts';

/** What a screen reader says before it reads a whole board that no move has led to. */
export const OPENINGS: Partial<Record<GameContext['cause'], string>> = {
  start: phrase('New game.'),
  load: phrase('Game restored.'),
  undo: phrase('Move undone.'),
  seek: phrase('Another moment.'),
};
