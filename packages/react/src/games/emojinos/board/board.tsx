import { useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { LazyBoundary, useGameUi, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useDesk, useEmojinos, useScene } from '../desk/game.ts';
import { heldTile } from '../desk/holding.ts';
import { ZoomButtons } from '../lazy-sheets.ts';
import { SPANS, windowOf } from './camera.ts';
import { Cells } from './cells.tsx';
import { Combo } from './combo.tsx';
import { Marks } from './marks.tsx';
import { followPointer } from './pointer.ts';
import { useKeyboard } from './use-keyboard.ts';
import { useMovement } from './use-movement.ts';

export function Board(): ReactElement {
  const t = useTranslate();
  const game = useEmojinos();
  const { hasFocus } = useGameUi();
  const scene = useScene();
  const camera = useDesk((desk) => desk.camera);
  const held = useDesk((desk) =>
    scene.isOpen && !desk.isPainting ? heldTile(scene, desk) : undefined,
  );
  const board = useRef<HTMLDivElement>(null);
  const instructions = useId();
  const { fence } = scene.position;
  const bounds = fence
    ? { left: 0, top: 0, right: fence.width - 1, bottom: fence.height - 1 }
    : windowOf(camera);

  useKeyboard();
  useMovement(board);
  useLayoutEffect(
    () => (board.current ? followPointer(game, board.current, hasFocus) : undefined),
    [game, hasFocus],
  );

  // One cell is 1em. The plane's top left starts at the middle of the view.
  const plane: CSSProperties = {
    fontSize: `${100 / camera.span}cqw`,
    width: `${bounds.right - bounds.left + 1}em`,
    height: `${bounds.bottom - bounds.top + 1}em`,
    translate: `${bounds.left - 0.5 - camera.x}em ${bounds.top - 0.5 - camera.y}em`,
  };

  return (
    <>
      <div ref={board} className="gh-emo-board" data-fenced={fence ? '' : undefined}>
        <div className="gh-emo-view">
          <div
            className="gh-emo-plane"
            data-dense={camera.span > SPANS.followed || undefined}
            style={plane}
          >
            <div
              className="gh-emo-grid"
              role="grid"
              aria-label={fence ? t('Board, {width} by {height}', { ...fence }) : t('Board')}
              aria-describedby={instructions}
              tabIndex={0}
            >
              <Cells position={scene.position} held={held} {...bounds} />
            </div>
            <Marks bounds={bounds} />
          </div>
        </div>
        <p id={instructions} hidden>
          {t(
            'The arrow keys aim, the digits choose a tile, and Enter places it. B reads the board.',
          )}
        </p>
      </div>
      <Combo />
      {!fence && (
        <LazyBoundary isQuiet>
          <ZoomButtons />
        </LazyBoundary>
      )}
    </>
  );
}
