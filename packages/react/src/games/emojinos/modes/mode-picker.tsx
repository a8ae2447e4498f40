import { useState, type ReactElement } from 'react';
import { Button, ChoiceButton, phrase, useTranslate } from '../../../kit/index.ts';
import { useScene } from '../desk/game.ts';
import { Tile } from '../tile.tsx';
import { LevelMap } from './level-map.tsx';
import { modeOf, modes, type Choice } from './modes.ts';

const MODES = [
  { mode: 'garden', tile: '🌻', name: phrase('Garden') },
  { mode: 'puzzle', tile: '🧩', name: phrase('Puzzles') },
  { mode: 'duel', tile: '🦊', name: phrase('Duel') },
  { mode: 'sandbox', tile: '🪄', name: phrase('Sandbox') },
] as const;

export function ModePicker({ close }: { close: () => void }): ReactElement {
  const t = useTranslate();
  const { config } = useScene();
  const { choose } = modes.useMode();
  const [shown, show] = useState(config.mode);

  function start(choice: Choice): void {
    choose(choice, modeOf(config));
    close();
  }

  return (
    <>
      <div className="gh-emo-modes">
        {MODES.map(({ mode, tile, name }) => (
          <ChoiceButton
            key={mode}
            isChosen={mode === shown}
            onChoose={() => {
              // The other two have more to choose.
              if (mode === 'garden' || mode === 'sandbox') start({ mode });
              else show(mode);
            }}
          >
            <Tile tile={tile} />
            <strong>{t(name)}</strong>
          </ChoiceButton>
        ))}
      </div>
      {shown === 'puzzle' && (
        <LevelMap
          current={config.mode === 'puzzle' ? config.level : undefined}
          onChoose={(level) => {
            start({ mode: 'puzzle', level });
          }}
        />
      )}
      {shown === 'duel' && (
        <div className="gh-end-actions">
          <Button primary onClick={start.bind(null, { mode: 'duel-bot' })}>
            {t('Against the bot')}
          </Button>
          <Button onClick={start.bind(null, { mode: 'duel-human' })}>{t('Two players')}</Button>
        </div>
      )}
      <p className="gh-note">
        {shown === 'puzzle'
          ? t('One star for solving it, two in par, and three with no undo or hint.')
          : t('Each mode’s game waits while you play another.')}
      </p>
    </>
  );
}
