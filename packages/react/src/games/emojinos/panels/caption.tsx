// The lines that a player sees before their first move. The later ones are fetched with it.
import type { Config } from '@games/emojinos';
import type { ReactElement } from 'react';
import { Instructions, phrase, useTranslate } from '../../../kit/index.ts';
import { useHasBegun, useViewState } from '../controller.ts';
import { useLazyParts, useModeParts } from '../lazy.ts';

/** The line under the board. */
export function Caption(): ReactElement {
  const t = useTranslate();
  const { config, position } = useViewState();
  const isPuzzle = config.mode === 'puzzle';
  const goalOf = useModeParts(isPuzzle)?.goalOf;
  const parts = useLazyParts(useHasBegun() || position.tiles.length === 0);
  const Line = parts?.Commentary ?? Instructions;
  return (
    <Line
      touch={t('Tap beside a tile to try yours there. Tap again to place it.')}
      keys={t('Place a tile beside another. A spark shows where a rule fires.')}
    >
      {isPuzzle ? (goalOf?.(t, config, position) ?? '\u00a0') : undefined}
    </Line>
  );
}

const PICK = phrase('Score 100 points to win. First, pick a tile from your hand.');
const GOAL: Record<'touch' | 'keys', string> = {
  touch: phrase('Goal: grow a 🌻. Tap a spark by the 🌱.'),
  keys: phrase('Goal: grow a 🌻. Point at a spark by the 🌱.'),
};

/** The puzzles that bring a new idea. */
const LEVELS_TAUGHT = [1, 2, 3, 4, 5, 8];

export function lessonFor(config: Config): { id: string; opening?: typeof GOAL } | undefined {
  if (config.mode === 'garden') return { id: 'garden', opening: { touch: PICK, keys: PICK } };
  const level = config.mode === 'puzzle' && config.board === undefined ? config.level : 0;
  if (!LEVELS_TAUGHT.includes(level)) return undefined;
  return { id: `puzzle-${level}`, opening: level === 1 ? GOAL : undefined };
}
