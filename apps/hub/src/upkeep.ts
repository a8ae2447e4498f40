// Keeps localStorage small. docs/storage.md has the limits.
import { readValue, removeItem, savedRecords } from '@games/react/storage';
import { moveWaitingGames } from './history/waiting.ts';
import { STORAGE_KEY } from './keys.ts';
import { challengeKey, challengeKeys } from './links/fragments.ts';
import { receiptKeys } from './scores/posts.ts';

export const MAX_RECEIPTS = 500;
export const MAX_CHALLENGES = 100;

export async function runUpkeep(): Promise<void> {
  trimReceipts();
  trimChallenges();
  await moveWaitingGames();
}

/** The best on each lasting board stays, since the Scores page shows the player's place by it. */
function trimReceipts(): void {
  const receipts = receiptKeys.ids().flatMap((id) => {
    const key = receiptKeys.at(id);
    const { value } = readValue(key);
    return value ? { ...value, path: key.path } : [];
  });
  // Only a daily board, whose name ends in its day, ranks the lowest score first.
  const lasting = receipts.filter(({ board }) => !/\d{4}-\d\d-\d\d$/.test(board));
  const best = new Map(lasting.sort((a, b) => a.score - b.score).map((each) => [each.board, each]));
  for (const receipt of receipts.sort((a, b) => (b.at ?? 0) - (a.at ?? 0)).slice(MAX_RECEIPTS)) {
    if (best.get(receipt.board) !== receipt) removeItem(receipt.path);
  }
}

/** A challenge is of use only while its game has a save, and saves are limited. */
function trimChallenges(): void {
  const keys = challengeKeys.ids().map(challengeKeys.at);
  if (keys.length <= MAX_CHALLENGES) return;
  const inUse = new Set(
    savedRecords(STORAGE_KEY).map(
      ({ game, seed, config }) => challengeKey(game, { seed, config: config as object }).path,
    ),
  );
  for (const key of keys) {
    if (!inUse.has(key.path) && readValue(key).value) removeItem(key.path);
  }
}
