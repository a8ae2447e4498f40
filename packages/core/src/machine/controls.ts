// Pieces of statechart that games share. They name the guards and actions of `setupGame`, and the
// top-level states `idle`, `animating`, `paused` and `game-over`.

const reject = { guard: 'isMalformed', actions: 'reject' } as const;
const replaceGame = [
  { guard: 'isLegal', actions: 'replaceGame', target: '.idle' },
  reject,
] as const;

// A move reaches the root only when the active state has turned it down.
const anyGame = {
  move: reject,
  restart: replaceGame,
  load: replaceGame,
  seek: replaceGame,
  branch: { guard: 'isInThePast', actions: 'branch' },
  assist: { actions: 'markAssisted' },
} as const;

/** The root's `on` for a game of turns, with unlimited undo and redo. */
export const turnControls = {
  ...anyGame,
  undo: [
    { guard: 'hasAbandonedGame', actions: 'bringBack', target: '.idle' },
    { guard: 'hasMoves', actions: 'takeBack', target: '.idle' },
  ],
  redo: { guard: 'isLegal', actions: 'play', target: '.animating' },
} as const;

/** The root's `on` for a clocked game, where only a restart can be undone. */
export const clockedControls = {
  ...anyGame,
  undo: { guard: 'hasAbandonedGame', actions: 'bringBack', target: '.paused' },
} as const;

/** Resuming passes through `idle`, whose guards lead back to whatever was under way. */
export const paused = {
  description: 'Nothing moves until the game is resumed.',
  always: { guard: 'isOver', target: 'game-over' },
  on: { resume: 'idle' },
} as const;

/**
 * The root's `always`, which emits `refused` for a move that no state took. A transition on `move`
 * could do that too, but `snapshot.can` would then be true of every move.
 */
export const refusal = { guard: 'wasRefused', actions: 'emitRefused' } as const;
