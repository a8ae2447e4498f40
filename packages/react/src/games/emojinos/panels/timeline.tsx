import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Button, useGameUi, useTranslate, type IconName } from '../../../kit/index.ts';
import { useEmojinos } from '../desk/game.ts';

export function Timeline(): ReactElement {
  const t = useTranslate();
  const isPaused = useSelector(useEmojinos().actor, (snapshot) => snapshot.matches('paused'));
  return (
    <div className="gh-emo-timeline" role="group" aria-label={t('Chain')}>
      <Control type="replay" icon="again" name={t('Replay')} />
      {isPaused ? (
        <Control type="resume" icon="play" name={t('Resume')} />
      ) : (
        <Control type="pause" icon="pause" name={t('Pause')} />
      )}
      <Control type="step" icon="step" name={t('Step')} />
      <Control type="skip" icon="skip" name={t('Skip')} />
    </div>
  );
}

interface ControlProps {
  type: 'replay' | 'pause' | 'resume' | 'step' | 'skip';
  icon: IconName;
  name: string;
}

function Control({ type, icon, name }: ControlProps): ReactElement {
  const { actor, setPaused } = useEmojinos();
  const { focusPlay } = useGameUi();
  const isEnabled = useSelector(actor, (snapshot) => snapshot.can({ type }));
  const send = (): void => {
    if (type === 'pause' || type === 'resume') setPaused(type === 'pause');
    else actor.send({ type });
    focusPlay();
  };
  return (
    <Button
      icon={icon}
      title={name}
      primary={type === 'resume'}
      disabled={!isEnabled}
      onClick={send}
    >
      {name}
    </Button>
  );
}
