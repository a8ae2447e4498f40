import type { GameActor } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import type { Challenge } from '../address.ts';
import { dailyOf } from '../daily.ts';
import { PostScore } from '../scores/post-score.tsx';
import { scoreServer } from '../scores/server.ts';
import { useGameEntry } from './use-game-entry.ts';

interface EndActionsProps {
  gameId: string;
  actor: GameActor;
  challenge: Challenge | undefined;
}

/** What the hub adds to a game's end screen. */
export default function EndActions({ gameId, actor, challenge }: EndActionsProps): ReactElement {
  const { game, rules } = useGameEntry(gameId);
  const [now] = useState(Date.now);
  const { record, state, present } = useSelector(actor, ({ context }) => context);
  const { seed, version } = record;
  const isChallenge =
    (challenge?.score !== undefined &&
      challenge.seed === seed &&
      (challenge.version ?? 1) === version) ||
    dailyOf(rules, record, now);
  return (
    <div className="hub-offers">
      {scoreServer() && !present && (
        <PostScore {...{ game, rules, record }} score={rules.score(state)} />
      )}
      {/* A game with ghosts has its own way to race the same seed again. */}
      {isChallenge && !game.hasGhosts && (
        <button
          type="button"
          className="gh-button"
          onClick={() => {
            actor.send({ type: 'restart', seed });
          }}
        >
          Retry challenge
        </button>
      )}
    </div>
  );
}
