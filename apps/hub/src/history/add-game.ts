import { replay, type GameRecord } from '@games/core';
import { dailyOf } from '../daily.ts';
import { digest, versionPart } from '../digest.ts';
import { getGame } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { packRecord } from '../links/packed-record.ts';

export const dealOf = ({ config, seed, version }: GameRecord): string =>
  digest([config, seed, ...versionPart(version)]);

/** @param known The state at the record's end. Without it, the record is checked by replaying it. */
export async function createEntry(
  record: GameRecord,
  at: number,
  known?: unknown,
): Promise<HistoryEntry> {
  const game = getGame(record.game);
  const rules = await game.loadRules();
  const state = known ?? replay(rules, record);
  const { version, config, moves, ticks, assisted = false } = record;
  const status = rules.status(state);
  const isOver = status !== 'playing';
  const daily = isOver ? dailyOf(rules, record, at) : undefined;
  return {
    game: game.id,
    at,
    deal: dealOf(record),
    story: digest(moves),
    mode: game.modeOf(config as never),
    ...(version > 1 && { version }),
    highlight: game.highlightOf?.(state as never),
    best: game.best,
    score: rules.score(state),
    status: isOver && game.hasWon?.(state as never) ? 'won' : status,
    canPlayOn: isOver && rules.moves(state).length > 0,
    moves: moves.length,
    ticks,
    assisted,
    ...(daily && { daily, calendar: 'local' }),
    replay: await packRecord(record),
  };
}
