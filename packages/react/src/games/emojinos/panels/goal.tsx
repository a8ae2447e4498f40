import type { State } from '@games/emojinos';
import type { ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { Tile } from '../tile.tsx';
import { readWish } from '../words.ts';

/** A tile for each one to make, and a crossed one for each kind to clear. A tick says it is done. */
export function Goal({ position: { goal, tiles } }: { position: State }): ReactElement {
  const t = useTranslate();
  return (
    <dl className="gh-emo-goal">
      <dt>{t('Goal')}</dt>
      {goal.map((wish) => {
        const present = tiles.filter(({ tile }) => tile === wish.tile).length;
        const isDone = (index: number): boolean =>
          wish.count === 0 ? present === 0 : index < present;
        return (
          <dd key={wish.tile}>
            <span className="gh-unseen">
              {t('{goal}, now {count}', { goal: readWish(t, wish), count: present })}
            </span>
            {Array.from({ length: wish.count || 1 }, (_, index) => (
              <i
                key={index}
                data-crossed={wish.count === 0 || undefined}
                data-done={isDone(index) || undefined}
              >
                <Tile tile={wish.tile} />
              </i>
            ))}
          </dd>
        );
      })}
    </dl>
  );
}
