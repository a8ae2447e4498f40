// Models of people who play Emojinos' puzzles and duels. They see the board, the goal and their own
// hand, and never the bag or the other hand.
import { previewChain, rules, type Move, type State } from '@games/emojinos';
import { choosing, mindless, noticed, pointsOf, type Player } from './garden-players.ts';

const fires = (state: State, move: Move): number => previewChain(state, move, 1).length;
const pointsFor = (state: State, move: Move): number => pointsOf(previewChain(state, move));
const after = (state: State, move: Move): State => rules.play(state, move)?.state ?? state;

/** How many tiles are still to be made or cleared. */
const distanceOf = ({ goal, tiles }: State): number =>
  goal.reduce((sum, { tile, count }) => {
    const present = tiles.filter((placed) => placed.tile === tile).length;
    return sum + (count === 0 ? present : Math.max(0, count - present));
  }, 0);

/** Sees every move, and takes one that solves the puzzle if there is one. */
const greedy = (rate: (state: State, move: Move) => number): Player =>
  choosing((state, move) => (distanceOf(after(state, move)) === 0 ? Infinity : rate(state, move)));

export const PUZZLE_PLAYERS: Record<string, Player> = {
  mindless,
  'any move that fires': greedy(fires),
  'most points': greedy(pointsFor),
  'longest chain': greedy((state, move) => previewChain(state, move).length),
  'nearest the goal': greedy((state, move) => -distanceOf(after(state, move))),
};

/** The most that one of the three commonest tiles would score after a move. */
function leftBy(state: State, move: Move): number {
  const players = state.players.map(() => ({ hand: ['🌱', '🌧️', '☀️'], score: 0 }));
  const next = { ...after(state, move), players };
  return Math.max(0, ...rules.moves(next).map((reply) => pointsFor(next, reply)));
}

export const DUEL_PLAYERS = {
  mindless,
  novice: choosing(fires, 25),
  casual: choosing(pointsFor, 50),
  keen(state, random) {
    const rated = noticed(state, random, 90)
      .map((move) => ({ move, points: pointsFor(state, move) }))
      .sort((a, b) => b.points - a.points)
      .slice(0, 4)
      .map(({ move, points }) => ({ move, worth: points - leftBy(state, move) / 2 }));
    const most = Math.max(...rated.map(({ worth }) => worth));
    return random.pick(rated.filter(({ worth }) => worth === most)).move;
  },
} satisfies Record<string, Player>;
