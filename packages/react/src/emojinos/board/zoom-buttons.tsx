import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { phrase } from '../../shared/words/translate.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useEmojinos } from '../desk/game.ts';
import { changeView } from './view.ts';

const BUTTONS = [
  ['out', 'minus', phrase('Zoom out')],
  ['in', 'plus', phrase('Zoom in')],
  ['fit', 'fit', phrase('Show all tiles')],
] as const;

export function ZoomButtons(): ReactElement {
  const t = useWords();
  const game = useEmojinos();
  const { focusPlay } = useTable();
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
