import type { GameRecord } from '@games/core';
import { create } from 'zustand';
import { games } from '../games/list.ts';
import { storeAt } from '../history/room.ts';
import { fieldsAt, keysFrom, OUTBOX_PREFIX, storedAt } from '../keys.ts';
import { packRecord, unpackRecord } from '../links/packed-record.ts';
import { tell } from '../parts/toast.tsx';
import { postScore, Refused, Unreached, type Receipt } from './api.ts';
import { keepReceipt, postName } from './posts.ts';

/** In seconds, between two tries. The wait doubles from the first to the second. */
const [SHORTEST_WAIT, LONGEST_WAIT] = [5, 300];

/** What has been posted from this page, by `postName`. */
export const usePosted = create<Partial<Record<string, Receipt>>>(() => ({}));

const countWaiting = (): { count: number } => ({ count: keysFrom(OUTBOX_PREFIX).length });

/** How many scores are in the outbox. */
export const useWaiting = create(countWaiting);

let wait = SHORTEST_WAIT;
let timer: ReturnType<typeof setTimeout> | undefined;
let sending: Promise<void> | undefined;

async function deliver(post: string, name: string, record: GameRecord): Promise<Receipt> {
  const leave = (): void => {
    if (storedAt(OUTBOX_PREFIX + post)) localStorage.removeItem(OUTBOX_PREFIX + post);
    useWaiting.setState(countWaiting);
  };
  try {
    const receipt = await postScore(name, record);
    keepReceipt(post, receipt);
    leave();
    usePosted.setState({ [post]: receipt });
    wait = SHORTEST_WAIT;
    return receipt;
  } catch (error) {
    if (error instanceof Unreached) tryLater(error.retryAfter);
    else leave();
    throw error;
  }
}

function tryLater(retryAfter: number): void {
  clearTimeout(timer);
  timer = setTimeout(sendWaiting, 1000 * Math.max(retryAfter, wait));
  wait = Math.min(2 * wait, LONGEST_WAIT);
  addEventListener('online', sendWaiting);
}

/**
 * Posts a score. It is in the outbox until the server has answered, so that it goes later if the
 * network or the page does first. Throws `Unreached` then, or `Refused`.
 */
export async function post(name: string, record: GameRecord): Promise<Receipt> {
  const key = postName(record);
  const isKept = storeAt(OUTBOX_PREFIX + key, { name, record: await packRecord(record) });
  return deliver(key, name, record).catch((error: unknown) => {
    if (isKept || !(error instanceof Unreached)) throw error;
    throw new Refused(`${error.message} Storage is full or switched off, so it cannot wait.`);
  });
}

/** Sends what is in the outbox. Two tabs may both send a score, which the server enters once. */
export function sendWaiting(): void {
  sending ??= sendAll().finally(() => (sending = undefined));
}

async function sendAll(): Promise<void> {
  for (const key of keysFrom(OUTBOX_PREFIX)) {
    const { name, record: packed } = fieldsAt(key);
    const record = await unpackRecord(String(packed)).catch(() => undefined);
    // One that is damaged, or from a newer release, is left as it is.
    if (typeof name !== 'string' || !record) continue;
    try {
      await deliver(key.slice(OUTBOX_PREFIX.length), name, record);
    } catch (error) {
      if (!(error instanceof Refused)) return;
      const game = games.find(({ id }) => id === record.game)?.name ?? record.game;
      tell(`A waiting score in ${game} was not posted. ${error.message}`);
    }
  }
}
