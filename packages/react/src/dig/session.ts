import type { Config, Effect, Move, State } from '@games/dig';
import type { Session } from '../shared/game/session.ts';

export type DigSession = Session<State, Move, Config, Effect>;

export interface PartProps {
  session: DigSession;
}

/** The machine's latest refusal. The shared type of a context leaves out a game's own fields. */
export const refusalOf = ({ context }: { context: object }): { move: Move } | null =>
  (context as { refused: { move: Move } | null }).refused;

/** The move that has been refused between two snapshots, if any. */
export const refusedSince = (
  before: { context: object },
  now: { context: object },
): Move | undefined => (refusalOf(now) === refusalOf(before) ? undefined : refusalOf(now)?.move);
