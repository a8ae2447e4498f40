import { readInteger, readList, readObject } from '@games/core/kit';
import { levels, rules, type Config } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { useStored } from '../../shared/frame/use-stored.ts';
import type { StoredKind } from '../../shared/storage/stored.ts';
import type { EmojinosActor, Snapshot } from '../desk/scene.ts';

export const MOST_STARS = 3;
const MOST_LEVELS = 1000;

/** The most stars won on each level, from the first. */
export const PROGRESS: StoredKind<{ stars: number[] }> = {
  id: 'puzzles',
  name: 'puzzle progress',
  initial: { stars: [] },
  parse(data) {
    const { stars } = readObject('progress', data, ['format', 'stars']);
    const list = readList('stars', stars, MOST_LEVELS);
    return { stars: list.map((count) => readInteger('stars', count, 0, MOST_STARS)) };
  },
};

/** One for solving a puzzle, a second for doing it in par, and a third for that with no help. */
export function starsOf({ context: { state, record } }: Snapshot): number {
  const config = record.config as Config;
  if (config.mode !== 'puzzle' || rules.status(state) !== 'won') return 0;
  if (record.moves.length > (levels[config.level - 1]?.par ?? 0)) return 1;
  return record.assisted ? 2 : MOST_STARS;
}

/** Remembers each puzzle that is solved. One with a board of its own is no level. */
export function useProgressKeeper(actor: EmojinosActor): void {
  const [, update] = useStored(PROGRESS);
  const won = useSelector(actor, starsOf);
  const config = useSelector(actor, ({ context }) => context.record.config as Config);
  const index = config.mode === 'puzzle' && config.board === undefined ? config.level - 1 : -1;

  useEffect(() => {
    if (index < 0 || won === 0) return;
    update((progress) => {
      const { stars } = progress;
      if (won <= (stars[index] ?? 0)) return progress;
      const length = Math.max(stars.length, index + 1);
      return { stars: Array.from({ length }, (_, at) => stars[at] ?? 0).with(index, won) };
    });
  }, [update, index, won]);
}
