// The hub's part in a game's review. Every game's page loads this module, and it fetches the rest.
import type { Config } from '@games/2048';
import type { GameProps } from '@games/react';
import type { Address } from '../address.ts';
import { showLoadFailure } from '../ui/messages.tsx';

/** 2048's. The hub supplies it, so that no app which embeds the game has its megabytes in the build. */
export const expert: GameProps['expert'] = {
  isFor({ config }) {
    const { size, spawns, limit } = config as Config;
    return size === 4 && !spawns && !limit;
  },
  startWorker: () => new Worker(new URL('./expert.worker.ts', import.meta.url), { type: 'module' }),
};

/** Keeps the accuracy, and plays on in a save of its own where the game cannot go back in place. */
export const reviewOptions = (onPlayOn: (address: Address) => void): GameProps['review'] => ({
  onDone(result) {
    // The review is on screen all the same, and the next one tries again.
    import('../history/accuracy.ts')
      .then(({ saveAccuracy }) => saveAccuracy(result))
      .catch(() => undefined);
  },
  onTryAgain(record) {
    import('./play-on.ts').then(({ playOn }) => playOn(record)).then(onPlayOn, showLoadFailure);
  },
});
