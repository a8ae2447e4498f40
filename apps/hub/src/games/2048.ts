import type { Config, State } from '@games/2048';
import { formatNumber } from '../figures.ts';
import type { GameEntry } from './entry.ts';

export const game: GameEntry = {
  id: '2048',
  name: '2048',
  tagline: 'Slide the tiles, join the twins, and see how far one small board can take you.',
  component: 'Game2048',
  sampleConfig: { size: 5 },
  emoji: '🔢',
  best: 'highest',
  leaderboards: 'all',
  format: formatNumber,
  modeOf: ({ size, board }: Config) => (board ? 'Custom' : `${size}×${size}`),
  highlightOf: ({ cells }: State) => `tile ${Math.max(...cells)}`,
  load: async () => (await import('@games/react/2048')).Game2048,
  loadRules: async () => (await import('@games/2048')).rules,
};
