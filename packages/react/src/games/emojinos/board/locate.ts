import type { Cell } from '@games/emojinos';
import { sceneNow, type Game } from '../desk/game.ts';

export interface Point {
  clientX: number;
  clientY: number;
}

/** Where on the board a point of the screen is, in cells and fractions of them. */
export function pointAt({ desk }: Game, board: Element, { clientX, clientY }: Point): Cell {
  const { left, top, width, height } = board.getBoundingClientRect();
  const { x, y, span } = desk.getState().camera;
  return {
    x: x + ((clientX - left) / width - 0.5) * span,
    y: y + ((clientY - top) / height - 0.5) * span,
  };
}

export function isOnBoard(game: Game, { x, y }: Cell): boolean {
  const { fence } = sceneNow(game).position;
  return !fence || (x >= 0 && y >= 0 && x < fence.width && y < fence.height);
}

/** The cell under a point of the screen, if that point is on the board. */
export function cellAt(game: Game, board: Element | null, point: Point): Cell | undefined {
  if (!board) return undefined;
  const { x, y } = pointAt(game, board, point);
  const camera = game.desk.getState().camera;
  const isInView = Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) <= camera.span / 2;
  // Adding 0 turns -0 into 0.
  const cell = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
  return isInView && isOnBoard(game, cell) ? cell : undefined;
}
