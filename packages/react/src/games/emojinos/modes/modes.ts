import type { Config } from '@games/emojinos';
import { useEffect } from 'react';
import { defineModes, useGameUi, type ModeChoice } from '../../../kit/index.ts';
import type { EmojinosController } from '../controller.ts';
import { withLazyParts } from '../lazy.ts';

type Mode = 'garden' | 'puzzle' | 'duel-easy' | 'duel-bot' | 'duel-hard' | 'duel-human' | 'sandbox';
export type Choice = ModeChoice<Mode>;

/** Rain on the gap triggers a chain. */
export const OWN_SANDBOX: Partial<Config> = { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' };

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
  },
  {
    aliases: new Map([
      ['puzzles', 'puzzle'],
      ['duel', 'duel-bot'],
    ]),
    open({ actor, mode, level }) {
      withLazyParts(({ switchGame }) => {
        switchGame(actor, { mode, level });
      });
      return true;
    },
  },
);

/** Finishes a change of mode. */
export function useModeChoice(controller: EmojinosController, choice: Choice | undefined): void {
  const { say, t } = useGameUi();
  useEffect(() => {
    if (!choice) return;
    withLazyParts(({ openChoice, readGame }) => {
      openChoice(controller, choice);
      say(readGame(t, controller));
    });
  }, [controller, choice, say, t]);
}
