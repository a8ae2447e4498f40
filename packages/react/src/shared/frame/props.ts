import type { GameActor } from '@games/core/kit';
import type { CSSProperties } from 'react';
import type { GameOptions } from '../game/session.ts';

/** The props that every game takes. */
export interface GameProps<Config = unknown> extends GameOptions<Config> {
  /** Follows the system if left out. */
  theme?: 'light' | 'dark' | 'system';
  /** Gives the board the focus when it mounts. */
  autoFocus?: boolean;
  /** For a page that is the game's alone: takes keys wherever the focus is, but for text fields. */
  pageKeys?: boolean;
  /** Called when `New game`, or undoing it, brings a game with another seed. */
  onSeedChange?: (seed: string) => void;
  /** Called with the running actor, which `Inspector` takes, and again if another replaces it. */
  onActor?: (actor: GameActor) => void;
  /** Gives the address of a page that opens this config. Without it, none can be shared. */
  linkTo?: (config: unknown) => Promise<string>;
  className?: string;
  style?: CSSProperties;
}
