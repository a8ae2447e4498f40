import { playLegal } from '../replay.ts';
import type { Rules, Step } from '../rules.ts';
import { CHECKPOINT_EVERY, type GameContext, type GameInput } from './context.ts';
import { openGame } from './open.ts';
import { recall, remember } from './recent.ts';
import { presentOf, retrace } from './travel.ts';

/** Adds a move, already played as `step`, to the game. */
export function append<State, Move, Effect>(
  context: GameContext<State, Move, Effect>,
  move: Move,
  { state, effects }: Step<State, Effect>,
): GameContext<State, Move, Effect> {
  const { record, checkpoints } = context;
  // On long games `concat` copies several times faster than a spread.
  const moves = record.moves.concat([[record.ticks, move]]);
  // A game whose clock has run has no undo.
  if (record.ticks === 0) remember(moves, record.moves.length, context.state);
  return retrace({
    state,
    record: { ...record, moves },
    cause: 'move',
    before: context.state,
    effects,
    shown: 0,
    undone: [],
    abandoned: null,
    checkpoints: moves.length % CHECKPOINT_EVERY === 0 ? [...checkpoints, state] : checkpoints,
    present: context.present,
  });
}

/** Takes back the last move. If it was long ago, that means replaying from a checkpoint. */
export function takeBack<State, Move, Effect>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move, Effect>,
): GameContext<State, Move, Effect> {
  const last = context.record.moves.at(-1);
  if (!last) return context;
  const moves = context.record.moves.slice(0, -1);
  const kept = Math.floor(moves.length / CHECKPOINT_EVERY);
  const from = kept * CHECKPOINT_EVERY;
  const replayed = (): State =>
    moves.slice(from).reduce((reached, [, move], index) => {
      remember(moves, from + index, reached);
      return playLegal(rules, reached, move, from + index);
    }, context.checkpoints[kept] as State);
  const state = (recall(last) as State | undefined) ?? replayed();
  return {
    ...context,
    state,
    record: { ...context.record, moves, assisted: true },
    cause: 'undo',
    before: state,
    effects: [],
    shown: 0,
    undone: [...context.undone, last[1]],
    checkpoints: context.checkpoints.slice(0, kept + 1),
  };
}

export function restart<State, Move>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move>,
  { seed, config = context.record.config }: GameInput,
): GameContext<State, Move, never> {
  const { record, undone, abandoned } = presentOf(context);
  return {
    ...openGame(rules, { seed, config }),
    // Restarting twice must not push out the game that was really being played.
    abandoned: abandoned ?? { record, undone },
  };
}
