import type { ReactElement } from 'react';
import { Button } from '../frame/button.tsx';
import { useTable } from '../frame/table.ts';
import { useIsOver } from '../frame/use-is-over.ts';
import { isLetter } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { useWords } from '../words/use-words.ts';
import type { Errand } from './errand.ts';

export function BotButtons({ onAsk }: { onAsk: (errand: Errand) => void }): ReactElement {
  const t = useWords();
  const { focusPlay } = useTable();
  const isOver = useIsOver();
  const ask = (task: Errand['task']) => (): void => {
    onAsk({ task });
    focusPlay();
  };
  useKeys((key) => (isLetter(key, 'h') && !key.repeat && !isOver ? ask('hint') : undefined));

  return (
    <>
      <Button quiet icon="bulb" disabled={isOver} onClick={ask('hint')}>
        {t('Hint')}
      </Button>
      <Button quiet icon="bot" disabled={isOver} onClick={ask('watch')}>
        {t('Watch')}
      </Button>
    </>
  );
}
