import { InputError } from '../input-error.ts';
import { MAX_MOVES } from '../record.ts';
import type { GameEffect, Rules } from '../rules.ts';
import type { GameContext } from './context.ts';
import type { GameEvent } from './events.ts';
import { openGame } from './open.ts';
import { append, restart } from './timeline.ts';
import { seek } from './travel.ts';

/** The context that an event leads to, or why the event is malformed. Neither: not legal now. */
interface Outcome<Context> {
  next?: Context;
  error?: InputError;
}

type Judge<Context, Event> = (context: Context, event: Event) => Outcome<Context>;

/**
 * Judges the events that carry input from outside. Guards and the action behind them all ask about
 * the same event, and a move can be costly, so the latest answer is kept for each context.
 */
export function createJudge<State, Move, Effect extends GameEffect>(
  rules: Rules<State, Move, unknown, Effect>,
): Judge<GameContext<State, Move, Effect>, GameEvent<Move>> {
  type Context = GameContext<State, Move, Effect>;
  const answers = new WeakMap<Context, { event: GameEvent<Move>; outcome: Outcome<Context> }>();

  function play(context: Context, move: Move): Context | undefined {
    if (context.record.moves.length >= MAX_MOVES) {
      throw new InputError(`A game holds at most ${MAX_MOVES} moves. Start a new one.`);
    }
    const step = rules.play(context.state, move);
    return step && append(context, move, step);
  }

  function next(context: Context, event: GameEvent<Move>): Context | undefined {
    switch (event.type) {
      case 'move':
        return play(context, rules.parseMove(event.move));
      case 'redo': {
        const move = context.undone.at(-1);
        const played = move === undefined ? undefined : play(context, move);
        return played && { ...played, cause: 'redo', undone: context.undone.slice(0, -1) };
      }
      case 'restart':
        return restart(rules, context, event);
      case 'load':
        return openGame(rules, event);
      case 'seek':
        return seek(rules, context, event);
      default:
        return undefined;
    }
  }

  function judge(context: Context, event: GameEvent<Move>): Outcome<Context> {
    try {
      return { next: next(context, event) };
    } catch (error) {
      if (error instanceof InputError) return { error };
      throw error;
    }
  }

  return (context, event) => {
    const known = answers.get(context);
    if (known?.event === event) return known.outcome;
    const outcome = judge(context, event);
    answers.set(context, { event, outcome });
    return outcome;
  };
}
