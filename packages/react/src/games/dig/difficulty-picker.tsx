import { rules, type Config, type Difficulty } from '@games/dig';
import type { ReactElement } from 'react';
import {
  Button,
  ChoiceButton,
  DialogButton,
  useBest,
  useStored,
  useTranslate,
} from '../../kit/index.ts';
import { bestOf, RUNS } from './runs.ts';
import type { SessionProps } from './session.ts';
import { Swatch } from './swatch.tsx';
import { DIFFICULTIES, formatTime, shaftName } from './words.ts';

const SAMPLES: Record<Difficulty, string> = {
  easy: 'RGBD',
  classic: 'RGBY',
  hard: 'PKHS',
  deep: 'YDKK',
};

export function DifficultyPicker({
  session,
  config,
}: SessionProps & { config: Config }): ReactElement {
  const t = useTranslate();
  const name = shaftName(t, config);
  const [{ runs }] = useStored(RUNS);
  const best = bestOf(runs, config.difficulty);
  const current = config.board === undefined ? config.difficulty : undefined;
  return (
    <DialogButton
      icon="pace"
      label={name}
      name={t('Difficulty: {name}', { name })}
      title={t('Difficulty')}
    >
      {(close) => (
        <>
          <div className="gh-dig-difficulties">
            {(Object.keys(DIFFICULTIES) as Difficulty[]).map((difficulty) => (
              <Option
                key={difficulty}
                difficulty={difficulty}
                isCurrent={difficulty === current}
                onChoose={() => {
                  if (difficulty !== current)
                    session.actor.send({ type: 'restart', config: { difficulty } });
                  close();
                }}
              />
            ))}
          </div>
          {best && current && (
            <Button
              icon="cup"
              onClick={() => {
                session.actor.send({ type: 'restart', seed: best.seed });
                close();
              }}
            >
              {t('Race your best on {name}', { name })}
            </Button>
          )}
          <p className="gh-note">{t('Each has its own best time.')}</p>
        </>
      )}
    </DialogButton>
  );
}

interface OptionProps {
  difficulty: Difficulty;
  isCurrent: boolean;
  onChoose: () => void;
}

function Option({ difficulty, isCurrent, onChoose }: OptionProps): ReactElement {
  const t = useTranslate();
  const { name, about } = DIFFICULTIES[difficulty];
  const best = useBest(rules.ranking({ difficulty }));
  return (
    <ChoiceButton isChosen={isCurrent} onChoose={onChoose}>
      <Swatch tiles={SAMPLES[difficulty]} />
      <strong>{t(name)}</strong> <span>{t(about)}</span>{' '}
      {best !== undefined && <span>{t('Best {score}', { score: formatTime(best) })}</span>}
    </ChoiceButton>
  );
}
