import { rules } from '@games/emojinos';
import {
  mostStarsFor,
  phrase,
  progressKind,
  switchGame,
  useSaveStars,
  useSelector,
} from '../../../kit/index.ts';
import { currentView, type EmojinosController } from '../controller.ts';
import type { EmojinosActor, Snapshot } from '../view-state.ts';
import type { Choice } from './modes.ts';
import { levelOf } from './titles.ts';

export const PROGRESS = progressKind('puzzles', phrase('puzzle progress'));

/** Opens the level that was chosen, once its mode is open. */
export function openChoice(controller: EmojinosController, { level }: Choice): void {
  const { config, canPlace } = currentView(controller);
  const isOpen = canPlace && config.mode === 'puzzle' && config.level === level;
  if (level && !isOpen) switchGame(controller.actor, { mode: 'puzzle', level });
}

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
