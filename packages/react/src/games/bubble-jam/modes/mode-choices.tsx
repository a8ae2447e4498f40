import type { Colour, Config, Mode } from '@games/bubble-jam';
import { useState, type ReactElement } from 'react';
import { ChoiceButton, Illustration, phrase, useTranslate } from '../../../kit/index.ts';
import { rowOf } from '../art/marbles.ts';
import { LevelMap } from './level-map.tsx';
import { modes } from './modes.ts';

const CHOICES: { mode: Mode; name: string; about: string; colours: Colour[] }[] = [
  {
    mode: 'endless',
    name: phrase('Endless'),
    about: phrase('Ever faster'),
    colours: ['R', 'R', 'Y'],
  },
  {
    mode: 'adventure',
    name: phrase('Adventure'),
    about: phrase('Level by level'),
    colours: ['G', 'B', 'B'],
  },
  { mode: 'timed', name: phrase('Timed'), about: phrase('Two minutes'), colours: ['P', 'O', 'P'] },
];

export interface PickerProps {
  config: Config;
}

export default function Choices({
  config,
  close,
}: PickerProps & { close: () => void }): ReactElement {
  const t = useTranslate();
  const { choose } = modes.useMode();
  const [shown, show] = useState(config.mode);
  function start(mode: Mode, level?: number): void {
    choose({ mode, level }, config.mode);
    close();
  }

  return (
    <>
      <div className="gh-jam-modes">
        {CHOICES.map(({ mode, name, about, colours }) => (
          <ChoiceButton
            key={mode}
            isChosen={mode === shown}
            onChoose={() => {
              if (mode === 'adventure') show(mode);
              else start(mode);
            }}
          >
            <Illustration className="gh-jam-row" drawing={rowOf(colours)} />
            <strong>{t(name)}</strong> <span>{t(about)}</span>
          </ChoiceButton>
        ))}
      </div>
      {shown === 'adventure' && (
        <LevelMap current={config.level} onChoose={start.bind(null, 'adventure')} />
      )}
      <p className="gh-note">
        {shown === 'adventure'
          ? t('One star for clearing a level, two with no escape, and three for that within par.')
          : t('Each mode’s game waits while you play another.')}
      </p>
    </>
  );
}
