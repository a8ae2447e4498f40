import { rules, type Cell, type State } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';

/** One tile solves each of these. They show where it goes, so that there is nothing to read. */
const TEACHING_LEVELS = 3;

const winningMove = (state: State): Cell | undefined =>
  rules
    .moves(state)
    .find((move) => rules.status(rules.play(state, move)?.state ?? state) === 'won');

/** The cell that a hint, or one of the first puzzles, points at. */
export function useTip(): Cell | undefined {
  const { config, position, isOpen } = useScene();
  const isFresh = useSelector(useEmojinos().actor, ({ context }) => !context.record.moves[0]);
  const isTeaching = config.mode === 'puzzle' && config.level <= TEACHING_LEVELS && isFresh;
  const lesson = useMemo(
    () => (isTeaching ? winningMove(position) : undefined),
    [isTeaching, position],
  );
  const tip = useDesk((desk) => desk.tip);
  return isOpen ? (tip ?? lesson) : undefined;
}
