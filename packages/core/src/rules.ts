export type Status = 'playing' | 'won' | 'lost';

/** One thing that happened, told so that a board can show it without comparing positions. */
export interface GameEffect {
  readonly type: string;
}

export interface Step<State, Effect> {
  state: State;
  effects: Effect[];
}

/** Names the list on which a game's score compares with others. */
export interface Ranking {
  board: string;
  best: 'highest' | 'lowest';
}

/** The name of a board in a version of the rules. In the first it is `name` itself. */
export const boardName = (name: string, version: number): string =>
  version > 1 ? `${name}-v${version}` : name;

/**
 * A game, as a pure function of its config, its seed and its moves.
 * `State`, `Move` and `Config` are plain JSON and are never mutated.
 */
export interface Rules<
  State = unknown,
  Move = unknown,
  Config = unknown,
  Effect extends GameEffect = GameEffect,
> {
  readonly id: string;
  /** The latest version. It rises when a record would play out differently. */
  readonly version: number;
  /** `{}` gives the defaults. Bad input throws `InputError`. */
  parseConfig(input: unknown): Config;
  /** Checks a move's form, not whether it is legal now. Bad input throws `InputError`. */
  parseMove(input: unknown): Move;
  /**
   * Any text is a seed. `version` is the record's, from 1 up, and the latest if left out. Rules
   * that have changed keep it in the state, so that an older record plays as it did.
   */
  start(config: Config, seed: string, version?: number): State;
  /** Returns `undefined` when the move is not legal now. */
  play(state: State, move: Move): Step<State, Effect> | undefined;
  /** Only in clocked games. 60 ticks are one second. */
  tick?(state: State): Step<State, Effect>;
  /** The legal moves, or a sample where there are too many to list. */
  moves(state: State): Move[];
  status(state: State): Status;
  score(state: State): number;
  /**
   * Returns `undefined` for a custom game, whose score compares with no other. Each `version` has
   * boards of its own, named by `boardName`. It is the latest if left out.
   */
  ranking(config: Config, version?: number): Ranking | undefined;
  /** The position as any text, for the inspector. A game with a notation reads it back as `config.board`. */
  draw(state: State): string;
}
