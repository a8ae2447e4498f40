import { useRef, type ReactElement } from 'react';
import {
  combineCleanups,
  listenTo,
  useAnimation,
  useGameUi,
  useLayoutEffect,
} from '../../../kit/index.ts';
import type { JamProps } from '../session.ts';
import { cheerFor } from '../words.ts';

/** In milliseconds. */
const LASTS = 1200;
const POP = ['scale(0.4)', 'scale(1.15)', 'scale(1)', 'scale(1)', 'scale(0)'];
const TIMING = { duration: LASTS, times: [0, 0.1, 0.18, 0.9, 1] };

/** Cheers a good shot. It writes its own text, so that a cheer renders nothing. */
export function Banner({ session: { actor, clock, motion } }: JamProps): ReactElement {
  const banner = useRef<HTMLDivElement>(null);
  const { t } = useGameUi();
  const playAnimation = useAnimation(motion);

  useLayoutEffect(() => {
    const element = banner.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof clock.setTimeout> | undefined;
    function hide(): void {
      if (timer) clock.clearTimeout(timer);
      element?.replaceChildren();
    }
    return combineCleanups(
      listenTo(actor, {
        effects({ effects }) {
          const text = effects.map((effect) => cheerFor(t, effect)).findLast(Boolean);
          if (!text) return;
          hide();
          element.textContent = text;
          timer = clock.setTimeout(hide, LASTS);
          playAnimation((animate) => {
            animate(element, { transform: POP }, TIMING);
          });
        },
      }),
      hide,
    );
  }, [actor, clock, playAnimation, t]);

  return <div ref={banner} className="gh-jam-banner" aria-hidden="true" />;
}
