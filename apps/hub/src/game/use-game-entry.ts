import type { Rules } from '@games/core';
import { getGame, type GameEntry } from '../game-list.ts';
import { suspendOn } from '../suspend.ts';

const readers = new Map<string, () => Rules>();

/** A game's entry and its rules. Suspends until the rules have loaded. */
export function useGameEntry(id: string): { game: GameEntry; rules: Rules } {
  const game = getGame(id);
  const readRules = readers.get(id) ?? suspendOn(game.loadRules());
  readers.set(id, readRules);
  return { game, rules: readRules() };
}
