import type { ReactElement } from 'react';
import { formatDay, formatNumber } from '../figures.ts';
import type { GameEntry } from '../games/entry.ts';
import type { Listed } from './api.ts';

interface StandingProps {
  game: GameEntry;
  entry: Listed;
  isOwn: boolean;
}

/** One line of a leaderboard. */
export function Standing({ game, entry, isOwn }: StandingProps): ReactElement {
  const { id, rank, name, score, at } = entry;
  const link = (kind: string, verb: string): ReactElement => (
    <a className="gh-button" href={`../${game.id}/#${kind}=${id}`} aria-label={`${verb} ${name}`}>
      {verb}
    </a>
  );
  return (
    <li aria-current={isOwn || undefined}>
      <b data-rank={rank}>{formatNumber(rank)}</b>
      <div>
        <p>
          <bdi>{name}</bdi> {isOwn && <small>You</small>}
        </p>
        <p>
          <strong>{game.format(score)}</strong>{' '}
          <time dateTime={at}>{formatDay(Date.parse(at))}</time>
        </p>
      </div>
      {game.hasGhosts && link('rival', 'Race')}
      {link('score', 'Watch')}
    </li>
  );
}
