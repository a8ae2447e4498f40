import type { Config } from '@games/dig';
import { formatSeconds, titled } from '../figures.ts';
import type { GameEntry } from './entry.ts';

export const game: GameEntry = {
  id: 'dig',
  name: 'Dig',
  tagline: 'Ten seconds to the bottom of the shaft. Read the colours, and make it nine.',
  component: 'Dig',
  sampleConfig: { difficulty: 'hard' },
  emoji: '⛏️',
  best: 'lowest',
  hasGhosts: true,
  leaderboards: 'daily',
  format: formatSeconds,
  modeOf: ({ difficulty, board }: Config) => (board ? 'Custom' : titled(difficulty)),
  load: async () => (await import('@games/react/dig')).Dig,
  loadRules: async () => (await import('@games/dig')).rules,
};
