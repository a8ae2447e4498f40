import { DRILL, SHIELD } from './shaft.ts';
import type { Difficulty } from './types.ts';

export const WIDTH = 4;

/** What the ground is made of at one depth. */
export interface Ground {
  colours: number;
  /** Percentages of the cells. */
  rocks: number;
  hazards: number;
}

interface ShaftSettings {
  rows: number;
  groundAt: (row: number) => Ground;
  /** The power-ups, in repeating order. A shield is useless without rocks or hazards. */
  powers: string[];
}

const coloursOnly = (colours: number) => (): Ground => ({ colours, rocks: 0, hazards: 0 });

export const SETTINGS: Record<Difficulty, ShaftSettings> = {
  easy: { rows: 50, groundAt: coloursOnly(3), powers: [DRILL] },
  classic: { rows: 50, groundAt: coloursOnly(4), powers: [] },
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
