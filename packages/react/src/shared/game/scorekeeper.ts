import type { GameContext, Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import type { StoreApi } from 'zustand/vanilla';
import type { ScoreState } from '../storage/scores.ts';
import { whenToStore } from '../storage/when-to-store.ts';

/**
 * Enters the game's score as it grows, so that a game which is left still counts. Where the lowest
 * score is best, only a win counts. A clock can take points away again, so a clocked game is
 * entered only as it ends or is left for a new one.
 *
 * @param given A record that came from outside. It is not the player's until they play on.
 */
export function keepScore(
  rules: Rules,
  actor: GameActor,
  scores: StoreApi<ScoreState>,
  given?: GameContext['record'],
): () => void {
  function enter({ state, record }: GameContext): void {
    const ranking = rules.ranking(record.config);
    if (!ranking || record === given) return;

    const score = rules.score(state);
    const status = rules.status(state);
    if (ranking.best === 'highest' ? score <= 0 : status !== 'won') return;
    const { seed, moves, assisted = false } = record;
    const entry = { seed, score, moves: moves.length, status, assisted, at: Date.now() };
    scores.getState().update(ranking, entry);
  }

  let last: GameContext | undefined;
  function follow(context: GameContext): void {
    if (rules.tick && last && context.cause === 'start') enter(last);
    if (!rules.tick || rules.status(context.state) !== 'playing') enter(context);
    last = context;
  }
  // However long a move's effects take, the best score must not give their result away.
  return whenToStore(actor, follow, Infinity);
}
