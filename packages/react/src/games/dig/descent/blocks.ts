// Paints the blocks, at rest and on the move, and the warning under one that is loose.
import { clusterAt, type Cell, type DescentState } from '@games/dig';
import { clamp } from 'framer-motion/dom';
import type { DrawList } from '../../../kit/index.ts';
import { inUnits } from '../art/tiles.tsx';
import { overlay } from '../scene/shaft.ts';
import { ALERT, CHEVRON, DROP_ZONE, slabArt } from './art.tsx';
import { undersideOf } from './particles.ts';

type Slab = DescentState['slabs'][number];

/** Joined blocks, ready to paint. */
export type Piece = ReturnType<typeof slabArt> & { tile: string; cells: Cell[]; slab?: Slab };

/** The time in ticks and fractions of them, and the row of the background that the shaft begins at. */
export interface Moment {
  time: number;
  top: number;
  isReduced: boolean;
}

export const isAir = (tile = ''): boolean => tile === 'A' || tile === 'T';

/** Those on the move come last, so that they are painted over the others. */
export function piecesOf({ shaft, slabs }: DescentState): Piece[] {
  const pieceOf = (cells: Cell[], slab?: Slab): Piece => {
    const { x = 0, y = 0 } = cells[0] ?? {};
    const tile = shaft[y]?.[x] ?? '';
    return { ...slabArt(tile, cells), tile, cells, slab };
  };
  const left = shaft.map((row) => Array.from(row));
  function take(cells: Cell[]): void {
    for (const { x, y } of cells) left[y]?.splice(x, 1, '.');
  }
  for (const { cells } of slabs) take(cells);

  const atRest = left.map((row) => row.join(''));
  const pieces: Piece[] = [];
  left.forEach((row, y) => {
    row.forEach((tile, x) => {
      if (tile === '.') return;
      const cells = clusterAt(atRest, { x, y });
      take(cells);
      pieces.push(pieceOf(cells));
    });
  });
  return [...pieces, ...slabs.map((slab) => pieceOf(slab.cells, slab))];
}

const progressOf = ({ start, end }: Slab, time: number): number =>
  clamp(0, 1, (time - start) / Math.max(end - start, 1));

export function paintPiece(drawList: DrawList, piece: Piece, moment: Moment): void {
  const { art, slab, tile } = piece;
  const { time, top, isReduced } = moment;
  const progress = slab ? progressOf(slab, time) : 0;
  const at = { x: piece.x, y: piece.y + top };
  if (!isReduced) {
    if (slab?.phase === 'falling') at.y -= 1 - progress;
    else if (slab?.phase === 'shaking') at.x += (0.025 + 0.06 * progress) * Math.sin(0.9 * time);
    else if (isAir(tile) || tile === 'H') at.y += 0.04 * Math.sin(0.08 * time + piece.x);
  }
  drawList.draw(art, inUnits(at));
  if (!slab || isAir(tile)) return;

  if (slab.phase === 'chaining') {
    drawList.draw(overlay(art, 'flash'), inUnits(at), {
      opacity: isReduced ? 0.6 : 0.3 + 0.6 * progress,
    });
    return;
  }
  drawList.draw(overlay(art, slab.phase === 'shaking' ? 'covered' : 'open'), inUnits(at));
  for (const { x, y } of undersideOf(slab.cells)) {
    drawList.draw(CHEVRON, inUnits({ x: at.x + x - piece.x + 0.5, y: at.y + y - piece.y + 0.93 }));
  }
}

/** The rows between the player and the nearest block above. */
function headroomOf({ shaft, player: { x, y } }: DescentState): number {
  return y - 1 - shaft.findLastIndex((row, at) => at < y && !'.ATH'.includes(row.charAt(x)));
}

/** Marks the column that a loose block is coming down, as far as the player's own cell. */
export function paintDropZone(drawList: DrawList, state: DescentState, { top }: Moment): void {
  const { x, y } = state.player;
  for (let row = y - headroomOf(state); row <= y; row++)
    drawList.draw(DROP_ZONE, inUnits({ x: x + 0.5, y: row + top + 0.5 }));
}

/** It moves to the side for a block that is right overhead, which it would hide. */
export function paintAlert(
  drawList: DrawList,
  state: DescentState,
  { x, y }: Cell,
  { time, isReduced }: Moment,
): void {
  const scale = isReduced ? 1 : 1 + 0.14 * Math.sin(0.35 * time);
  const at = headroomOf(state) > 0 ? { x: x + 0.5, y: y - 0.45 } : { x: x - 0.2, y: y + 0.05 };
  drawList.draw(ALERT, inUnits(at), { scale });
}
