import type { Config, State } from '@games/bubble-jam';
import { formatNumber, titled } from '../figures.ts';
import type { GameEntry } from './entry.ts';

export const game: GameEntry = {
  id: 'bubble-jam',
  name: 'Bubble Jam',
  tagline: 'Three of a colour pop. Pick the right three, and the rest come rolling back for more.',
  component: 'BubbleJam',
  sampleConfig: { mode: 'timed' },
  emoji: '🫧',
  best: 'highest',
  leaderboards: 'all',
  format: formatNumber,
  modeOf({ mode, level, board, ammo }: Config) {
    if (board !== undefined || ammo !== undefined) return 'Custom';
    return level ? `Level ${level}` : titled(mode);
  },
  highlightOf: ({ tally }: State) => `${tally.popped} popped`,
  load: async () => (await import('@games/react/bubble-jam')).BubbleJam,
  loadRules: async () => (await import('@games/bubble-jam')).rules,
};
