/** What `onError` gets. Its `cause` is what was thrown, if anything was. */
export interface GameError extends Error {
  /** `game` is a bad prop, or a game that broke. */
  code: 'storage-read' | 'storage-write' | 'new-game' | 'game';
}

export const gameError = (code: GameError['code'], cause: unknown): GameError =>
  Object.assign(new Error(cause instanceof Error ? cause.message : String(cause), { cause }), {
    code,
  });
