import type { GameActor } from '@games/core/kit';
import type { CSSProperties, ReactNode } from 'react';
import type { GameOptions } from '../game/options.ts';
import type { Labels } from '../words/translate.ts';

/** The props that every game and every bare board takes. */
export interface BoardProps {
  /** Follows the system if left out. */
  theme?: 'light' | 'dark' | 'system';
  /** `reduced` leaves out every animation. Follows the system if left out. */
  motion?: 'full' | 'reduced' | 'system';
  /** Follows the system if left out. */
  contrast?: 'normal' | 'high' | 'system';
  /** Stops the game, and takes no input until it is false again. */
  paused?: boolean;
  /** Shows the game, with no buttons, and takes no input. The app or a replay makes the moves. */
  readOnly?: boolean;
  /** Keeps the game silent, and a phone still. */
  muted?: boolean;
  /** Gives the board the focus when it mounts. */
  autoFocus?: boolean;
  /** For a page that is the game's alone: takes keys wherever the focus is, but for text fields. */
  pageKeys?: boolean;
  /** Translations, by the English phrase. */
  labels?: Labels;
  className?: string;
  /** It may also set the `--gh-*` properties. */
  style?: CSSProperties & Partial<Record<`--${string}`, string>>;
}

/** The props that every game takes. */
export interface GameProps<Config = unknown, Move = unknown>
  extends GameOptions<Config, Move>, BoardProps {
  /** Called when `New game`, or undoing it, brings a game with another seed. */
  onSeedChange?: (seed: string) => void;
  /** Called with the running actor, which `Inspector` takes, and again if another replaces it. */
  onActor?: (actor: GameActor) => void;
  /** Shown on the end screen, above its buttons: a way to post the score, say. */
  atEnd?: ReactNode;
  /** Gives the address of a page that opens this config. Without it, none can be shared. */
  linkTo?: (config: unknown) => Promise<string>;
}
