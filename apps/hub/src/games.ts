import type * as G2048 from '@games/2048';
import type * as Jam from '@games/bubble-jam';
import type { Rules } from '@games/core';
import type * as Dig from '@games/dig';
import type * as Emojinos from '@games/emojinos';
import type { GameProps } from '@games/react';
import type { ComponentType } from 'react';
import { formatNumber, formatSeconds } from './figures.ts';

export type Actor = Parameters<NonNullable<GameProps['onActor']>>[0];

/** A game checks its own config, so the hub hands on whatever a link holds. */
export type GameComponent = ComponentType<GameProps<object>>;

export interface GameEntry {
  /** The rules' id. It also names the game's folder on the site, and its file in `home/pictures/`. */
  id: string;
  name: string;
  tagline: string;
  /** The name that its component is exported by. */
  component: string;
  /** Shown on the Embed page. */
  sampleConfig: object;
  /** Stands before its line in a daily result. */
  emoji: string;
  best: 'highest' | 'lowest';
  /** Its component takes a `ghost` to race. */
  hasGhosts?: boolean;
  format: (score: number) => string;
  /** Names the mode that a game is listed under, and says in a few words how it went. */
  describe: (config: never, state: never) => { mode: string; highlight?: string };
  load: () => Promise<GameComponent>;
  loadRules: () => Promise<Rules>;
}

const POINTS = { best: 'highest', format: formatNumber } as const;

const titled = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Each entry gets a card on the home page and a page of its own. */
export const games: [GameEntry, ...GameEntry[]] = [
  {
    id: '2048',
    name: '2048',
    tagline: 'Slide the tiles, join the twins, and see how far one small board can take you.',
    component: 'Game2048',
    sampleConfig: { size: 5 },
    emoji: '🔢',
    ...POINTS,
    describe: ({ size, board }: G2048.Config, { cells }: G2048.State) => ({
      mode: board ? 'Custom' : `${size}×${size}`,
      highlight: `tile ${Math.max(...cells)}`,
    }),
    load: async () => (await import('@games/react/2048')).Game2048,
    loadRules: async () => (await import('@games/2048')).rules,
  },
  {
    id: 'dig',
    name: 'Dig',
    tagline: 'Ten seconds to the bottom of the shaft. Read the colours, and make it nine.',
    component: 'Dig',
    sampleConfig: { difficulty: 'hard' },
    emoji: '⛏️',
    best: 'lowest',
    hasGhosts: true,
    format: formatSeconds,
    describe: ({ difficulty, board }: Dig.Config) => ({
      mode: board ? 'Custom' : titled(difficulty),
    }),
    load: async () => (await import('@games/react/dig')).Dig,
    loadRules: async () => (await import('@games/dig')).rules,
  },
  {
    id: 'bubble-jam',
    name: 'Bubble Jam',
    tagline:
      'Three of a colour pop. Pick the right three, and the rest come rolling back for more.',
    component: 'BubbleJam',
    sampleConfig: { mode: 'timed' },
    emoji: '🫧',
    ...POINTS,
    describe: ({ mode, level, board, ammo }: Jam.Config, { tally }: Jam.State) => ({
      mode: (board ?? ammo) === undefined ? (level ? `Level ${level}` : titled(mode)) : 'Custom',
      highlight: `${tally.popped} popped`,
    }),
    load: async () => (await import('@games/react/bubble-jam')).BubbleJam,
    loadRules: async () => (await import('@games/bubble-jam')).rules,
  },
  {
    id: 'emojinos',
    name: 'Emojinos',
    tagline: 'Lay a tile, and watch one little story set off the next. Then write your own.',
    component: 'Emojinos',
    sampleConfig: { mode: 'puzzle', level: 3 },
    emoji: '🌻',
    ...POINTS,
    describe: (config: Emojinos.Config) => ({
      mode: config.board === undefined ? titled(config.mode) : 'Custom',
      highlight: 'level' in config ? `level ${config.level}` : undefined,
    }),
    load: async () => (await import('@games/react/emojinos')).Emojinos,
    loadRules: async () => (await import('@games/emojinos')).rules,
  },
];

/** Throws for a game that the hub does not have. */
export function gameOf(id: unknown): GameEntry {
  const game = games.find((entry) => entry.id === id);
  if (game) return game;
  throw new Error('It is of a game that this hub does not have.');
}
