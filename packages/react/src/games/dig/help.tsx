import type { machine } from '@games/dig';
import type { ReactElement } from 'react';
import { KeyList, phrase, useSelector, useTranslate, type GameSession } from '../../kit/index.ts';
import { isSlow } from './art/tiles.tsx';
import { Legend } from './legend.tsx';

export default function Help({ session }: { session: GameSession<typeof machine> }): ReactElement {
  const t = useTranslate();
  const state = useSelector(session.actor, ({ context }) => context.state);
  return (
    <>
      <p>
        {t(
          'Race to the bottom. A dig clears your tile and all of its colour that are joined to it, and you fall to the next. You can step onto any tile, but can dig only one with nothing on top.',
        )}
      </p>
      <p>
        {isSlow(state)
          ? t(
              'Step from one big cluster to the next, and look ahead: the tallest may end on lone tiles.',
            )
          : t(
              'A step is three times as quick as a dig, so look ahead for the clusters that run deep.',
            )}
      </p>
      <Legend state={state} />
      <KeyList
        keys={[
          [phrase('Step @move'), '← →', 'A D'],
          [phrase('Dig @move'), phrase('Space'), '↓', 'S'],
          [phrase('Read the rows ahead to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Step @move'), phrase('D-pad'), phrase('Left stick')],
          [phrase('Dig @move'), 'A', '↓'],
        ]}
      />
    </>
  );
}
