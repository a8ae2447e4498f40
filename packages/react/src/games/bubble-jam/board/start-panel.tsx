import { useSelector } from '@xstate/react';
import { useRef, type ReactElement } from 'react';
import { EventButton, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import type { JamProps } from '../session.ts';
import { goalOf } from '../words.ts';

/** Says what the goal is. It leaves the field in reach, since a first shot starts the game too. */
export function StartPanel({ session: { actor, motion } }: JamProps): ReactElement {
  const t = useTranslate();
  const goal = useSelector(actor, ({ context }) => goalOf(t, context.state));
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      motion.playDecorative((animate) => {
        animate(
          panel.current,
          { transform: ['translateY(25%) scale(0.9)', 'none'] },
          { duration: 260 },
        );
      }),
    [motion, goal],
  );

  return (
    <div ref={panel} className="gh-jam-start" data-for-play>
      <p>{goal}</p>
      <EventButton icon="play" event={{ type: 'tick' }} primary>
        {t('Start')}
      </EventButton>
    </div>
  );
}
