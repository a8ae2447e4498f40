import { rules } from '@games/emojinos';
import {
  mostStarsFor,
  phrase,
  progressKind,
  useSaveStars,
  useSelector,
} from '../../../kit/index.ts';
import type { EmojinosActor, Snapshot } from '../view-state.ts';
import { levelOf } from './titles.ts';

export const PROGRESS = progressKind('puzzles', phrase('puzzle progress'));

/** One for solving a puzzle, a second for doing it in par, and a third for that with no help. */
export function starsOf({ context: { state, record } }: Snapshot): number {
  const { config } = record;
  if (config.mode !== 'puzzle' || rules.status(state) !== 'won') return 0;
  if (record.moves.length > levelOf(config, state).par) return 1;
  return mostStarsFor(record);
}

/** Remembers each puzzle that is solved. A puzzle with a custom board counts as no level. */
export function StarSaver({ actor }: { actor: EmojinosActor }): undefined {
  const won = useSelector(actor, starsOf);
  const config = useSelector(actor, ({ context }) => context.record.config);
  const level = config.mode === 'puzzle' && config.board === undefined ? config.level : undefined;
  useSaveStars(PROGRESS, level, won);
}
