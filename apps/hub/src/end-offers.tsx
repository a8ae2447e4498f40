import { useSelector } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { dailyOf } from './daily/daily.ts';
import type { Actor, GameEntry } from './games/entry.ts';
import type { Deal } from './links/fragments.ts';
import { useRules } from './parts/use-rules.ts';
import { PostOffer } from './scores/post-offer.tsx';
import { scoreServer } from './scores/server.ts';

interface EndOffersProps {
  game: GameEntry;
  actor: Actor;
  deal: Deal | undefined;
}

/** What the hub adds to a game's end screen. */
export default function EndOffers({ game, actor, deal }: EndOffersProps): ReactElement {
  const rules = useRules(game);
  const [now] = useState(Date.now);
  const record = useSelector(actor, ({ context }) => context.record);
  const { seed } = record;
  const isChallenge =
    (deal?.score !== undefined && deal.seed === seed) || dailyOf(rules, record, now);
  return (
    <div className="hub-offers">
      {scoreServer() && <PostOffer game={game} actor={actor} />}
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
