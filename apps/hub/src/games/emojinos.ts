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
  leaderboards: 'all',
  format: formatNumber,
  modeOf(config: Config) {
    if (config.board !== undefined) return 'Custom';
    if (config.mode === 'puzzle') return `Puzzle ${config.level}`;
    return config.mode === 'duel' && config.opponent === 'human'
      ? 'Two players'
      : titled(config.mode);
  },
  load: async () => (await import('@games/react/emojinos')).Emojinos,
  loadRules: async () => (await import('@games/emojinos')).rules,
};
