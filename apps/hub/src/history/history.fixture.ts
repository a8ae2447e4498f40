import { rules } from '@games/2048';
import { played } from '../play.fixture.ts';
import { addEntries } from './add-entries.ts';
import { createEntry } from './create-entry.ts';
import { getWhole } from './database.ts';
import { moveWaitingGames } from './waiting.ts';

export const NOON = Date.parse('2026-12-25T12:00');
export const DAY = 86_400_000;

export const recordOf = (seed, config, most) => played(rules, { seed, config, most }).record;

/** A game of 2048 that is won, and played on to its end. */
export const whole = recordOf('s', { goal: 16 });
const winsAfter = whole.moves.findIndex(([, move]) => move === 'continue');
export const won = { ...whole, moves: whole.moves.slice(0, winsAfter) };

/** Returns whether the game is new to the history. */
export const finish = async (record, at = NOON) =>
  (await addEntries([await createEntry(record, at)], 'restore')).length > 0;

/** The whole history with its replays, the oldest first. */
export async function storedEntries() {
  await moveWaitingGames();
  return (await getWhole('', 10_000)).map(([, entry]) => entry);
}
