import type { ReactElement, ReactNode } from 'react';

interface ChoiceButtonProps {
  isChosen: boolean;
  onChoose: () => void;
  /** A picture, and then its name. */
  children: ReactNode;
}

/** One of the cards that a sheet offers. */
export function ChoiceButton({ isChosen, onChoose, children }: ChoiceButtonProps): ReactElement {
  return (
    <button type="button" className="gh-choice" aria-pressed={isChosen} onClick={onChoose}>
      {children}
    </button>
  );
}
