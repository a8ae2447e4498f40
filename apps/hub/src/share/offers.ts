import { InputError, type GameRecord, type Rules } from '@games/core';
import type { GameEntry } from '../games/entry.ts';
import { replayFile } from '../links/files.ts';
import { dealFragment, watchFragment } from '../links/fragments.ts';

/** Chat apps cut a longer message off, or refuse it. */
const LONGEST_LINK = 4000;

/** The ways to send a game to a friend. */
export interface Offers {
  /** There is no link for a config that is too large for one. */
  deal: { link?: string; score?: number; hasGhost: boolean };
  /** There is none before the first move, and a game too long for a link comes as a file. */
  watch?: string | File;
}

function orNothing(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
  return undefined;
}

/** @param page The address of the game's page. */
export async function offersOf(
  { game, rules, page }: { game: GameEntry; rules: Rules; page: string },
  { record, state }: { record: GameRecord; state: unknown },
): Promise<Offers> {
  const { seed, config, assisted, moves } = record;
  const isOver = rules.status(state) !== 'playing';
  // A time says nothing until the finish, nor do the points of a puzzle or a duel.
  const hasPoints = rules.ranking(config) !== undefined && rules.score(state) > 0;
  const isScored = game.best === 'highest' ? hasPoints : isOver;
  const score = isScored ? rules.score(state) : undefined;
  const ghost = game.hasGhosts && isOver ? record : undefined;
  const deal = { seed, config: config as object, score, assisted, ghost };
  const tried = await dealFragment(deal).catch(orNothing);
  const offers = { deal: { link: tried && page + tried, score, hasGhost: ghost !== undefined } };
  if (moves.length === 0) return offers;

  const watched = await watchFragment(record).catch(orNothing);
  const fits = watched !== undefined && (page + watched).length <= LONGEST_LINK;
  return { ...offers, watch: fits ? page + watched : await replayFile(record) };
}
