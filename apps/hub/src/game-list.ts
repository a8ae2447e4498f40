import type { Rules } from '@games/core';
import type { GameProps } from '@games/react';
import type { mergeStored } from '@games/react/storage';
import type { ComponentType } from 'react';
import { capitalize, formatMetres, formatNumber, formatSeconds } from './format.ts';

/** A game validates its own config, so the hub passes on whatever a link holds. */
export type GameComponent = ComponentType<GameProps<object>>;

/** A game's rules and its `StoredKind`s, as storage takes them. */
export type KnownGame = NonNullable<Parameters<typeof mergeStored>[2]>[number];

interface GameOptions<State = never, Config = never> {
  /** The rules' id. It is also the game's folder on the site. */
  id: string;
  name: string;
  tagline: string;
  /** The rules' latest version, for pages that load no game's code. Default: 1. */
  version?: number;
  /** For a version that left some modes as they were: the first in which a mode played so. */
  firstVersionOf?: (mode: string, version: number) => number;
  /** The name that the game's React component is exported by. */
  component: string;
  /** The module that exports the component. Default: `@games/react/ID`. */
  module?: string;
  /** The picture on the game's card. Default: its emoji. */
  loadPicture?: () => Promise<ComponentType>;
  /** Starts the game's line in a daily result. Default: 🎮. */
  emoji?: string;
  /** The example on the Embed page. Default: `{}`. */
  sampleConfig?: object;
  /** Which score wins. Default: `highest`. */
  best?: 'highest' | 'lowest';
  /** Formats a score. Default: as a number. */
  format?: (score: number) => string;
  /** Names the mode that the history lists a game under. Default: "Standard". */
  modeOf?: (config: Config) => string;
  /** Sums up a finished game in a few words. */
  highlightOf?: (state: State) => string;
  /** For a game that goes on after a win: whether a state has passed one. */
  hasWon?: (state: State) => boolean;
  /** An added game's `StoredKind`s, which an import merges by their rules. */
  loadStored?: () => Promise<KnownGame['stored']>;
  /** Whether the mode of that name has a review. Default: none has. */
  canReview?: (mode: string) => boolean;
  /** The component takes a `ghost` prop. */
  hasGhosts?: boolean;
  /** What the score server ranks: every ranked config, or only the daily challenge. */
  leaderboards?: 'all' | 'daily';
  /** What differs in a mode that is scored in another way, by the name that `modeOf` gives it. */
  scoring?: Record<string, Pick<GameOptions, 'best' | 'format' | 'hasGhosts' | 'leaderboards'>>;
}

type Defaulted = 'version' | 'module' | 'emoji' | 'sampleConfig' | 'best' | 'format' | 'modeOf';

export type GameEntry = GameOptions &
  Required<Pick<GameOptions, Defaulted>> & { loadRules: () => Promise<Rules> };

/** Fills in the defaults. `loadRules` decides the argument types of `modeOf` and `highlightOf`. */
export function gameEntry<State, Config>(
  options: GameOptions<State, Config> & { loadRules: () => Promise<Rules<State, unknown, Config>> },
): GameEntry {
  return {
    version: 1,
    module: `@games/react/${options.id}`,
    emoji: '🎮',
    sampleConfig: {},
    best: 'highest',
    format: formatNumber,
    modeOf: () => 'Standard',
    ...options,
  };
}

/**
 * An entry is all that the hub needs for a game's page, card, history, links and daily challenge.
 * The build reads this list too, so import a game's code only with `import()`.
 */
