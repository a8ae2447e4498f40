import type { Cell } from '@games/emojinos';
import type { CSSProperties, ReactElement } from 'react';
import { useAim } from '../desk/aim.ts';
import { useDesk, useScene } from '../desk/game.ts';
import { objectionTo } from '../desk/placing.ts';
import { Tile } from '../tile.tsx';
import { isWithin, type Bounds } from './camera.ts';
import { keyOf } from './cell.ts';
import { MOST_ANIMATED } from './choreography.ts';
import { useTip } from './use-tip.ts';

/** All that lies over the tiles: the lit cells, the tiles that are leaving, and the cursor. */
export function Marks({ bounds }: { bounds: Bounds }): ReactElement {
  const scene = useScene();
  const { step, phase } = scene;
  const { tile, cursor, step: previewed } = useAim();
  const pointed = useDesk((desk) => desk.pointed);
  const refused = useDesk((desk) => desk.refusal?.cell);
  const isPainting = useDesk((desk) => desk.isPainting);
  const tip = useTip();

  const at = ({ x, y }: Cell): CSSProperties => ({
    left: `${x - bounds.left}em`,
    top: `${y - bounds.top}em`,
  });
  const lit = pointed ?? step?.cells ?? previewed?.cells ?? [];
  const light = pointed ? 'pointed' : step ? phase : 'preview';
  const changes = phase === 'replaced' ? (step?.changes ?? []) : [];
  const result = changes.find(({ type }) => type !== 'remove') ?? changes[0];

  return (
    <div className="gh-emo-marks" aria-hidden="true">
      {(changes.length <= MOST_ANIMATED ? changes : []).map(
        (change) =>
          (change.type === 'remove' || change.type === 'change') && (
            <div key={keyOf(change)} data-leaving={keyOf(change)} style={at(change)}>
              <Tile tile={change.type === 'change' ? change.was : change.tile} />
            </div>
          ),
      )}
      {cursor && phase === 'rest' && (
        <div className="gh-emo-cursor" style={at(cursor)}>
          {tile && (isPainting || !objectionTo(cursor, scene)) && <Tile tile={tile} />}
        </div>
      )}
      {lit.map(
        (cell) =>
          isWithin(cell, bounds) && <div key={keyOf(cell)} data-lit={light} style={at(cell)} />,
      )}
      {refused && <div className="gh-emo-refused" style={at(refused)} />}
      {tip && (
        <div className="gh-emo-tip" style={at(tip)}>
          <span>👆</span>
        </div>
      )}
      {result && step && step.points > 0 && (
        <div className="gh-emo-points" style={at(result)}>
          <span data-points={`+${step.points}`} />
        </div>
      )}
    </div>
  );
}
