import { InputError } from '@games/core';
import { aboutGame, type About, type GameActor } from '@games/core/kit';
import type { AnyStateMachine } from 'xstate';
import { GameClock } from '../motion/clock.ts';

/** A game that is steered from outside, by the inspector or a replay. */
export interface Subject extends About {
  actor: GameActor;
  machine: AnyStateMachine;
  /** An actor that was made outside React keeps real time, which cannot be stopped. */
  clock: GameClock | undefined;
}

/** Throws `InputError` for anything but the actor of a game's machine. */
export function subjectOf(actor: unknown): Subject {
  const { logic: machine, clock } = actor as { logic?: AnyStateMachine; clock?: unknown };
  const about = machine?.config && aboutGame(machine);
  if (about) {
    const own = clock instanceof GameClock ? clock : undefined;
    return { ...about, actor: actor as GameActor, machine, clock: own };
  }
  throw new InputError(
    'actor must run the machine of a game. Take it from a game’s onActor prop, or from useGame.',
  );
}