export const games: [GameEntry, ...GameEntry[]] = [
  gameEntry({
    id: '2048',
    name: '2048',
    tagline: 'Slide the tiles, join the twins, and see how far one small board can take you.',
    component: 'Game2048',
    loadRules: async () => (await import('@games/2048')).rules,
    loadPicture: async () => (await import('./home/pictures.tsx')).Picture2048,
    emoji: '🔢',
    sampleConfig: { size: 5 },
    modeOf: ({ size, spawns, board }) =>
      board ? 'Custom' : `${size}×${size}${spawns ? `, ${spawns} new tiles` : ''}`,
    highlightOf: ({ cells }) => `tile ${Math.max(...cells)}`,
    hasWon: ({ continued }) => continued,
    canReview: () => true,
    leaderboards: 'all',
  }),
  gameEntry({
    id: 'dig',
    name: 'Dig',
    tagline: 'Race to the bottom in ten seconds, or dive as deep as you dare under falling blocks.',
    version: 2,
    component: 'Dig',
    loadRules: async () => (await import('@games/dig')).rules,
    loadPicture: async () => (await import('./home/pictures.tsx')).DigPicture,
    emoji: '⛏️',
    sampleConfig: { mode: 'descent' },
    best: 'lowest',
    format: formatSeconds,
    modeOf: ({ mode, difficulty, board }) => (board ? 'Custom' : capitalize(mode ?? difficulty)),
    canReview: (mode) => mode !== 'Descent',
    hasGhosts: true,
    leaderboards: 'daily',
    scoring: {
      Descent: { best: 'highest', format: formatMetres, hasGhosts: false, leaderboards: 'all' },
    },
  }),
  gameEntry({
    id: 'bubble-jam',
    name: 'Bubble Jam',
    tagline:
      'Three of a colour pop. Pick the right three, and the rest come rolling back for more.',
    version: 3,
    firstVersionOf: (mode, version) =>
      /^Level ([89]|1[0-4])\b/.test(mode) ? version : Math.min(version, 2),
    component: 'BubbleJam',
    loadRules: async () => (await import('@games/bubble-jam')).rules,
    loadPicture: async () => (await import('./home/pictures.tsx')).BubbleJamPicture,
    emoji: '🫧',
    sampleConfig: { mode: 'timed' },
    modeOf({ mode, level, pace, board, ammo }) {
      const standard = level ? `Level ${level}` : capitalize(mode);
      const name = board === undefined && ammo === undefined ? standard : 'Custom';
      return pace === 'relaxed' ? `${name}, relaxed` : name;
    },
    highlightOf: ({ tally }) => `${tally.popped} popped`,
    leaderboards: 'all',
  }),
  gameEntry({
    id: 'emojinos',
    name: 'Emojinos',
    tagline: 'Lay a tile, and watch one little story set off the next. Then write your own.',
    version: 2,
    component: 'Emojinos',
    loadRules: async () => (await import('@games/emojinos')).rules,
    loadPicture: async () => (await import('./home/pictures.tsx')).EmojinosPicture,
    emoji: '🌻',
    sampleConfig: { mode: 'puzzle', level: 3 },
    modeOf(config) {
      if (config.board !== undefined && config.mode !== 'sandbox') return 'Custom';
      if (config.mode === 'puzzle') return `Puzzle ${config.level}`;
      if (config.mode !== 'duel') return capitalize(config.mode);
      return config.opponent === 'bot' ? `Duel, ${config.strength ?? 'normal'} bot` : 'Two players';
    },
    canReview: (mode) => /^(Garden|Duel|Two players)/.test(mode),
    leaderboards: 'all',
  }),
];

/** A game's entry, with the scoring of the mode of that name. */
export const inMode = (game: GameEntry, mode = ''): GameEntry => ({
  ...game,
  ...game.scoring?.[mode],
});

export const inConfig = (game: GameEntry, config: unknown): GameEntry =>
  inMode(game, game.modeOf(config as never));

/** Throws for a game that the hub does not have. */
export function getGame(id: unknown): GameEntry {
  const game = games.find((entry) => entry.id === id);
  if (game) return game;
  throw new Error('It is of a game that this hub does not have.');
}

/** The games that `@games/react/storage` has to be told of: it knows only the built-in ones. */
export function loadAddedGames(): Promise<KnownGame[]> {
  const added = games.filter(({ id, module }) => module !== `@games/react/${id}`);
  return Promise.all(
    added.map(async (game) => ({ ...(await game.loadRules()), stored: await game.loadStored?.() })),
  );
}
