import { readChoice, readObject } from '@games/core/kit';
import { phrase, useLayoutEffect, useStored, type StoredKind } from '../../kit/index.ts';
import type { EmojinosActor } from './view-state.ts';

const STEPS_A_SECOND = { slow: 1, normal: 1.5, fast: 4 };

type PaceName = keyof typeof STEPS_A_SECOND;

export const SETTINGS: StoredKind<{ pace: PaceName }> = {
  id: 'settings',
  name: phrase('pace setting'),
  initial: { pace: 'normal' },
  parse(data) {
    const { pace } = readObject('settings', data, ['format', 'pace']);
    return { pace: readChoice('pace', pace, Object.keys(STEPS_A_SECOND) as PaceName[]) };
  },
};

/** Plays chains at the pace that the player has chosen. */
export function usePace(actor: EmojinosActor): void {
  const [{ pace }] = useStored(SETTINGS);
  useLayoutEffect(() => {
    actor.send({ type: 'pace', pace: STEPS_A_SECOND[pace] });
  }, [actor, pace]);
}
