import { counted } from '../../src/figures.ts';
import type { GameEntry } from '../../src/games/entry.ts';

export const game: GameEntry = {
  id: 'lights-out',
  name: 'Lights Out',
  tagline: 'Every press switches five. Leave none on.',
  component: 'LightsOut',
  module: 'lights-out',
  sampleConfig: {},
  emoji: '💡',
  best: 'lowest',
  format: (presses) => counted(presses, 'move'),
  modeOf: ({ board }: { board?: string }) => (board ? 'Custom' : 'Standard'),
  load: async () => (await import('lights-out')).LightsOut,
  loadRules: async () => (await import('lights-out/rules')).rules,
};
