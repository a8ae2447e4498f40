import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslate } from '../../kit/index.ts';
import { Emblem } from './emblem.tsx';
import type { Props2048 } from './session.ts';

const RUNGS = 8;

/** The last doublings on the way to `target`, lit as far as the player has come. */
export function Ladder({ session, target }: Props2048 & { target: number }): ReactElement {
  const t = useTranslate();
  const highest = useSelector(session.actor, ({ context }) => Math.max(...context.state.cells));
  const lowest = Math.max(2, target / 2 ** (RUNGS - 1));
  const rungs = Array.from({ length: RUNGS }, (_, rung) => lowest * 2 ** rung);
  return (
    <div
      className="gh-2048-ladder"
      role="img"
      aria-label={t('Highest tile: {tile}', { tile: String(highest) })}
    >
      {rungs
        .filter((value) => value <= target)
        .map((value) => (
          <Emblem key={value} value={value} isReached={value <= highest} />
        ))}
    </div>
  );
}
