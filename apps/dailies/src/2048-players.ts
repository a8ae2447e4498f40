// Modelled players of 2048. They see the board, and never the tiles to come. They set the daily's
// medals, so a change to one changes past days.
import { rules, type Move, type State } from '@games/2048';
import type { Random } from '@games/core/kit';

export type Player = (state: State, last: Move | undefined, random: Random) => Move;

const CYCLE: Move[] = ['left', 'down', 'right', 'up'];

/** The positions after each legal slide, without the new tiles. */
function slides(state: State): { move: Move; after: State }[] {
  return CYCLE.flatMap((move) => {
    const step = rules.play(state, move);
    if (!step) return [];
    const cells = [...step.state.cells];
    for (const effect of step.effects) if (effect.type === 'spawn') cells[effect.cell] = 0;
    return { move, after: { ...step.state, cells, continued: true } };
  });
}

/** High for a board with free cells, and with neighbours close in value. */
function tidiness({ cells, size }: State): number {
  const gap = (a: number, b = 0): number => b && Math.abs(Math.clz32(a) - Math.clz32(b));
  return cells.reduce((sum, value, at) => {
    if (value === 0) return sum + 8;
    const right = (at + 1) % size === 0 ? 0 : cells[at + 1];
    return sum - gap(value, right) - gap(value, cells[at + size]);
  }, 0);
}

/** @param slips One move in that many is a random one. */
const choosing =
  (value: (after: State) => number, slips: number): Player =>
  (state, _last, random) => {
    const options = slides(state);
    if (random.below(slips) === 0) return random.pick(options).move;
    const values = options.map(({ after }) => value(after));
    const best = Math.max(...values);
    return random.pick(options.filter((_, index) => values[index] === best)).move;
  };

export const PLAYERS = {
  random: (state, _last, random) => random.pick(rules.moves(state)),
  cycling: (state, last: Move = 'up') => {
    const from = CYCLE.indexOf(last) + 1;
    const order = [...CYCLE.slice(from), ...CYCLE.slice(0, from)];
    return order.find((move) => rules.play(state, move)) ?? last;
  },
  novice: choosing(({ score }) => score, 10),
  casual: choosing(tidiness, 30),
  keen: choosing(
    (after) => Math.max(...[after, ...slides(after).map((next) => next.after)].map(tidiness)),
    200,
  ),
} satisfies Record<string, Player>;

export function playGame(player: Player, start: State, random: Random): State {
  let state = start;
  for (let last: Move | undefined; rules.status(state) === 'playing';) {
    last = player(state, last, random);
    state = rules.play(state, last)?.state ?? state;
  }
  return state;
}
