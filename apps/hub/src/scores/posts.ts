import type { GameRecord } from '@games/core';
import { digest } from '../digest.ts';
import { storeAt, storeChoice } from '../history/room.ts';
import { fieldsAt, keysFrom, OUTBOX_PREFIX, STORAGE_KEY, storedAt } from '../keys.ts';
import type { Receipt } from './api.ts';

const POSTED_PREFIX = `${STORAGE_KEY}:posted:`;
const PLAYER_KEY = `${STORAGE_KEY}:player`;

/** A game's name in the outbox, and among the scores that have been posted. */
export const postName = ({ game, config, seed, moves }: GameRecord): string =>
  digest([game, config, seed, moves]);

function receiptAt(key: string): Receipt | undefined {
  const stored = fieldsAt(key);
  const isSound = typeof stored.id === 'string' && typeof stored.score === 'number';
  return isSound ? (stored as unknown as Receipt) : undefined;
}

export const receiptOf = (post: string): Receipt | undefined => receiptAt(POSTED_PREFIX + post);

export const receipts = (): Receipt[] =>
  keysFrom(POSTED_PREFIX).flatMap((key) => receiptAt(key) ?? []);

export function keepReceipt(post: string, receipt: Receipt): void {
  storeAt(POSTED_PREFIX + post, receipt);
}

export const isWaiting = (post: string): boolean => storedAt(OUTBOX_PREFIX + post) !== undefined;

export function rememberedName(): string {
  const { name } = fieldsAt(PLAYER_KEY);
  return typeof name === 'string' ? name : '';
}

export function rememberName(name: string): void {
  storeChoice(PLAYER_KEY, { name });
}
