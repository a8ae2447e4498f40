import { gameEntry } from '../../src/game-list.ts';

export const lightsOut = gameEntry({
  id: 'lights-out',
  name: 'Lights Out',
  tagline: 'Every press switches five. Leave none on.',
  component: 'LightsOut',
  module: 'lights-out',
  loadRules: async () => (await import('lights-out/rules')).rules,
  emoji: '💡',
  best: 'lowest',
  format: (presses) => `${presses} ${presses === 1 ? 'move' : 'moves'}`,
  modeOf: ({ board }) => (board ? 'Custom' : 'Standard'),
});

export const catchGame = gameEntry({
  id: 'catch',
  name: 'Catch',
  tagline: 'Keep the basket under the apples.',
  component: 'Catch',
  module: 'catch',
  loadRules: async () => (await import('catch/rules')).rules,
});
