export const DAY = 24 * 60 * 60 * 1000;

/** The UTC day, as YYYY-MM-DD. */
export const dateOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

/** The UTC days since 1970. */
export const dayOf = (at: number): number => Math.floor(at / DAY);

/** The weeks since 1970, each from a Monday. That year began on a Thursday. */
export const weekOf = (at: number): number => Math.floor((dayOf(at) + 3) / 7);
