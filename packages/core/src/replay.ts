import { InputError } from './input-error.ts';
import { parseRecord, type GameRecord } from './record.ts';
import type { Rules } from './rules.ts';

/** Checks a record and plays it to its end. Throws `InputError` at the first thing wrong. */
export function replay<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: unknown,
): State {
  return playThrough(rules, parseRecord(rules, record));
}

interface Playing<State> {
  /** Is shown the state at the start and after each move. */
  visit?: (state: State, movesPlayed: number) => void;
  /** The state straight after that many moves, to start from. */
  from?: { state: State; moves: number };
}

/** Plays a parsed record to its end. */
export function playThrough<State, Move, Config>(
  rules: Rules<State, Move, Config>,
  record: GameRecord<Move, Config>,
  {
    visit,
    from = { state: rules.start(record.config, record.seed), moves: 0 },
  }: Playing<State> = {},
): State {
  let { state, moves: played } = from;
  let now = record.moves[played - 1]?.[0] ?? 0;
  const tickUntil = (tick: number): void => {
    for (; rules.tick && now < tick; now++) state = rules.tick(state).state;
  };

  visit?.(state, played);
  for (const [tick, move] of record.moves.slice(played)) {
    tickUntil(tick);
    state = playLegal(rules, state, move, played++);
    visit?.(state, played);
  }
  tickUntil(record.ticks);
  return state;
}

/** Plays the move at `index` of a record, which must be legal. */
export function playLegal<State, Move>(
  rules: Rules<State, Move>,
  state: State,
  move: Move,
  index: number,
): State {
  const step = rules.play(state, move);
  if (step) return step.state;
  const status = rules.status(state);
  const when = status === 'playing' ? 'in that position' : `once the game is ${status}`;
  throw new InputError(
    `Move ${index + 1} of the record, ${JSON.stringify(move)}, is not legal ${when}.`,
  );
}
