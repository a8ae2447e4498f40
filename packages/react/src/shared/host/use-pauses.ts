import { useEffect } from 'react';
import type { Session } from '../game/session.ts';
import { isRunning } from '../game/ticker.ts';
import { watch } from '../game/watch.ts';
import { together } from '../listeners.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';

/** Keeps a machine paused, also through a restart, and then resumes it unless it was paused before. */
export function useHold({ actor }: Session, isHeld: boolean): void {
  useLayoutEffect(() => {
    if (!isHeld) return undefined;
    let hasPaused = false;
    function hold(): void {
      if (!actor.getSnapshot().can({ type: 'pause' })) return;
      hasPaused = true;
      actor.send({ type: 'pause' });
    }
    const stopWatching = watch(actor, hold);
    hold();
    return () => {
      stopWatching();
      if (hasPaused) actor.send({ type: 'resume' });
    };
  }, [actor, isHeld]);
}

export function usePauseOutOfView({ rules, actor, clock }: Session, root: Element | null): void {
  useEffect(() => {
    if (!root || !rules.tick || typeof IntersectionObserver !== 'function') return undefined;
    let isOut = false;
    function pauseIfOut(): void {
      // One that an inspector has frozen loses no time.
      if (isOut && clock.rate > 0 && isRunning(actor.getSnapshot())) actor.send({ type: 'pause' });
    }
    const observer = new IntersectionObserver((entries) => {
      isOut = !entries.at(-1)?.isIntersecting;
      pauseIfOut();
    });
    observer.observe(root);
    return together(watch(actor, pauseIfOut), () => {
      observer.disconnect();
    });
  }, [rules, actor, clock, root]);
}
