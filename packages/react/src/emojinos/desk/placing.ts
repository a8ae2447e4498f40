import { openCells, rules, type Cell } from '@games/emojinos';
import { phrase } from '../../shared/words/translate.ts';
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

  const text = objectionTo(cell, scene);
  if (text) {
    desk.setState({ refusal: { text, cell } });
  } else if (tile) {
    desk.setState(lineUp(scene, desk.getState()));
    actor.send({ type: 'move', move: { tile, x: cell.x, y: cell.y } });
  }
}
