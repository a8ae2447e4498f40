import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { ApiError } from '../api-error.ts';
import type { Settings } from '../settings.ts';
import type { ParsedPost, ReplayTask, Result, VerifiedScore } from './worker.ts';

/** This many moves and ticks, or bytes, take a worker about a tenth of a second. */
export const LONG_GAME_STEPS = 20_000;
const LONG_BODY_BYTES = 250_000;

/** Its methods throw `ApiError`. */
export interface Verifier {
  /** Reads the body only if there is room for it in the queue. */
  parse(read: () => Promise<Uint8Array>): Promise<ParsedPost>;
  replay(post: ParsedPost, now: number): Promise<VerifiedScore>;
  close(): Promise<void>;
}

/**
 * Parses and replays posts in workers, so that a long one delays no read. Posts take their turn in
 * order, but long ones enter the pool a few at a time, so that short ones pass them.
 */
export function createVerifier({ workers, queue, deadline }: Settings['pool']): Verifier {
  const pool = new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  // Two queues, so that a long duplicate is recognised without waiting for a replay.
  const [longBodies, longGames] = [pLimit(1), pLimit(Math.max(workers - 1, 1))];
  /** The replays under way, by digest. A copy that arrives meanwhile waits for the same one. */
  const replays = new Map<string, Promise<VerifiedScore>>();

  const busy = (why: string): ApiError =>
    new ApiError('busy', `${why} Try again soon.`, { retryAfter: 5 });
  function checkRoom(): void {
    const waiting = pool.queueSize + longBodies.pendingCount + longGames.pendingCount;
    if (waiting >= queue) throw busy('Too many games are waiting to be replayed.');
  }

  async function run<Value>(name: string, task: unknown, limit?: LimitFunction): Promise<Value> {
    // This ends a wait in the queue, and a worker that does not stop itself at the deadline.
    const signal = AbortSignal.timeout(Math.max(2 * deadline, 10_000));
    const start = (): Promise<Result<Value>> => pool.run(task, { name, signal });
    const result = await (limit ? limit(start) : start()).catch((error: unknown) => {
      throw signal.aborted ? busy('The game waited too long to be replayed.') : error;
    });
    if ('value' in result) return result.value;
    throw new ApiError(result.failed.code, result.failed.error, result.failed);
  }

  return {
    async parse(read) {
      checkRoom();
      const body = await read();
      checkRoom();
      return run('parse', body, body.length >= LONG_BODY_BYTES ? longBodies : undefined);
    },
    async replay({ json, digest, steps }, now) {
      const underWay = replays.get(digest);
      if (underWay) return underWay;
      const isLong = steps >= LONG_GAME_STEPS;
      // A short replay keeps the place that its post had. Long ones could pile up.
      if (isLong) checkRoom();
      const task: ReplayTask = { json, now, deadline };
      const replay = run<VerifiedScore>('replay', task, isLong ? longGames : undefined);
      replays.set(digest, replay);
      return replay.finally(() => replays.delete(digest));
    },
    close: () => pool.destroy(),
  };
}
