import { sizes } from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import * as emojinos from '@games/emojinos';
import { expect, test } from 'vitest';
import { games } from '../game-list.ts';
import { isOfMode, modesOf } from './list.ts';

const LEVELS = { 'bubble-jam': bubbleJam.levels, emojinos: emojinos.levels };

test.each(games)('the modes of $name have its own boards and levels', async (game) => {
  const rules = await game.loadRules();
  const modes = modesOf(game.id).flatMap((mode) => mode.variants ?? mode);
  expect(modes.length).toBeGreaterThan(2);
  for (const mode of modes) {
    const config = rules.parseConfig(
      sizes.find(({ size }) => size === mode.config.size) ?? mode.config,
    );
    expect(modes.filter((each) => isOfMode(config, each))).toEqual([mode]);
    if (mode.levels) expect(mode.levels.count).toBe(LEVELS[game.id].length);
    else expect(mode.board).toBe(rules.ranking(config)?.board);
  }
});
