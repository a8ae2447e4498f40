/** `x` runs right and `y` down, from the top left of the shaft. */
export interface Cell {
  x: number;
  y: number;
}

export type Move = 'left' | 'right' | 'dig';

export type Difficulty = 'easy' | 'classic' | 'hard' | 'deep';

export interface Config {
  difficulty: Difficulty;
  /** A shaft of your own, in place of the one that the seed makes. */
  board?: string;
}

/** A string for each row, with a letter or `.` for each cell. */
export type Shaft = readonly string[];

/** What keeps the player busy, from one tick of the race to another. */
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
  /** The time at which each power runs out. */
  readonly powers: Readonly<Record<Power, number>>;
}

/** A tile that was dug away, and how many tiles from the player it lay along its cluster. */
export interface Crumb extends Cell {
  distance: number;
}

export type Effect =
  | { type: 'step' | 'fall'; from: Cell; to: Cell; ticks: number }
  | { type: 'dig'; tile: string; cells: Crumb[]; ticks: number }
  | { type: 'crack'; cell: Cell; ticks: number }
  | { type: 'land'; cell: Cell; rows: number }
  | { type: 'collect'; cell: Cell; power: Power; ticks: number }
  /** A hazard went off. `ticks` is the stun, and 0 behind a shield. */
  | { type: 'blast'; cell: Cell; ticks: number }
  | { type: 'finish'; cell: Cell };
