// Which twist each day has. This module loads no game's code.
import type { Ranking } from '@games/core';

/** Each game's twists, in the order that they come. A change to a list would change past days. */
const TWISTS = {
  '2048': {
    small: 'A 3×3 board',
    scattered: 'Big tiles to join',
    double: 'Two new tiles a move',
    blocked: 'Three tiles in the way',
    full: 'Start on a full board',
    flood: '5×5, four new tiles',
  },
  dig: {
    wide: 'A shaft twice as wide',
    drills: 'Drills everywhere',
    rocks: 'Rocks all around',
    caves: 'Caves to fall through',
    hazards: 'Hazards everywhere',
  },
  'bubble-jam': {
    heart: 'A heart-shaped track',
    twins: 'Two chains at once',
    tunnels: 'Through the tunnels',
    six: 'Six colours',
    ribbon: 'A winding track',
    fast: 'A fast chain',
    knot: 'A track in a knot',
  },
  emojinos: {
    honey: 'Make the honey',
    rabbits: 'Rabbits that multiply',
    grapes: 'Ripen the grapes',
    fire: 'Melt ice for flowers',
    hens: 'Raise the hens',
    wind: 'Let the wind help',
  },
} as const;

export type Game = keyof typeof TWISTS;
export type Twist<Of extends Game> = keyof (typeof TWISTS)[Of];

const DAY = 24 * 60 * 60 * 1000;

export const hasTwists = (game: string): game is Game => Object.hasOwn(TWISTS, game);

/** @param day YYYY-MM-DD, as everywhere in this package. */
export function twistOn<Of extends Game>(game: Of, day: string): Twist<Of> {
  const twists = Object.keys(TWISTS[game]);
  return twists.at((Date.parse(day) / DAY) % twists.length) as Twist<Of>;
}

/** The line that names a day's twist. A game that was added to the hub has none. */
export function twistName(game: string, day: string): string | undefined {
  return hasTwists(game) ? TWISTS[game][twistOn(game, day)] : undefined;
}

/** Which result wins. Dig's is a time, and Emojinos' the tiles placed. */
export const bestOf = (game: string): Ranking['best'] =>
  game === 'dig' || game === 'emojinos' ? 'lowest' : 'highest';

export const seedOf = (day: string): string => `twist-${day}`;

export function dayOfSeed(seed: string): string | undefined {
  const day = /^twist-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1] ?? '';
  const at = Date.parse(day);
  return !Number.isNaN(at) && new Date(at).toISOString().startsWith(day) ? day : undefined;
}
