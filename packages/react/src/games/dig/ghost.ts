import { InputError, type GameRecord } from '@games/core';
import { parseRecord, playThrough } from '@games/core/kit';
import { rules, type Config, type Move } from '@games/dig';
import { createContext } from 'react';

export type DigRecord = GameRecord<Move, Config>;

/** Someone who is digging the same shaft now. */
export interface Rival {
  name: string;
  /** Returns their moves so far, as a record has them. It is called at every frame. */
  getMoves: () => GameRecord['moves'];
}

export interface GhostProps {
  /** The record of a run to race. In its own shaft it takes the place of the player's best. */
  ghost?: unknown;
  /** Each is shown as a ghost with a name. */
  rivals?: readonly Rival[];
}

export const GhostContext = createContext<DigRecord | undefined>(undefined);

const checked = new WeakMap<object, DigRecord>();

/** Checks the `ghost` prop, once for each object. Throws `InputError`. */
export function readGhost(ghost: unknown): DigRecord | undefined {
  if (ghost === undefined) return undefined;
  try {
    const record = checked.get(Object(ghost) as object) ?? parseRecord(rules, ghost);
    if (!checked.has(ghost as object)) playThrough(rules, record);
    checked.set(ghost as object, record);
    return record;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`ghost: ${error.message}`) : error;
  }
}
