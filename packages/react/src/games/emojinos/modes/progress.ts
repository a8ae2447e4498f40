import { levels, rules } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { mostStarsFor, phrase, progressKind, useProgressKeeper } from '../../../kit/index.ts';
import type { EmojinosActor, Snapshot } from '../desk/scene.ts';

export const PROGRESS = progressKind('puzzles', phrase('puzzle progress'));

/** One for solving a puzzle, a second for doing it in par, and a third for that with no help. */
export function starsOf({ context: { state, record } }: Snapshot): number {
  const config = record.config;
  if (config.mode !== 'puzzle' || rules.status(state) !== 'won') return 0;
  if (record.moves.length > (levels[config.level - 1]?.par ?? 0)) return 1;
  return mostStarsFor(record);
}

/** Remembers each puzzle that is solved. One with a board of its own is no level. */
export function usePuzzleKeeper(actor: EmojinosActor): void {
  const won = useSelector(actor, starsOf);
  const config = useSelector(actor, ({ context }) => context.record.config);
  const level = config.mode === 'puzzle' && config.board === undefined ? config.level : undefined;
  useProgressKeeper(PROGRESS, level, won);
}
