import {
  rules,
  starsOf,
  type Config,
  type machine,
  type Mode,
  type State,
} from '@games/bubble-jam';
import type { GameContext } from '@games/core';
import { useEffect } from 'react';
import {
  defineModes,
  mostStarsFor,
  phrase,
  progressKind,
  switchGame,
  useSaveStars,
  useSelector,
  type GameSession,
} from '../../../kit/index.ts';

export const PROGRESS = progressKind('adventure', phrase('adventure progress'));

/** Clearing a level unlocks the next. */
export const furthestLevel = (stars: number[]): number =>
  stars.findLastIndex((count) => count > 0) + 2;

export const modes = defineModes<Mode, Config>(
  'endless',
  { endless: undefined, adventure: { mode: 'adventure' }, timed: { mode: 'timed' } },
  {
    open({ actor, config, mode, level: number, read, notify }) {
      const level = Math.min(number, furthestLevel(read(PROGRESS).stars));
      if (level < number) {
        notify((t) => t('Level {number} is locked. Clear level {level} first.', { number, level }));
      }
      if (level !== config.level) switchGame(actor, { mode, level, pace: config.pace });
    },
  },
);

export const starsWon = ({ state, record }: GameContext<State>): number =>
  Math.min(starsOf(state), mostStarsFor(record));

/** Opens the level and the pace that were chosen, and remembers the stars that are won. */
export function useChoiceAndStars({ actor }: GameSession<typeof machine>, config: Config): void {
  const { choice } = modes.useMode();
  const stars = useSelector(actor, ({ context }) => starsWon(context));
  useSaveStars(PROGRESS, rules.ranking(config) && config.level, stars);

  useEffect(() => {
    if (!choice) return;
    const { mode, level, variant: pace } = choice;
    const { state, record } = actor.getSnapshot().context;
    const isLevelOpen =
      state.status === 'playing' && state.level === level && rules.ranking(record.config);
    if (state.sprint || pace !== record.config.pace || (level && !isLevelOpen)) {
      switchGame(actor, { mode, level, pace });
    }
  }, [actor, choice]);
}
