import type { ReactElement } from 'react';
import {
  Button,
  DialogButton,
  LazyBoundary,
  TopTen,
  useGameUi,
  useTranslate,
} from '../../../kit/index.ts';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';
import { ModePicker } from '../lazy-sheets.ts';
import { PaceButton } from './pace-button.tsx';

export function Tools(): ReactElement {
  const t = useTranslate();
  const game = useEmojinos();
  const { focusPlay } = useGameUi();
  const { config } = useScene();
  const isLogOpen = useDesk((desk) => desk.isLogOpen);
  const isEditing = useDesk((desk) => desk.isEditing);
  const { mode } = config;

  return (
    <>
      <DialogButton icon="grid" label={t('Modes')} title={t('Modes')}>
        {(close) => (
          <LazyBoundary>
            <ModePicker close={close} />
          </LazyBoundary>
        )}
      </DialogButton>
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
    </>
  );
}
