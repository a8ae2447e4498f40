import { preview, type Cell, type Move, type Rewrite, type State } from '@games/emojinos';
import { useDesk, useScene } from './game.ts';
import { heldTile } from './holding.ts';

const previews = new WeakMap<State, Map<string, Rewrite | undefined>>();

/** The first step that a move would set off. */
export function previewOf(state: State, { tile, x, y }: Move): Rewrite | undefined {
  const known = previews.get(state) ?? new Map<string, Rewrite | undefined>();
  previews.set(state, known);
  const key = `${tile} ${x} ${y}`;
  if (!known.has(key)) known.set(key, preview(state, { tile, x, y }));
  return known.get(key);
}

export interface Aim {
  tile?: string;
  cursor?: Cell;
  /** What would happen first if the held tile were placed at the cursor. */
  step?: Rewrite;
}

export function useAim(): Aim {
  const scene = useScene();
  const tile = useDesk((desk) => heldTile(scene, desk));
  const cursor = useDesk((desk) => desk.cursor);
  const isPainting = useDesk((desk) => desk.isPainting);
  const canFire = scene.isOpen && !isPainting && tile && cursor;
  return {
    tile,
    cursor,
    step: canFire ? previewOf(scene.position, { tile, ...cursor }) : undefined,
  };
}
