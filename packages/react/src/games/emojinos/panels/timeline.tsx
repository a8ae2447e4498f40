import type { ReactElement } from 'react';
import { Button, phrase, useGameUi, useTranslate, type IconName } from '../../../kit/index.ts';
import { useEmojinos, useSnapshot } from '../controller.ts';

type ChainEvent = 'replay' | 'pause' | 'resume' | 'step' | 'skip';

const BUTTONS: [ChainEvent, IconName, name: string][] = [
  ['replay', 'again', phrase('Replay')],
  ['pause', 'pause', phrase('Pause')],
  ['resume', 'play', phrase('Resume')],
  ['step', 'step', phrase('Step')],
  ['skip', 'skip', phrase('Skip')],
];

/** Those of the buttons for watching a chain that can be used now. */
export function ChainButtons(): ReactElement {
  const t = useTranslate();
  const { actor, setPaused } = useEmojinos();
  const { focusPlay } = useGameUi();
  const usable = useSnapshot((snapshot) =>
    BUTTONS.map(([type]) => snapshot.can({ type }) && type).join(),
  );
  const send = (type: ChainEvent) => (): void => {
    if (type === 'pause' || type === 'resume') setPaused(type === 'pause');
    else actor.send({ type });
    focusPlay();
  };
  return (
    <>
      {BUTTONS.filter(([type]) => usable.includes(type)).map(([type, icon, name]) => (
        <Button key={type} icon={icon} primary={type === 'resume'} onClick={send(type)}>
          {t(name)}
        </Button>
      ))}
    </>
  );
}
