export const MAX_CELLS = 8;
export const MAX_POINTS = 1_000_000;
export const MAX_STEPS = 200;
export const MAX_TILES = 2000;
