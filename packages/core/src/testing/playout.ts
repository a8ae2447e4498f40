import { createActor, SimulatedClock, type AnyStateMachine } from 'xstate';
import { topState, type GameActor, type GameInput } from '../machine/types.ts';
import { Random } from '../random.ts';
import type { GameRecord } from '../record.ts';
import type { GameEffect, Rules } from '../rules.ts';

export interface Subject {
  rules: Rules;
  machine: AnyStateMachine;
  config: unknown;
}

export type Checks = Record<string, (subject: Subject) => void>;

interface Playout {
  record: GameRecord;
  /** The state at the start, and after each move or tick. */
  states: unknown[];
  effects: GameEffect[];
}

const SEEDS = ['', 'a', 'daily-2030-01-01', '🌱 any text'];
const MAX_STEPS = 400;
const TICKS_PER_MOVE = 8;

/** Plays seeded games of random moves. Each state is frozen, so that a mutation throws. */
export function playouts({ rules, config }: Subject): Playout[] {
  return SEEDS.map((seed) => {
    const random = Random.fromSeed(`moves for ${seed}`);
    const { id: game, version } = rules;
    const record: GameRecord = { format: 1, game, version, config, seed, moves: [], ticks: 0 };
    let state = freeze(rules.start(freeze(config), seed, version));
    const playout: Playout = { record, states: [state], effects: [] };

    for (let count = 0; count < MAX_STEPS; count++) {
      const moves = rules.moves(state);
      const isRunning = rules.tick !== undefined && rules.status(state) === 'playing';
      const ticks = isRunning && (moves.length === 0 || random.below(TICKS_PER_MOVE) > 0);
      if (!ticks && moves.length === 0) break;

      const move = ticks ? undefined : freeze(random.pick(moves));
      const step = ticks ? rules.tick?.(state) : rules.play(state, move);
      if (!step) throw new Error(`${JSON.stringify(move)} is listed as a move, but is not legal.`);
      if (ticks) record.ticks++;
      else record.moves.push([record.ticks, move]);
      state = freeze(step.state);
      playout.states.push(state);
      playout.effects.push(...step.effects);
    }
    return playout;
  });
}

/** Every tenth state and the last, for checks that would be slow on all of them. */
export function sampleStates(subject: Subject): unknown[] {
  return playouts(subject).flatMap(({ states }) =>
    states.filter((_, index) => index % 10 === 0 || index === states.length - 1),
  );
}

export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

const MAX_WAITS = 10_000;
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
      if (waited === MAX_WAITS) throw new Error('The machine is stuck in animating.');
      // One increment fires one delay of a chain, however long the increment is.
      clock.increment(LONGEST_DELAY);
      if (where() === 'animating') actor.send({ type: 'tick' });
    }
  }
  return { actor, clock, where, settle };
}
