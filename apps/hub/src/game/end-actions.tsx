import type { GameActor } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import type { Daily } from 'dailies';
import { useState, type ReactElement } from 'react';
import type { Challenge } from '../address.ts';
import { dailyOf } from '../daily/challenge.ts';
import { inConfig } from '../game-list.ts';
import { PostScore } from '../scores/post-score.tsx';
import { scoreServer } from '../scores/server.ts';
import { t } from '../translate.ts';
import { useGameEntry } from './use-game-entry.ts';

interface EndActionsProps {
  gameId: string;
  actor: GameActor;
  challenge: Challenge | undefined;
  daily?: Daily;
}

/** What the hub adds to a game's end screen. */
export default function EndActions({
  gameId,
  actor,
  challenge,
  daily,
}: EndActionsProps): ReactElement {
  const { game: entry, rules } = useGameEntry(gameId);
  const [now] = useState(Date.now);
  const { record, state, present } = useSelector(actor, ({ context }) => context);
  const { seed, config, version } = record;
  const game = inConfig(entry, config);
  const own = daily?.seed === seed ? daily : undefined;
  const isChallenge =
    (challenge?.score !== undefined &&
      challenge.seed === seed &&
      (challenge.version ?? 1) === version) ||
    dailyOf(rules, record, now);
  return (
    <div className="hub-offers">
      {scoreServer() && !present && (
        <PostScore
          {...{ game, rules, record }}
          score={rules.score(state)}
          result={own?.resultOf(state, record)}
        />
      )}
      {/* A game with ghosts, and a daily with a twist, have their own way to try again. */}
      {isChallenge && !game.hasGhosts && !own && (
        <button
          type="button"
          className="gh-button"
          onClick={() => {
            actor.send({ type: 'restart', seed });
          }}
        >
          {t('Retry challenge')}
        </button>
      )}
    </div>
  );
}
