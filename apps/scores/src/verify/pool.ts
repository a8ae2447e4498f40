import { Piscina } from 'piscina';
import { ApiError } from '../api-error.ts';
import type { Settings } from '../settings.ts';
import type { Result, Task, VerifiedScore } from './worker.ts';

export interface Verifier {
  /** Throws `ApiError`. It reads the body only if there is room for it in the queue. */
  verify(read: () => Promise<Uint8Array>, now: number): Promise<VerifiedScore>;
  close(): Promise<void>;
}

/** Parses and replays posts in workers, so that a long one delays no read. */
export function createVerifier({ workers, queue, deadline }: Settings['pool']): Verifier {
  const pool = new Piscina<Task, Result>({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  const busy = (why: string): ApiError =>
    new ApiError('busy', `${why} Try again soon.`, { retryAfter: 5 });
  function checkRoom(): void {
    if (pool.queueSize >= queue) throw busy('Too many games are waiting to be replayed.');
  }

  return {
    async verify(read, now) {
      checkRoom();
      const body = await read();
      checkRoom();
      // This ends a wait in the queue, and a worker that does not stop itself at the deadline.
      const signal = AbortSignal.timeout(Math.max(2 * deadline, 10_000));
      const result = await pool.run({ body, now, deadline }, { signal }).catch((error: unknown) => {
        throw signal.aborted ? busy('The game waited too long to be replayed.') : error;
      });
      if ('verified' in result) return result.verified;
      throw new ApiError(result.failed.code, result.failed.error, result.failed);
    },
    close: () => pool.destroy(),
  };
}
