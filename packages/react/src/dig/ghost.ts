import { InputError, replay, type GameRecord } from '@games/core';
import { rules, type Config, type Move } from '@games/dig';
import { createContext, useMemo } from 'react';

export type DigRecord = GameRecord<Move, Config>;

export interface GhostProps {
  /** The record of a run to race. In its own shaft it takes the place of the player's best. */
  ghost?: unknown;
}

export const GhostContext = createContext<DigRecord | undefined>(undefined);

/** The run in the `ghost` prop, or what is wrong with it. */
export function useGhost(ghost: unknown): { run?: DigRecord; fault?: string } {
  return useMemo(() => {
    if (ghost === undefined || ghost === null) return {};
    try {
      replay(rules, ghost);
    } catch (error) {
      if (error instanceof InputError) return { fault: `ghost: ${error.message}` };
      throw error;
    }
    const record = ghost as DigRecord;
    return { run: { ...record, config: rules.parseConfig(record.config) } };
  }, [ghost]);
}
