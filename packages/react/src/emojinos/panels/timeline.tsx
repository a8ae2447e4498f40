import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import type { IconName } from '../../shared/frame/icon.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useEmojinos } from '../desk/game.ts';

export function Timeline(): ReactElement {
  const isPaused = useSelector(useEmojinos().actor, (snapshot) => snapshot.matches('paused'));
  return (
    <div className="gh-emo-timeline" role="group" aria-label="Chain">
      <Control type="replay" icon="again" name="Replay" />
      {isPaused ? (
        <Control type="resume" icon="play" name="Resume" />
      ) : (
        <Control type="pause" icon="pause" name="Pause" />
      )}
      <Control type="step" icon="step" name="Step" />
      <Control type="skip" icon="skip" name="Skip" />
    </div>
  );
}

interface ControlProps {
  type: 'replay' | 'pause' | 'resume' | 'step' | 'skip';
  icon: IconName;
  name: string;
}

function Control({ type, icon, name }: ControlProps): ReactElement {
  const { actor } = useEmojinos();
  const { focusPlay } = useTable();
  const isEnabled = useSelector(actor, (snapshot) => snapshot.can({ type }));
  const send = (): void => {
    actor.send({ type });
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
