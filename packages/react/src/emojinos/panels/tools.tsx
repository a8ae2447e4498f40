import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { TopTen } from '../../shared/frame/top-ten.tsx';
import { useWords } from '../../shared/words/use-words.ts';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';
import { hint } from '../desk/placing.ts';
import { ModePicker } from '../modes/mode-picker.tsx';
import type { Modes } from '../modes/modes.ts';
import { HowToPlay } from './how-to-play.tsx';
import { PaceButton } from './pace-button.tsx';

export function Tools({ choose }: Pick<Modes, 'choose'>): ReactElement {
  const t = useWords();
  const game = useEmojinos();
  const { focusPlay } = useTable();
  const { config, isOpen } = useScene();
  const isLogOpen = useDesk((desk) => desk.isLogOpen);
  const isEditing = useDesk((desk) => desk.isEditing);
  const { mode } = config;

  return (
    <>
      <ModePicker choose={choose} />
      {(mode === 'garden' || mode === 'puzzle') && (
        <Button
          quiet
          icon="bulb"
          disabled={!isOpen}
          onClick={() => {
            hint(game);
            focusPlay();
          }}
        >
          {t('Hint')}
        </Button>
      )}
      {mode === 'sandbox' && (
        <Button
          quiet
          icon="pencil"
          aria-pressed={isEditing}
          onClick={() => {
            game.desk.setState({ isEditing: !isEditing });
          }}
        >
          {t('Edit rules')}
        </Button>
      )}
      <Button
        quiet
        icon="list"
        className="gh-emo-log-button"
        aria-pressed={isLogOpen}
        onClick={() => {
          game.desk.setState({ isLogOpen: !isLogOpen });
          focusPlay();
        }}
      >
        {t('Log')}
      </Button>
      <PaceButton />
      {mode === 'garden' && <TopTen mode={t('Garden')} />}
      <HowToPlay />
    </>
  );
}
