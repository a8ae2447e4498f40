import { InputError } from '@games/core';
import { aboutGame, type About, type GameActor } from '@games/core/kit';
import type { AnyStateMachine } from 'xstate';
import { sessionOf, type Session } from '../runtime/session.ts';

export interface InspectedGame extends About {
  actor: GameActor;
  machine: AnyStateMachine;
  /** An actor that was made outside React has none. It keeps real time, and cannot be frozen. */
  session: Session | undefined;
}

/** Throws `InputError` for anything but the actor of a game's machine. */
export function inspectedGameOf(value: unknown): InspectedGame {
  const { logic: machine } = value as { logic?: AnyStateMachine };
  const about = machine?.config && aboutGame(machine);
  const actor = value as GameActor;
  if (about) return { ...about, actor, machine, session: sessionOf(actor) };
  throw new InputError(
    'actor must run the machine of a game. Take it from a game’s onActor prop, or from useGame.',
  );
}
