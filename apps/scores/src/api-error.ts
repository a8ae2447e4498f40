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

/** The body of an error response. It is plain data, so that it can come from a worker. */
export interface ErrorBody {
  code: keyof typeof STATUSES;
  error: string;
  /** The number of the move that is not legal, from 1. */
  move?: number;
  /** In seconds. */
  retryAfter?: number;
}

/** An error that is sent to the client, with the HTTP status of its code. */
export class ApiError extends Error {
  readonly body: ErrorBody;

  constructor(code: ErrorBody['code'], error: string, more?: Partial<ErrorBody>) {
    super(error);
    this.body = { error, code, ...more };
  }

  get status(): (typeof STATUSES)[ErrorBody['code']] {
    return STATUSES[this.body.code];
  }
}
