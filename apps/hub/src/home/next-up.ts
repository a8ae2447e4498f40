import type { GameInPlay } from '@games/react/storage';
import { twistName } from 'dailies';
import { dayOf } from '../calendar.ts';
import { dailyAddress } from '../daily/challenge.ts';
import { games, type GameEntry } from '../game-list.ts';
import { levelsIn, type GameProgress } from '../modes/progress.ts';
import { translateName } from '../names.ts';
import { phrase, t } from '../translate.ts';

export interface Suggestion {
  game: GameEntry;
  /** Why this one, such as "Start here". */
  reason: string;
  /** What in the game, such as "Puzzle 1". */
  what: string;
  address: string;
}

export interface Today {
  now: number;
  streak: number;
  /** The ids of the games whose daily has a result. */
  done: string[];
  /** Today's dailies that have begun. */
  begun: Pick<GameInPlay, 'game' | 'savedAt'>[];
}

const RESUME = phrase('Where you left off');

/**
 * The one thing to play next. It is the first of these that there is:
 *
 * 1. a game that was left today
 * 2. the daily, if a streak depends on it
 * 3. the first level of a game that the player has never tried
 * 4. the day's first daily
 * 5. a game that was left before today
 * 6. the next level of the game that was played last
 * 7. another daily
 */
export function nextUp(progress: GameProgress[], today: Today): Suggestion {
  const day = dayOf(today.now);
  const latestFirst = progress.toSorted((a, b) => b.playedAt - a.playedAt);

  const dailyOf = (game: GameEntry, reason: string): Suggestion => ({
    game,
    reason,
    what: t(twistName(game.id, day) ?? phrase('Daily')),
    address: dailyAddress(game.id, day),
  });
  const open = latestFirst.find(({ game }) => !today.done.includes(game.id))?.game;
  const isAtStake = today.streak > 0 && today.done.length === 0;
  const daily =
    open &&
    dailyOf(
      open,
      isAtStake ? t('Keep your {count}-day streak', { count: today.streak }) : t('Today’s daily'),
    );

  const [left] = progress
    .flatMap((each) => [
      ...gamesLeftIn(each),
      ...today.begun
        .filter(({ game }) => game === each.game.id)
        .map(({ savedAt }) => ({ savedAt, suggestion: dailyOf(each.game, t(RESUME)) })),
    ])
    .sort((a, b) => b.savedAt - a.savedAt);

  // The last in the list is Emojinos, whose first puzzle is one move.
  const reason = progress.every(({ isNew }) => isNew) ? t('Start here') : t('Try something new');
  const untried = progress.filter(({ isNew }) => isNew).flatMap((each) => levelOf(each, reason));
  const [nextLevel] = latestFirst.flatMap((each) => levelOf(each, t('Your next level')));
  const game = latestFirst[0]?.game ?? games[0];

  const candidates = [
    left && dayOf(left.savedAt) === day && left.suggestion,
    isAtStake && daily,
    untried.at(-1),
    today.done.length === 0 && daily,
    left?.suggestion,
    nextLevel,
    daily,
  ];
  return (
    candidates.find((each) => typeof each === 'object') ?? {
      game,
      reason: t('One more go'),
      what: t('Beat your best'),
      address: `${game.id}/`,
    }
  );
}

function levelOf(progress: GameProgress, reason: string): Suggestion[] {
  const { mode, level, address } = levelsIn(progress) ?? {};
  if (!mode?.levels || !level || !address) return [];
  return [
    { game: progress.game, reason, what: translateName(`${mode.levels.noun} ${level}`), address },
  ];
}

function gamesLeftIn({ game, modes }: GameProgress): { savedAt: number; suggestion: Suggestion }[] {
  return modes
    .flatMap((each) => (each.variants.length > 0 ? each.variants : each))
    .flatMap(({ mode, inPlay, address }) => {
      if (!inPlay || mode.isFreePlay) return [];
      const what = translateName(game.modeOf(inPlay.config as never));
      return { savedAt: inPlay.savedAt, suggestion: { game, reason: t(RESUME), what, address } };
    });
}
