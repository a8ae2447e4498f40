import { rules as game2048, sizes } from '@games/2048';
import { rules as bubbleJam, levels } from '@games/bubble-jam';
import type { Rules } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';

export interface RankedGame {
  rules: Rules;
  /** The configs that are ranked on any seed, by board name. Every game also has a daily board. */
  boards: Record<string, object>;
  /** The same, for configs that are still ranked but no longer offered. */
  earlier?: Record<string, object>;
}

const JAM_MODES: [name: string, config: object][] = [
  ['Endless', { mode: 'endless' }],
  ['Timed', { mode: 'timed' }],
  ...levels.map((_, index): [string, object] => [
    `Level ${index + 1}`,
    { mode: 'adventure', level: index + 1 },
  ]),
];

/** To give a game leaderboards, add one entry here. */
export const games: RankedGame[] = [
  {
    rules: game2048,
    boards: Object.fromEntries(sizes.map((config) => [`${config.size}×${config.size}`, config])),
    earlier: Object.fromEntries([6, 7, 8].map((size) => [`${size}×${size}`, { size }])),
  },
  // A chosen seed would decide the time of a race.
  { rules: dig, boards: { Descent: { mode: 'descent' } } },
  {
    rules: bubbleJam,
    boards: Object.fromEntries([
      ...JAM_MODES,
      ...JAM_MODES.map(
        ([name, config]) => [`${name}, relaxed`, { ...config, pace: 'relaxed' }] as const,
      ),
    ]),
  },
  { rules: emojinos, boards: { Garden: { mode: 'garden' } } },
];
