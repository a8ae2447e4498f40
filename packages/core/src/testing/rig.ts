import { createActor, SimulatedClock, type AnyStateMachine } from 'xstate';
import { topState, type GameActor } from '../machine/actor.ts';
import type { GameInput } from '../machine/context.ts';

const PATIENCE = 10_000;
const LONGEST_DELAY = 10_000;

export interface Rig<State, Move> {
  actor: GameActor<State, Move>;
  clock: SimulatedClock;
  /** The name of the top-level state. */
  where: () => string;
  /** Lets time pass, by delays or else by ticks, until `animating` is over. */
  settle: () => void;
}

/** Runs a machine on a simulated clock. */
export function rig<State, Move>(machine: AnyStateMachine, input?: GameInput): Rig<State, Move> {
  const clock = new SimulatedClock();
  const actor = createActor(machine, { input, clock }).start() as GameActor<State, Move>;
  const where = (): string => topState(actor.getSnapshot());

  function settle(): void {
    for (let waited = 0; where() === 'animating'; waited++) {
      if (waited === PATIENCE) throw new Error('The machine is stuck in animating.');
      // One increment fires one delay of a chain, however long the increment is.
      clock.increment(LONGEST_DELAY);
      if (where() === 'animating') actor.send({ type: 'tick' });
    }
  }
  return { actor, clock, where, settle };
}
