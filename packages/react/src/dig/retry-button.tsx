import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { EventButton } from '../shared/frame/event-button.tsx';
import { useWords } from '../shared/words/use-words.ts';
import type { PartProps } from './session.ts';

/** Back to the top of the same shaft. Like `New game` it has no key, and can be undone. */
export function RetryButton({ session: { actor } }: PartProps): ReactElement {
  const t = useWords();
  const seed = useSelector(actor, ({ context }) => context.record.seed);
  return (
    <EventButton quiet icon="again" event={{ type: 'restart', seed }}>
      {t('Retry')}
    </EventButton>
  );
}
