import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { EventButton, useTranslate } from '../../kit/index.ts';
import type { SessionProps } from './session.ts';

/** Back to the top of the same shaft. Like `New game` it has no key, and can be undone. */
export function RetryButton({ session: { actor } }: SessionProps): ReactElement {
  const t = useTranslate();
  const seed = useSelector(actor, ({ context }) => context.record.seed);
  return (
    <EventButton quiet icon="again" event={{ type: 'restart', seed }}>
      {t('Retry')}
    </EventButton>
  );
}
