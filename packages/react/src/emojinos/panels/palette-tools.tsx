import { lazy, type ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { Lazily } from '../../shared/frame/lazily.tsx';
import { Sheet } from '../../shared/frame/sheet.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useDesk, useEmojinos } from '../desk/game.ts';

const Picker = lazy(async () => ({ default: (await import('../editor/picker.tsx')).Picker }));

export function PaletteTools(): ReactElement {
  const t = useWords();
  const { desk } = useEmojinos();
  const { focusPlay } = useTable();
  const isPainting = useDesk((now) => now.isPainting);

  return (
    <>
      <Sheet icon="plus" label={t('Tile')} name={t('Add a tile')} title={t('Add a tile')}>
        {(close) => (
          <Lazily>
            <Picker
              onPick={(pick) => {
                desk.setState(({ extras }) => ({ pick, extras: [pick, ...extras] }));
                close();
              }}
            />
          </Lazily>
        )}
      </Sheet>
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
