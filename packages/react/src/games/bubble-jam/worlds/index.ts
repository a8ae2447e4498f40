// Which world a level is in. All but the first are fetched when one of their levels opens.
import { useEffect, useState } from 'react';
import type { World } from '../scene/view.ts';

export const LEVELS_IN_WORLD = 7;

/** From 0, the Kitchen, where the modes without levels are played too. */
export const worldOf = (level: number): number =>
  Math.max(Math.ceil(level / LEVELS_IN_WORLD) - 1, 0);

const LATER = [
  () => import('./sweet-shop.ts'),
  () => import('./seaside.ts'),
  () => import('./orchard.ts'),
];

/**
 * The art of a world, once it has arrived. A level cannot be played with its hazards unseen, so a
 * failed load is the game's error.
 */
export function useWorld(index: number): World | undefined {
  const [loaded, setLoaded] = useState<Partial<Record<number, World>>>({});
  useEffect(() => {
    LATER[index - 1]?.().then(
      ({ default: world }) => {
        setLoaded((others) => ({ ...others, [index]: world }));
      },
      (error: unknown) => {
        setLoaded(() => {
          throw error;
        });
      },
    );
  }, [index]);
  return loaded[index];
}
