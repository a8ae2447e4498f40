/** `x` runs right and `y` down, from the top left of the shaft. */
export interface Cell {
  x: number;
  y: number;
}

export type Move = 'left' | 'right' | 'dig';

export type Difficulty = 'easy' | 'classic' | 'hard' | 'deep';

export interface Config {
  /** A Descent in place of a race. Its config has no other field, not even `difficulty`. */
  mode?: 'descent';
  difficulty: Difficulty;
  /** A shaft of your own, in place of the one that the seed makes. */
  board?: string;
  /** In seconds. A race that takes longer is lost. */
  limit?: number;
}

/** A string for each row, with a letter or `.` for each cell. */
export type Shaft = readonly string[];

/** What the player is busy doing, between the ticks `start` and `end`. */
export interface Action {
  type: 'stepping' | 'digging' | 'falling' | 'stunned';
  start: number;
  end: number;
  from: Cell;
  to: Cell;
}

export type Power = 'drill' | 'shield';

export interface State {
  readonly shaft: Shaft;
  /** During an action, this is still where it began. */
  readonly player: Cell;
  readonly action: Action | null;
  /** The ticks since the first move, or `null` before it. */
  readonly time: number | null;
  /** The time at which the race is lost, if it has a limit. */
  readonly deadline?: number;
  /** The time at which each power runs out. */
  readonly powers: Readonly<Record<Power, number>>;
  /** The version of the rules. A state with none is of the first. */
  readonly version?: number;
}

export type Position = Pick<State, 'shaft' | 'player'>;

export type Medal = 'gold' | 'silver' | 'bronze';

/** A dug tile, with its distance from the player in steps through the cluster. */
export interface ClusterCell extends Cell {
  distance: number;
}

export type Effect =
  | { type: 'step' | 'fall'; from: Cell; to: Cell; ticks: number }
  | { type: 'dig'; tile: string; cells: ClusterCell[]; ticks: number }
  | { type: 'crack'; cell: Cell; ticks: number }
  | { type: 'land'; cell: Cell; rows: number }
  | { type: 'collect'; cell: Cell; power: Power; ticks: number }
  /** A hazard went off. `ticks` is the stun, and 0 with a shield. */
  | { type: 'blast'; cell: Cell; ticks: number }
  | { type: 'finish'; cell: Cell };
