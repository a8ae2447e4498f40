import type { Cell, machine } from '@games/dig';
import type { ReactElement } from 'react';
import {
  Illustration,
  KeyList,
  phrase,
  useSelector,
  useTranslate,
  type GameSession,
} from '../../kit/index.ts';
import { drawCluster, isSlow, Swatch } from './art/tiles.tsx';

const L_SHAPE: Cell[] = [
  ...[0, 1].map((y) => ({ x: 0, y })),
  ...[0, 1, 2].map((x) => ({ x, y: 2 })),
];

const SIZES = [
  [drawCluster('Y', L_SHAPE), phrase('A cluster of four or more breaks at one blow.')],
  [
    drawCluster('B', [{ x: 0, y: 0 }], true),
    phrase('A lone tile takes five blows, and a pair four.'),
  ],
] as const;

const LEGEND = {
  K: phrase('A rock takes three digs.'),
  H: phrase('A hazard stuns you when you touch it.'),
  D: phrase('A drill digs faster for a while.'),
  S: phrase('A shield stops hazards, and breaks rocks in one dig.'),
};

export default function Help({ session }: { session: GameSession<typeof machine> }): ReactElement {
  const t = useTranslate();
  const hasSlowDigs = useSelector(session.actor, ({ context }) => isSlow(context.state));
  return (
    <>
      <p>
        {t(
          'Race to the bottom. A dig clears your tile and all of its colour that are joined to it, and you fall to the next. You can step onto any tile, but can dig only one with nothing on top.',
        )}
      </p>
      <p>
        {hasSlowDigs
          ? t(
              'Step from one big cluster to the next, and look ahead: the tallest may end on lone tiles.',
            )
          : t(
              'A step is three times as quick as a dig, so look ahead for the clusters that run deep.',
            )}
      </p>
      <div className="gh-dig-legend">
        {hasSlowDigs &&
          SIZES.map(([drawing, text]) => (
            <div key={text}>
              <Illustration className="gh-dig-swatch" drawing={drawing} />
              <p className="gh-note">{t(text)}</p>
            </div>
          ))}
        {Object.entries(LEGEND).map(([tile, text]) => (
          <div key={tile}>
            <Swatch tiles={tile} />
            <p className="gh-note">{t(text)}</p>
          </div>
        ))}
      </div>
      <KeyList
        keys={[
          [phrase('Step'), '← →', 'A D'],
          [phrase('Dig'), phrase('Space'), '↓', 'S'],
          [phrase('Read the rows ahead to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Step'), phrase('D-pad'), phrase('Left stick')],
          [phrase('Dig'), 'A', '↓'],
        ]}
      />
    </>
  );
}
