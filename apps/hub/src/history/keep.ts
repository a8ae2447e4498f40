import type { GameRecord } from '@games/core';
import type { GameEntry } from '../games/entry.ts';
import { announceChange } from '../parts/use-reading.ts';
import { enter, entryOf } from './enter.ts';

// One at a time, so that a game which is entered twice finds itself.
let queue: Promise<unknown> = Promise.resolve();

/** Adds a game that has just ended to the history. */
export function keep(game: GameEntry, record: GameRecord, state: unknown): Promise<unknown> {
  const at = Date.now();
  const add = async (): Promise<boolean> =>
    enter(await entryOf({ game, rules: await game.loadRules(), record, state }, at));
  return (queue = queue.then(add, add).then(announceChange));
}
