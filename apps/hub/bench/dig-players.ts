// Players of Dig that behave like people. They read only the rows that the screen shows.
import { Random } from '@games/core/kit';
import { rules, type Move, type State } from '@games/dig';

/** The player's row and those below it that are on screen. */
const ROWS_IN_VIEW = 8;
const TICKS_PER_SECOND = 60;

/** A key, or a number of ticks to wait. */
type Input = Move | number;

/** Is asked whenever it is free and has nothing left to press. */
export type Player = (state: State, random: Random) => Input[];

const tick = (state: State): State => rules.tick?.(state).state ?? state;
const isOver = (state: State): boolean => rules.status(state) !== 'playing';

/** Plays a move until the player rests. A refused one costs a tick. */
function after(state: State, move: Move): State {
  let now = rules.play(state, move)?.state ?? tick(state);
  while (now.action) now = tick(now);
  return now;
}

/** Returns the score. A fall ends a plan, since what was left of it was meant for another row. */
export function race(player: Player, start: State, seed: string): number {
  const random = Random.fromSeed(`player ${seed}`);
  let state = start;
  while (!isOver(state)) {
    const row = state.player.y;
    for (const input of player(state, random)) {
      if (typeof input === 'string') state = after(state, input);
      else for (let waited = 0; waited < input; waited++) state = tick(state);
      if (state.player.y !== row) break;
    }
  }
  return rules.score(state);
}

/** One way out of the player's row: some steps, and then a dig or a fall. */
interface Option {
  moves: Move[];
  end: State;
  rows: number;
  tiles: number;
  ticks: number;
}

const countTiles = ({ shaft }: State, top: number): number =>
  shaft
    .slice(top, top + ROWS_IN_VIEW)
    .join('')
    .replaceAll('.', '').length;

/** The nearest come first. */
function optionsIn(state: State): Option[] {
  const { y } = state.player;
  const options: Option[] = [];
  const add = (moves: Move[], end: State): void => {
    const tiles = countTiles(state, y) - countTiles(end, y);
    const rows = Math.min(end.player.y - y, ROWS_IN_VIEW);
    options.push({ moves, end, rows, tiles, ticks: (end.time ?? 0) - (state.time ?? 0) });
  };
  const addDig = (steps: Move[], from: State): void => {
    if (!rules.play(from, 'dig')) return;
    const moves = [...steps];
    let end = from;
    // A rock takes more than one.
    for (; end.player.y === y; moves.push('dig')) end = after(end, 'dig');
    add(moves, end);
  };

  addDig([], state);
  for (const way of ['left', 'right'] as const) {
    const steps: Move[] = [];
    for (let at = state; at.player.y === y && rules.play(at, way);) {
      at = after(at, way);
      steps.push(way);
      if (at.player.y === y) addDig(steps, at);
      else add([...steps], at);
    }
  }
  return options.sort((a, b) => a.moves.length - b.moves.length);
}

/** Gives an option its worth, as seen from `state`. */
type Judge = (option: Option, state: State) => number;

const byRows: Judge = ({ rows }) => rows;
const bySize: Judge = ({ tiles }) => tiles;
const bySpeed: Judge = ({ rows, ticks }) => rows / ticks;

/** The ticks from `state` to the row `goal`, less what the rows beyond it would usually take. */
function ticksTo(goal: number, state: State): number {
  const TICKS_PER_ROW = 8;
  if (isOver(state) || state.player.y >= goal) return (goal - state.player.y) * TICKS_PER_ROW;
  return Math.min(...optionsIn(state).map(({ ticks, end }) => ticks + ticksTo(goal, end)));
}

/** Prefers the quickest way to the bottom of the screen. */
const byLookingAhead: Judge = ({ ticks, end }, { player }) =>
  -ticks - ticksTo(player.y + ROWS_IN_VIEW, end);

interface Habits {
  /** In milliseconds, at each landing and between two keys. Each varies by `noise` percent. */
  thought: number;
  betweenKeys?: number;
  noise?: number;
  /** The percentage of landings at which it takes any option. */
  slips?: number;
}

function chooser(judge: Judge, { thought, betweenKeys = 0, noise = 0, slips = 0 }: Habits): Player {
  return (state, random) => {
    const pause = (milliseconds: number): number => {
      const percent = 100 - noise + random.below(2 * noise + 1);
      return Math.round((milliseconds * percent * TICKS_PER_SECOND) / 100_000);
    };
    const options = optionsIn(state);
    const worths = options.map((option) => judge(option, state));
    const best = options[worths.indexOf(Math.max(...worths))];
    const { moves } = best && random.below(100) >= slips ? best : random.pick(options);
    return moves.flatMap((move, index) => [pause(index === 0 ? thought : betweenKeys), move]);
  };
}

const holding: Player = () => ['dig'];

const holdingAtWall: Player = ({ time }, random) =>
  time === null ? [...Array<Move>(3).fill(random.pick(['left', 'right'])), 'dig'] : ['dig'];

/** Presses a key as soon as it is free. */
const randomKeys: Player = (_, random) => [random.pick(['left', 'right', 'dig'])];

export const PLAYERS = {
  holding,
  'holding, at a wall': holdingAtWall,
  'random keys': randomKeys,
  novice: chooser(bySize, { thought: 400, betweenKeys: 100, noise: 40, slips: 10 }),
  'casual, by rows': chooser(byRows, { thought: 250 }),
  'casual, by size': chooser(bySize, { thought: 250 }),
  'casual, by speed': chooser(bySpeed, { thought: 250 }),
  'instant, by speed': chooser(bySpeed, { thought: 0 }),
  'casual, looking ahead': chooser(byLookingAhead, { thought: 250 }),
  keen: chooser(byLookingAhead, { thought: 150, betweenKeys: 30, noise: 40, slips: 3 }),
};
