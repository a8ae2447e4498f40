import type { GameProps } from '@games/react';
import { digest } from '../digest.ts';
import { addEntries } from './add-entries.ts';
import { dealOf } from './create-entry.ts';
import { announceChange, gameKey, getRelated } from './database.ts';
import { REVIEW_VERSION } from './entries.ts';
import { moveWaitingGames } from './waiting.ts';

type Result = Parameters<NonNullable<NonNullable<GameProps['review']>['onDone']>>[0];

/** Notes a review's accuracy in the game's entry. Another player's game has none, and gets none. */
export async function saveAccuracy({ record, accuracy, judge }: Result): Promise<void> {
  // A game that has just ended may still be on its way in.
  await moveWaitingGames();
  const game = {
    game: record.game,
    deal: dealOf(record),
    story: digest(record.moves),
    ticks: record.ticks,
  };
  const { entries } = await getRelated([game]);
  const entry = entries.find((each) => gameKey(each) === gameKey(game));
  if (!entry) return;
  const review = { version: REVIEW_VERSION, accuracy: Math.floor(10 * accuracy) / 10, judge };
  await addEntries([{ ...entry, review }], 'skip');
  announceChange();
}
