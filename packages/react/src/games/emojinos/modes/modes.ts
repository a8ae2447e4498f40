import type { Config } from '@games/emojinos';
import { defineModes, type ModeChoice } from '../../../kit/index.ts';

export type Mode = 'garden' | 'puzzle' | 'duel-bot' | 'duel-human' | 'sandbox';
export type Choice = ModeChoice<Mode>;

export const modes = defineModes<Mode>('garden', {
  garden: undefined,
  puzzle: { mode: 'puzzle' },
  'duel-bot': { mode: 'duel', opponent: 'bot' },
  'duel-human': { mode: 'duel', opponent: 'human' },
  // Rain on the gap sets off a chain.
  sandbox: { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' },
});

export const modeOf = (config: Config): Mode =>
  config.mode === 'duel' ? `duel-${config.opponent}` : config.mode;
