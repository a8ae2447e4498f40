import { replay, type GameRecord, type Rules } from '@games/core';
import { dayOfSeed, isDaily, loadDaily, outcomeOf } from 'dailies';
import { dailyOf, isPractice } from '../daily/challenge.ts';
import { digest, versionPart } from '../digest.ts';
import { getGame, inConfig } from '../game-list.ts';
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
  const game = inConfig(getGame(record.game), record.config);
  const rules = await game.loadRules();
  const state = known ?? replay(rules, record);
  const { version, config, moves, ticks, assisted = false } = record;
  const status = rules.status(state);
  const isOver = status !== 'playing';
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
    ...(await dailyFields(rules, record, state, at)),
    replay: await packRecord(record),
  };
}

/** What an entry has if its game is a daily challenge. Practice, or a try that was left, has only the mode. */
async function dailyFields(
  rules: Rules,
  record: GameRecord,
  state: unknown,
  at: number,
): Promise<Partial<HistoryEntry>> {
  const day = rules.status(state) === 'playing' ? undefined : dailyOf(rules, record, at);
  const counted = day === undefined ? undefined : ({ daily: day, calendar: 'local' } as const);
  const twistDay = dayOfSeed(record.seed);
  if (!twistDay) return { ...counted };

  const daily = await loadDaily(record.game, twistDay);
  if (!daily || !isDaily(daily, record)) return {};
  if (!counted) return { mode: isPractice(twistDay, at) ? 'Daily practice' : 'Daily' };
  return { ...counted, mode: 'Daily', par: daily.par, ...outcomeOf(daily, state, record) };
}
