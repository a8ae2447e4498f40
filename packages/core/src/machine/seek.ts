import { readInteger } from '../read.ts';
import { playThrough } from '../record.ts';
import type { Rules } from '../rules.ts';
import { checkpointAt, checkpointBefore, fillIn, shelve } from './checkpoints.ts';
import type { GameContext, Present } from './types.ts';

/** The whole game, wherever in it a `seek` has gone. */
export function presentOf<State, Move>(context: GameContext<State, Move>): Present<State, Move> {
  const { state, record, undone, isEndUnassisted, abandoned, checkpoints } =
    context.present ?? context;
  return { state, record, undone, isEndUnassisted, abandoned, checkpoints };
}

const seekResult = <State>(state: State) =>
  ({ state, cause: 'seek', before: state, effects: [] as never[], shown: 0 }) as const;

/**
 * Shows the game as it was after that many moves, at `ticks` or else just before the next move.
 * Seek to the last move to return to live play.
 */
export function seek<State, Move>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move>,
  asked: { moves: unknown; ticks?: unknown },
): GameContext<State, Move, never> {
  const present = presentOf(context);
  const { moves } = present.record;
  const count = readInteger('moves', asked.moves, 0, moves.length);
  const latest = moves[count]?.[0] ?? present.record.ticks;
  const ticks = readInteger('ticks', asked.ticks ?? latest, moves[count - 1]?.[0] ?? 0, latest);
  if (count === moves.length && ticks === latest) {
    return { ...present, ...seekResult(present.state), present: null };
  }

  const record = { ...present.record, moves: moves.slice(0, count), ticks };
  const checkpoints = [...present.checkpoints];
  const state = playThrough(rules, record, {
    from: checkpointBefore(checkpoints, count),
    visit(reached, movesPlayed) {
      fillIn(checkpoints, reached, movesPlayed);
    },
  });
  return {
    ...seekResult(state),
    record,
    undone: [],
    isEndUnassisted: false,
    abandoned: null,
    checkpoints: checkpoints.slice(0, checkpointAt(count) + 1),
    present: { ...present, checkpoints },
  };
}

/** Makes this earlier moment the present. What came after it is abandoned, as by a restart. */
export function branch<State, Move, Effect>(
  context: GameContext<State, Move, Effect>,
): GameContext<State, Move, Effect> {
  return { ...abandonLaterMoves(context), cause: 'seek' };
}

/** After a move or a tick in the past: the present is kept for as long as play repeats it. */
export function followRecord<State, Move, Effect>(
  context: GameContext<State, Move, Effect>,
): GameContext<State, Move, Effect> {
  const { present, record } = context;
  if (!present) return context;
  const { moves, ticks } = present.record;
  const count = record.moves.length;
  const isRepeated =
    JSON.stringify(record.moves[count - 1]) === JSON.stringify(moves[count - 1]) &&
    record.ticks <= (moves[count]?.[0] ?? ticks);
  if (!isRepeated) return abandonLaterMoves(context);

  const isCaughtUp = count === moves.length && record.ticks === ticks;
  const { undone, isEndUnassisted } = present;
  return isCaughtUp ? { ...context, undone, isEndUnassisted, present: null } : context;
}

function abandonLaterMoves<Context extends GameContext>(context: Context): Context {
  const assisted = { ...context.record, assisted: true };
  return { ...context, record: assisted, abandoned: shelve(presentOf(context)), present: null };
}
