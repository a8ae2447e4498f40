import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useEmojinos } from '../desk/game.ts';
import { changeView } from './view.ts';

const BUTTONS = [
  ['out', 'minus', 'Zoom out'],
  ['in', 'plus', 'Zoom in'],
  ['fit', 'fit', 'Show all tiles'],
] as const;

export function ZoomButtons(): ReactElement {
  const game = useEmojinos();
  const { focusPlay } = useTable();
  return (
    <div className="gh-emo-zoom">
      {BUTTONS.map(([change, icon, name]) => (
        <Button
          key={change}
          icon={icon}
          aria-label={name}
          title={name}
          onClick={() => {
            changeView(game, change);
            focusPlay();
          }}
        />
      ))}
    </div>
  );
}
