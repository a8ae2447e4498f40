import { readChoice, readObject } from '@games/core/kit';
import type { ReactElement } from 'react';
import {
  Button,
  phrase,
  useGameUi,
  useLayoutEffect,
  useStored,
  useTranslate,
  type StoredKind,
} from '../../../kit/index.ts';
import { useEmojinos } from '../controller.ts';

/** Steps a second, and the choice after each. */
const PACES = {
  slow: { pace: 1, label: phrase('Slow'), next: 'normal' },
  normal: { pace: 1.5, label: phrase('Normal'), next: 'fast' },
  fast: { pace: 4, label: phrase('Fast'), next: 'slow' },
} as const;

type PaceName = keyof typeof PACES;

const SETTINGS: StoredKind<{ pace: PaceName }> = {
  id: 'settings',
  name: phrase('pace setting'),
  initial: { pace: 'normal' },
  parse(data) {
    const { pace } = readObject('settings', data, ['format', 'pace']);
    return { pace: readChoice('pace', pace, Object.keys(PACES) as PaceName[]) };
  },
};

export function PaceButton(): ReactElement {
  const t = useTranslate();
  const { actor } = useEmojinos();
  const { focusPlay, say } = useGameUi();
  const [settings, update] = useStored(SETTINGS);
  const { pace, label, next } = PACES[settings.pace];

  useLayoutEffect(() => {
    actor.send({ type: 'pace', pace });
  }, [actor, pace]);

  function change(): void {
    update(() => ({ pace: next }));
    say(`${t('Pace: {pace}', { pace: t(PACES[next].label) })}.`);
    focusPlay();
  }
  return (
    <Button
      quiet
      icon="pace"
      aria-label={t('Pace: {pace}', { pace: t(label) })}
      title={t('Pace')}
      onClick={change}
    >
      {t(label)}
    </Button>
  );
}
