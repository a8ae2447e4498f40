import type { GameActor } from '@games/core/kit';
import { shallowEqual, useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import type { Challenge } from '../address.ts';
import { startOf } from '../calendar.ts';
import { dailyOf } from '../daily/challenge.ts';
import ShareDay from '../daily/share-day.tsx';
import { describeStreak, streakAt, useSummary } from '../daily/summary.ts';
import { formatDay } from '../format.ts';
import { inConfig, type GameEntry } from '../game-list.ts';
import { t } from '../translate.ts';
import { useNow } from '../ui/use-now.ts';
import { useGameEntry } from './use-game-entry.ts';

interface ChallengeBannerProps {
  gameId: string;
  actor: GameActor;
  challenge: Challenge | undefined;
}

/** Shows a friend's score to beat, or a daily challenge with no twist, above the board. */
export default function ChallengeBanner({
  gameId,
  actor,
  challenge,
}: ChallengeBannerProps): ReactElement | null {
  const { game, rules } = useGameEntry(gameId);
  const now = useNow();
  // The selector runs at every tick, so the text is formatted outside it.
  const { seed, config, version, score } = useSelector(
    actor,
    (snapshot) => {
      const { record, state } = snapshot.context;
      const final = snapshot.matches('game-over') ? rules.score(state) : undefined;
      return { seed: record.seed, config: record.config, version: record.version, score: final };
    },
    shallowEqual,
  );
  const day = dailyOf(rules, { seed, config }, now);
  const text =
    challenge?.score !== undefined &&
    seed === challenge.seed &&
    version === (challenge.version ?? 1)
      ? describeChallenge(inConfig(game, config), challenge, challenge.score, score)
      : day && `${t('Daily challenge')} · ${formatDay(startOf(day))}`;
  if (!text) return null;
  const line = <span aria-live="polite">{text}</span>;
  return score !== undefined && day && challenge?.score === undefined ? (
    <DailyResult day={day} now={now} />
  ) : (
    line
  );
}

function DailyResult({ day, now }: { day: string; now: number }): ReactElement {
  const streak = streakAt(useSummary(), now);
  return (
    <>
      <span>{streak > 0 ? describeStreak(streak) : t('Daily challenge')}</span>
      <ShareDay day={day} />
    </>
  );
}

/** @param score The player's, once the game is over. */
function describeChallenge(
  game: GameEntry,
  challenge: Challenge,
  toBeat: number,
  score: number | undefined,
): string {
  const figure = game.format(toBeat);
  const target = challenge.assisted ? t('{score} (assisted)', { score: figure }) : figure;
  // Unicode isolates stop a right-to-left name from reordering the score.
  const rival = challenge.rival && `\u2068${challenge.rival}\u2069`;
  if (score === undefined)
    return rival
      ? t('To beat: {target}, by {rival}', { target, rival })
      : t('To beat: {target}', { target });
  const lead = (game.best === 'highest' ? 1 : -1) * (score - toBeat);
  if (lead === 0) return t('A tie, at {target}', { target });
  const margin = game.format(Math.abs(lead));
  return lead > 0
    ? t('You beat {target} by {margin}!', { target, margin })
    : t('{margin} short of {target}', { target, margin });
}
