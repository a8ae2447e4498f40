import { Random } from '@games/core/kit';
import { deal } from './cannon.ts';
import { revise } from './draft.ts';
import { append } from './feed.ts';
import { SPAN } from './field.ts';
import { layOut } from './fixed-chain.ts';
import { speedOf, termsOf, TIME_LIMIT, tracksOf } from './modes.ts';
import { readAmmo, readLanes } from './notation.ts';
import { statusOf } from './tick.ts';
import type { Config, Round, State } from './types.ts';

/** How many bubbles are on a track before they rush in. */
const VANGUARD = 10;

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
