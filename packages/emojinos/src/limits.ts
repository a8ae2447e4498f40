export const MAX_CELLS = 8;
export const MAX_POINTS = 1_000_000;
export const MAX_STEPS = 200;
export const MAX_TILES = 2000;
/** In characters. A longer draft would crowd the saves out of storage. */
export const MAX_DRAFT = 200_000;

/** Of a puzzle of one's own. */
export const MAX_PUZZLE_SIDE = 6;
export const MAX_PUZZLE_RULES = 20;
/** In its hand, to make or to clear. */
export const MAX_PUZZLE_TILES = 5;
export const MAX_TITLE = 60;
/** How many placements and steps of chains the solver tries before it gives up. */
export const MAX_SOLVER_WORK = 2_000_000;
