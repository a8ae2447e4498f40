import type { GameEvent } from '@games/core';
import type { GameSnapshot } from '@games/core/kit';
import type { AnyEventObject } from 'xstate';
import type { Subject } from '../subject.ts';
import { eventTypesOf } from './by-hand.ts';

/** The events that a machine accepts now. */
export interface Offers {
  /** Those that are only a type. */
  plain: AnyEventObject[];
  /** Those that carry more, each filled in as an example. */
  drafts: AnyEventObject[];
  moves: unknown[];
}

export function offersOf(subject: Subject, snapshot: GameSnapshot): Offers {
  const { record, state, before } = snapshot.context;
  const can = (event: AnyEventObject): boolean => snapshot.can(event as GameEvent);
  // These two are always accepted, and to ask would be to replay the game.
  const shared = [
    { type: 'seek', moves: 0 },
    { type: 'load', record },
  ];
  const withFields = ['move', ...[...shared, ...subject.examples].map(({ type }) => type)];

  // A machine may hold moves for later while the rules allow none.
  const legal = subject.rules.moves(state);
  const moves = legal.length > 0 ? legal : subject.rules.moves(before);
  return {
    plain: eventTypesOf(subject)
      .filter((type) => !withFields.includes(type))
      .map((type) => ({ type }))
      .filter(can),
    drafts: [...subject.examples.filter(can), ...shared],
    moves: moves.length > 0 && can({ type: 'move', move: moves[0] }) ? moves : [],
  };
}
