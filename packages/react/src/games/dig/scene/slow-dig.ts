// A small cluster takes several blows. The rules remove it at the first, so it is drawn until the last.
import { ticks, type Move, type State } from '@games/dig';
import { ellipse, memoize, rectangle, type Drawing, type DrawList } from '../../../kit/index.ts';
import { inUnits, UNIT, type ClusterCache } from '../art/tiles.tsx';
import { overlay } from './shaft.ts';

/** What each blow adds to a tile. They run in from the edges, since the player hides the middle. */
const CRACKS = [
  'M5 30l13 7-3 11 15 6M95 62 82 57l2-11-14-5',
  'M74 5l-2 14 9 7-13 14M24 90l-4-14 11-6',
  'M18 37l3-17-9-9M82 57l4 18-10 15',
  'M15 48 5 64m15 12L6 80m75-54 14 2M34 5l-4 14h-9',
];

const cracks = memoize((blows: number): Drawing => ({
  box: [0, 0, UNIT, UNIT],
  shapes: [{ d: CRACKS.slice(0, blows).join(''), stroke: '#1b1720', width: 4.5 }],
}));

const DOT = 22;

/** A dot for each blow that the cluster takes, lit for those that it has had. */
const blowCount = memoize((total: number, struck: number): Drawing => {
  const width = total * DOT + 12;
  const dots = Array.from({ length: total }, (_, index) => ({
    d: ellipse((index - (total - 1) / 2) * DOT, 0, 8),
    fill: index < struck ? '#ffd23f' : '#5e616d',
  }));
  return {
    box: [-width / 2, -16, width, 32],
    shapes: [{ d: rectangle(-width / 2, -16, width, 32, 16), fill: '#1b1720' }, ...dots],
  };
});

const CHEVRON = 'M-7-16 9 0-7 16';
const ARROW: Drawing = {
  box: [-24, -24, 48, 48],
  shapes: [
    { d: CHEVRON, stroke: '#1b1720', width: 15 },
    { d: CHEVRON, stroke: '#fff', width: 8 },
  ],
};
const TURNS: Record<Move, number> = { right: 0, dig: Math.PI / 2, left: Math.PI };

/**
 * Draws a cluster that is yet to break, with the count of its blows and the presses that wait.
 *
 * @param time In ticks, and fractions of them.
 */
export function paintSlowDig(
  drawList: DrawList,
  clusters: ClusterCache,
  { state: { action, player, shaft }, held }: { state: State; held: readonly Move[] },
  time: number,
  isReduced: boolean,
): void {
  if (action?.type !== 'digging' || shaft[player.y]?.[player.x] !== '.') return;
  const total = Math.ceil((action.end - action.start) / ticks.dig);
  if (total === 1) return;
  const blows = Math.max(time - action.start, 0) / ticks.dig;
  const isWhole = time < action.end - ticks.dig;
  const struck = isWhole ? Math.floor(blows) + 1 : total;

  if (isWhole) {
    const cluster = clusters.at(player);
    const jolt = isReduced ? 0 : Math.max(0, 1 - 2 * (blows % 1));
    drawList.draw(cluster, inUnits({ x: cluster.x, y: cluster.y + 0.06 * jolt }));
    drawList.draw(overlay(cluster, 'open'), inUnits({ x: cluster.x, y: cluster.y + 0.06 * jolt }));
    for (const { x, y } of cluster.cells) {
      drawList.draw(cracks(struck), inUnits({ x, y: y + 0.06 * jolt }));
    }
  }
  drawList.draw(blowCount(total, struck), inUnits({ x: player.x + 0.5, y: player.y - 0.3 }));
  for (const [index, move] of held.entries()) {
    const [turn, distance] = [TURNS[move], held[index - 1] === move ? 0.9 : 0.66];
    const [x, y] = [Math.cos(turn) * distance, Math.sin(turn) * distance];
    drawList.draw(ARROW, inUnits({ x: player.x + 0.5 + x, y: player.y + 0.5 + y }), { turn });
  }
}
