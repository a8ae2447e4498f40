import type { GameEvent } from '@games/core';
import type { GameSnapshot } from '@games/core/kit';
import type { AnyEventObject } from 'xstate';
import type { Subject } from '../../runtime/attached-game.ts';

/** XState's own events, which end a delay or stop the actor, are not the sender's to forge. */
export const eventTypesOf = ({ machine }: Subject): string[] =>
  (machine.events as string[]).filter((type) => !type.startsWith('xstate.'));

/** One of each event that carries more than a type. */
export const examplesOf = ({ actor, examples }: Subject): AnyEventObject[] => [
  ...examples,
  { type: 'seek', moves: 0 },
  { type: 'load', record: actor.getSnapshot().context.record },
  { type: 'move', move: null },
];

/** The events that a machine accepts now. */
export interface Offers {
  /** Those that are only a type. */
  plain: AnyEventObject[];
  /** Those that carry more, each filled in as an example. */
  drafts: AnyEventObject[];
  moves: unknown[];
}

export function offersOf(subject: Subject, snapshot: GameSnapshot): Offers {
  const { state, before } = snapshot.context;
  const can = (event: AnyEventObject): boolean => snapshot.can(event as GameEvent);
  const examples = examplesOf(subject);
  const withFields = examples.map(({ type }) => type);

  // A machine may hold moves for later while the rules allow none.
  const legal = subject.rules.moves(state);
  const moves = legal.length > 0 ? legal : subject.rules.moves(before);
  return {
    plain: eventTypesOf(subject)
      .filter((type) => !withFields.includes(type))
      .map((type) => ({ type }))
      .filter(can),
    // A seek and a load are always accepted, and to ask would be to replay the game.
    drafts: examples.filter((event) =>
      subject.examples.includes(event) ? can(event) : event.type !== 'move',
    ),
    moves: moves.length > 0 && can({ type: 'move', move: moves[0] }) ? moves : [],
  };
}
