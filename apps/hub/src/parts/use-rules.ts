import type { Rules } from '@games/core';
import { use } from 'react';
import type { GameEntry } from '../games/entry.ts';

const loading = new Map<GameEntry, Promise<Rules>>();

/** Suspends until a game's rules are there. */
export function useRules(game: GameEntry): Rules {
  const rules = loading.get(game) ?? game.loadRules();
  loading.set(game, rules);
  return use(rules);
}
