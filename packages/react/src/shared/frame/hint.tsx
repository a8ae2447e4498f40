import { useSelector } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';
import { useIsPointerLocked } from '../input/use-pointer-lock.ts';
import { useWords } from '../words/use-words.ts';
import { useTable } from './table.ts';

/** By then the player has seen what the controls do. */
const MOVES_TO_LEARN = 8;

interface HintProps {
  /** How to begin. Style sheets choose between the two. */
  touch: string;
  keys: string;
  /** What the game has to say at this moment, which comes before all else. */
  children?: ReactNode;
}

/** The one line that the player needs now. */
export function Hint({ touch, keys, children }: HintProps): ReactElement {
  const t = useWords();
  const { actor } = useTable().session;
  const isLocked = useIsPointerLocked();
  const isLearning = useSelector(
    actor,
    ({ context }) => context.record.moves.length < MOVES_TO_LEARN,
  );
  const hasLeftGame = useSelector(
    actor,
    ({ context: { abandoned } }) => abandoned !== null && abandoned.record.moves.length > 0,
  );

  if (children) return <p className="gh-hint">{children}</p>;
  if (isLocked) return <p className="gh-hint">{t('Flick one finger to move. Esc leaves.')}</p>;
  if (hasLeftGame) return <p className="gh-hint">{t('Undo brings your last game back.')}</p>;
  return (
    <p className="gh-hint">
      {isLearning && (
        <>
          <span className="gh-for-touch">{touch}</span>
          <span className="gh-for-keys">{keys}</span>
        </>
      )}
    </p>
  );
}
