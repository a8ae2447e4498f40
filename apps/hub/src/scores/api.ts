import type { GameRecord } from '@games/core';
import { scoreServer } from './server.ts';

/** Generous, since the server may have a queue of games to replay. */
const TIMEOUT_MS = 45_000;

export interface Board {
  id: string;
  game: string;
  name: string;
  config: unknown;
  day?: string;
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

async function request<Body>(path: string, init?: RequestInit): Promise<Body & { status: number }> {
  const server = scoreServer();
  if (!server) throw new RefusedError('This hub has no score server.');
  // `AbortSignal.any` is missing from the oldest supported Firefox.
  const controller = new AbortController();
  for (const signal of [init?.signal, AbortSignal.timeout(TIMEOUT_MS)]) {
    signal?.addEventListener('abort', () => {
      controller.abort();
    });
  }
  let response: Response;
  let body: { error?: string; code?: string };
  try {
    response = await fetch(new URL(path, server), { ...init, signal: controller.signal });
    body = (await response.json()) as typeof body;
  } catch {
    throw new UnreachableError(
      navigator.onLine ? 'The score server did not answer.' : 'You are offline.',
    );
  }
  if (response.ok) return { ...(body as Body), status: response.status };
  // An error with no `code` comes from a proxy, so it is worth a retry.
  const isFinal = body.code !== undefined && response.status < 500 && response.status !== 429;
  const cause = body.error ?? `The score server answered ${response.status}.`;
  if (isFinal) throw new RefusedError(cause);
  throw new UnreachableError(cause, Number(response.headers.get('Retry-After')) || 0);
}

/** Throws `RefusedError` also if someone else has posted the very same game. */
export async function postScore(
  name: string,
  record: GameRecord,
  signal: AbortSignal,
): Promise<Receipt> {
  const { status, ...receipt } = await request<Receipt>('scores', {
    signal,
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name, record }),
  });
  // It may be this player's own, from a request whose response was lost.
  const owner = status === 200 ? (await fetchEntry(receipt.id, signal)).name : name.normalize();
  if (owner === name.normalize()) return receipt;
  throw new RefusedError(`This very game is already on the board, under the name “${owner}”.`);
}

export const fetchEntry = (
  id: string,
  signal?: AbortSignal,
): Promise<BoardEntry & { record: GameRecord }> =>
  request(`scores/${encodeURIComponent(id)}`, { signal });

export const fetchBoards = async (): Promise<Board[]> =>
  (await request<{ boards: Board[] }>('boards')).boards;

export function fetchPage(board: string, period: string, after?: string): Promise<Page> {
  const query = new URLSearchParams({ period, ...(after && { after }) });
  return request(`boards/${encodeURIComponent(board)}?${query}`);
}
