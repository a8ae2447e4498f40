import type { ReactElement } from 'react';
import { useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { EventButton } from '../ui/button.tsx';
import { useMountedGame } from '../ui/context.ts';
import { EndScreen } from '../ui/end-screen.tsx';

export default function DefaultEnd(): ReactElement {
  const t = useTranslate();
  const { rules, actor } = useMountedGame().session;
  const isWon = useSelector(actor, ({ context }) => rules.status(context.state) === 'won');
  return (
    <EndScreen title={isWon ? t('You win!') : t('Game over')}>
      <EventButton event={{ type: 'restart' }} primary>
        {t('Play again')}
      </EventButton>
    </EndScreen>
  );
}
