import type { Step } from '@games/core';
import type { RandomState } from '@games/core/kit';
import type { Cell, Effect, State } from '../types.ts';

export type Stratum =
  | 'topsoil'
  | 'sand'
  | 'mine'
  | 'quarry'
  | 'marsh'
  | 'amethyst'
  | 'glacier'
  | 'ruins'
  | 'abyss'
  | 'core';

/** Joined blocks that are not at rest, between the ticks `start` and `end`. */
export interface Slab {
  phase: 'shaking' | 'falling' | 'chaining';
  /** During a fall, these are already where it ends, one row down. */
  cells: Cell[];
  start: number;
  end: number;
  /** How many groups have vanished in the chain that it is part of. */
  link: number;
}

/** What took a life: a falling block, or whatever took the last of the air. */
export type Loss = 'crushed' | 'air' | 'rock' | 'gas';

/**
 * `shaft` holds only the rows near the player, and every cell is counted from its top. During an
 * action, `player` is already where it ends.
 */
export interface DescentState extends State {
  /** The depth of the first row of `shaft`, in metres. A row is one metre. */
  readonly top: number;
  /** The greatest so far. It is the score. */
  readonly depth: number;
  /** In percent. */
  readonly air: number;
  readonly lives: number;
  readonly slabs: readonly Slab[];
  /** The ticks for which the player has stood under a loose block. */
  readonly warning: number;
  /** It is set from the loss of a life until the next begins. */
  readonly loss: Loss | null;
  readonly longestChain: number;
  readonly random: RandomState;
}

export type DescentEffect =
  | Extract<Effect, { type: 'dig' | 'crack' | 'land' }>
  | { type: 'step' | 'climb'; from: Cell; to: Cell; ticks: number }
  /** Blocks come loose, or come to rest. */
  | { type: 'shake' | 'settle'; cells: Cell[] }
  /** A fall has made a group of four or more, which then vanishes. */
  | { type: 'chain' | 'vanish'; tile: string; cells: Cell[]; link: number }
  /** `change` is in percent. `tile` is the capsule, the gas, the rock or the chain's colour. */
  | { type: 'air'; tile: string; cell: Cell; change: number }
  | { type: 'stratum'; stratum: Stratum; depth: number }
  | { type: 'lose'; cause: Loss }
  /** A loose block has come overhead, a second has passed on low air, or the next life begins. */
  | { type: 'warning' | 'gasp' | 'revive' };

export type DescentStep = Step<DescentState, DescentEffect>;

/** A step in the making. Its `state` is a shallow copy, whose fields may be replaced. */
export interface Draft {
  state: { -readonly [Key in keyof DescentState]: DescentState[Key] } & { time: number };
  effects: DescentEffect[];
}
