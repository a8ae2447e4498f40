import type { Config } from '@games/emojinos';
import { formatNumber, titled } from '../figures.ts';
import type { GameEntry } from './entry.ts';

export const game: GameEntry = {
  id: 'emojinos',
  name: 'Emojinos',
  tagline: 'Lay a tile, and watch one little story set off the next. Then write your own.',
  component: 'Emojinos',
  sampleConfig: { mode: 'puzzle', level: 3 },
  emoji: '🌻',
  best: 'highest',
  format: formatNumber,
  describe: (config: Config) => ({
    mode: config.board === undefined ? titled(config.mode) : 'Custom',
    highlight: 'level' in config ? `level ${config.level}` : undefined,
  }),
  load: async () => (await import('@games/react/emojinos')).Emojinos,
  loadRules: async () => (await import('@games/emojinos')).rules,
};
