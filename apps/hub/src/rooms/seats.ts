// A seat belongs to a token, and a token to one tab at a time. So two tabs are two players, and a tab
// that was closed gets its seat back from the link.
import { NewerFormatError, readList, readText } from '@games/core/kit';
import { getItem, readValue, setItem, writeValue, type Key } from '@games/react/storage';
import { STORAGE_KEY } from '../keys.ts';

const MAX_SEATS = 32;
/** In milliseconds: how long another tab has to say that it uses a token. */
const ANSWER_TIME = 1000;

interface Seat {
  code: string;
  token: string;
}

/** It is not under the hub's prefix, which keeps it out of exports. A tab's own has one seat. */
const seatsKey: Key<{ seats: Seat[] }> = {
  path: `${STORAGE_KEY}-seats`,
  parse: ({ seats }: { seats?: unknown }) => ({
    seats: readList('seats', seats, MAX_SEATS).map((seat) => {
      const { code, token } = seat as Partial<Seat>;
      return { code: readText('code', code), token: readText('token', token) };
    }),
  }),
};

const seatsIn = (area?: 'sessionStorage'): Seat[] =>
  readValue(seatsKey, getItem(seatsKey.path, area)).value?.seats ?? [];

export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

// Web Locks would be simpler, but need a secure context, and a room on a home network has none.
function isInUse(token: string): Promise<boolean> {
  const channel = new BroadcastChannel(`${seatsKey.path}:${token}`);
  return new Promise<boolean>((resolve) => {
    channel.onmessage = resolve.bind(null, true);
    channel.postMessage('ask');
    setTimeout(resolve, ANSWER_TIME, false);
  }).finally(() => {
    channel.close();
  });
}

/** This tab's token for a room, or else one that no open tab uses, or else a new one. */
export async function findToken(code: string): Promise<string> {
  const tokensIn = (seats: Seat[]): string[] =>
    seats.filter((seat) => seat.code === code).map(({ token }) => token);
  const own = tokensIn(seatsIn('sessionStorage'));
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // A tab that is a copy of another has its session storage too.
  if (own[0] && navigation?.type === 'reload') return own[0];
  const tokens = [...new Set([...own, ...tokensIn(seatsIn())])];
  const used = await Promise.all(tokens.map(isInUse));
  return tokens[used.indexOf(false)] ?? newToken();
}

/** Stores a seat, and tells other tabs that it is in use for as long as the page is open. */
export function holdSeat(seat: Seat): void {
  const channel = new BroadcastChannel(`${seatsKey.path}:${seat.token}`);
  channel.onmessage = ({ data }) => {
    if (data === 'ask') channel.postMessage('in use');
  };
  setItem(seatsKey.path, JSON.stringify({ format: 1, seats: [seat] }), 'sessionStorage');
  const seats = seatsIn();
  const isNewer = readValue(seatsKey).error instanceof NewerFormatError;
  if (isNewer || seats.some(({ token }) => token === seat.token)) return;
  writeValue(seatsKey, { seats: [...seats, seat].slice(-MAX_SEATS) });
}
