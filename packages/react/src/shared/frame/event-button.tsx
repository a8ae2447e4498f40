import type { GameEvent } from '@games/core';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from './button.tsx';
import { useTable } from './table.ts';

/** Sends an event, then gives the focus back, so that Space does not press the button again. */
export function EventButton({
  event,
  ...rest
}: ComponentProps<typeof Button> & { event: GameEvent }): ReactElement {
  const { session, focusPlay } = useTable();
  const send = (): void => {
    session.actor.send(event);
    focusPlay();
  };
  return <Button {...rest} onClick={send} />;
}
