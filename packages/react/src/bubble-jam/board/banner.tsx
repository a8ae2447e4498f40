import { useRef, type ReactElement } from 'react';
import { useTable } from '../../shared/frame/table.ts';
import { watchEffects } from '../../shared/game/watch.ts';
import { together } from '../../shared/listeners.ts';
import { useCue } from '../../shared/motion/use-cue.ts';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import type { JamProps } from '../session.ts';
import { cheerFor } from '../words.ts';

/** In milliseconds. */
const LASTS = 1200;
const POP = ['scale(0.4)', 'scale(1.15)', 'scale(1)', 'scale(1)', 'scale(0)'];
const TIMING = { duration: LASTS, times: [0, 0.1, 0.18, 0.9, 1] };

/** Cheers a good shot. It writes its own text, so that a cheer renders nothing. */
export function Banner({ session: { actor, clock, motion } }: JamProps): ReactElement {
  const banner = useRef<HTMLDivElement>(null);
  const { speech } = useTable();
  const cue = useCue(motion);

  useLayoutEffect(() => {
    const element = banner.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof clock.setTimeout> | undefined;
    function hide(): void {
      if (timer) clock.clearTimeout(timer);
      element?.replaceChildren();
    }
    return together(
      watchEffects(actor, (effect) => {
        const text = cheerFor(speech.getState().t, effect);
        if (!text) return;
        hide();
        element.textContent = text;
        timer = clock.setTimeout(hide, LASTS);
        cue((animate) => {
          animate(element, { transform: POP }, TIMING);
        });
      }),
      hide,
    );
  }, [actor, clock, cue, speech]);

  return <div ref={banner} className="gh-jam-banner" aria-hidden="true" />;
}
