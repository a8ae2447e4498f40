import type { Rules } from '@games/core';
import type { GameProps } from '@games/react';
import type { ComponentType } from 'react';

export type Actor = Parameters<NonNullable<GameProps['onActor']>>[0];

/** A game checks its own config, so the hub hands on whatever a link holds. */
export type GameComponent = ComponentType<GameProps<object>>;

export interface GameEntry {
  /** The rules' id. It also names the game's folder on the site, and its files here and in `home/pictures/`. */
  id: string;
  name: string;
  tagline: string;
  /** The name that its component is exported by. */
  component: string;
  /** The module that exports it, if not `@games/react/ID`. */
  module?: string;
  /** Shown on the Embed page. */
  sampleConfig: object;
  /** Stands before its line in a daily result. */
  emoji: string;
  best: 'highest' | 'lowest';
  /** Its component takes a `ghost` to race. */
  hasGhosts?: boolean;
  /** What the score server ranks of it, if anything: every ranked config, or only the daily challenge. */
  leaderboards?: 'all' | 'daily';
  format: (score: number) => string;
  /** Names the mode that a game is listed under. */
  modeOf: (config: never) => string;
  /** Says in a few words how a game went. */
  highlightOf?: (state: never) => string;
  load: () => Promise<GameComponent>;
  loadRules: () => Promise<Rules>;
}
