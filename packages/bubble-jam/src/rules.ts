import type { Ranking, Rules, Step } from '@games/core';
import { boardName, Random } from '@games/core/kit';
import { deal, fire, MAX_SHOTS, swap } from './cannon.ts';
import { newBubble } from './chain.ts';
import {
  cellsOf,
  parseConfig,
  parseMove,
  readAmmo,
  readLanes,
  writeLanes,
  type Cell,
} from './config.ts';
import { countNewBubble, produce, type Draft, type Route } from './draft.ts';
import { distance, field, FULL_TURN, SECOND, SPAN } from './field.ts';
import { cannonAt } from './hazards.ts';
import { speedOf, SPRINT_LIMIT, termsOf, TIME_LIMIT, tracksOf } from './modes.ts';
import { firstContact, targetsOn } from './sight.ts';
import { append, isTimeUp, statusOf, tick } from './tick.ts';
import type { Bubble, Config, Effect, LoadedBubble, Move, Point, State } from './types.ts';
import { firstVersionOf, VERSION } from './versions.ts';

/** How many bubbles are on a track at the start. */
const AT_START = 10;

const UNLOADED: LoadedBubble = { colour: 'R', isGiven: false };

function start(config: Config, seed: string, version = VERSION): State {
  const { mode, level = 0, sprint, pace, board, ammo = '' } = config;
  const isFixed = board !== undefined;
  const modeAndTime = {
    version,
    mode,
    level,
    ...(sprint && { sprint }),
    isFixed,
    isRelaxed: pace === 'relaxed',
    time: 0,
  };
  const terms = termsOf(modeAndTime);
  const bare: State = {
    ...modeAndTime,
    status: 'playing',
    deadline: mode === 'timed' ? (sprint ? SPRINT_LIMIT : TIME_LIMIT) : null,
    lives: terms.lives,
    score: 0,
    streak: 0,
    isFeeding: !isFixed,
    lanes: tracksOf(modeAndTime).map(() => ({
      bubbles: [],
      speed: Math.round(speedOf(terms)),
      isRushing: !isFixed,
      isRollingBack: false,
      waited: 0,
    })),
    shots: [],
    cannon: { current: UNLOADED, next: UNLOADED, ammo: readAmmo(ammo), firedAt: null },
    powers: { slow: 0, reverse: 0, guide: 0 },
    ...(terms.wasps && { wasps: Array<number>(terms.wasps).fill(0) }),
    poppedAt: null,
    tally: { fed: 0, fired: 0, popped: 0, escaped: 0, missed: 0 },
    random: Random.fromSeed(seed).state,
  };

  return produce(bare, (draft) => {
    const { state, routes } = draft;
    const fixed = isFixed ? readLanes(board) : undefined;
    routes.forEach((route, index) => {
      if (fixed) layOut(draft, route, fixed[index] ?? []);
      else for (let place = AT_START; place >= 0; place--) append(draft, route.lane, place * SPAN);
    });
    state.cannon.current = deal(draft);
    state.cannon.next = deal(draft);
    state.status = statusOf(state);
  }).state;
}

/**
 * A fixed chain's rear starts at least `REAR` along the track, as long as its front is then still
 * `GRACE` ticks from the hole.
 */
const REAR = 5 * SPAN;
const GRACE = 11 * SECOND;

/**
 * Puts a chain at the first place where the cannon sees the most of it. What does not fit on the
 * track waits behind its start.
 */
function layOut({ state, terms }: Draft, route: Route, cells: Cell[]): void {
  const { lane, track } = route;
  const chain = cells.flatMap((cell, index) =>
    cell === '.' ? [] : newBubble(countNewBubble(state, 'fed'), cell, -index * SPAN),
  );
  const furthest = track.length - GRACE * lane.speed;
  let front = Math.min(REAR + (cells.length - 1) * SPAN, furthest);

  for (let most = -1; front <= furthest && most < chain.length; front += SPAN) {
    const bubbles = chain.map((bubble) => ({ ...bubble, at: bubble.at + front }));
    const seen = countInView(route, bubbles, cannonAt(terms, 0));
    if (seen > most) [most, lane.bubbles] = [seen, bubbles];
  }
}

/** A shot at a bubble's middle must strike it, or the one beside it. */
function countInView(route: Route, bubbles: Bubble[], origin: Point): number {
  const targets = targetsOn([{ ...route, lane: { ...route.lane, bubbles } }]);
  return targets.filter(({ place, bubble }) => {
    const far = distance(origin, place);
    const direction = { x: (place.x - origin.x) / far, y: (place.y - origin.y) / far };
    const struck = firstContact(targets, { origin, direction }, field.muzzle, far)?.target.bubble;
    return struck && Math.abs(struck.at - bubble.at) <= SPAN;
  }).length;
}

/** The angles that `moves` lists. Three degrees is less than the width of the farthest bubble. */
const SAMPLE_ANGLES = Array.from({ length: FULL_TURN / 30 }, (_, index) => index * 30);

const isLegal = (state: State, move: Move): boolean =>
  state.status === 'playing' &&
  (move === 'swap' || (state.shots.length < MAX_SHOTS && !isTimeUp(state)));

function play(state: State, move: Move): Step<State, Effect> | undefined {
  if (!isLegal(state, move)) return undefined;
  return produce(state, (draft) => {
    if (move === 'swap') swap(draft);
    else fire(draft, move.shoot);
  });
}

function ranking(
  { mode, level, sprint, pace, board, ammo }: Config,
  version?: number,
): Ranking | undefined {
  if (board !== undefined || ammo !== undefined || sprint) return undefined;
  const name = ['bubble-jam', mode, level, pace === 'relaxed' && pace].filter(Boolean).join('-');
  return { board: boardName(name, firstVersionOf(version, level)), best: 'highest' };
}

export const rules: Required<Rules<State, Move, Config, Effect>> = {
  id: 'bubble-jam',
  version: VERSION,
  parseConfig,
  parseMove,
  start,
  play,
  tick: (state) => (state.status === 'playing' ? produce(state, tick) : { state, effects: [] }),
  moves: (state) =>
    [...SAMPLE_ANGLES.map((shoot) => ({ shoot })), 'swap' as const].filter((move) =>
      isLegal(state, move),
    ),
  status: ({ status }) => status,
  score: ({ score }) => score,
  ranking,
  draw: ({ lanes }) => writeLanes(lanes.map(cellsOf)),
};
