import type { GameRecord } from '@games/core';
import { scoreServer } from './server.ts';

/** In milliseconds. The server may have a queue of games to replay. */
const PATIENCE = 45_000;

export interface Board {
  id: string;
  game: string;
  name: string;
  config: unknown;
  day?: string;
}

export interface Listed {
  id: string;
  rank: number;
  name: string;
  score: number;
  at: string;
}

export interface Page {
  board: Board;
  entries: Listed[];
  next: string | null;
}

export interface Receipt {
  id: string;
  board: string;
  score: number;
  rank: number;
}

/** The server has said no, and would say so again. */
export class Refused extends Error {}

/** The server was not reached, or asks for patience. */
export class Unreached extends Error {
  /** In seconds, or 0 if the server has not said. */
  readonly retryAfter: number;

  constructor(message: string, retryAfter = 0) {
    super(message);
    this.retryAfter = retryAfter;
  }
}

async function ask<Answer>(path: string, init?: RequestInit): Promise<Answer & { status: number }> {
  const server = scoreServer();
  if (!server) throw new Refused('This hub has no score server.');
  let response: Response;
  let body: { error?: string; code?: string };
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    response = await fetch(new URL(path, server), { ...init, signal });
    body = (await response.json()) as typeof body;
  } catch {
    throw new Unreached(navigator.onLine ? 'The score server did not answer.' : 'You are offline.');
  }
  if (response.ok) return { ...(body as Answer), status: response.status };
  // An answer with no code is a proxy's, and not the server's last word.
  const isFinal = body.code !== undefined && response.status < 500 && response.status !== 429;
  const cause = body.error ?? `The score server answered ${response.status}.`;
  if (isFinal) throw new Refused(cause);
  throw new Unreached(cause, Number(response.headers.get('Retry-After')) || 0);
}

/** Throws `Refused` also if someone else has posted the very same game. */
export async function postScore(name: string, record: GameRecord): Promise<Receipt> {
  const { status, ...receipt } = await ask<Receipt>('scores', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ name, record }),
  });
  // It may be this player's own, from a try whose answer was lost.
  const owner = status === 200 ? (await fetchEntry(receipt.id)).name : name.normalize();
  if (owner === name.normalize()) return receipt;
  throw new Refused(`This very game is already on the board, under the name “${owner}”.`);
}

export const fetchEntry = (id: string): Promise<Listed & { record: GameRecord }> =>
  ask(`scores/${encodeURIComponent(id)}`);

export const fetchBoards = async (): Promise<Board[]> =>
  (await ask<{ boards: Board[] }>('boards')).boards;

export function fetchPage(board: string, period: string, after?: string): Promise<Page> {
  const query = new URLSearchParams({ period, ...(after && { after }) });
  return ask(`boards/${encodeURIComponent(board)}?${query}`);
}
