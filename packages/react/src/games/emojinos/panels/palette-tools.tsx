import { lazy, type ReactElement } from 'react';
import { Button, DialogButton, LazyBoundary, useGameUi, useTranslate } from '../../../kit/index.ts';
import { useDesk, useEmojinos } from '../desk/game.ts';

const Picker = lazy(async () => ({ default: (await import('../editor/picker.tsx')).Picker }));

export function PaletteTools(): ReactElement {
  const t = useTranslate();
  const { desk } = useEmojinos();
  const { focusPlay } = useGameUi();
  const isPainting = useDesk((now) => now.isPainting);

  return (
    <>
      <DialogButton icon="plus" label={t('Tile')} name={t('Add a tile')} title={t('Add a tile')}>
        {(close) => (
          <LazyBoundary>
            <Picker
              onPick={(pick) => {
                desk.setState(({ extras }) => ({ pick, extras: [pick, ...extras] }));
                close();
              }}
            />
          </LazyBoundary>
        )}
      </DialogButton>
      <Button
        quiet
        icon="brush"
        aria-pressed={isPainting}
        onClick={() => {
          desk.setState({ isPainting: !isPainting });
          focusPlay();
        }}
      >
        {t('Paint')}
      </Button>
    </>
  );
}
