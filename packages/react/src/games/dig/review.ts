import { rules, type Cell, type Move, type State } from '@games/dig';
import { evaluate } from '@games/dig/bot';
import {
  formatFixed,
  phrase,
  type MomentView,
  type ReviewMoment,
  type Translate,
} from '../../kit/index.ts';
import { cameraTargetFor, cellSizeIn } from './scene/scene.ts';

export { evaluate };

export const startWorker = (): Worker =>
  new Worker(new URL('./review.worker.js', import.meta.url), { type: 'module' });

const MOVES = { left: phrase('step left'), right: phrase('step right'), dig: phrase('dig here') };
/** How far down the better route is drawn, and how far the board shows. */
const ROWS = { drawn: 4, inView: 7.5 };

/** Plays a move until the player rests, and returns the cells on the way too. */
function follow(from: State, move: Move): { state: State; cells: Cell[] } {
  let state = rules.play(from, move)?.state ?? from;
  const cells: Cell[] = [];
  while (state.action && rules.tick) {
    const { player } = state;
    ({ state } = rules.tick(state));
    if (state.player.x !== player.x || state.player.y !== player.y) cells.push(state.player);
  }
  return { state, cells };
}

/** The cells of the best route that begins with `first`, for the next few rows. */
function routeOf(from: State, first: Move): Cell[] {
  const route: Cell[] = [];
  let state = from;
  // The limit is for a player who is walled in.
  for (let move = first, count = 0; count < 4 * ROWS.drawn; count++) {
    const step = follow(state, move);
    route.push(...step.cells);
    ({ state } = step);
    const [best] = evaluate(state).sort((a, b) => b.value - a.value);
    if (!best || state.player.y >= from.player.y + ROWS.drawn) break;
    ({ move } = best);
  }
  return route;
}

export function describe(t: Translate, moment: ReviewMoment<State, Move>): MomentView {
  const { state, played, best, cost } = moment;
  const { player } = state;
  const columns = state.shaft[0]?.length ?? 0;
  const camera = cameraTargetFor(player, columns);
  const size = cellSizeIn({ width: 1, height: 1 }, columns);

  function viewOf(move: Move, cells: Cell[]): MomentView['best'] {
    // A blow at a rock leads nowhere yet.
    const [first = { ...player, y: player.y + 1 }, ...rest] = cells;
    const onward = ({ x, y }: Cell): Cell => ({
      x: x + 0.45 * Math.sign(first.x - player.x),
      y: y + 0.45 * Math.sign(first.y - player.y),
    });
    // It leaves the player in view, and the arrow of a single move reaches across its cell.
    const route = [onward(player), ...(rest.length > 0 ? cells : [onward(first)])];
    return {
      text: t(MOVES[move]),
      path: route.map(({ x, y }) => [
        0.5 + (x + 0.5 - camera.x) * size,
        (Math.min(y, player.y + ROWS.inView) + 0.5 - camera.y) * size,
      ]),
    };
  }

  return {
    cost: t('{seconds} s behind the best route', { seconds: formatFixed(t, cost, 2) }),
    played: viewOf(played.move, follow(state, played.move).cells),
    best: viewOf(best.move, routeOf(state, best.move)),
  };
}

export const describeTotal = (t: Translate, cost: number): string =>
  t('Detours cost {seconds} s', { seconds: formatFixed(t, cost, 2) });
