// What this browser has posted. It is apart from the outbox machine so that the Scores page can
// read it without loading the machine.
import type { GameRecord } from '@games/core';
import { create } from 'zustand';
import { digest, versionPart } from '../digest.ts';
import { storeAt, storeUnlessNewer } from '../history/quota.ts';
import { fieldsAt, keysFrom, OUTBOX_PREFIX, STORAGE_KEY, storedAt } from '../keys.ts';
import type { Receipt } from './api.ts';

const POSTED_PREFIX = `${STORAGE_KEY}:posted:`;
const PLAYER_KEY = `${STORAGE_KEY}:player`;

/** Identifies a game in the outbox, and among the posted scores. */
export const postId = ({ game, version, config, seed, moves }: GameRecord): string =>
  digest([game, config, seed, moves, ...versionPart(version)]);

/** The receipts that have arrived since the page loaded, by `postId`. */
export const usePosted = create<Partial<Record<string, Receipt>>>(() => ({}));

export function storeReceipt(id: string, receipt: Receipt): void {
  storeAt(POSTED_PREFIX + id, receipt);
  usePosted.setState({ [id]: receipt });
}

function receiptAt(key: string): Receipt | undefined {
  const stored = fieldsAt(key);
  const isValid = typeof stored.id === 'string' && typeof stored.score === 'number';
  return isValid ? (stored as unknown as Receipt) : undefined;
}

export const receiptOf = (id: string): Receipt | undefined => receiptAt(POSTED_PREFIX + id);

export const receipts = (): Receipt[] =>
  keysFrom(POSTED_PREFIX).flatMap((key) => receiptAt(key) ?? []);

const countWaiting = (): { count: number } => ({ count: keysFrom(OUTBOX_PREFIX).length });

/** How many scores are in the outbox. */
export const useWaiting = create(countWaiting);

export const isWaiting = (id: string): boolean => storedAt(OUTBOX_PREFIX + id) !== undefined;

export function removeWaiting(id: string): void {
  // `removeItem` throws where storage is switched off.
  if (isWaiting(id)) localStorage.removeItem(OUTBOX_PREFIX + id);
  useWaiting.setState(countWaiting);
}

export function rememberedName(): string {
  const { name } = fieldsAt(PLAYER_KEY);
  return typeof name === 'string' ? name : '';
}

export function rememberName(name: string): void {
  storeUnlessNewer(PLAYER_KEY, { name });
}
