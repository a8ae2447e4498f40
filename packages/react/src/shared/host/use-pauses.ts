import { useEffect } from 'react';
import type { Session } from '../game/session.ts';
import { isRunning } from '../game/ticker.ts';
import { watch } from '../game/watch.ts';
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
    const observer = new IntersectionObserver((entries) => {
      // One that an inspector has frozen loses no time.
      const isLosingTime = isRunning(actor.getSnapshot()) && clock.rate > 0;
      if (isLosingTime && !entries.at(-1)?.isIntersecting) actor.send({ type: 'pause' });
    });
    observer.observe(root);
    return () => {
      observer.disconnect();
    };
  }, [rules, actor, clock, root]);
}
