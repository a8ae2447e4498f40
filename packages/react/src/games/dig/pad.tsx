import type { Move } from '@games/dig';
import type { PointerEvent, ReactElement } from 'react';
import { phrase, useGameUi, useTranslate } from '../../kit/index.ts';
import type { Presses } from './presses.ts';

const BUTTONS: [move: Move, name: string, key: string, path: string][] = [
  ['left', phrase('Left'), 'A', 'M15 5 8 12l7 7'],
  ['dig', phrase('Dig'), phrase('Space'), 'm6 5 6 6 6-6M6 13l6 6 6-6'],
  ['right', phrase('Right'), 'D', 'm9 5 7 7-7 7'],
];

/** Buttons that act as they go down, and repeat while they are held. */
export function Pad({ controller: presses }: { controller: Presses }): ReactElement {
  const t = useTranslate();
  const { hasFocus, focusPlay } = useGameUi();
  const release = ({ pointerId }: PointerEvent): void => {
    presses.release(pointerId);
  };

  return (
    <div className="gh-dig-pad" data-for-play role="group" aria-label={t('Controls')}>
      {BUTTONS.map(([move, name, key, path]) => (
        <button
          key={move}
          type="button"
          data-move={move}
          aria-label={t(name)}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            if (!hasFocus()) focusPlay();
            presses.press(event.pointerId, move);
            // A touch belongs to the button that it began on, unless it is let go.
            if (event.isTrusted) event.currentTarget.releasePointerCapture(event.pointerId);
          }}
          onPointerOver={({ pointerId, buttons, relatedTarget, currentTarget }) => {
            // A thumb has slid here from another button.
            const hasSlid = relatedTarget instanceof Node && relatedTarget !== currentTarget;
            if (hasSlid && buttons === 1) presses.press(pointerId, move);
          }}
          onMouseDown={(event) => {
            // The focus stays on the board.
            event.preventDefault();
          }}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => {
            event.preventDefault();
          }}
          onClick={({ detail }) => {
            // Only a keyboard or a screen reader clicks with no press before it.
            if (detail > 0) return;
            presses.press(name, move);
            presses.release(name);
          }}
        >
          <svg className="gh-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
          <kbd className="gh-for-keys" data-key={t(key)} />
        </button>
      ))}
    </div>
  );
}
