import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Button } from '../frame/button.tsx';
import { useTable } from '../frame/table.ts';
import { isPlain, letterOf } from '../input/keys.ts';
import { useKeys } from '../input/use-keys.ts';
import { useWords } from '../words/use-words.ts';
import type { Errand } from './errand.ts';

export function BotButtons({ onAsk }: { onAsk: (errand: Errand) => void }): ReactElement {
  const t = useWords();
  const { session, focusPlay } = useTable();
  const isOver = useSelector(session.actor, (snapshot) => snapshot.matches('game-over'));
  const ask = (task: Errand['task']) => (): void => {
    onAsk({ task });
    focusPlay();
  };
  useKeys((key) =>
    isPlain(key) && letterOf(key) === 'h' && !key.repeat && !isOver ? ask('hint') : undefined,
  );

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
