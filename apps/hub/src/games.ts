import type { GameProps } from '@games/react';
import type { ComponentType } from 'react';

/** A game checks its own config, so the hub hands on whatever a link holds. */
export type GameComponent = ComponentType<GameProps<object>>;

export interface GameEntry {
  /** The rules' id. It also names the game's folder on the site, and its file in `pictures/`. */
  id: string;
  name: string;
  tagline: string;
  /** The name that its component is exported by. */
  component: string;
  /** Shown on the Embed page. */
  sampleConfig: object;
  load: () => Promise<GameComponent>;
}

/** Each entry gets a card on the home page and a page of its own. */
export const games: [GameEntry, ...GameEntry[]] = [
  {
    id: '2048',
    name: '2048',
    tagline: 'Slide the tiles, join the twins, and see how far one small board can take you.',
    component: 'Game2048',
    sampleConfig: { size: 5 },
    load: async () => (await import('@games/react/2048')).Game2048,
  },
  {
    id: 'dig',
    name: 'Dig',
    tagline: 'Ten seconds to the bottom of the shaft. Read the colours, and make it nine.',
    component: 'Dig',
    sampleConfig: { difficulty: 'hard' },
    load: async () => (await import('@games/react/dig')).Dig,
  },
  {
    id: 'bubble-jam',
    name: 'Bubble Jam',
    tagline:
      'Three of a colour pop. Pick the right three, and the rest come rolling back for more.',
    component: 'BubbleJam',
    sampleConfig: { mode: 'timed' },
    load: async () => (await import('@games/react/bubble-jam')).BubbleJam,
  },
  {
    id: 'emojinos',
    name: 'Emojinos',
    tagline: 'Lay a tile, and watch one little story set off the next. Then write your own.',
    component: 'Emojinos',
    sampleConfig: { mode: 'puzzle', level: 3 },
    load: async () => (await import('@games/react/emojinos')).Emojinos,
  },
];
