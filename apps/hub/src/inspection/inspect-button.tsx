import type { ReactElement } from 'react';

interface InspectButtonProps {
  isOpen: boolean;
  onClick: () => void;
}

export function InspectButton({ isOpen, onClick }: InspectButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="hub-tool hub-inspect"
      aria-expanded={isOpen}
      // A click leaves the focus in the game.
      onMouseDown={(event) => {
        event.preventDefault();
      }}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3.5 4.5h8v6h-8zm9 9h8v6h-8zm-5-3v6h5m-1-9h5v6" />
      </svg>
      <span>Inspect</span>
    </button>
  );
}
