import type { ReactElement } from 'react';
import { Button, phrase, useGameUi, useTranslate } from '../../../kit/index.ts';
import { useEmojinos } from '../desk/game.ts';
import { changeView } from './view.ts';

const BUTTONS = [
  ['out', 'minus', phrase('Zoom out')],
  ['in', 'plus', phrase('Zoom in')],
  ['fit', 'fit', phrase('Show all tiles')],
] as const;

export function ZoomButtons(): ReactElement {
  const t = useTranslate();
  const game = useEmojinos();
  const { focusPlay } = useGameUi();
  return (
    <div className="gh-emo-zoom">
      {BUTTONS.map(([change, icon, name]) => (
        <Button
          key={change}
          icon={icon}
          aria-label={t(name)}
          title={t(name)}
          onClick={() => {
            changeView(game, change);
            focusPlay();
          }}
        />
      ))}
    </div>
  );
}
