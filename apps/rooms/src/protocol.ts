// What a page and the server say to each other, and the limits that both keep to.
import type { RoomEvent } from './machine.ts';
import type { Contest, Play } from './round.ts';

/** Raise it when a page of one release cannot follow a room of another. */
export const PROTOCOL = 1;

/** Under the address of the API. */
export const SOCKET_PATH = 'rooms/';

export const LIMITS = {
  /** Players and watchers in a room. */
  members: 32,
  rounds: 200,
  messageBytes: 16_000,
  movesPerMessage: 200,
  movesPerGame: 5000,
} as const;

/** In milliseconds. */
export const TIMES = {
  countdown: 3000,
  turn: 30_000,
  /** How long after the end of a race or a turn a move that was on its way still counts. */
  grace: 1500,
  /** A room in which nobody has done anything for so long expires. */
  idle: 3_600_000,
} as const;

/** It has no vowels, so that a code spells no word, and no two characters that look alike. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
export const CODE_LENGTH = 6;

/** A room's code as people type or paste it: in any case, and with spaces or dashes. */
export function readCode(text: string): string | undefined {
  const code = text
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}ー]/gu, '')
    .toUpperCase();
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}

/** The socket's `auth`. A page makes its own token, of 32 random hexadecimal digits. */
export interface Credentials {
  protocol: number;
  token: string;
}

/** What a member asks of their room. Each is safe to send again when its answer was lost. */
export type Request =
  | { type: 'ready'; name: string }
  | { type: 'unready' }
  /** Gives up the seat, and with it a round under way. */
  | { type: 'watch' }
  /** Starts without those who are not ready. */
  | { type: 'hurry' }
  | { type: 'choose'; contest: Contest }
  /** The moves of the member's record from the index `from` on, and its ticks. */
  | ({ type: 'play'; round: number; from: number } & Play);

export type RefusalCode =
  | 'malformed'
  | 'bad-name'
  | 'outdated'
  | 'no-room'
  | 'room-full'
  | 'seats-taken'
  | 'too-many-players'
  | 'too-few-players'
  | 'too-many-rooms'
  | 'too-many-rounds'
  | 'too-many-moves'
  | 'too-many-connections'
  | 'round-under-way'
  /** The round is over, or the member is not in it. */
  | 'not-playing'
  | 'not-your-turn'
  | 'illegal-move'
  /** The moves do not continue the server's record, as when another tab has played. */
  | 'out-of-step'
  // After these three, the same request may be sent again.
  | 'too-early'
  | 'too-many-requests'
  | 'database-away'
  | 'fault';

/** Also the `data` of the error that refuses a connection. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  /** In English. */
  error: string;
  /** In seconds. */
  retryAfter?: number;
}

/** It is given once what was asked for is in the database. */
export type Answer<Body = object> = ({ ok: true } & Body) | Refusal;

export interface Welcome {
  code: string;
  /** The member's id, which the server derives from the token. */
  you: string;
  /** The server's clock. */
  now: number;
  /** The server listens on loopback alone, so no other device can join. */
  isLoopback: boolean;
  /** For a page that was opened by a loopback address: an origin that other devices can reach. */
  origin?: string;
}

export interface ClientMessages {
  /** Makes a room, and enters it. */
  create: (contest: Contest, answer: (answer: Answer<Welcome>) => void) => void;
  /** Enters a room, after each connection. A `sync` event comes before the answer. */
  enter: (code: string, answer: (answer: Answer<Welcome>) => void) => void;
  request: (request: Request, answer: (answer: Answer) => void) => void;
}

export interface ServerMessages {
  /** In order, and each once. Those of a request come before its answer. */
  events: (events: RoomEvent[]) => void;
}
