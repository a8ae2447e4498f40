export const MAX_CELLS = 8;
export const MAX_POINTS = 1_000_000;
export const MAX_STEPS = 200;
export const MAX_TILES = 2000;
/** In characters. A longer draft would crowd the saves out of storage. */
export const MAX_DRAFT = 200_000;
