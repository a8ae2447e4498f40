import { useSelector } from '@xstate/react';
import { useTable } from './table.ts';

export const useIsOver = (): boolean =>
  useSelector(useTable().session.actor, (snapshot) => snapshot.matches('game-over'));
