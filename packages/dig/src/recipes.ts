import { DRILL, SHIELD } from './shaft.ts';
import type { Difficulty } from './types.ts';

/** What the ground is made of at one depth. */
export interface Ground {
  colours: number;
  /** Of each hundred cells. */
  rocks: number;
  hazards: number;
}

export interface Recipe {
  rows: number;
  groundAt: (row: number) => Ground;
  /** The power-ups that lie in it, in turn. A shield would be of no use with nothing to fear. */
  powers: string[];
}

const soft = (colours: number) => (): Ground => ({ colours, rocks: 0, hazards: 0 });

export const RECIPES: Record<Difficulty, Recipe> = {
  easy: { rows: 50, groundAt: soft(3), powers: [DRILL] },
  classic: { rows: 50, groundAt: soft(4), powers: [] },
  hard: {
    rows: 50,
    groundAt: () => ({ colours: 5, rocks: 9, hazards: 6 }),
    powers: [DRILL, SHIELD],
  },
  deep: {
    rows: 200,
    groundAt: (row) => ({
      colours: row < 40 ? 3 : row < 120 ? 4 : 5,
      rocks: Math.floor(row / 15),
      hazards: Math.floor(row / 25),
    }),
    powers: [DRILL, DRILL, SHIELD],
  },
};
