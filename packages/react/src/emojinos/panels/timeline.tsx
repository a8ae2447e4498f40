import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import type { IconName } from '../../shared/frame/icon.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useWords } from '../../shared/words/use-words.ts';
import { useEmojinos } from '../desk/game.ts';

export function Timeline(): ReactElement {
  const t = useWords();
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
