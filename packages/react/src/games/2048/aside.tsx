import type { machine } from '@games/2048';
import type { ReactElement } from 'react';
import { Card, useSelector, useTranslate, type RunningGame } from '../../kit/index.ts';
import { targetOf } from './text.ts';
import { TileIcon } from './tiles.tsx';

const PROGRESS_TILES = 8;

/** The last few tiles up to the target, coloured as far as the player has come, and the rules. */
export default function Aside({ session }: RunningGame<typeof machine, unknown>): ReactElement {
  const t = useTranslate();
  const target = useSelector(session.actor, ({ context }) => targetOf(context.state));
  const highest = useSelector(session.actor, ({ context }) => Math.max(...context.state.cells));
  const spawns = useSelector(session.actor, ({ context }) => context.state.spawns);
  const limit = useSelector(session.actor, ({ context }) => context.record.config.limit);
  const lowest = Math.max(2, target / 2 ** (PROGRESS_TILES - 1));
  const values = Array.from({ length: PROGRESS_TILES }, (_, index) => lowest * 2 ** index);
  return (
    <>
      <Card title={t('Goal')}>
        {limit ? (
          <p>{t('Score all you can in {count} [move|moves].', { count: limit })}</p>
        ) : (
          <div
            className="gh-2048-ladder"
            role="img"
            aria-label={t('Highest tile: {tile}', { tile: String(highest) })}
          >
            {values
              .filter((value) => value <= target)
              .map((value) => (
                <TileIcon key={value} value={value} isReached={value <= highest} />
              ))}
          </div>
        )}
      </Card>
      <Card title={t('Rules')}>
        <ul>
          <li>{t('All tiles slide as far as they can.')}</li>
          <li>{t('Two alike join into one, which scores its number.')}</li>
          <li>{t('Each move adds {count} new [tile|tiles].', { count: spawns ?? 1 })}</li>
          <li>{t('The game ends when nothing can move.')}</li>
        </ul>
      </Card>
    </>
  );
}
