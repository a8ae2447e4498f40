// What this browser has posted. It is apart from the outbox machine so that the Scores page can
// read it without loading the machine.
import type { GameRecord } from '@games/core';
import { mismatch, NewerFormatError, readText } from '@games/core/kit';
import { readValue, removeItem, writeValue } from '@games/react/storage';
import { useEffect } from 'react';
import { create } from 'zustand';
import { digest, versionPart } from '../digest.ts';
import { hubKey, keyGroup, outboxKeys } from '../keys.ts';
import type { Receipt } from './api.ts';

/** The name that the player last posted under. */
const playerKey = hubKey('player', ({ name }: { name?: unknown }) => ({
  name: readText('name', name),
}));

/** The server's answers, by `postId`. */
export const receiptKeys = keyGroup('posted', (receipt: Partial<Receipt>) => {
  readText('id', receipt.id);
  if (typeof receipt.score !== 'number') throw mismatch('score', 'a number', receipt.score);
  return receipt as Receipt & { at?: number };
});

/** Identifies a game in the outbox, and among the posted scores. */
export const postId = ({ game, version, config, seed, moves }: GameRecord): string =>
  digest([game, config, seed, moves, ...versionPart(version)]);

/** The receipts that have arrived since the page loaded, by `postId`. */
export const usePosted = create<Partial<Record<string, Receipt>>>(() => ({}));

export function storeReceipt(id: string, receipt: Receipt): void {
  writeValue(receiptKeys.at(id), { ...receipt, at: Date.now() });
  usePosted.setState({ [id]: receipt });
}

export const receiptOf = (id: string): Receipt | undefined => readValue(receiptKeys.at(id)).value;

export const receipts = (): Receipt[] => receiptKeys.ids().flatMap((id) => receiptOf(id) ?? []);

const countWaiting = (): { count: number } => ({ count: outboxKeys.ids().length });

const useWaitingStore = create(countWaiting);

/** How many scores are in the outbox. It renders again when any tab has sent one. */
export function useWaiting(): number {
  useEffect(() => {
    function update({ key }: StorageEvent): void {
      if (key && outboxKeys.ids([key]).length > 0) useWaitingStore.setState(countWaiting);
    }
    addEventListener('storage', update);
    return () => {
      removeEventListener('storage', update);
    };
  }, []);
  return useWaitingStore().count;
}

export function isWaiting(id: string): boolean {
  const { value, error } = readValue(outboxKeys.at(id));
  return value !== undefined || error instanceof NewerFormatError;
}

export function removeWaiting(id: string): void {
  removeItem(outboxKeys.at(id).path);
  useWaitingStore.setState(countWaiting);
}

export const MAX_NAME_LENGTH = 24;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\p{Cf}\u2800]/u;
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]|\p{M}{16}/u;

/** The server validates the name too, but a post may wait for days before it is sent. */
export function isValidName(name: string): boolean {
  const { length } = [...new Intl.Segmenter().segment(name)];
  return VISIBLE.test(name) && !FORBIDDEN.test(name) && length <= MAX_NAME_LENGTH;
}

export const rememberedName = (): string => readValue(playerKey).value?.name ?? '';

export function rememberName(name: string): void {
  const isNewer = readValue(playerKey).error instanceof NewerFormatError;
  if (!isNewer) writeValue(playerKey, { name });
}
