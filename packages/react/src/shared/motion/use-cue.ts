import { useEffect, useMemo } from 'react';
import type { Motion } from './motion.ts';

/**
 * For motion that answers an event, and may outlast the render that follows. Each scene ends the
 * one before it, and unmounting ends the last.
 */
export function useCue(motion: Motion): Motion['play'] {
  const cue = useMemo(() => createCue(motion), [motion]);
  useEffect(() => cue.end, [cue]);
  return cue.play;
}

function createCue(motion: Motion): { play: Motion['play']; end: () => void } {
  let endLast: (() => void) | undefined;
  const end = (): void => endLast?.();
  return {
    end,
    play(direct) {
      end();
      endLast = motion.flourish(direct);
      return endLast;
    },
  };
}
