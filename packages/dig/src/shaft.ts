import type { Cell, ClusterCell, Shaft } from './types.ts';

export const EMPTY = '.';
export const COLOURS = 'RGBYP';
/** A rock that needs three more digs, two, and one. */
export const ROCKS = 'KJI';
export const HAZARD = 'H';
export const DRILL = 'D';
export const SHIELD = 'S';

/** Outside the shaft, it is `EMPTY`. */
export const tileAt = (shaft: Shaft, { x, y }: Cell): string => shaft[y]?.[x] ?? EMPTY;

export const isCovered = (shaft: Shaft, { x, y }: Cell): boolean =>
  tileAt(shaft, { x, y: y - 1 }) !== EMPTY;

/** The connected tiles of one colour, nearest first. A special tile is a cluster of one. */
export function clusterAt(shaft: Shaft, from: Cell): ClusterCell[] {
  const tile = tileAt(shaft, from);
  const cluster = [{ x: from.x, y: from.y, distance: 0 }];
  if (!COLOURS.includes(tile)) return cluster;

  const width = shaft[0]?.length ?? 0;
  const seen = new Set([from.y * width + from.x]);
  function visit(x: number, y: number, distance: number): void {
    if (shaft[y]?.[x] !== tile || seen.has(y * width + x)) return;
    seen.add(y * width + x);
    cluster.push({ x, y, distance });
  }
  for (const { x, y, distance } of cluster) {
    visit(x, y + 1, distance + 1);
    visit(x - 1, y, distance + 1);
    visit(x + 1, y, distance + 1);
    visit(x, y - 1, distance + 1);
  }
  return cluster;
}

export function withTile(shaft: Shaft, cells: readonly Cell[], tile: string): Shaft {
  const changed = new Map<number, string[]>();
  for (const { x, y } of cells) {
    const row = changed.get(y) ?? Array.from(shaft[y] ?? '');
    row[x] = tile;
    changed.set(y, row);
  }
  const rows = [...shaft];
  for (const [y, row] of changed) rows[y] = row.join('');
  return rows;
}

/** The next tile down the column, or the bottom row if there is none. */
export function landingBelow(shaft: Shaft, { x, y: from }: Cell): Cell {
  let y = from + 1;
  while (y < shaft.length - 1 && tileAt(shaft, { x, y }) === EMPTY) y++;
  return { x, y };
}
