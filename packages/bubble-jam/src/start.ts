import { Random } from '@games/core/kit';
import { deal } from './cannon.ts';
import { newBubble } from './chain.ts';
import { admit, revise, type Draft, type Route } from './draft.ts';
import { append } from './feed.ts';
import { SECOND, SPAN } from './field.ts';
import { speedOf, termsOf, TIME_LIMIT, tracksOf } from './modes.ts';
import { readAmmo, readLanes, type Cell } from './notation.ts';
import { statusOf } from './tick.ts';
import type { Config, Round, State } from './types.ts';

/** How many bubbles are on a track before they rush in. */
const VANGUARD = 10;
/** A fixed chain's rear starts this far in, if its front is then this long from the hole. */
const FIXED = { rear: 5 * SPAN, grace: 11 * SECOND };

const UNLOADED: Round = { colour: 'R', isGiven: false };

export function start({ mode, level = 0, board, ammo = '' }: Config, seed: string): State {
  const moment = { mode, level, time: 0 };
  const terms = termsOf(moment);
  const isFixed = board !== undefined;
  const bare: State = {
    ...moment,
    isFixed,
    status: 'playing',
    deadline: mode === 'timed' ? TIME_LIMIT : null,
    lives: terms.lives,
    score: 0,
    streak: 0,
    isFeeding: !isFixed,
    lanes: tracksOf(moment).map(() => ({
      bubbles: [],
      speed: Math.round(speedOf(terms)),
      isRushing: !isFixed,
    })),
    shots: [],
    cannon: { current: UNLOADED, next: UNLOADED, ammo: readAmmo(ammo), firedAt: null },
    powers: { slow: 0, reverse: 0, guide: 0 },
    poppedAt: null,
    tally: { fed: 0, fired: 0, popped: 0, escaped: 0, missed: 0 },
    random: Random.fromSeed(seed).state,
  };

  return revise(bare, (draft) => {
    const { state, routes } = draft;
    const fixed = isFixed ? readLanes(board) : undefined;
    routes.forEach((route, index) => {
      if (fixed) layOut(draft, route, fixed[index] ?? []);
      else for (let place = VANGUARD; place >= 0; place--) append(draft, route.lane, place * SPAN);
    });
    state.cannon.current = deal(draft);
    state.cannon.next = deal(draft);
    state.status = statusOf(state);
  }).state;
}

/** What does not fit on the track waits behind its start. */
function layOut({ state }: Draft, { lane, track }: Route, cells: Cell[]): void {
  const front = Math.min(
    FIXED.rear + (cells.length - 1) * SPAN,
    track.length - FIXED.grace * lane.speed,
  );
  lane.bubbles = cells.flatMap((cell, index) =>
    cell === '.' ? [] : newBubble(admit(state, 'fed'), cell, front - index * SPAN),
  );
}
