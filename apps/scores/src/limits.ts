export const MAX_BODY_BYTES = 8_000_000;
/** Seventeen hours at four moves a second, and more than a 4×4 board of 2048 can take. */
export const MAX_MOVES = 250_000;
/** Four hours. */
export const MAX_TICKS = 864_000;
export const MAX_SEED_LENGTH = 1000;
export const MAX_NAME_LENGTH = 24;
export const MAX_PAGE_LENGTH = 100;
