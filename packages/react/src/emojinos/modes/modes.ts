import { rules, type Config, type Move } from '@games/emojinos';
import type * as shared from '../../shared/game/use-modes.ts';

export type Mode = 'garden' | 'puzzle' | 'duel-bot' | 'duel-human' | 'sandbox';
export type Choice = shared.Choice<Mode>;
export type Modes = shared.Modes<Mode, Config, Move>;

export const MODES: shared.ModeList<Mode, Config> = {
  game: rules.id,
  first: 'garden',
  configs: {
    garden: undefined,
    puzzle: { mode: 'puzzle' },
    'duel-bot': { mode: 'duel', opponent: 'bot' },
    'duel-human': { mode: 'duel', opponent: 'human' },
    // Rain on the gap sets off a chain.
    sandbox: { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' },
  },
};

export const modeOf = (config: Config): Mode =>
  config.mode === 'duel' ? `duel-${config.opponent}` : config.mode;
