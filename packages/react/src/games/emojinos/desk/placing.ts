import { openCells, rules, type Cell } from '@games/emojinos';
import { phrase } from '../../../kit/index.ts';
import { isSameCell } from '../board/cell.ts';
import { sceneNow, type Game } from './game.ts';
import { heldTile, lineUp } from './holding.ts';
import { paint } from './sandbox.ts';
import type { Scene } from './scene.ts';

export function aim({ desk }: Game, cursor: Cell | undefined): void {
  if (!isSameCell(cursor, desk.getState().cursor)) desk.setState({ cursor, refusal: undefined });
}

/** Why the held tile cannot go on a cell, or nothing if it can. */
export function objectionTo(cell: Cell, { position, isOpen, phase }: Scene): string | undefined {
  if (rules.status(position) !== 'playing' && phase === 'rest')
    return phrase('No tile can be placed.');
  if (!isOpen)
    return phase === 'rest'
      ? phrase('It is not your turn.')
      : phrase('The chain is still playing.');
  const isThere = (other: Cell): boolean => isSameCell(other, cell);
  if (position.tiles.some(isThere)) return phrase('That cell is taken.');
  if (position.tiles.length === 0 || openCells(position).some(isThere)) return undefined;
  return phrase('A tile goes beside another.');
}

/** Places the held tile, or paints with it. */
export function place(game: Game, cell: Cell): void {
  const { actor, desk } = game;
  const scene = sceneNow(game);
  const tile = heldTile(scene, desk.getState());
  if (desk.getState().isPainting) {
    paint(game, [cell]);
    return;
  }

  // With no tile there is no move for the machine to refuse.
  if (!tile) {
    refuse(game, cell);
    return;
  }
  if (!objectionTo(cell, scene)) desk.setState(lineUp(scene, desk.getState()));
  actor.send({ type: 'move', move: { tile, x: cell.x, y: cell.y } });
}

/** Shows why no tile can go on a cell. */
export function refuse(game: Game, { x, y }: Cell): void {
  const text = objectionTo({ x, y }, sceneNow(game));
  if (text) game.desk.setState({ refusal: { text, cell: { x, y } } });
}
