const STATUSES = {
  malformed: 400,
  unauthorized: 401,
  'not-found': 404,
  'too-large': 413,
  'illegal-move': 422,
  unfinished: 422,
  unranked: 422,
  'too-many-requests': 429,
  fault: 500,
  busy: 503,
  'database-away': 503,
} as const;

/** The body of an error's answer. It is plain data, so that it can come from a worker. */
export interface Cause {
  code: keyof typeof STATUSES;
  error: string;
  /** The number of the move that is not legal, from 1. */
  move?: number;
  /** In seconds. */
  retryAfter?: number;
}

/** A request that the server turns down. */
export class Refusal extends Error {
  readonly body: Cause;

  constructor(code: Cause['code'], error: string, more?: Partial<Cause>) {
    super(error);
    this.body = { error, code, ...more };
  }

  get status(): (typeof STATUSES)[Cause['code']] {
    return STATUSES[this.body.code];
  }
}
