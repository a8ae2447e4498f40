import type { Rules } from '@games/core';
import { use } from 'react';
import { getGame, type GameEntry } from '../game-list.ts';

const loading = new Map<string, Promise<Rules>>();

/** A game's entry and its rules. Suspends until the rules have loaded. */
export function useGameEntry(id: string): { game: GameEntry; rules: Rules } {
  const game = getGame(id);
  const rules = loading.get(id) ?? game.loadRules();
  loading.set(id, rules);
  return { game, rules: use(rules) };
}
