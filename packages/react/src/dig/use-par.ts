import type { State } from '@games/dig';
import { searchRoute } from '@games/dig/bot';
import { useSelector } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { DigSession } from './session.ts';

/** In milliseconds: how long the search works before it lets the page have a frame. */
const SLICE = 4;

/** The time of the best route down this shaft, once it is found, or `null` if there is none. */
export function usePar({ actor }: DigSession): number | null | undefined {
  const first = useSelector(actor, ({ context }) => context.checkpoints[0]);
  const [found, setFound] = useState<{ of: State; par: number | null }>();

  useEffect(() => {
    if (!first) return undefined;
    const search = searchRoute(first);
    let timer = setTimeout(function work() {
      const end = performance.now() + SLICE;
      for (let step = search.next(); ; step = search.next()) {
        if (step.done) {
          setFound({ of: first, par: step.value?.score ?? null });
          return;
        }
        if (performance.now() >= end) break;
      }
      timer = setTimeout(work, SLICE);
    });
    return () => {
      clearTimeout(timer);
    };
  }, [first]);

  return found?.of === first ? found?.par : undefined;
}
