import type { Config } from '@games/emojinos';
import { useEffect } from 'react';
import { defineModes, switchGame, useGameUi, type ModeChoice } from '../../../kit/index.ts';
import { currentView, type EmojinosController } from '../controller.ts';
import { withLazyParts } from '../lazy.ts';

type Mode =
  'garden' | 'puzzle' | 'duel-easy' | 'duel-bot' | 'duel-hard' | 'duel-human' | 'sandbox' | 'made';
export type Choice = ModeChoice<Mode>;

/** Rain on the gap triggers a chain. */
export const OWN_SANDBOX: Partial<Config> = { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' };

/** What the mode of made puzzles holds until the player opens one from their list. */
export const SAMPLE_PUZZLE: Partial<Config> = {
  board: '🌱 . 🌱',
  puzzle: { rules: ['rain'], hand: '🌧️', make: '🌻🌻', clear: '', par: 1, title: '' },
};

export const isMadePuzzle = (config: Config): boolean =>
  config.mode === 'puzzle' && config.puzzle?.title !== undefined;

export const modes = defineModes<Mode, Config>(
  'garden',
  {
    garden: undefined,
    puzzle: { mode: 'puzzle' },
    'duel-easy': { strength: 'easy' },
    'duel-bot': { mode: 'duel', opponent: 'bot' },
    'duel-hard': { strength: 'hard' },
    'duel-human': { mode: 'duel', opponent: 'human' },
    sandbox: OWN_SANDBOX,
    made: SAMPLE_PUZZLE,
  },
  {
    aliases: new Map([
      ['puzzles', 'puzzle'],
      ['duel', 'duel-bot'],
    ]),
    open({ actor, mode, level }) {
      switchGame(actor, { mode, level });
    },
  },
);

/** Finishes a change of mode: opens the level that was chosen, and announces the game. */
export function useModeChoice(controller: EmojinosController, choice: Choice | undefined): void {
  const { say, t } = useGameUi();
  useEffect(() => {
    if (!choice) return;
    const { level } = choice;
    const { config, canPlace } = currentView(controller);
    const isOpen = canPlace && config.mode === 'puzzle' && config.level === level;
    if (level && !isOpen) switchGame(controller.actor, { mode: 'puzzle', level });
    withLazyParts(({ readGame }) => {
      say(readGame(t, controller));
    });
  }, [controller, choice, say, t]);
}
