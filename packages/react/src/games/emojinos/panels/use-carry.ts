import { useRef, type HTMLAttributes, type PointerEvent } from 'react';
import { useGameUi } from '../../../kit/index.ts';
import { cellAt, type Point } from '../board/locate.ts';
import { distance, DRAG_DISTANCE } from '../board/pointer.ts';
import { useEmojinos } from '../desk/game.ts';
import { choose } from '../desk/holding.ts';
import { aim, place } from '../desk/placing.ts';

/** The handlers that let one tile of the hand be chosen, and dragged to the board. */
export function useCarry(index: number, tile: string): HTMLAttributes<HTMLButtonElement> {
  const game = useEmojinos();
  const { surface, focusPlay } = useGameUi();
  const origin = useRef<Point>(undefined);

  function carry(event: PointerEvent): void {
    const room = event.currentTarget.closest<HTMLElement>('.gh-room');
    if (!origin.current || !room) return;
    if (!game.desk.getState().carried && distance(origin.current, event) < DRAG_DISTANCE) return;
    const box = room.getBoundingClientRect();
    // The game may be inside a scaled parent.
    const scale = room.offsetWidth / box.width;
    const [left, top] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
    game.desk.setState({ carried: { tile, left, top } });
    aim(game, cellAt(game, surface.current, event));
  }

  function drop(event?: PointerEvent): void {
    origin.current = undefined;
    if (!game.desk.getState().carried) return;
    const cell = event && cellAt(game, surface.current, event);
    game.desk.setState({ carried: undefined, cursor: undefined });
    if (cell) place(game, cell);
    focusPlay();
  }

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      origin.current = { clientX: event.clientX, clientY: event.clientY };
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      choose(game, index);
    },
    onPointerMove: carry,
    onPointerUp: drop,
    onPointerCancel() {
      drop();
    },
    onClick() {
      choose(game, index);
      focusPlay();
    },
  };
}
