import { useState, type ReactElement } from 'react';
import { counted, formatMoment } from '../figures.ts';
import type { GameEntry } from '../games/entry.ts';
import { Glyph, GLYPHS } from '../parts/glyph.tsx';
import { nameOf, type Entry } from './entries.ts';

const PAGE = 20;

/** @param entries The oldest first. */
export function GameList({ game, entries }: { game: GameEntry; entries: Entry[] }): ReactElement {
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <ol className="hub-list" aria-label="Games">
        {entries
          .slice(-count)
          .reverse()
          .map((entry) => (
            <Row key={nameOf(entry)} game={game} entry={entry} />
          ))}
      </ol>
      {entries.length > count && (
        <button type="button" className="gh-button" onClick={setCount.bind(null, count + PAGE)}>
          Show older games
        </button>
      )}
    </>
  );
}

function Row({ game, entry }: { game: GameEntry; entry: Entry }): ReactElement {
  const { score, highlight, moves, at, status, daily, assisted, replay } = entry;
  const tags = [status === 'playing' && 'Unfinished', daily && 'Daily', assisted && 'Assisted'];
  const figure = game.format(score);
  return (
    <li>
      <div>
        <p>
          <strong>{figure}</strong> {tags.map((tag) => tag && <small key={tag}>{tag}</small>)}
        </p>
        <p className="gh-note">
          {[highlight, counted(moves, 'move')].filter(Boolean).join(' · ')}{' '}
          <time dateTime={new Date(at).toISOString()}>{formatMoment(at)}</time>
        </p>
      </div>
      {replay ? (
        <a
          className="gh-button"
          href={`../${game.id}/#replay=${nameOf(entry)}`}
          aria-label={`Replay ${figure}, ${formatMoment(at)}`}
        >
          <Glyph path={GLYPHS.play} />
          <span>Replay</span>
        </a>
      ) : (
        <span className="gh-note">No replay</span>
      )}
    </li>
  );
}
