import type { GameRecord } from '@games/core';
import { translateMessage } from '@games/react/translate';
import { phrase, t } from '../translate.ts';
import { scoreServer } from './server.ts';

/** Generous, since the server may have a queue of games to replay. */
const TIMEOUT_MS = 45_000;
/** In seconds. */
const [MIN_RETRY_DELAY, MAX_RETRY_DELAY, MAX_RETRY_AFTER] = [5, 300, 3600];

/** What the server may answer to a request of the hub's. Any other message stays English. */
const SERVER_ERRORS = [
  phrase('Too many requests. Try again in {seconds} s.'),
  phrase('Too many games are waiting to be replayed. Try again soon.'),
  phrase('The game waited too long to be replayed. Try again soon.'),
  phrase('The database is away. Try again soon.'),
  phrase('The server failed. Its log has why.'),
  phrase('There is no entry with that id.'),
  phrase('The board of {day} is not open.'),
];

export interface Board {
  id: string;
  game: string;
  name: string;
  config: unknown;
  /** Neither comes from a server of release 0.1.0. */
  version?: number;
  isEarlier?: boolean;
  day?: string;
  /** Only a daily with a twist has it. */
  twist?: string;
}

export interface BoardEntry {
  id: string;
  rank: number;
  name: string;
  score: number;
  at: string;
}

interface Page {
  board: Board;
  entries: BoardEntry[];
  next: string | null;
}

export interface Receipt {
  id: string;
  board: string;
  score: number;
  rank: number;
}

/** The server refused the request, and would refuse a retry too. */
class RefusedError extends Error {}

/** The server was not reached, or is busy. The request can be retried. */
export class UnreachableError extends Error {
  /** In seconds, or 0 if the server has not said. */
  readonly retryAfter: number;

  constructor(message: string, retryAfter = 0) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

/** In milliseconds. It doubles with each failure in a row, unless the server asks for longer. */
export function retryDelay(attempts: number, error: unknown): number {
  const asked = error instanceof UnreachableError ? Math.min(error.retryAfter, MAX_RETRY_AFTER) : 0;
  return 1000 * Math.max(asked, Math.min(MIN_RETRY_DELAY * 2 ** (attempts - 1), MAX_RETRY_DELAY));
}

/** @param field One that the server's answer has, and a login page or a proxy's answer has not. */
async function request<Body>(
  path: string,
  field: keyof Body & string,
  init?: RequestInit,
): Promise<Body & { status: number }> {
  const server = scoreServer();
  if (!server) throw new RefusedError(t('This hub has no score server.'));
  // `AbortSignal.any` is missing from the oldest supported Firefox.
  const controller = new AbortController();
  for (const signal of [init?.signal, AbortSignal.timeout(TIMEOUT_MS)]) {
    signal?.addEventListener('abort', () => {
      controller.abort();
    });
  }
  const response = await fetch(new URL(path, server), { ...init, signal: controller.signal }).catch(
    () => {
      const cause = navigator.onLine
        ? t('The score server did not answer.')
        : t('You are offline.');
      throw new UnreachableError(cause);
    },
  );
  const body = Object(await response.json().catch(() => null)) as Record<string, unknown>;
  if (response.ok && field in body) return { ...(body as Body), status: response.status };
  throw errorOf(response, body);
}

function errorOf(
  { ok, status, headers }: Response,
  { code, error }: Record<string, unknown>,
): Error {
  const retryAfter = Number(headers.get('Retry-After')) || 0;
  if (!ok && typeof code === 'string' && typeof error === 'string') {
    const isFinal = status < 500 && status !== 429;
    const message = translateMessage(t, error, SERVER_ERRORS);
    return isFinal ? new RefusedError(message) : new UnreachableError(message, retryAfter);
  }
  // The answer is from something in between. Only its limit on size will be the same next time.
  if (status === 413)
    return new RefusedError(t('The game is too long for the score server’s host.'));
  const cause = ok
    ? t('The score server’s answer could not be read.')
    : t('The score server’s host answered with error {status}.', { status });
  return new UnreachableError(cause, retryAfter);
}

/** Throws `RefusedError` also if someone else has posted the very same game. */
export async function postScore(
  name: string,
  record: GameRecord,
  signal: AbortSignal,
): Promise<Receipt> {
  const { status, ...receipt } = await request<Receipt>('scores', 'rank', {
    signal,
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name, record }),
  });
  // It may be this player's own, from a request whose response was lost.
  const owner = status === 200 ? (await fetchEntry(receipt.id, signal)).name : name.normalize();
  if (owner === name.normalize()) return receipt;
  throw new RefusedError(
    t('This very game is already on the board, under the name “{name}”.', { name: owner }),
  );
}

export const fetchEntry = (
  id: string,
  signal?: AbortSignal,
): Promise<BoardEntry & { record: GameRecord }> =>
  request(`scores/${encodeURIComponent(id)}`, 'record', { signal });

export const fetchBoards = async (signal: AbortSignal): Promise<Board[]> =>
  (await request<{ boards: Board[] }>('boards', 'boards', { signal })).boards;

export interface Period {
  id: 'all' | 'week' | 'today';
  /** When it began for the player, in milliseconds since 1970. */
  since?: number;
}

export function fetchPage(
  board: string,
  { id, since }: Period,
  after: string | undefined,
  signal: AbortSignal,
): Promise<Page> {
  const query = new URLSearchParams({
    period: id,
    ...(since !== undefined && { since: new Date(since).toISOString() }),
    ...(after && { after }),
  });
  return request(`boards/${encodeURIComponent(board)}?${query}`, 'entries', { signal });
}
