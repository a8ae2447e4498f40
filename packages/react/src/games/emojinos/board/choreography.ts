import { delays, type Cell, type Change, type Rewrite } from '@games/emojinos';
import type { Animate } from '../../../kit/index.ts';
import type { Scene } from '../desk/scene.ts';
import { keyOf } from './cell.ts';

/** With more tiles at work than this, they change at once: moving them all would stall the page. */
export const MOST_ANIMATED = 120;

interface Stage {
  animate: Animate;
  find: (selector: string) => HTMLElement | null;
  pace: number;
}

const pose = (x: number, y: number, scaleX: number, scaleY = scaleX): string =>
  `translate(${x}em, ${y}em) scale(${scaleX}, ${scaleY})`;
const AT_REST = pose(0, 0, 1);

const tileAt = ({ find }: Stage, cell: Cell) => find(`[data-cell="${keyOf(cell)}"] > *`);
const leavingAt = ({ find }: Stage, cell: Cell) => find(`[data-leaving="${keyOf(cell)}"] > *`);

/** Moves the tiles through one phase of a chain. The board already shows the end of that phase. */
export function choreograph(
  animate: Animate,
  board: HTMLElement,
  { phase, placement, step }: Pick<Scene, 'phase' | 'placement' | 'step'>,
  pace: number,
): void {
  const stage: Stage = { animate, pace, find: (selector) => board.querySelector(selector) };
  if (phase === 'placing' && placement) {
    const transform = [pose(0, -0.22, 1.25), pose(0, 0.02, 1.04, 0.94), AT_REST];
    const timing = { duration: delays.place / pace, times: [0, 0.6, 1] };
    animate(tileAt(stage, placement), { transform }, timing);
  }
  if (!step || step.cells.length > MOST_ANIMATED) return;
  if (phase === 'matched') flash(stage, step);
  if (phase === 'replaced') replace(stage, step);
}

function flash(stage: Stage, { cells }: Rewrite): void {
  const transform = [AT_REST, pose(0, -0.06, 1.1), AT_REST];
  for (const cell of cells) {
    stage.animate(tileAt(stage, cell), { transform }, { duration: delays.flash / stage.pace });
  }
}

function replace(stage: Stage, { changes }: Rewrite): void {
  const { animate, find, pace } = stage;
  const duration = delays.replace / pace;
  const half = duration / 2;
  const results = changes.filter(({ type }) => type === 'change');

  for (const change of changes) {
    const [tile, leaving] = [tileAt(stage, change), leavingAt(stage, change)];
    if (change.type === 'move') {
      const [x, y] = [change.from.x - change.x, change.from.y - change.y];
      const transform = [pose(x, y, 1), pose(x / 2, y / 2 - 0.3, 1.15), AT_REST];
      animate(tile, { transform }, { duration, ease: 'linear' });
    } else if (change.type === 'remove') {
      const [x, y] = wayInto(change, results);
      const timing = { duration: duration * 0.7, ease: 'easeIn' } as const;
      animate(leaving, { transform: [AT_REST, pose(x, y, 0)] }, timing);
    } else if (change.type === 'change') {
      const edgeOn = pose(0, -0.1, 0, 1.15);
      animate(leaving, { transform: [AT_REST, edgeOn] }, { duration: half, ease: 'easeIn' });
      animate(tile, { transform: [edgeOn, AT_REST] }, { duration: half, delay: half });
    } else {
      const transform = [pose(0, 0, 0), pose(0, 0, 1.15), AT_REST];
      animate(tile, { transform }, { duration: half * 1.4, delay: half * 0.6, times: [0, 0.7, 1] });
    }
  }

  const rise = [pose(0, 0, 0), pose(0, -0.3, 1), pose(0, -0.45, 1)];
  const timing = { duration: duration + delays.rest / pace, times: [0, 0.4, 1] };
  animate(find('.gh-emo-points'), { transform: rise }, timing);
}

/** A tile that is used up leans into the neighbour that it has changed. */
function wayInto(from: Cell, results: Change[]): [x: number, y: number] {
  const to = results.find(({ x, y }) => Math.hypot(x - from.x, y - from.y) <= 2) ?? from;
  return [(to.x - from.x) * 0.7, (to.y - from.y) * 0.7];
}
