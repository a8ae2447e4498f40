// The player's own calendar. A day is written YYYY-MM-DD, and lasts 23 to 25 hours.

const DAY = 24 * 60 * 60 * 1000;

const utcDayOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

export const dayOf = (at: number): string =>
  utcDayOf(at - new Date(at).getTimezoneOffset() * 60_000);

export const addDays = (day: string, count: number): string =>
  utcDayOf(Date.parse(day) + count * DAY);

/** In milliseconds since 1970. A time with no zone is read as local. */
export const startOf = (day: string): number => Date.parse(`${day}T00:00`);

export const mondayOf = (day: string): string =>
  addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

export const isDay = (text: string): boolean =>
  !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
