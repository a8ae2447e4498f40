import { readChoice, readObject } from '@games/core/kit';
import { useLayoutEffect, type ReactElement } from 'react';
import { Button } from '../../shared/frame/button.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { useStored } from '../../shared/frame/use-stored.ts';
import type { StoredKind } from '../../shared/storage/stored.ts';
import { useEmojinos } from '../desk/game.ts';

/** Steps a second, and the choice after each. */
const PACES = {
  slow: { pace: 1, label: 'Slow', next: 'normal' },
  normal: { pace: 1.5, label: 'Normal', next: 'fast' },
  fast: { pace: 4, label: 'Fast', next: 'slow' },
} as const;

type PaceName = keyof typeof PACES;

const SETTINGS: StoredKind<{ pace: PaceName }> = {
  id: 'settings',
  name: 'pace setting',
  initial: { pace: 'normal' },
  parse(data) {
    const { pace } = readObject('settings', data, ['format', 'pace']);
    return { pace: readChoice('pace', pace, Object.keys(PACES) as PaceName[]) };
  },
};

export function PaceButton(): ReactElement {
  const { actor } = useEmojinos();
  const { focusPlay, speech } = useTable();
  const [settings, update] = useStored(SETTINGS);
  const { pace, label, next } = PACES[settings.pace];

  useLayoutEffect(() => {
    actor.send({ type: 'pace', pace });
  }, [actor, pace]);

  function change(): void {
    update(() => ({ pace: next }));
    speech.getState().say(`Pace: ${next}.`);
    focusPlay();
  }
  return (
    <Button quiet icon="pace" aria-label={`Pace: ${label}`} title="Pace" onClick={change}>
      {label}
    </Button>
  );
}
