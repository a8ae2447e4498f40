import { Piscina } from 'piscina';
import { Refusal } from '../refusal.ts';
import type { Settings } from '../settings.ts';
import type { Proof, Task } from './prove.ts';
import type { Verdict } from './worker.ts';

export interface Judge {
  /** Throws `Refusal`. It reads the body only if there is room for it in the queue. */
  prove(read: () => Promise<Uint8Array>, now: number): Promise<Proof>;
  close(): Promise<void>;
}

/** Parses and replays posts in workers, so that a long one delays no read. */
export function openPool({ workers, queue, deadline }: Settings['pool']): Judge {
  const pool = new Piscina<Task, Verdict>({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  });
  const busy = (why: string): Refusal =>
    new Refusal('busy', `${why} Try again soon.`, { retryAfter: 5 });
  function checkRoom(): void {
    if (pool.queueSize >= queue) throw busy('Too many games are waiting to be replayed.');
  }

  return {
    async prove(read, now) {
      checkRoom();
      const body = await read();
      checkRoom();
      // This ends a wait in the queue, and a worker that fails to keep the deadline by itself.
      const signal = AbortSignal.timeout(Math.max(2 * deadline, 10_000));
      const verdict = await pool
        .run({ body, now, deadline }, { signal })
        .catch((error: unknown) => {
          throw signal.aborted ? busy('The game waited too long to be replayed.') : error;
        });
      if ('proof' in verdict) return verdict.proof;
      throw new Refusal(verdict.refused.code, verdict.refused.error, verdict.refused);
    },
    close: () => pool.destroy(),
  };
}
