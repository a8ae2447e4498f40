import {
  cannonOf,
  field,
  placeOn,
  rules,
  sight,
  tracksOf,
  type Bubble,
  type Colour,
  type Move,
  type State,
} from '@games/bubble-jam';
import type { GameRecord } from '@games/core';
import { Random } from '@games/core/kit';

/** It is asked at every tick. */
export type Player = (state: State, random: Random) => Move | undefined;

const SECOND = 60;
const FULL_TURN = 3600;
const SPAN = field.bubble * field.steps;

/** Three shots a second, at any angle. */
export const mindless: Player = ({ time }, random) =>
  time % (SECOND / 3) === 0 ? { shoot: random.below(FULL_TURN) } : undefined;

/** The ticks between shots, and the error of the aim in degrees. */
export const SKILLS = {
  novice: { every: 90, error: 4 },
  casual: { every: 60, error: 3 },
  keen: { every: 40, error: 2 },
};
export type Skill = keyof typeof SKILLS;

/** How a person of any skill goes about it. */
export interface Style {
  /** Whether the error is the standard deviation of a normal distribution, or a uniform one's bound. */
  error: 'normal' | 'uniform';
  /** Among the runs of two or more, or else the single bubbles. `any` makes no such difference. */
  choice: 'longest' | 'nearest' | 'random' | 'any';
  /** Swaps when only the next colour has a run of two or more. */
  swaps: boolean;
  /** The aim is at where the run was this many ticks before the shot. */
  delay: number;
}

export const STYLES: Style[] = (['normal', 'uniform'] as const).flatMap((error) =>
  (['longest', 'nearest', 'random', 'any'] as const).flatMap((choice) =>
    [false, true].flatMap((swaps) => [0, 12].map((delay) => ({ error, choice, swaps, delay }))),
  ),
);

interface Run {
  length: number;
  /** The steps from its front to the jar. */
  left: number;
  /** Toward the middle of the part that is in view. */
  angle: number;
}

const wrap = (angle: number): number => (Math.round(angle) + FULL_TURN) % FULL_TURN;

/** The runs of a colour that the cannon has a clear line to. */
function runsOf(state: State, colour: Colour): Run[] {
  const cannon = cannonOf(state);
  return tracksOf(state).flatMap((track, lane) => {
    const runs: Bubble[][] = [];
    for (const bubble of state.lanes[lane]?.bubbles ?? []) {
      if (bubble.colour !== colour || bubble.at < 0) continue;
      const run = runs.at(-1);
      if (run?.some(({ at }) => at - bubble.at <= SPAN)) run.push(bubble);
      else runs.push([bubble]);
    }
    function angleTo(at: number): number {
      const { x, y } = placeOn(track, at);
      return wrap((Math.atan2(y - cannon.y, x - cannon.x) * FULL_TURN) / 2 / Math.PI);
    }
    return runs.flatMap((run) => {
      const seen = run.filter(({ at }) => run.some((own) => own === struckAt(angleTo(at))));
      const [first, last] = [seen[0], seen.at(-1)];
      if (!first || !last) return [];
      const angle = angleTo((first.at + last.at) / 2);
      return { length: run.length, left: track.length - first.at, angle };
    });
  });

  function struckAt(angle: number): Bubble | undefined {
    return sight(state, angle).bubble;
  }
}

const canPop = ({ length }: Run): boolean => length > 1;

function choose(runs: Run[], choice: Style['choice'], random: Random): Run | undefined {
  const options = choice !== 'any' && runs.some(canPop) ? runs.filter(canPop) : runs;
  options.sort((a, b) => a.left - b.left);
  if (choice === 'longest') options.sort((a, b) => b.length - a.length);
  const isRandom = choice === 'random' || choice === 'any';
  return isRandom && options.length > 0 ? random.pick(options) : options[0];
}

/** With a bound or a standard deviation of 1. */
function noise(kind: Style['error'], random: Random): number {
  const uniform = (): number => (random.below(1e6) + 0.5) / 1e6;
  if (kind === 'uniform') return 2 * uniform() - 1;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/**
 * A person, for one game. They aim at a visible run of their colour, with no lead and no planned
 * combo. With none in view they fire anywhere.
 */
export function person(skill: Skill, { error, choice, swaps, delay }: Style): Player {
  const { every, error: degrees } = SKILLS[skill];
  let aim = 0;
  return (state, random) => {
    const { current, next } = state.cannon;
    const toShot = every - 1 - (state.time % every);
    if (swaps && toShot === delay + 1) {
      const hasRun = (colour: Colour): boolean => runsOf(state, colour).some(canPop);
      if (!hasRun(current.colour) && hasRun(next.colour)) return 'swap';
    }
    if (toShot === delay) {
      aim = choose(runsOf(state, current.colour), choice, random)?.angle ?? random.below(FULL_TURN);
    }
    return toShot === 0 ? { shoot: wrap(aim + 10 * degrees * noise(error, random)) } : undefined;
  };
}

interface PlayOptions {
  /** Sees the state before each tick, and may end the game there. */
  isDone?: (state: State) => boolean;
}

export function playOut(
  player: Player,
  input: object,
  seed: string,
  { isDone }: PlayOptions = {},
): { state: State; record: GameRecord } {
  const config = rules.parseConfig(input);
  const random = Random.fromSeed(`player of ${seed}`);
  const moves: GameRecord['moves'] = [];
  let state = rules.start(config, seed);
  while (state.status === 'playing' && !isDone?.(state)) {
    const move = player(state, random);
    const step = move && rules.play(state, move);
    if (step) moves.push([state.time, move]);
    state = rules.tick(step?.state ?? state).state;
  }
  const { id: game, version } = rules;
  return { state, record: { format: 1, game, version, config, seed, moves, ticks: state.time } };
}
