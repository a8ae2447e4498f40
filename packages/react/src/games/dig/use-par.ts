import type { State } from '@games/dig';
import { searchRoute } from '@games/dig/bot';
import { useSelector } from '@xstate/react';
import { createContext, useEffect, useState } from 'react';
import { useTranslate } from '../../kit/index.ts';
import type { DigSession } from './session.ts';
import { formatTime } from './words.ts';

/** In milliseconds: how long the search works before it lets the page have a frame. */
const SLICE = 4;

/** One dig in a larger shaft can take longer than a frame, and the search cannot stop amid one. */
const MOST_CELLS = 20_000;

export interface Par {
  /** That of the best route down the shaft, once it is found. */
  time?: number;
  text: string;
}

export const ParContext = createContext<Par>({ text: '' });

const isTooLarge = ({ shaft }: State): boolean =>
  shaft.length * (shaft[0]?.length ?? 0) > MOST_CELLS;

export function usePar({ actor }: DigSession): Par {
  const t = useTranslate();
  const first = useSelector(actor, ({ context }) => context.checkpoints[0]);
  const [found, setFound] = useState<{ of: State; time: number | undefined }>();

  useEffect(() => {
    if (!first || isTooLarge(first)) return undefined;
    const search = searchRoute(first);
    let timer = setTimeout(function work() {
      const end = performance.now() + SLICE;
      for (let step = search.next(); ; step = search.next()) {
        if (step.done) {
          setFound({ of: first, time: step.value?.score });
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

  if (first && isTooLarge(first)) return { text: t('Too large for a par') };
  if (!found || found.of !== first) return { text: t('Par {time}', { time: '…' }) };
  const { time } = found;
  return {
    time,
    text: time === undefined ? t('No way down') : t('Par {time}', { time: formatTime(time) }),
  };
}
