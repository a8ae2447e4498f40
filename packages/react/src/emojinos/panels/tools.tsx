import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { Help } from '../../shared/frame/help.tsx';
import { Lazily } from '../../shared/frame/lazily.tsx';
import { Sheet } from '../../shared/frame/sheet.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { TopTen } from '../../shared/frame/top-ten.tsx';
import { useWords } from '../../shared/words/use-words.ts';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';
import { HowToPlay, ModePicker } from '../lazy-sheets.ts';
import type { Modes } from '../modes/modes.ts';
import { PaceButton } from './pace-button.tsx';

export function Tools({ choose }: Pick<Modes, 'choose'>): ReactElement {
  const t = useWords();
  const game = useEmojinos();
  const { focusPlay } = useTable();
  const { config } = useScene();
  const isLogOpen = useDesk((desk) => desk.isLogOpen);
  const isEditing = useDesk((desk) => desk.isEditing);
  const { mode } = config;

  return (
    <>
      <Sheet icon="grid" label={t('Modes')} title={t('Modes')}>
        {(close) => (
          <Lazily>
            <ModePicker choose={choose} close={close} />
          </Lazily>
        )}
      </Sheet>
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
      <Help>
        <HowToPlay />
      </Help>
    </>
  );
}
